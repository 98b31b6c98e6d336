format: 1
title: Last Bow
words:
  tagline: Build a circus, and know when to let its stars go
palette:
  red: "#b3262d"
  navy: "#1d2a4d"
  gold: "#f0b93a"
  paper: "#fbf0d6"
  # One colour per kind of act. A kind that is not listed gets a colour of its own.
  beginner: "#7a6a58"
  crew: "#1f7a70"
  clown: "#cf5a17"
  acrobat: "#2c5fa8"
  legend: "#8f2160"
rulebook: {text: rulebook.md, color: red, font: bitter, heading_font: oswald, contents: false}

sets:
  acts:
    title: Acts
    cards: acts.csv
    layout: act.yaml
    back: back.yaml
    fields: {does: effects}  # The column `does` is both printed and played.
    expect: {total: 82}
  towns:
    title: Towns
    cards: towns.csv
    layout: town.yaml
    back: town-back.yaml
    expect: {total: 12}

# The words that the column `does` may use.
effects:
  common: [gain, draw]
  timings:
    finale: "Finale: {{ sentence }}"  # A timing of our own, which the turn sets off with `trigger`.
  verbs:
    recall:
      text: Play an act from your discards.
      steps:
        - choose: card
          from: discards
          optional: true
          ask: Call an act back into the show
          prefer: 1 + card.cost
          then: [{move: card, to: hand}]
    troupe:
      text: "Gain {{ amount }} cheer{{ 's' if amount != 1 }} per act of this kind."
      takes: [amount]
      steps:
        - {add: "amount * count(ring.kind, this.kind)", to: cheers}
    variety:
      text: "Gain {{ amount }} cheer{{ 's' if amount != 1 }} per kind of act."
      takes: [amount]
      steps:
        - {add: amount * different(ring.kind), to: cheers}

play:
  players: [2, 3, 4]
  zones:
    route: {visible: none}
    town: {}
    agency: {visible: none}
    market: {shape: row}
    # Each player has a pile of their own. When it runs out, their discards are shuffled to make a new one.
    pile: {per_player: true, visible: none, refill_from: discards}
    hand: {per_player: true, visible: owner}
    ring: {per_player: true, shape: row}
    discards: {per_player: true, shape: pile}
    hall of fame: {per_player: true, shape: pile}
  counters:
    coins: {per_player: true}
    cheers: {per_player: true}
    score: {per_player: true}

  setup:
    - {move: all, from: towns, to: route}
    # Everyone starts with the same cards. Put the names of your own here.
    - {move: 5, from: acts, to: pile, where: card.name == 'Ticket Mouse'}
    - {move: 2, from: acts, to: pile, where: card.name == 'Tumbling Pup'}
    - {shuffle: pile}
    - {move: 4, from: pile, to: hand}
    - {move: all, from: acts, to: agency, where: card.cost > 0}
    - {shuffle: agency}
    - {move: 5, from: agency, to: market}

  round:
    start:
      - {move: 1, from: route, to: town}
      - {next_turn: round}  # The players take it in turns to go first.
    finish:
      # Only a show that beats all the others wins the town.
      - each: everyone
        where: cheers > max(others.cheers)
        steps:
          - {add: top(town).stars, to: score}
          - {move: town, to: hall of fame}
      - {move: town, to: route, put: bottom}
      - {move: ring, to: discards}
      - {move: 4, from: pile, to: hand, must: false}
      - {set: cheers, to: 0}
      # The act that has waited longest leaves, so that the market never stands still.
      - {move: 1, from: market, take: bottom, to: agency, put: bottom}
      - {move: 1, from: agency, to: market}

  turn:
    show:
      # No act can do harm, so all are played without asking, and so are those that they draw.
      - {repeat: [{play: top(hand), to: ring}], while: hand}
      - {trigger: finale, from: ring}
    hire:
      - choose: card
        from: market
        where: card.cost <= coins
        optional: true
        ask: Hire an act, or keep your coins for posters
        prefer: card.cost if round < 12 else 0  # Bots hire the dearest act, except in the last town.
        then:
          - {pay: card.cost, from: coins}
          - {buy: card, to: discards}
          - {move: 1, from: agency, to: market, must: true}  # With `must`, too few acts fail the check.
      - {add: coins // 2, to: cheers, say: Every 2 coins that you have left buy a poster for 1 cheer.}
      - {set: coins, to: 0}
    last bow:
      - if: cheers >= top(town).crowd
        choose: card
        from: ring
        optional: true
        ask: Let an act take its last bow, and score its stars?
        prefer: 1 + card.stars if round > 6 else not card.cost  # Bots thin their deck first, then score.
        then:
          - {add: card.stars, to: score}
          - {move: card, to: hall of fame}

  end: {when: round == 12, most: score, ties: [{most: count(hall_of_fame)}]}
