format: 1
size: [15, 15]
elements:
  sign: {text: "{{ card.sign }}", font_size: 20, align: center, valign: middle}
