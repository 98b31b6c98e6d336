format: 1
extends: box-front
elements:
  rays: {box: [50% - 27, 60% - 27, 54, 54], fill: "{{ card.color | lighten(0.18) }}"}
  border: {stroke: gold}
  title: {text: "{{ game.title | upper }}", box: [10%, 8%, 80%, 13%], color: gold, outline: ink, outline_width: 0.6, wrap: false}
  subtitle: {box: [10%, 21%, 80%, 9%], font_size: 20}
  emblem: {remove: true}
  disc: {shape: ellipse, box: [50% - 17, 60% - 17, 34, 34], fill: paper, stroke: gold, stroke_width: 0.8}
  orb: {icon: "{{ deck.icon or 'paw' }}", box: [50% - 15, 60% - 15, 30, 30]}
