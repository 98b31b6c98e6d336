format: 1
title: Money and Smithy
sets:
  kingdom:
    fields: {does: effects}
    cards:
      - {name: Copper, cost: 0, coins: 1, copies: 60}
      - {name: Silver, cost: 3, coins: 2, copies: 40}
      - {name: Gold, cost: 6, coins: 3, copies: 30}
      - {name: Estate, cost: 2, points: 1, copies: 14}
      - {name: Duchy, cost: 5, points: 3, copies: 8}
      - {name: Province, cost: 8, points: 6, copies: 8}
      - {name: Smithy, cost: 4, does: draw 3, copies: 10}
effects:
  common: [draw]
play:
  players: [2]
  zones:
    supply: {}
    pile: {per_player: true, visible: none, refill_from: discards}
    hand: {per_player: true, visible: owner}
    table: {per_player: true}
    discards: {per_player: true, shape: pile}
  setup:
    - {move: 7, from: kingdom, to: pile, where: "card.name == 'Copper'"}
    - {move: 3, from: kingdom, to: pile, where: "card.name == 'Estate'"}
    - {move: all, from: kingdom, to: supply}
    - {shuffle: pile}
    - {move: 5, from: pile, to: hand}
  turn:
    action:
      - {choose: card, from: hand, where: card.does, optional: true, prefer: 1, then: [{play: card, to: table}]}
    buy:
      - {play: all, from: hand, where: card.coins, to: table}
      - {remember: sum(table.coins), as: money}
      - choose: card
        from: supply
        where: card.cost <= money
        optional: true
        # The first player plays money alone, and the second buys a Smithy with exactly four coins.
        prefer: card.cost if card.coins or card.points == 6 or (card.does and money == 4 and seat == 2) else 0
        then: [{buy: card, to: discards}]
    clean up:
      - {move: [table, hand], to: discards}
      - {move: 5, from: pile, to: hand}
  end:
    when: "'Province' not in supply.name or different(supply.name) <= 4"
    most: sum([pile, hand, discards].points)
    ties: [{least: turns}]
