format: 1
palette: {main: "#b3262d"}
elements:
  ground: {shape: rect, fill: main}
  stripes: {shape: rect, for: n in range(4), box: ["{{ 7 + n * 14 }}", 0, 7, 100%], fill: paper}
  frame: {shape: rect, box: [4, 4, 55, 80], radius: 3, stroke: navy, stroke_width: 1}
  rosette: {shape: star, sides: 24, inner: 0.9, box: [6.5, 19, 50, 50], fill: gold, stroke: navy, stroke_width: 0.5}
  disc: {shape: ellipse, box: [11, 23.5, 41, 41], fill: navy}
  tent: {icon: tent, box: [21, 27, 21, 21]}
  title: {text: "{{ game.title | upper }}", box: [16, 49, 31, 8], font: oswald, bold: true, font_size: 17,
          min_font_size: 5, line_height: 1, color: paper, align: center, valign: middle}
