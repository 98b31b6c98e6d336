format: 1
size: [16, 16]
shape: round
elements:
  ground: {shape: piece, fill: blood}
  claws: {icon: wound, box: [3, 3, 10, 10], color: white}
