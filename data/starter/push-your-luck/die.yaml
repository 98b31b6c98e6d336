format: 1
size: [14, 14]
elements:
  ground: {shape: rect, fill: "{{ 'sting' if card.name == 'Sting' else '#2f6b3c' }}"}
  flash: {shape: star, sides: 10, inner: 0.72, when: card.name == 'Sting', box: [0.7, 0.7, 12.6, 12.6], fill: cream}
  picture: {icon: "{{ 'bee' if card.name == 'Sting' else 'flower' }}", box: [2.5, 2.5, 9, 9]}
