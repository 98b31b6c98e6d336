format: 1
title: Hearts
sets:
  pack: {cards: pack.csv}
play:
  players: [4]
  zones:
    pile: {visible: none}
    trick: {}
    hand: {per_player: true, visible: owner}
    passed: {per_player: true, visible: owner}
    taken: {per_player: true, shape: pile}
  counters:
    points: {per_player: true}
    score: {per_player: true}
  setup:
    - {move: all, from: pack, to: pile}
  round:
    start:
      - {move: all, from: taken, to: pile}
      - {shuffle: pile}
      - {move: 13, from: pile, to: hand}
      - {choose: cards, from: hand, count: 3, who: everyone, if: round < 4, then: [{move: cards, to: passed}]}
      - {pass: passed, by: round}
      - {move: all, from: passed, to: hand}
      - {next_turn: me, if: "'2 of clubs' in hand.name"}
    until: not hand
    finish:
      - {add: 26 - points if max(everyone.points) == 26 else points, to: score}
      - {set: points, to: 0}
  turn:
    - each: everyone
      steps:
        - choose: card
          from: hand
          if_able:
            - card.name == '2 of clubs'
            - card.suit == bottom(trick).suit
            - count(hand) < 13 or not card.penalty
            - trick or card.suit != 'hearts' or max(everyone.points)
        - {play: card, to: trick}
    - {remember: sum(trick.penalty), as: penalty}
    - {trick: trick, to: taken, then: [{add: penalty, to: points}]}
  end: {when: round == 4, least: score}
