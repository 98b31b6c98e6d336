# One face of a die. Column: name. If present: colour.
format: 1
size: [16, 16]
elements:
  ground: {shape: rect, fill: "{{ card.colour | default('') or '#27496d' }}"}
  name: {text: "{{ card.name }}", box: [3, 3, 100% - 6, 100% - 6], font: condensed, font_size: 28, min_font_size: 5,
         line_height: 1, color: white, align: center, valign: middle}
