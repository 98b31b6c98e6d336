# A coin on each track marks a player's life and embers.
format: 1
size: [63, 88]
styles:
  heading: {markup: true, font: cinzel, bold: true, font_size: 12, color: gold, align: center, valign: middle}
  space: {font: bitter, bold: true, font_size: 14, line_height: 1, align: center, valign: middle, radius: 2}
elements:
  ground: {shape: rect, fill: ink}
  frame: {shape: rect, box: [2.8, 2.8, 57.4, 82.4], radius: 3, stroke: gold, stroke_width: 0.3}
  life: {text: "{heart} Life", style: heading, box: [5, 4.5, 53, 7]}
  lives: {text: "{{ n + 1 }}", for: n in range(20), style: space, color: white,
          box: ["{{ 5.5 + n % 5 * 10.6 }}", "{{ 12 + n // 5 * 10.6 }}", 9.6, 9.6], fill: blood}
  embers: {text: "{ember} Embers", style: heading, box: [5, 54.5, 53, 7]}
  heat: {text: "{{ n }}", for: n in range(7), style: space, color: ink, fill: gold,
         box: ["{{ 10.8 + n % 4 * 10.6 + n // 4 * 5.3 }}", "{{ 62 + n // 4 * 10.6 }}", 9.6, 9.6]}
