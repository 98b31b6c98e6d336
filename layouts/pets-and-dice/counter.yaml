format: 1
size: [14, 14]
shape: round
palette: {cooldown: "#1c63a8", damage: "#b7261e", poison: "#7b3fa0", sleep: "#0c7a78"}
elements:
  ground: {shape: piece, fill: "{{ palette[card.kind] | darken(0.13 * (card.value - 1)) }}"}
  burst: {icon: burst, when: card.kind == 'damage', box: [1, 1, 12, 12], color: gold}
  damage: {text: "{{ card.value }}", when: card.kind == 'damage', font: condensed, font_size: 21, min_font_size: 8,
           color: "#7d140f", align: center, valign: middle}
  ring: {shape: ellipse, when: card.kind != 'damage', box: [1.2, 1.2, 11.6, 11.6], stroke: white, stroke_width: 0.3}
  cooldown: {text: "{turn}{{ card.value }}", markup: true, when: card.kind == 'cooldown', font: condensed, font_size: 14,
             min_font_size: 8, color: white, align: center, valign: middle}
  ailment: {icon: "{{ card.kind }}", when: "card.kind in ['poison', 'sleep']", box: [3.4, 3.1, 7.2, 7.2], color: white}
