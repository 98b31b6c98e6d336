format: 1
title: Pearl Isles
palette:
  deep: "#12466b"
  sea: "#9fd4e6"
  sand: "#f3dfae"
  leaf: "#2f8f55"
  rock: "#66727d"
  coral: "#e2603f"
  cream: "#fdf8ea"
words:
  tagline: A race by sail for 2 to 4
  blurb: Play the winds, sail between the islands, and gather their pearls.
  time: About 20 minutes
rulebook: {text: rulebook.md, color: deep, cover_cards: [Reach, Gale, Tack]}

sets:
  board:
    title: Sea chart
    kind: boards
    cards: [{name: Sea chart}]
    layout: board.yaml
  winds:
    title: Wind cards
    cards: winds.csv
    layout: wind.yaml
    back: wind-back.yaml
    expect: {total: 27}
  ships:
    title: Ships
    kind: standees
    cards: crews.csv
    layout: ship.yaml
  markers:
    title: Score markers
    cards: crews.csv
    layout: marker.yaml
  pearls:
    title: Pearls
    kind: tokens
    cards: pearls.csv
    layout: pearl.yaml
    back: pearl-back.yaml
    print: {gap: 4}  # Room for scissors between the shells.
    expect: {total: 20}

# The table. The check deals it at each player count, and the rulebook and Tabletop Simulator show it.
play:
  players: [2, 3, 4]
  zones:
    deck: {visible: none}
    discards: {}
    hand: {per_player: true, visible: owner}
    # These lie on the board, at millimetres from its top left corner.
    harbour: {lies_on: board, at: [172, 180]}
    start: {lies_on: board, at: [18, 18]}
    islands:
      visible: none
      lies_on: board
      at: [[112, 75], [233, 75], [203, 128], [66, 154], [112, 180], [233, 180], [278, 206], [142, 233], [112, 285], [233, 285]]
  setup:
    - {move: 20, from: pearls, to: islands}
    - {shuffle: islands}
    - {move: players, from: ships, to: harbour}
    - {move: players, from: markers, to: start}
    - {move: all, from: winds, to: deck}
    - {shuffle: deck}
    - {move: 3, from: deck, to: hand}

boxes:
  main: {holds: [winds], color: deep}
  all: {style: two-piece, holds: [board, winds, ships, markers, pearls, rulebook], color: deep}
