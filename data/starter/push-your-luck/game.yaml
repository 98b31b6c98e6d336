format: 1
title: Sticky Paws
words:
  tagline: One tree, one swarm, and too many hungry bears
palette:
  honey: "#f7b718"
  amber: "#c96f08"
  bark: "#47280f"
  cream: "#fff6dc"
  leaf: "#4c8a3a"
  sting: "#c9302c"
rulebook: {text: rulebook.md, color: amber, font: fredoka, heading_font: fredoka, contents: false}

sets:
  finds:
    title: Finds
    cards: finds.csv
    layout: find.yaml
    back: back.yaml
    fields: {does: effects}  # The column `does` is both printed and played.
    expect: {total: 60}
  honey:
    title: Honey tokens
    kind: tokens
    cards: honey.csv  # `pay` counts tokens by their column `value`.
    layout: honey.yaml
    expect: {total: 48}
  bees:
    title: Bee dice
    cards: [{name: Flower, copies: 4}, {name: Sting, copies: 2}]  # The six faces of a die.
    layout: die.yaml
    dice: {count: 8, print: stickers}
    expect: {total: 48}

# The words that the column `does` may use.
effects:
  verbs:
    calm:
      text: "Take {{ amount }} {{ 'die' if amount == 1 else 'dice' }} out of the swarm."
      takes: [amount]
      steps: [{move: amount, from: swarm, to: hive}]
    shield:
      text: "Ignore {{ amount }} sting{{ 's' if amount != 1 }} in each roll."
      takes: [amount]
      steps: [{add: amount, to: safe stings}]
    pinch:
      text: "Take {{ amount }} honey from the den of a rival in the tree."
      takes: [amount]
      steps:
        - choose: player
          where: player.den
          optional: true
          ask: Whose honey will you pinch?
          prefer: sum(player.den.value)
          then:
            # The honey goes by way of the bank, which gives change.
            - {remember: "min(amount, sum(player.den.value))", as: loot}
            - {pay: loot, from: player.den, to: bank}
            - {do: collect, amount: loot}
    stash:
      text: Cash in another find from your paws at once.
      steps:
        - choose: card
          from: paws
          where: card != this
          optional: true
          ask: Cash in a find
          prefer: card.honey
          then: [{do: collect, amount: card.honey}, {move: card, to: discards}]
    drip:
      text: "Add {{ amount }} honey to the hollow."
      takes: [amount]
      steps:
        - {remember: sum(hollow.value) + amount, as: total}
        - {move: hollow, to: bank}
        - {pay: total, from: bank, to: hollow}
    collect:
      takes: [amount]
      steps:
        # The whole den is changed for the fewest tokens, so that the bank keeps its small ones.
        - {remember: sum(den.value) + amount, as: total}
        - {move: den, to: bank}
        - {pay: total, from: bank, to: den}

play:
  players: [2, 3, 4]
  zones:
    forest: {visible: none}
    discards: {shape: pile}
    bank: {}
    hive: {shape: pile}
    tree: {shape: row}
    swarm: {shape: row}
    hollow: {}
    paws: {per_player: true, shape: row, in_play: true}  # `always` effects hold while their card lies here.
    den: {per_player: true}
  counters:
    safe stings: {per_player: true, start: 2}
  define:
    stung: count(swarm.name, 'Sting') > safe_stings
    within reach: count(swarm) + card.bees <= 8
    # What bots go by: roughly, the chance of a fall with this many dice.
    risk: max(0, count(swarm) + card.bees - 2 - 2.5 * (safe_stings - 2)) * 0.09

  setup:
    - {move: all, from: honey, to: bank}
    - {move: all, from: bees, to: hive}
    - {move: all, from: finds, to: forest}
    - {shuffle: forest}
    - {move: seat - 1, from: bank, to: den, where: card.value == 1}  # Later players start with a little honey.

  round:
    start:
      - {move: 12, from: forest, to: tree}
      - {do: drip, amount: 3}
      - {next_turn: round}  # The players take it in turns to go first.
    # Turns go round until every bear has dropped out.
    until: not everyone
    finish:
      - {move: tree, to: discards}
      - {move: swarm, to: hive}

  turn:
    - choose: action
      ask: Go on, or stop?
      options:
        Grab {}:
          choose: card
          from: tree
          where: within_reach
          prefer: (sum(paws.honey) + card.honey) * (1 - risk) + (1 if card.does else 0)
          then:
            - {move: card.bees, from: hive, to: swarm, must: true}  # With `must`, too few dice fail the check.
            - {play: card, to: paws}
            - {roll: swarm}
        Climb down:
          prefer: sum(paws.honey)
          then:
            - {move: hollow, to: den, if: not others}  # `others` are the rivals who are still in the tree.
            - {do: collect, amount: sum(paws.honey)}
            - {move: paws, to: discards}
            - {drop_out: me, of: round}
            - {stop: turn}
    - if: stung and sum(den.value) >= 2
      choose: action
      ask: You are stung!
      options:
        Pay 2 honey and roll again:
          prefer: sum(paws.honey) > 4
          then: [{pay: 2, from: den, to: bank}, {do: drip, amount: 2}, {roll: swarm}]
        Fall:
          prefer: 0.5
          then: []
    - if: stung
      then:
        - {tell: "{me} falls out of the tree"}
        - {move: all, from: swarm, to: hive, where: card.name == 'Sting'}  # A bee stings only once.
        - {move: paws, to: discards}
        - {drop_out: me, of: round}

  end: {when: round == 5, most: sum(den.value)}
