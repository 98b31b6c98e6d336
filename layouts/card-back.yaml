# A back with the game's title, which reads either way up and fits any card size.
format: 1
palette: {main: "#27496d", trim: "#f0d9a0"}
elements:
  ground: {shape: rect, fill: main}
  glow: {shape: star, sides: 16, inner: 0.55, box: [50% - 34, 50% - 34, 68, 68], fill: "{{ palette.main | lighten(0.08) }}"}
  border: {shape: rect, box: [4.5, 4.5, 100% - 9, 100% - 9], radius: 2, stroke: trim, stroke_width: 0.5}
  disc: {shape: ellipse, box: [50% - 11, 50% - 11, 22, 22], fill: "{{ palette.main | darken(0.25) }}", stroke: trim}
  emblem: {shape: star, sides: 4, inner: 0.33, box: [50% - 8, 50% - 8, 16, 16], fill: trim}
  titles:
    for: turn in [0, 180]
    rotate: "{{ turn }}"
    group:
      title: {text: "{{ game.title }}", box: [7, 7, 100% - 14, 50% - 21], font: condensed, font_size: 20,
              min_font_size: 5, line_height: 1.05, color: trim, align: center, valign: middle}
