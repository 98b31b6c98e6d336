format: 1
title: Gloaming
words:
  tagline: A duel of beasts under a turning sky
palette:
  ink: "#141228"
  gold: "#f3cf7a"
  silver: "#cfdcff"
  blood: "#b5273a"
  # One colour for each value of the column `side`. Any other value gets a colour of its own.
  sun: "#d0701a"
  moon: "#33479e"
  twilight: "#7d3585"
rulebook: {text: rulebook.md, color: moon, font: alegreya, heading_font: cinzel, contents: false}

sets:
  cards:
    title: Creatures, spells and tricks
    cards: cards.csv
    layout: card.yaml
    back: back.yaml
    fields: {does: effects}  # The column `does` is both printed and played.
    expect: {total: 42}
  wound tokens:
    title: Wound tokens
    cards: [{name: Wound, copies: 20}]
    layout: wound.yaml
    expect: {total: 20}
  skies:
    title: Sky cards
    cards:
      - {name: Day, icon: sun, high: "#f7b733", low: "#c8501a"}
      - {name: Night, icon: moon, high: "#141228", low: "#33479e"}
    layout: sky.yaml
    back: back.yaml
    expect: {total: 2}
  trackers:  # They keep life and embers at a real table.
    title: Trackers
    cards: [{name: Tracker, copies: 2}]
    layout: tracker.yaml
    back: back.yaml
    expect: {total: 2}

# The words that the column `does` may use.
effects:
  common: [draw, gain, damage]
  conditions:  # Their tests are under `define`.
    day: "If it is day, {{ sentence }}"
    night: "If it is night, {{ sentence }}"
  verbs:
    heal:  # The common verb has no limit, and our trackers end at 20.
      text: "Heal {{ amount }} life."
      takes: [amount]
      steps: [{set: life, to: "min(life + amount, 20)"}]
    turn the sky:
      text: Turn the sky.
      steps: [{move: 1, from: sky, take: bottom, to: sky}, {tell: "The sky turns to {top(sky)}"}]
    rally:
      text: "Your other creatures have +{{ amount }} attack."
      takes: [amount]
      steps:
        - {each: field, where: card != this, steps: [{add: amount, to: card.boost}]}
    strike:
      text: "Give a rival creature {{ amount }} wound{{ 's' if amount != 1 }}."
      takes: [amount]
      steps:
        - choose: card
          from: others.field
          optional: true
          ask: "Which creature does {this} strike?"
          prefer: card.cost + (5 if card.vigour <= amount else 0)
          then: [{do: wound, amount: amount, this: card}]
    # No card has this verb. It is here because fights and strikes need the same steps.
    wound:
      takes: [amount]
      steps:
        - if: amount >= this.vigour
          then: [{move: this.wounds, to: supply}, {move: this, to: owner(this).discards}]
          else: [{move: amount, from: supply, to: this.wounds, must: true}]  # Too few tokens fail the check.

play:
  players: [2]
  unplayed: [trackers, flavour]
  zones:
    stock: {visible: none}
    supply: {shape: pile}
    sky: {shape: pile}  # Its top card says whether it is day or night.
    pile: {per_player: true, visible: none}
    hand: {per_player: true, visible: owner}
    field: {per_player: true, shape: row, in_play: true}  # Lasting effects act while their card lies here.
    discards: {per_player: true, shape: pile}
    wounds: {per_piece: true}  # Each creature has its own heap of tokens.
  counters:
    life: {per_player: true, start: 20}
    embers: {per_player: true}
    boost: {per_piece: true}  # Each creature has its own number.
    tired: {per_piece: true}
  define:
    day: top(sky).name == 'Day'
    night: not day
    attack: (card.day if day else card.night) + card.boost
    vigour: card.health - count(card.wounds)

  setup:
    - {move: all, from: wound tokens, to: supply}
    - {move: 2, from: skies, to: sky}
    - {move: all, from: cards, to: stock}
    - {shuffle: stock}
    - {move: 20, from: stock, to: pile}
    - {move: 4, from: pile, to: hand}
    - {set: embers, to: seat - 1}  # The second player starts with an ember.

  round:
    finish:
      - {do: turn the sky}
      - {stop: game, if: round == 16}  # The piles are empty by now.

  turn:
    wake:
      - {set: embers, to: "min(embers + 3, 6)"}
      - {move: 1, from: pile, to: hand}
      - {set: field.tired, to: 0}
    attack:
      - choose: card
        from: field
        as: attacker
        where: not attacker.tired
        again: true
        ask: Attack with your creatures, one at a time
        prefer: attacker.attack - (2 if 0 in next.field.tired else 0)  # Bots keep weak ones back from blockers.
        then:
          - {set: attacker.tired, to: 1}
          # The rival answers out of turn: first with a trick, then with a blocker.
          - who: next
            choose: card
            from: hand
            where: card.type == 'Trick' and card.cost <= embers
            optional: true
            ask: "{attacker} attacks. Play a trick?"
            prefer: attacker.attack > 2
            then: [{pay: card.cost, from: embers}, {play: card, to: discards}]
          - who: next
            if: attacker in active.field
            choose: card
            from: field
            as: blocker
            where: not blocker.tired
            optional: true
            ask: "Block {attacker}?"
            prefer: (blocker.vigour > attacker.attack) + (blocker.attack >= attacker.vigour) + (life < 8)
            then:
              - {set: blocker.tired, to: 1}
              - {remember: blocker.attack, as: blow}  # The blocker hits back even if it dies.
              - {do: wound, amount: attacker.attack, this: blocker}
              - {do: wound, amount: blow, this: attacker}
            else: [{subtract: attacker.attack, from: life}]
    summon:
      - choose: action
        again: true
        ask: Spend embers. Done ends your turn
        options:
          Summon {}:
            if: count(field) < 4
            choose: card
            from: hand
            where: card.type == 'Creature' and card.cost <= embers
            prefer: 1 + card.cost
            then: [{pay: card.cost, from: embers}, {play: card, to: field}]
          Cast {}:
            choose: card
            from: hand
            where: card.type == 'Spell' and card.cost <= embers
            prefer: max(next.field.cost) if card.does.strike else 1
            then: [{pay: card.cost, from: embers}, {play: card, to: discards}]

  end:
    when: life <= 0
    after: move
    most: life
