format: 1
title: Lantern Night
sets:
  stalls: {cards: stalls.csv, fields: {does: effects}}
  coins: {kind: tokens, cards: [{name: One, value: 1, copies: 30}, {name: Five, value: 5, copies: 10}]}
  die:
    dice: {count: 1}
    layout: die.yaml
    cards: [{name: "1", value: 1, copies: 3}, {name: "2", value: 2, copies: 2}, {name: "3", value: 3}]
effects:
  common: [draw, gain, score, steal, skip, reverse]
  verbs:
    toll:
      text: "Each rival who can pays you {{ amount }}."
      takes: [amount]
      steps:
        - {pay: amount, from: purse, to: active.purse, who: others, if: sum(purse.value) >= amount}
  conditions: {night: "At night, {{ sentence }}"}
  timings: {closing: "At closing time, {{ sentence }}"}
play:
  players: [2, 3]
  zones:
    pile: {visible: none, refill_from: discards}
    discards: {shape: pile}
    bank: {}
    tray: {}
    hand: {per_player: true, visible: owner}
    street: {per_player: true, in_play: true}
    purse: {per_player: true}
  counters: {score: {per_player: true}, trade: {per_player: true}}
  define: {night: round % 2 == 0}
  unplayed: [flavour]
  max_turns: 30
  setup:
    - {move: all, from: stalls, to: pile}
    - {shuffle: pile}
    - {move: 3, from: pile, to: hand}
    - {move: all, from: coins, to: bank}
    - {move: all, from: die, to: tray}
  opening:
    - {choose: cards, from: hand, count: 1, who: everyone, then: [{move: cards, to: next.hand}]}
  round:
    start: [{roll: tray}, {turn_order: -score}]
    finish: [{trigger: closing}, {majority: count(street), gives: [2], to: score, ties: nothing}]
  turn:
    income:
      - {pay: sum(tray.value) + trade, from: bank, to: purse}
    build:
      - choose: action
        options:
          Open {}:
            choose: card
            from: hand
            where: card.cost <= sum(purse.value)
            prefer: card.cost
            then: [{pay: card.cost, from: purse, to: bank}, {play: card, to: street}]
          Wait: [{move: hand, to: discards}, {do: draw, amount: 3}]
  end: {when: round == 5, scoring: [{add: different(street.name), to: score}], ties: [{most: sum(purse.value)}]}
