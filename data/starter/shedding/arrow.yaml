format: 1
size: [63, 88]
styles:
  line: {font: oswald, min_font_size: 7, wrap: false, align: center, valign: middle}
elements:
  ground: {shape: rect, fill: ivory}
  border: {shape: rect, box: [3.5, 3.5, 56, 81], radius: 1.5, stroke: night, stroke_width: 0.8}
  name: {text: "{{ card.name | upper }}", style: line, box: [6, 7, 51, 13], bold: true, font_size: 24, color: night}
  rays: {shape: star, sides: 32, inner: 0.86, box: [8.5, 21, 46, 46], fill: brass}
  button: {shape: ellipse, box: [13.5, 26, 36, 36], fill: night}
  arrow:
    box: [13.5, 26, 36, 36]
    rotate: "{{ 0 if card.step > 0 else 180 }}"
    group:
      head: {shape: polygon, points: [[18, 4], [30, 20], [23, 20], [23, 30], [13, 30], [13, 20], [6, 20]], fill: brass}
  run: {text: "Ride on: {{ 4 - card.step }}, 4, {{ 4 + card.step }}", style: line, box: [6, 68.5, 51, 7],
        font_size: 14, color: night}
  order: {text: "Play goes {{ 'clockwise' if card.step > 0 else 'anticlockwise' }}", style: line, box: [6, 75, 51, 6],
          font_size: 11, color: night}
