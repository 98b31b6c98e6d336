# A town, drawn as a railway ticket.
format: 1
size: [63, 88]
styles:
  poster: {font: oswald, bold: true, line_height: 1, min_font_size: 6, wrap: false, align: center, valign: middle}
elements:
  ground: {shape: rect, fill: navy}
  ticket: {shape: rect, box: [3.5, 3.5, 56, 81], radius: 2, fill: paper}
  stop: {text: "STOP {{ card.stop }} OF {{ total }}", style: poster, box: [6, 5, 51, 4.5], font_size: 9,
         letter_spacing: 0.2, color: red}
  name: {text: "{{ card.name | upper }}", style: poster, box: [6, 9.5, 51, 8], font_size: 17, color: navy}
  art: {image: "{{ card.art }}", box: [6, 19, 51, 39], radius: 1.5, scene: "{{ card.scene }}",
        tint: "{{ card.colour }}"}
  tear: {shape: line, box: [6, 61, 51, 0], stroke: navy, stroke_width: 0.4, dash: [1.2, 1.2]}
  notches: {shape: ellipse, for: "x in [1, 57]", box: ["{{ x }}", 58.5, 5, 5], fill: navy}
  crowd: {text: "{{ card.crowd }} {cheer}", markup: true, style: poster, box: [6, 63.5, 25, 12], font_size: 26,
          color: navy}
  stars: {text: "{{ card.stars }} {star}", markup: true, style: poster, box: [32, 63.5, 25, 12], font_size: 26,
          color: navy}
  captions:
    box: [6, 76, 51, 6]
    gap: 1
    row:
      caption: {text: "{{ line }}", for: "line in ['to take a bow', 'for the best show']", font: bitter, bold: true,
                font_size: 8, color: red, align: center}
