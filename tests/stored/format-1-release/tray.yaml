format: 1
elements:
  name: {text: "{{ card.contents }}", box: [2, 2, 50, 8]}
