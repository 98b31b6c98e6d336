format: 1
palette: {spring: "#3f8a3a", summer: "#c98200", autumn: "#b23a26", winter: "#2f64a8"}
elements:
  ground: {shape: rect, fill: {gradient: ["{{ palette.forest | lighten(0.12) }}", forest], radial: true}}
  border: {shape: rect, box: [4, 4, 55, 80], radius: 2, stroke: gold, stroke_width: 0.5}
  inner border: {shape: rect, box: [5.2, 5.2, 52.6, 77.6], radius: 1.2, stroke: gold, stroke_width: 0.2}
  rays: {shape: star, sides: 36, inner: 0.88, box: [8.5, 21, 46, 46], fill: gold}
  wheel: {shape: ellipse, box: [12.5, 25, 38, 38], fill: forest}
  seasons:
    for: season in ['spring', 'summer', 'autumn', 'winter']
    box: [14, 26.5, 35, 35]
    rotate: "{{ 90 * loop.index - 90 }}"
    group:
      disc: {shape: ellipse, box: [10.75, 0, 13.5, 13.5], fill: "{{ season }}", stroke: gold, stroke_width: 0.3}
      sign: {icon: "{{ season }}", box: [13.25, 2.5, 8.5, 8.5], color: paper}
  hub: {shape: star, sides: 4, inner: 0.35, box: [27.5, 40, 8, 8], rotate: 45, fill: gold}
  titles:
    for: turn in [0, 180]
    rotate: "{{ turn }}"
    group:
      title: {text: "{{ game.title }}", box: [8, 8, 47, 11], font: cinzel, bold: true, font_size: 13, min_font_size: 6,
              color: gold, align: center, valign: middle}
