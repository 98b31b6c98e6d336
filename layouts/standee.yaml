# A figure with an arched top. Column: name. If present: colour.
format: 1
size: [24, 34]
outline: M 0 34 V 12 A 12 12 0 0 1 24 12 V 34 Z
elements:
  sky: {shape: piece, fill: "{{ (card.colour | default('') or (card.name | tint)) | lighten(0.8) }}"}
  emblem: {shape: star, sides: 5, inner: 0.45, box: [5, 7, 14, 14],
           fill: "{{ card.colour | default('') or (card.name | tint) }}"}
  band: {shape: rect, box: [0, 24, 100%, 10], fill: "{{ card.colour | default('') or (card.name | tint) }}"}
  name: {text: "{{ card.name }}", box: [3, 25, 18, 6], font: condensed, font_size: 13, min_font_size: 5, color: white,
         align: center, valign: middle}
