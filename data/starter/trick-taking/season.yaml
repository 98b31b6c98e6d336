format: 1
size: [63, 88]
styles:
  line: {font: cinzel, bold: true, min_font_size: 7, wrap: false, color: paper, align: center, valign: middle}
elements:
  ground: {shape: rect, fill: {gradient: ["{{ card.colour }}", "{{ card.colour | darken(0.45) }}"]}}
  border: {shape: rect, box: [3.5, 3.5, 56, 81], radius: 2, stroke: gold, stroke_width: 0.4}
  rays: {shape: star, sides: 24, inner: 0.8, box: [6.5, 22, 50, 50], fill: gold}
  disc: {shape: ellipse, box: [13, 28.5, 37, 37], fill: paper}
  sign: {icon: "{{ card.sign }}", box: [19, 34.5, 25, 25], color: "{{ card.colour }}"}
  name: {text: "{{ card.name }}", style: line, box: [6, 6, 51, 11], font_size: 25}
  trumps: {text: is trumps, style: line, box: [6, 15.5, 51, 5], font_size: 10, letter_spacing: 0.15}
  next: {text: "Then {{ card.followed_by }}", style: line, box: [6, 74.5, 51, 7], font_size: 12}
