format: 1
elements:
  ground: {shape: rect, fill: bark}
  comb:
    shape: polygon
    sides: 6
    for: n in range(35)
    box: ["{{ n % 5 * 14 + n // 5 % 2 * 7 - 7 }}", "{{ n // 5 * 12.1 + 0.2 }}", 13, 15]
    fill: "{{ 'amber' if n % 4 == 1 else '#643a16' }}"
  cell: {shape: polygon, sides: 6, box: [9, 18, 45, 52], fill: honey, stroke: cream, stroke_width: 1.2}
  bear: {icon: bear, box: [19, 26, 25, 25]}
  title: {text: "{{ game.title }}", box: [12.5, 50.5, 38, 8], font: fredoka, bold: true, font_size: 18,
          min_font_size: 5, line_height: 1, color: bark, align: center, valign: middle}
