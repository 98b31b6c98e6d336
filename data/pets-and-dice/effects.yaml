# The effect vocabulary. The rules act on a record such as {do: damage, target: enemy_pet, amount: 2},
# and the card prints the verb's sentence for it. English sentences get their capital letter by themselves.
verbs:
  damage:
    takes: [target, amount]
    targets: &enemies [enemy_pet, enemy_leader, all_enemies]
    tags: [attack]
    text:
      en: "deal **{{ amount }}** damage to {{ target }}."
      zh-Hant: "對{{ target }}造成 **{{ amount }}**\u00a0點傷害。"
  strike:
    takes: [amount]
    tags: [attack]
    text:
      en: "deal **{{ amount }}** damage to an opponent’s deck."
      zh-Hant: "對一位對手的牌庫造成 **{{ amount }}**\u00a0點傷害。"
  mill:
    takes: [amount]
    tags: [direct]
    text:
      en: "an opponent discards the top {% if amount == 1 %}card{% else %}**{{ amount }}** cards{% endif %} of their deck."
      zh-Hant: "一位對手棄掉牌庫頂的 **{{ amount }}**\u00a0張牌。"
  bind:
    takes: [target, amount]
    targets: *enemies
    tags: [bind]
    text:
      en: "{{ target }} loses **{{ amount }}** action point{{ 's' if amount != 1 }}."
      zh-Hant: "{{ target }}失去 **{{ amount }}**\u00a0點行動力。"
  poison:
    takes: [target]
    targets: *enemies
    tags: [ailment]
    text:
      en: "{poison}\u00a0**Poison** {{ target }} until it is healed."
      zh-Hant: "使{{ target }}{poison}**中毒**，直到被治療。"
  sleep:
    takes: [target]
    targets: *enemies
    tags: [ailment]
    text:
      en: "{{ target }} {sleep}\u00a0**sleeps** until its owner’s next turn ends."
      zh-Hant: "使{{ target }}陷入{sleep}**睡眠**，直到其擁有者的下個回合結束。"
  shield:
    takes: [target, amount, "against?"]
    targets: &allies [self, ally, other_ally, all_allies, kin]
    tags: [defence]
    text:
      en: "{{ target }} takes **{{ amount }}** less damage from each {{ against ~ ' ' if against }}hit this turn."
      zh-Hant: "{{ target }}本回合每次受到的{{ against }}傷害減少 **{{ amount }}**\u00a0點。"
  ward:
    takes: [amount, "against?"]
    tags: [defence]
    text:
      en: "your deck takes **{{ amount }}** less damage from each {{ against ~ ' ' if against }}hit this turn."
      zh-Hant: "你的牌庫本回合每次受到的{{ against }}傷害減少 **{{ amount }}**\u00a0點。"
  heal:
    takes: [target, amount]
    targets: *allies
    tags: [recovery]
    text:
      en: "heal **{{ amount }}** damage from {{ target }}."
      zh-Hant: "治療{{ target }}，移除 **{{ amount }}**\u00a0點傷害。"
  restore:
    takes: [amount]
    tags: [recovery]
    text:
      en: "put **{{ amount }}** card{{ 's' if amount != 1 }} from your discard pile under your deck."
      zh-Hant: "從你的棄牌中選 **{{ amount }}**\u00a0張放回牌庫底。"
  boost:
    takes: [target, amount]
    targets: *allies
    tags: [enhance]
    text:
      en: "{{ target }} gets **Atk\u00a0+{{ amount }}** this turn."
      zh-Hant: "{{ target }}本回合 **Atk\u00a0+{{ amount }}**。"
  rouse:
    takes: [target]
    targets: *allies
    tags: [enhance]
    text:
      en: "{{ target }} regains **1** action point."
      zh-Hant: "{{ target }}回復 **1**\u00a0點行動力。"
  charge:
    takes: [target, amount]
    targets: *allies
    tags: [enhance]
    text:
      en: "put **{{ amount }}** cooldown counter{{ 's' if amount != 1 }} on {{ target }}."
      zh-Hant: "{{ target }}獲得 **{{ amount }}**\u00a0個冷卻指示物。"
  convert:
    takes: [amount, orb]
    tags: [convert]
    text:
      en: "change up to **{{ amount }}** of your orbs to {{ orb }}."
      zh-Hant: "將至多 **{{ amount }}**\u00a0顆我方寶珠變換為{{ orb }}。"
  reroll:
    takes: [amount]
    tags: [convert]
    text:
      en: "reroll up to **{{ amount }}** of your orbs."
      zh-Hant: "重擲至多 **{{ amount }}**\u00a0顆我方寶珠。"

  # Lasting verbs, for leader effects and Passive awakenings.
  might:
    takes: [target, amount]
    targets: &lasting [self, all_allies, kin]
    text:
      en: "{{ target }} has **Atk\u00a0+{{ amount }}**."
      zh-Hant: "{{ target }} **Atk\u00a0+{{ amount }}**。"
  grace:
    takes: [target, amount]
    targets: *lasting
    text:
      en: "{{ target }} has **Rec\u00a0+{{ amount }}**."
      zh-Hant: "{{ target }} **Rec\u00a0+{{ amount }}**。"
  armour:
    takes: [target, amount]
    targets: *lasting
    text:
      en: "{{ target }} takes **{{ amount }}** less damage from each hit."
      zh-Hant: "{{ target }}每次受到的傷害減少 **{{ amount }}**\u00a0點。"
  haste:
    takes: [target, amount]
    targets: *lasting
    text:
      en: "{{ target }} gains **{{ amount }}** extra counter{{ 's' if amount != 1 }} in your cooldown step."
      zh-Hant: "在你的冷卻階段，{{ target }}額外獲得 **{{ amount }}**\u00a0個冷卻指示物。"

