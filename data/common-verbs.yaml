# The verbs that a game gets by naming them under `effects.common`. To change one, copy it to your game's `verbs`.
verbs:
  draw:
    text:
      en: "Draw {{ 'a card' if amount == 1 else amount ~ ' cards' }}."
      ja: "カードを{{ amount }}枚引く。"
      zh-Hant: "抽 {{ amount }} 張牌。"
    takes: [amount]
    steps:
      - {move: amount, from: pile, to: hand}
  discard:
    text:
      en: "Discard {{ 'a card' if amount == 1 else amount ~ ' cards' }}."
      ja: "手札を{{ amount }}枚捨てる。"
      zh-Hant: "棄 {{ amount }} 張牌。"
    takes: [amount]
    steps:
      - {choose: cards, from: hand, count: amount, ask: Discard}
      - {move: cards, to: discards}
  gain:
    text:
      en: "Gain {{ amount }} {{ what[:-1] if amount == 1 and what[-1] == 's' and what[-2:-1] not in 'isu' else what }}."
      ja: "{{ what }}を{{ amount }}得る。"
      zh-Hant: "獲得 {{ amount }} {{ what }}。"
    takes: [amount, what]
    steps:
      - {add: amount, to: what}
  lose:
    text:
      en: "Lose {{ amount }} {{ what[:-1] if amount == 1 and what[-1] == 's' and what[-2:-1] not in 'isu' else what }}."
      ja: "{{ what }}を{{ amount }}失う。"
      zh-Hant: "失去 {{ amount }} {{ what }}。"
    takes: [amount, what]
    steps:
      - {subtract: amount, from: what}
  score:
    text:
      en: "Score {{ amount }} {{ 'point' if amount == 1 else 'points' }}."
      ja: "{{ amount }}点を得る。"
      zh-Hant: "獲得 {{ amount }} 分。"
    takes: [amount]
    steps:
      - {add: amount, to: score}
  damage:
    text:
      en: "Deal {{ amount }} damage to a rival."
      ja: "相手1人に{{ amount }}ダメージを与える。"
      zh-Hant: "對一名對手造成 {{ amount }} 點傷害。"
    takes: [amount]
    steps:
      - {choose: player, if: others, ask: Choose a rival, then: [{subtract: amount, from: player.life}]}
  damage all:
    text:
      en: "Deal {{ amount }} damage to each rival."
      ja: "相手全員に{{ amount }}ダメージを与える。"
      zh-Hant: "對每名對手造成 {{ amount }} 點傷害。"
    takes: [amount]
    steps:
      - {subtract: amount, from: others.life}
  heal:
    text:
      en: "Heal {{ amount }} life."
      ja: "ライフを{{ amount }}回復する。"
      zh-Hant: "回復 {{ amount }} 點生命。"
    takes: [amount]
    steps:
      - {add: amount, to: life}
  steal:
    text:
      en: "Take {{ 'a card' if amount == 1 else amount ~ ' cards' }} at random from a rival's hand."
      ja: "相手1人の手札からランダムに{{ amount }}枚取る。"
      zh-Hant: "從一名對手的手牌中隨機拿取 {{ amount }} 張。"
    takes: [amount]
    steps:
      - {choose: player, where: player.hand, if: others.hand, ask: Choose a rival}
      - {move: amount, from: player.hand, take: random, to: hand}
  rivals discard:
    text:
      en: "Each rival discards {{ 'a card' if amount == 1 else amount ~ ' cards' }}."
      ja: "相手全員は手札を{{ amount }}枚捨てる。"
      zh-Hant: "每名對手棄 {{ amount }} 張牌。"
    takes: [amount]
    steps:
      - {choose: cards, who: others, from: hand, count: amount, ask: Discard, then: [{move: cards, to: discards}]}
  next draws:
    text:
      en: "The next player draws {{ 'a card' if amount == 1 else amount ~ ' cards' }}."
      ja: "次のプレイヤーはカードを{{ amount }}枚引く。"
      zh-Hant: "下一位玩家抽 {{ amount }} 張牌。"
    takes: [amount]
    steps:
      - {move: amount, who: next, from: pile, to: hand}
  skip:
    text: {en: The next player misses a turn., ja: 次のプレイヤーは1回休み。, zh-Hant: 下一位玩家暫停一回合。}
    steps:
      - {skip: next}
  reverse:
    text: {en: Reverse the order of play., ja: 手番の順を逆にする。, zh-Hant: 反轉行動順序。}
    steps:
      - {turn_order: reverse}
  extra turn:
    text: {en: Take another turn., ja: 続けてもう1回手番を行う。, zh-Hant: 再進行一個回合。}
    steps:
      - {next_turn: me}

timings:
  played: {en: "When you play this, {{ sentence }}", ja: "出したとき、{{ sentence }}", zh-Hant: "打出時，{{ sentence }}"}
  start of turn:
    en: "At the start of your turn, {{ sentence }}"
    ja: "手番の開始時、{{ sentence }}"
    zh-Hant: "你的回合開始時，{{ sentence }}"
  end of turn:
    en: "At the end of your turn, {{ sentence }}"
    ja: "手番の終了時、{{ sentence }}"
    zh-Hant: "你的回合結束時，{{ sentence }}"
  scoring: {en: "At scoring, {{ sentence }}", ja: "得点計算のとき、{{ sentence }}", zh-Hant: "計分時，{{ sentence }}"}
  always:
    en: "While this is in play, {{ sentence }}"
    ja: "場にある間、{{ sentence }}"
    zh-Hant: "在場上時，{{ sentence }}"
