# It looks the same either way up, so a reversed card cannot be told from behind.
format: 1
palette: {main: "#141633", trim: "#dcb866"}
styles:
  line: {stroke: trim, stroke_width: 0.2}
elements:
  ground: {shape: rect, fill: {gradient: ["{{ palette.main | lighten(0.12) }}", main], radial: true}}
  outer: {shape: rect, box: [3.4, 3.4, 100% - 6.8, 100% - 6.8], radius: 2, stroke: trim, stroke_width: 0.55}
  inner: {shape: rect, style: line, box: [4.7, 4.7, 100% - 9.4, 100% - 9.4], radius: 1}
  lozenge: {shape: polygon, style: line, box: [4.7, 4.7, 100% - 9.4, 100% - 9.4], points: [[50%, 0], [100%, 50%], [50%, 100%], [0, 50%]]}
  halves:
    for: turn in [0, 180]
    rotate: "{{ turn }}"
    group:
      moon: {shape: ellipse, box: [50% - 4.5, 22% - 4.5, 9, 9], fill: trim}
      shade: {shape: ellipse, box: [50% - 3.6, 22% - 5, 7.2, 7.2], fill: "{{ palette.main | lighten(0.06) }}"}
      left_star: {shape: star, sides: 8, inner: 0.35, box: [8, 8, 8, 8], fill: trim}
      right_star: {shape: star, sides: 8, inner: 0.35, box: [100% - 16, 8, 8, 8], fill: trim}
  ring: {shape: ellipse, box: [50% - 17, 50% - 17, 34, 34], fill: main, stroke: trim, stroke_width: 0.5}
  beads: {shape: ellipse, box: [50% - 15.4, 50% - 15.4, 30.8, 30.8], stroke: trim, stroke_width: 0.6, dash: [0.3, 1.043]}
  rays: {shape: star, sides: 16, inner: 0.48, box: [50% - 14, 50% - 14, 28, 28], fill: trim}
  pupil: {shape: ellipse, box: [50% - 5.4, 50% - 5.4, 10.8, 10.8], fill: main}
  spark: {shape: star, sides: 4, inner: 0.3, box: [50% - 4.2, 50% - 4.2, 8.4, 8.4], fill: trim}
