format: 1
sets:
  drawings:
    layout: face.yaml
    cards: [{name: mitre}, {name: gradient}, {name: faded}, {name: words}, {name: ring}]
