format: 1
title: Crazy Eights
sets:
  pack: {cards: pack.csv, fields: {does: effects}}
effects:
  common: [skip, reverse]
  verbs:
    wild:
      text: Name the suit to follow.
      steps: [{choose: value, from: [clubs, diamonds, hearts, spades], if: hand, then: [{set: suit, to: value}]}]
    penalty: {text: The next player draws two more cards., steps: [{add: 2, to: owed, if: pile}]}
play:
  players: [2, 3, 4, 5]
  zones: {pile: {visible: none}, played: {shape: pile}, hand: {per_player: true, visible: owner}}
  counters: {suit: {}, owed: {}, draws: {}, passes: {}}
  define:
    fits: card.rank == 2 if owed else card.rank in (8, top(played).rank) or card.suit == suit
  setup:
    - {move: all, from: pack, to: pile}
    - {shuffle: pile}
    - {move: 7 if players == 2 else 5, from: pile, to: hand}
  opening:
    - {play: 1, from: pile, where: card.rank != 8, to: played, who: players}
    - {set: suit, to: top(played).suit}
    - {next_turn: players - 1, if: top(played).rank == 14}
  turn:
    - {set: draws, to: 0}
    - choose: action
      again: true
      optional: false
      options:
        Play:
          {choose: card, from: hand, where: fits,
           then: [{set: suit, to: card.suit}, {set: passes, to: 0}, {play: card, to: played}, {stop: turn}]}
        Draw:
          if: pile and draws < 5
          then:
            - {set: passes, to: 1 if owed == count(pile) else 0}
            - {move: owed or 1, from: pile, to: hand}
            - {add: 1, to: draws}
            - {if: owed, then: [{set: owed, to: 0}, {stop: turn}]}
        Pass: {if: not pile or draws == 5, then: [{set: passes, to: 0 if pile else passes + 1}, {stop: turn}]}
  end: {when: not hand or passes > players, least: sum(hand.penalty)}
