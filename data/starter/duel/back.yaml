format: 1
elements:
  ground: {shape: rect, fill: {gradient: [ink, moon, twilight, sun]}}
  stars:
    shape: star
    sides: 4
    inner: 0.3
    for: n in range(18)
    box: ["{{ 6 + n * 19 % 50 }}", "{{ 6 + n * n * 7 % 53 }}", "{{ 1.2 + n % 3 * 0.7 }}", "{{ 1.2 + n % 3 * 0.7 }}"]
    fill: silver
  frame: {shape: rect, box: [4, 4, 55, 80], radius: 3, stroke: gold, stroke_width: 0.4}
  rays: {shape: star, sides: 20, inner: 0.7, box: [9.5, 16, 44, 44], fill: {gradient: ["#fff3c9", "#f0a030"]}}
  disc: {shape: ellipse, box: [17.5, 24, 28, 28], fill: ink}
  emblem: {icon: moon, box: [22, 28.5, 19, 19], color: silver}
  title: {text: "{{ game.title }}", box: [7, 65, 49, 12], font: cinzel, bold: true, font_size: 22, min_font_size: 6,
          line_height: 1, color: white, align: center, valign: middle}
