format: 1
size: [63, 88]
styles:
  figure: {font: bitter, bold: true, features: [lnum], line_height: 1, wrap: false, align: center, valign: middle}
elements:
  ground: {shape: rect, fill: ink}
  stamp: {shape: rect, box: [2.5, 2.75, 58, 82.5], fill: paper}
  # The perforation is a row of dots in the colour of the ground.
  holes across: {shape: ellipse, for: n in range(30), fill: ink,
                 box: ["{{ 1.35 + n // 2 * 58 / 14 }}", "{{ 1.6 + n % 2 * 82.5 }}", 2.3, 2.3]}
  holes down: {shape: ellipse, for: n in range(42), fill: ink,
               box: ["{{ 1.35 + n % 2 * 58 }}", "{{ 1.6 + n // 2 * 82.5 / 20 }}", 2.3, 2.3]}
  field: {shape: rect, box: [5.5, 5.75, 52, 57.25], fill: "{{ card.colour | lighten(0.78) }}"}
  engraving: {shape: star, for: n in range(4), sides: 30, inner: 0.8, stroke: "{{ card.colour | lighten(0.45) }}",
              stroke_width: 0.15, box: ["{{ 17.75 + n }}", "{{ 15 + n }}", "{{ 39 - 2 * n }}", "{{ 39 - 2 * n }}"],
              rotate: "{{ 6 * n }}"}
  disc: {shape: ellipse, box: [23.25, 20.5, 28, 28], fill: "{{ card.colour | lighten(0.55) }}"}
  # The column `picture` names a drawing in the folder `icons`, or a file of your own such as fox.png.
  drawing: {icon: "{{ card.picture }}", when: "card.picture and '.' not in card.picture", box: [21.25, 18.5, 32, 32]}
  art: {image: "{{ card.picture }}", when: "'.' in card.picture", box: [17, 14, 40.5, 41]}
  topic: {text: "{{ card.topic | upper }}", style: figure, box: [18, 6.5, 38.5, 7], font_size: 12, min_font_size: 6,
          letter_spacing: 0.25, color: "{{ card.colour | darken(0.2) }}"}
  # All that matters in play runs down the left edge, where it shows in a fanned hand.
  band: {shape: rect, box: [5.5, 5.75, 11.5, 57.25], fill: "{{ card.colour }}"}
  number: {text: "{{ card.number }}", style: figure, box: [5.5, 6.5, 11.5, 12], font_size: 30, min_font_size: 12,
           color: white}
  sign: {icon: "{{ card.sign }}", box: [7.25, 19, 8, 8], color: white}
  points:
    when: card.points
    box: [5.25, 29, 12, 12]
    group:
      seal: {shape: star, sides: 14, inner: 0.82, box: [0.6, 0.6, 10.8, 10.8], fill: "#ffd45e"}
      amount: {text: "+{{ card.points }}", style: figure, font_size: 13, color: ink}
  mark: {icon: "{{ tag }}", for: tag in tags(card.does) | split, color: "#ffd45e",
         box: [7.5, "{{ (33 if card.points else 22) + 9 * loop.index }}", 7.5, 7.5]}
  name: {text: "{{ card.name }}", style: figure, box: [17, 55, 40.5, 8], fill: "{{ card.colour }}", font_size: 14,
         min_font_size: 7, padding: [0, 1.5], color: white}
  edge: {shape: rect, box: [5.5, 5.75, 52, 76.5], stroke: "{{ card.colour }}", stroke_width: 0.4}
  rule:
    text: >-
      {% if card.points %}Worth {{ card.points }} point{{ 's' if card.points != 1 }}.{% endif %}
      {{- ' ' if card.points and card.does }}{{ describe(card.does) }}
    box: [7, 64, 49, 17.25]
    font: bitter
    features: [lnum]
    font_size: 10.5
    min_font_size: 7
    line_height: 1.15
    color: ink
    align: center
    valign: middle
