format: 1
extends: box-front
styles:
  lettering: {color: gold, letter_spacing: 0.08}
elements:
  ground: {fill: night}
  rays: {icon: rays, box: [50% - 70, 57% - 70, 140, 140], color: "#272d52"}
  border: {stroke: gold}
  title: {text: "{{ game.title | upper }}", box: [10%, 10%, 80%, 14%], wrap: false}
  subtitle: {text: "{{ words.tagline | default('') }}", box: [10%, 85%, 80%, 7%], font_size: 11}
  emblem: {remove: true}
  ring: {shape: ellipse, box: [50% - 22, 55% - 22, 44, 44], fill: night, stroke: gold, stroke_width: 0.5}
  disc: {shape: ellipse, box: [50% - 20, 55% - 20, 40, 40], fill: gold}
  sign: {icon: signpost, box: [50% - 16.5, 55% - 17, 33, 33], color: night}
