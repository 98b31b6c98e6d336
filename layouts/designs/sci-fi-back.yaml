format: 1
palette: {main: "#090d16", trim: "#54d6f0"}
styles:
  faint: {stroke: "{{ palette.trim | darken(0.55) }}", stroke_width: 0.2}
elements:
  ground: {shape: rect, fill: {gradient: ["{{ palette.trim | darken(0.72) }}", main], radial: true}}
  grid:
    for: n in range(1, 10)
    box: [4, 4, 100% - 8, 100% - 8]
    group:
      across: {shape: line, style: faint, box: [0, "{{ n * 10 }}%", 100%, 0]}
      down: {shape: line, style: faint, box: ["{{ n * 10 }}%", 0, 0, 100%]}
  hull: {shape: polygon, box: [4, 4, 100% - 8, 100% - 8], stroke: trim, stroke_width: 0.45,
         points: [[0, 5%], [7%, 0], [100%, 0], [100%, 95%], [93%, 100%], [0, 100%]]}
  dial: {shape: ellipse, box: [50% - 16, 38% - 16, 32, 32], fill: main, stroke: trim, stroke_width: 1.4, dash: [9, 3.566]}
  planet: {shape: ellipse, box: [50% - 8, 38% - 8, 16, 16], fill: {gradient: [white, trim, "{{ palette.trim | darken(0.7) }}"], angle: 50}}
  orbit: {shape: ellipse, box: [50% - 13.5, 38% - 3.5, 27, 7], rotate: -24, stroke: white, stroke_width: 0.3}
  title: {text: "{{ game.title | upper }}", box: [7, 38% + 19, 100% - 14, 62% - 30], padding: 1, fill: main, font: orbitron,
          bold: true, font_size: 13, min_font_size: 4, letter_spacing: 0.08, color: white, align: center, valign: middle}
