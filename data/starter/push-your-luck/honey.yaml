format: 1
size: [20, 23.1]
shape: hex
elements:
  ground: {shape: piece, fill: "{{ 'bark' if card.value >= 10 else 'amber' if card.value >= 5 else 'honey' }}"}
  rim: {shape: polygon, sides: 6, box: [11%, 11%, 78%, 78%], stroke: cream, stroke_width: 0.6}
  value: {text: "{{ card.value }}", box: [20%, 25%, 60%, 50%], font: fredoka, bold: true, font_size: 24,
          min_font_size: 8, line_height: 1, color: "{{ 'cream' if card.value >= 5 else 'bark' }}", align: center,
          valign: middle}
