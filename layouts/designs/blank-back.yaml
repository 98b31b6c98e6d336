format: 1
palette: {main: "#24324f", pencil: "#aab4c4"}
elements:
  frame: {shape: rect, box: [5, 5, 100% - 10, 100% - 10], radius: 2.5, stroke: pencil, stroke_width: 0.2, dash: [1.2, 1.2]}
  title: {text: "{{ game.title }}", box: [9, 30%, 100% - 18, 40%], rotate: -8, font: caveat, bold: true, font_size: 28,
          min_font_size: 6, line_height: 0.95, color: main, align: center, valign: middle}
