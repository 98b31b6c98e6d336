format: 1
palette: {main: "#35506e"}
styles:
  line: {stroke: main, stroke_width: 0.2}
elements:
  frame: {shape: rect, style: line, box: [5, 5, 100% - 10, 100% - 10], radius: 2.5}
  petals:
    for: turn in range(0, 180, 30)
    group:
      petal: {shape: ellipse, style: line, box: [50% - 4.5, 38% - 12, 9, 24], rotate: "{{ turn }}"}
  title: {text: "{{ game.title | upper }}", box: [8, 38% + 15, 100% - 16, 62% - 23], font: oswald, font_size: 14, min_font_size: 5,
          letter_spacing: 0.14, color: main, align: center}
