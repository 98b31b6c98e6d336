format: 1
size: [16, 16]
shape: round
elements:
  ground: {shape: piece, fill: "{{ card.colour }}"}
  wheel: {shape: star, sides: 8, inner: 0.5, box: [3, 3, 10, 10], fill: white}
