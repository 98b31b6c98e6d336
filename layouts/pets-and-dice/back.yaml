format: 1
size: [63, 88]
elements:
  ground: {shape: rect, fill: ink}
  pattern: {icon: lattice, box: [-8.5, -8, 80, 104], color: "#2a3157"}
  border: {shape: rect, box: [3.6, 3.6, 55.8, 80.8], radius: 3, stroke: gold, stroke_width: 0.5}
  halo: {shape: ellipse, box: [14, 19.5, 35, 35], fill: ink, stroke: gold, stroke_width: 0.7}
  paw: {icon: paw, box: [23.5, 28.6, 16, 16], color: gold}
  orbs:
    for: orb in ['fire', 'water', 'wood', 'light', 'dark', 'heart']
    box: [8, 13.5, 47, 47]
    rotate: "{{ 60 * (loop.index - 1) }}"
    group:
      ring: {shape: ellipse, box: [17.3, -0.2, 12.4, 12.4], fill: paper}
      orb: {icon: "{{ orb }}", box: [18, 0.5, 11, 11], rotate: "{{ -60 * (loop.index - 1) }}"}
  title: {text: "{{ game.title | upper }}", box: [7, 65, 49, 11], font: condensed, font_size: 25, min_font_size: 12,
          letter_spacing: 0.05, color: gold, outline: ink, outline_width: 0.8, align: center, valign: middle, wrap: false}
