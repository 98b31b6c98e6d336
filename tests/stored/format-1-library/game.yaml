format: 1
title: Library
sets:
  units: {cards: units.csv, layout: unit.yaml, back: designs/trading-back}
