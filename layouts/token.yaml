# Column: name. If present: value (shown large, above the name) and colour.
format: 1
size: [25, 25]
shape: round
elements:
  ground: {shape: piece, fill: "{{ card.colour | default('') or (card.name | tint) }}"}
  ring: {shape: ellipse, box: [7%, 7%, 86%, 86%], stroke: white, stroke_width: 0.35}
  words:
    box: [19%, 19%, 62%, 62%]
    justify: center
    column:
      value: {text: "{{ card.value | default('') }}", height: auto, font: condensed, font_size: 26, min_font_size: 6,
              color: white, align: center}
      name: {text: "{{ card.name }}", height: auto, font: condensed, font_size: 11, min_font_size: 4, line_height: 1,
             color: white, align: center}
