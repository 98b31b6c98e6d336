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
  sky: {shape: rect, box: [6, 19, 51, 39], fill: {gradient: ["{{ card.colour | lighten(0.45) }}", white]}}
  sun: {shape: ellipse, box: [45, 22, 9, 9], fill: gold}
  land: {shape: polygon, box: [6, 42, 51, 16], fill: "{{ card.colour }}",
         points: [[0, 30%], [14%, 0], [40%, 45%], [72%, 40%], [88%, 12%], [100%, 35%], [100%, 100%], [0, 100%]]}
  # The column `art` names a drawing in the folder icons, or a picture file of your own, such as fox.png.
  drawing: {icon: "{{ card.art }}", when: "card.art and '.' not in card.art", box: [16, 23, 31, 31]}
  picture: {image: "{{ card.art }}", when: "'.' in card.art", box: [6, 19, 51, 39]}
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
