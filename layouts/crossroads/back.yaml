format: 1
size: [63, 88]
palette: {ground: night, glow: "#272d52"}
styles:
  lettering: {font: condensed, color: gold, align: center, valign: middle, letter_spacing: 0.12, wrap: false}
elements:
  ground: {shape: rect, fill: ground}
  rays: {icon: rays, box: [-32.5, -20, 128, 128], color: glow}
  border: {shape: rect, box: [4, 4, 55, 80], radius: 2, stroke: gold, stroke_width: 0.5}
  inner_border: {shape: rect, box: [5.2, 5.2, 52.6, 77.6], radius: 1.2, stroke: gold, stroke_width: 0.18}
  ring: {shape: ellipse, box: [11.5, 24, 40, 40], fill: ground, stroke: gold, stroke_width: 0.5}
  disc: {shape: ellipse, box: [13.5, 26, 36, 36], fill: gold}
  emblem: {icon: signpost, box: [16.5, 28.6, 30, 30], color: ground}
  titles:
    for: turn in [0, 180]
    rotate: "{{ turn }}"
    group:
      title: {text: "{{ game.title | upper }}", style: lettering, box: [8, 10, 47, 9], font_size: 19, min_font_size: 10}
      spark: {icon: ours, box: [30, 19.4, 3, 3], color: gold}
