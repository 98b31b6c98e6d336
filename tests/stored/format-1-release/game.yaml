format: 1
title: Burrow
version: "0.1"
rulebook: rules.md
effects:
  verbs:
    dig: {text: "Dig {{ amount }}.", takes: [amount]}
sets:
  animals: {cards: animals.csv, layout: animal.yaml, fields: {does: effects}}
boxes:
  all: {style: two-piece, holds: [animals], wall_thickness: 0.4, board_thickness: 2, folded_board: [150, 200], front: lid.yaml,
        back: tray.yaml, left: tray.yaml, right: tray.yaml, top: tray.yaml, bottom: tray.yaml}
publish: {cards: [Mole], licence: CC BY 4.0, picture: download-picture, sell_sheet: sell-sheet}