terms:
  target:
    self: {en: this pet, zh-Hant: 此寵物}
    ally: {en: one of your pets, zh-Hant: 我方一隻寵物}
    other_ally: {en: another of your pets, zh-Hant: 我方另一隻寵物}
    all_allies: {en: each of your pets, zh-Hant: 我方所有寵物}
    kin: {en: each of your pets of the same attribute, zh-Hant: 我方所有同屬性寵物}
    enemy_pet: {en: an enemy pet, zh-Hant: 敵方一隻寵物}
    enemy_leader: {en: an enemy leader, zh-Hant: 敵方隊長}
    all_enemies: {en: each pet of one opponent, zh-Hant: 一位對手的所有寵物}
  orb:
    fire: {en: "{fire}\u00a0fire", zh-Hant: "{fire}火"}
    water: {en: "{water}\u00a0water", zh-Hant: "{water}水"}
    wood: {en: "{wood}\u00a0wood", zh-Hant: "{wood}木"}
    light: {en: "{light}\u00a0light", zh-Hant: "{light}光"}
    dark: {en: "{dark}\u00a0dark", zh-Hant: "{dark}暗"}
    heart: {en: "{heart}\u00a0heart", zh-Hant: "{heart}心"}
  against:
    fire: {en: "{fire}\u00a0fire", zh-Hant: "{fire}火屬性"}
    water: {en: "{water}\u00a0water", zh-Hant: "{water}水屬性"}
    wood: {en: "{wood}\u00a0wood", zh-Hant: "{wood}木屬性"}
    light: {en: "{light}\u00a0light", zh-Hant: "{light}光屬性"}
    dark: {en: "{dark}\u00a0dark", zh-Hant: "{dark}暗屬性"}

# `follows` is true when another sentence comes before this one.
conditions:
  leading:
    en: "{{ 'Then, if' if follows else 'If' }} this pet is your leader, {{ sentence }}"
    zh-Hant: "{{ '接著，' if follows }}若此寵物是隊長，{{ sentence }}"
  wounded:
    en: "{{ 'Then, if' if follows else 'If' }} this pet is damaged, {{ sentence }}"
    zh-Hant: "{{ '接著，' if follows }}若此寵物已受傷，{{ sentence }}"
