format: 1
palette: {border: "#17161b", main: "#5a2f1c", trim: "#e3bd62"}
elements:
  border: {shape: rect, fill: border}
  leather: {shape: rect, box: [3, 3, 100% - 6, 100% - 6], radius: 2,
            fill: {gradient: ["{{ palette.main | lighten(0.12) }}", "{{ palette.main | darken(0.45) }}"], radial: true}}
  rule: {shape: rect, box: [4.8, 4.8, 100% - 9.6, 100% - 9.6], radius: 1, stroke: trim, stroke_width: 0.3}
  studs:
    for: corner in [['0%', '0%'], ['100%', '0%'], ['0%', '100%'], ['100%', '100%']]
    box: [8, 8, 100% - 16, 100% - 16]
    group:
      stud: {shape: star, sides: 4, inner: 0.4, box: ["{{ corner[0] }} - 2", "{{ corner[1] }} - 2", 4, 4], fill: trim}
  oval: {shape: ellipse, box: [12%, 11%, 76%, 78%], stroke: trim, stroke_width: 0.9,
         fill: {gradient: ["#27507a", "#0f1c33"], radial: true}}
  inner: {shape: ellipse, box: [12% + 1.5, 11% + 1.5, 76% - 3, 78% - 3], stroke: trim, stroke_width: 0.2}
  rays: {shape: star, sides: 12, inner: 0.5, box: [50% - 11, 66% - 11, 22, 22], fill: "#3d6c9a"}
  emblem: {shape: star, sides: 4, inner: 0.3, box: [50% - 10, 66% - 10, 20, 20], fill: trim}
  title: {text: "{{ game.title }}", box: [20%, 25%, 60%, 26%], font: cinzel, bold: true, font_size: 18, min_font_size: 5,
          line_height: 1, color: trim, align: center, valign: middle}
