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

boxes:
  main: {holds: [winds], color: deep}
