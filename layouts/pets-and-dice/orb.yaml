# A little smaller than a 16 mm die, whose edges are rounded.
format: 1
size: [15, 15]
elements:
  ground: {shape: rect, fill: "{{ card.id }}"}
  orb: {shape: ellipse, box: [1.2, 1.2, 12.6, 12.6], fill: "{{ palette[card.id] | darken(0.18) }}"}
  sign: {icon: "{{ card.id }}-sign", box: [2.9, 2.9, 9.2, 9.2], color: white}
