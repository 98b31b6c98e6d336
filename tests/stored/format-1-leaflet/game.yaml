format: 1
title: Leaflet
sets:
  units: {cards: [{name: Owl}]}
rulebook: {text: rules.md, contents: false}
