format: 1
title: Goofspiel
sets:
  pack: {cards: pack.csv}
play:
  players: [2, 3]
  zones:
    prizes: {visible: none}
    prize: {}
    spent: {shape: pile}
    hand: {per_player: true, visible: owner}
    bid: {per_player: true}
  counters:
    score: {per_player: true}
  setup:
    - {move: 13, from: pack, to: prizes}
    - {shuffle: prizes}
    - {move: 13, from: pack, to: hand}
  turn:
    - {play: 1, from: prizes, to: prize}
    - {choose: card, from: hand, who: everyone, ask: "Bid for {prize}", then: [{play: card, to: bid}]}
    - {majority: top(bid).rank, gives: top(prize).rank - 1, to: score, ties: nothing}
    - {move: [prize, everyone.bid], to: spent}
  end: {when: not prizes, most: score}
