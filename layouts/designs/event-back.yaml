format: 1
palette: {main: "#1b1a19", trim: "#f2b92c"}
elements:
  ground: {shape: rect, fill: trim}
  stripes:
    for: n in range(-3, 9)
    group:
      stripe: {shape: polygon, fill: main,
               points: [["{{ n * 18 + 30 }}%", -10%], ["{{ n * 18 + 39 }}%", -10%], ["{{ n * 18 - 21 }}%", 110%], ["{{ n * 18 - 30 }}%", 110%]],
               when: n > -2 and n < 8}
  plate: {shape: rect, box: [7, 7, 100% - 14, 100% - 14], radius: 1.5, fill: main, stroke: trim, stroke_width: 0.8}
  words:
    box: [10, 10, 100% - 20, 100% - 20]
    gap: 2
    justify: center
    column:
      sign: {text: "!", width: 13, height: 13, radius: 6.5, fill: trim, color: main, font: oswald, bold: true, font_size: 26,
             min_font_size: 8, line_height: 1, align: center, valign: middle}
      title: {text: "{{ game.title | upper }}", height: auto, font: oswald, bold: true, font_size: 22, min_font_size: 5,
              line_height: 1.05, letter_spacing: 0.04, color: white, align: center}
