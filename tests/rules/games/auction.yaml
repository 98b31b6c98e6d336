format: 1
title: The Estate Sale
sets:
  paintings:
    cards:
      - {name: Harbour, school: sea, worth: 3, copies: 2}
      - {name: Storm, school: sea, worth: 5, copies: 2}
      - {name: Orchard, school: land, worth: 2, copies: 2}
      - {name: Summit, school: land, worth: 6, copies: 2}
  money:
    kind: tokens
    cards: [{name: One, value: 1, copies: 40}, {name: Five, value: 5, copies: 12}]
play:
  players: [3, 4]
  zones:
    pile: {visible: none}
    lot: {}
    unsold: {shape: pile}
    bank: {}
    purse: {per_player: true}
    gallery: {per_player: true}
  counters: {price: {}, leader: {}, score: {per_player: true}}
  setup:
    - {move: all, from: paintings, to: pile}
    - {shuffle: pile}
    - {move: all, from: money, to: bank}
  opening:
    - {pay: 12, from: bank, to: purse}
  round:
    start:
      - {move: 1, from: pile, to: lot}
      - {set: price, to: 0}
      - {set: leader, to: 0}
    until: everyone == [leader]
    finish:
      - who: leader
        if: price
        then: [{pay: price, from: purse, to: bank}, {buy: lot, to: gallery}, {next_turn: me}]
      - {move: lot, to: unsold}
  turn:
    - choose: number
      least: price + 1
      most: sum(purse.value)
      optional: true
      ask: "Bid for {lot}"
      prefer: number == price + 1 and number < top(lot).worth
      then: [{set: price, to: number}, {set: leader, to: me}]
      else: [{drop_out: me, of: round}]
  end:
    when: not pile
    scoring:
      - {add: sum(gallery.worth), to: score}
      - {majority: "count(gallery.school, 'sea')", gives: [4, 2], to: score}
    ties: [{most: sum(purse.value)}]
