format: 1
palette: {main: "#6d1f24", trim: "#e6c374"}
elements:
  ground: {shape: rect, fill: "{{ palette.main | darken(0.35) }}"}
  cloth: {shape: rect, box: [4, 4, 100% - 8, 100% - 8], fill: main, stroke: trim, stroke_width: 0.6}
  pattern:
    for: n in range(35)
    box: [5, 5, 100% - 10, 100% - 10]
    group:
      lozenge: {shape: polygon, points: [[50%, 0], [100%, 50%], [50%, 100%], [0, 50%]], fill: "{{ palette.main | darken(0.2) }}",
                box: ["{{ n % 5 * 20 }}%", "{{ n // 5 * 14.28 }}%", 20%, 14.28%], stroke: "{{ palette.trim | darken(0.3) }}",
                stroke_width: 0.15}
  seal: {shape: star, sides: 28, inner: 0.92, box: [50% - 19, 50% - 19, 38, 38], fill: {gradient: ["#fbe7a6", "#c6922c"], angle: 60}}
  face: {shape: ellipse, box: [50% - 15.5, 50% - 15.5, 31, 31], fill: "{{ palette.main | darken(0.45) }}"}
  title: {text: "{{ game.title }}", box: [50% - 12.5, 50% - 9, 25, 18], font: cinzel, bold: true, font_size: 14,
          min_font_size: 4, line_height: 1, color: trim, align: center, valign: middle}
