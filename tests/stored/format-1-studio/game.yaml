format: 1
title: woods
languages: [en]
sets:
  woods:
    cards: woods.csv
    source: "https://sheets.example/spreadsheets/d/1aB/edit#gid=0"
    layout: woods-face.yaml
