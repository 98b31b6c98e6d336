format: 1
title: {en: Pets & Dice, zh-Hant: 寵物與骰子}
version: "1.0"
languages: [en, zh-Hant]
art: ../../art/pets-and-dice
layouts: ../../layouts/pets-and-dice
icons: icons
words: words.yaml
effects: effects.yaml
rules: cardgen.games.pets_and_dice:PetsAndDice
rulebook:
  text: {en: rulebook.en.md, zh-Hant: rulebook.zh-Hant.md}
  color: "#2b3f8c"
  cover: rulebook-cover.yaml
  cover_cards: [W6, F8, G6]
styles:
  ailment: {bold: true, color: "#7b3fa0"}
keywords:
  ailment: {en: [poison, poisoned, sleep, sleeps, asleep], zh-Hant: [中毒, 睡眠]}
palette:
  fire: "#d93a26"
  water: "#1c74c4"
  wood: "#2f8f3e"
  light: "#d69200"
  dark: "#6239a3"
  heart: "#e0518f"
  ink: "#1f2440"
  paper: "#fffaf0"
  gold: "#ffd23f"

sets:
  pets:
    title: {en: Pets, zh-Hant: 寵物}
    cards: pets.yaml
    layout: pet.yaml
    back: back.yaml
    fields:
      attribute: {type: enum, values: [fire, water, wood, light, dark], required: true}
      stars: {type: int, min: 1, max: 3, required: true}
      hp: {type: int, min: 1, max: 99, required: true}
      atk: {type: int, min: 0, max: 99, required: true}
      rec: {type: int, min: 0, max: 99, required: true}
      extend_hp: {type: int, min: 0, max: 9}
      extend_atk: {type: int, min: 0, max: 9}
      extend_rec: {type: int, min: 0, max: 9}
      action: {type: int, min: 0, max: 2, required: true}
      turn: {type: int, min: 0, max: 9, required: true}
      effects: {type: effects, required: true}
      leader: effects
      art: image
    expect:
      total: 108
      by:
        deck: {wildfire: 27, riptide: 27, evergreen: 27, eclipse: 27}
  egg-dragons:
    title: {en: Egg dragons, zh-Hant: 蛋龍}
    cards: egg-dragons.csv
    layout: egg-dragon.yaml
    back: back.yaml
    fields: {art: image}
    expect: {total: 28}
  awakenings:
    title: {en: Awakenings, zh-Hant: 覺醒卡}
    cards: awakenings.yaml
    layout: awakening.yaml
    back: back.yaml
    fields:
      stars: {type: int, min: 1, max: 3, required: true}
      kind: {type: enum, values: [passive, active], required: true}
      action: {type: int, min: 0, max: 2, required: true}
      rank1: effects
      rank2: effects
      rank3: effects
      art: image
    expect: {total: 24}
  orb-dice:
    title: {en: Orb dice, zh-Hant: 屬性骰}
    cards: orbs.csv
    layout: orb.yaml
    dice: {count: 24, distinct: true, edge: 18}
    expect:
      total: 144
      by:
        id: {fire: 24, water: 24, wood: 24, light: 24, dark: 24, heart: 24}
  counters:
    title: {en: Counters, zh-Hant: 指示物}
    cards: counters.csv
    layout: counter.yaml
    kind: tokens
    fields:
      kind: {type: enum, values: [cooldown, damage, poison, sleep, action, this-turn], required: true}
      value: {type: int, min: 1, required: true}
    expect: {total: 192}
  aids:
    title: {en: Player aids, zh-Hant: 提示卡}
    cards: aids.csv
    layout: aid.yaml
    back: aid-back.yaml
    expect: {total: 4}

decks:
  from: [pets, egg-dragons, awakenings]
  min_size: 40
  max_size: 60
  max_copies: 5 - card.stars | default(1)
  lists:
    wildfire: {title: {en: Wildfire, zh-Hant: 野火}, cards: decks/wildfire.csv, fields: {icon: fire}}
    riptide: {title: {en: Riptide, zh-Hant: 激流}, cards: decks/riptide.csv, fields: {icon: water}}
    evergreen: {title: {en: Evergreen, zh-Hant: 常青}, cards: decks/evergreen.csv, fields: {icon: wood}}
    eclipse: {title: {en: Eclipse, zh-Hant: 日蝕}, cards: decks/eclipse.csv, fields: {icon: dark}}

boxes:
  wildfire: {holds: [wildfire], color: fire, front: box.yaml, back: box-details.yaml}
  riptide: {holds: [riptide], color: water, front: box.yaml, back: box-details.yaml}
  evergreen: {holds: [evergreen], color: wood, front: box.yaml, back: box-details.yaml}
  eclipse: {holds: [eclipse], color: dark, front: box.yaml, back: box-details.yaml}
  all: {style: two-piece, holds: [pets, egg-dragons, awakenings, orb-dice, counters, aids, rulebook]}
