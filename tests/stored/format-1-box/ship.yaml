format: 1
size: [24, 34]
outline: M 0 34 V 12 A 12 12 0 0 1 24 12 V 34 Z
elements:
  sky: {shape: piece, fill: "{{ card.colour | lighten(0.8) }}"}
  ship: {icon: ship, box: [3, 6, 18, 19], color: "{{ card.colour }}"}
  water: {shape: rect, box: [0, 25, 100%, 9], fill: "{{ card.colour }}"}
  name: {text: "{{ card.name }}", box: [2, 26, 20, 6.5], font: condensed, font_size: 13, color: white, align: center,
         valign: middle}
