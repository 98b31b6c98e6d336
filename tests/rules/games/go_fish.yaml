format: 1
title: Go Fish
sets:
  pack: {cards: pack.csv}
play:
  players: [2, 3, 4]
  zones:
    pond: {visible: none}
    hand: {per_player: true, visible: owner}
    books: {per_player: true}
  setup:
    - {move: all, from: pack, to: pond}
    - {shuffle: pond}
    - {move: 7 if players == 2 else 5, from: pond, to: hand}
  turn:
    - {move: 1, from: pond, to: hand, if: not hand}
    - {stop: turn, if: not hand}
    - {choose: player, ask: Whom do you ask?}
    - {choose: value, from: hand.rank, ask: "What do you ask {player} for?", prefer: "count(player.hand.rank, value)"}
    - {move: all, from: player.hand, where: card.rank == value, to: hand, as: caught}
    - {move: 1, from: pond, to: hand, as: caught, if: not caught}
    - {if: "count(caught.rank, value)", then: [{show: caught}, {next_turn: me}]}
    - {play: all, from: hand, where: "count(hand.rank, card.rank) == 4", to: books}
  end:
    when: not pond and not everyone.hand
    most: sets(books.rank, 4)
