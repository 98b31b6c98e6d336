# It looks the same either way up, and its white border hides a cut that slips.
format: 1
palette: {main: "#a81d26", trim: "#fffefa"}
styles:
  line: {stroke: trim, stroke_width: 0.18}
elements:
  ground: {shape: rect, fill: trim}
  panel: {shape: rect, box: [4, 4, 100% - 8, 100% - 8], radius: 2, fill: main}
  rule: {shape: rect, box: [5.4, 5.4, 100% - 10.8, 100% - 10.8], radius: 1, stroke: trim, stroke_width: 0.4}
  lace:
    for: n in range(54)
    box: [6.6, 6.6, 100% - 13.2, 100% - 13.2]
    group:
      tile:
        box: ["{{ n % 6 * 16.667 }}%", "{{ n // 6 * 11.111 }}%", 16.667%, 11.111%]
        group:
          ring: {shape: ellipse, style: line}
          spark: {shape: star, sides: 4, inner: 0.3, fill: trim}
  medallion: {shape: ellipse, box: [50% - 14, 50% - 14, 28, 28], fill: main, stroke: trim, stroke_width: 0.7}
  petals:
    for: turn in range(0, 180, 15)
    group:
      petal: {shape: ellipse, style: line, box: [50% - 4, 50% - 12.4, 8, 24.8], rotate: "{{ turn }}"}
  heart: {shape: star, sides: 8, inner: 0.5, box: [50% - 3.4, 50% - 3.4, 6.8, 6.8], fill: trim}
