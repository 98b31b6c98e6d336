format: 1
palette: {main: "#2f5a48", trim: "#ecdcae"}
elements:
  ground: {shape: rect, fill: "{{ palette.main | darken(0.3) }}"}
  field: {shape: rect, box: [3.2, 3.2, 100% - 6.4, 100% - 6.4], radius: 3, fill: main}
  contours:
    for: n in range(1, 6)
    group:
      contour: {shape: rect, radius: "{{ 3 + n * 2.5 }}", stroke: "{{ palette.main | lighten(0.16) }}", stroke_width: 0.35,
                box: ["{{ 4 + n * 4.5 }}%", "{{ 4 + n * 4.5 }}%", "{{ 92 - n * 9 }}%", "{{ 92 - n * 9 }}%"]}
  ring: {shape: ellipse, box: [50% - 11, 50% - 11, 22, 22], fill: main, stroke: trim, stroke_width: 0.5}
  compass: {shape: star, sides: 4, inner: 0.25, rotate: 45, box: [50% - 11, 50% - 11, 22, 22], fill: "{{ palette.trim | darken(0.3) }}"}
  needle: {shape: star, sides: 4, inner: 0.2, box: [50% - 16, 50% - 16, 32, 32], fill: trim}
  titles:
    for: turn in [0, 180]
    rotate: "{{ turn }}"
    group:
      title: {text: "{{ game.title | upper }}", box: [8, 5, 100% - 16, 50% - 22], font: bitter, bold: true, font_size: 11,
              min_font_size: 4, line_height: 1, letter_spacing: 0.1, color: trim, align: center, valign: middle}
