format: 1
size: [15, 15]
elements:
  pips: {text: "{{ card.value }}", box: [3, 3, 9, 9], font_size: 16, align: center}
