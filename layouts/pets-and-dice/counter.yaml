# Square, so that neighbours share their cuts.
format: 1
size: [14, 14]
palette: {cooldown: "#1c63a8", damage: "#b7261e", poison: "#7b3fa0", sleep: "#0c7a78", action: "#2b3050", this-turn: "#a85a00"}
styles:
  figure: {markup: true, font: condensed, font_size: 14, min_font_size: 8, color: white, align: center, valign: middle}
elements:
  ground: {shape: rect, fill: "{{ palette[card.kind] | darken(0.13 * (card.value - 1)) }}"}
  burst: {icon: burst, when: card.kind == 'damage', box: [1, 1, 12, 12], color: gold}
  damage: {text: "{{ card.value }}", when: card.kind == 'damage', style: figure, font_size: 21, color: "#7d140f"}
  ring: {shape: rect, when: card.kind != 'damage', box: [1.2, 1.2, 11.6, 11.6], radius: 2, stroke: white, stroke_width: 0.3}
  cooldown: {text: "{turn}{{ card.value }}", when: card.kind == 'cooldown', style: figure}
  action: {text: "{action}−1", when: card.kind == 'action', style: figure, font_size: 12}
  this_turn: {text: "{{ words.this_turn | upper }}", when: card.kind == 'this-turn', box: [2, 2, 10, 10], style: figure,
              font_size: "{{ 9 if lang == 'zh-Hant' else 11 }}", min_font_size: 7, line_height: 1}
  ailment: {icon: "{{ card.kind }}", when: "card.kind in ['poison', 'sleep']", box: [3.4, 3.1, 7.2, 7.2], color: white}
