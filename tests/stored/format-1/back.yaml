format: 1
elements:
  title: {text: "{{ game.title }}", fill: moss, color: white, align: center, valign: middle, rotate: 180}
