format: 1
size: [63, 88]
elements:
  rules: {text: "{{ card.name }} {{ card.cost }}: {{ describe(card.does) }}", box: [5, 5, 53, 30]}
  stamp: {text: "{{ game.version }}", box: [5, 75, 53, 8]}
