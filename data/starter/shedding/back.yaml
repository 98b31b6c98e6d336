format: 1
elements:
  ground: {shape: rect, fill: night}
  border: {shape: rect, box: [4, 4, 55, 80], stroke: brass, stroke_width: 0.6}
  halves:
    for: turn in [0, 180]
    rotate: "{{ turn }}"
    group:
      ray: {shape: line, for: "x in range(12)", points: [[31.5, 44], ["{{ 4 + 5 * x }}", 4]], stroke: brass,
            stroke_width: 0.2}
      side ray: {shape: line, for: "y in [12, 20, 28, 36, 44, 52, 60, 68, 76]", points: [[31.5, 44], [4, "{{ y }}"]],
                 stroke: brass, stroke_width: 0.2}
  diamond: {shape: polygon, points: [[31.5, 11], [57, 44], [31.5, 77], [6, 44]], fill: night, stroke: brass,
            stroke_width: 0.8}
  up: {shape: polygon, points: [[31.5, 17], [44, 33], [19, 33]], fill: brass}
  down: {shape: polygon, points: [[31.5, 71], [44, 55], [19, 55]], stroke: brass, stroke_width: 0.5}
  title: {text: "{{ game.title | upper }}", box: [13, 36, 37, 16], font: oswald, bold: true, font_size: 21,
          min_font_size: 6, line_height: 1, letter_spacing: 0.04, color: ivory, align: center, valign: middle}
