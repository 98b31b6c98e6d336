format: 1
title: Oh Hell
sets:
  pack: {cards: pack.csv}
play:
  players: [3, 4, 5]
  zones:
    pile: {visible: none}
    turned: {}
    trick: {}
    hand: {per_player: true, visible: owner}
    taken: {per_player: true, shape: pile}
  counters:
    bid: {per_player: true}
    tricks: {per_player: true}
    score: {per_player: true}
  setup:
    - {move: all, from: pack, to: pile}
  round:
    start:
      - {move: all, from: [turned, taken], to: pile}
      - {shuffle: pile}
      - {move: round, from: pile, to: hand}
      - {move: 1, from: pile, to: turned}
      - {next_turn: round}
      - {set: bid, to: 0}
      - choose: number
        most: round
        where: next != active or number + sum(everyone.bid) != round
        ask: How many tricks will you take?
        then: [{set: bid, to: number}]
    until: not hand
    finish:
      - {add: tricks + (10 if tricks == bid else 0), to: score}
      - {set: tricks, to: 0}
  turn:
    - each: everyone
      steps:
        - {choose: card, from: hand, if_able: card.suit == bottom(trick).suit}
        - {play: card, to: trick}
    - {trick: trick, trump: top(turned).suit, to: taken, then: [{add: 1, to: tricks}]}
  end: {when: round == 10, most: score}
