format: 1
extends: back.yaml
size: [63, 88]
elements:
  ground: {fill: {gradient: ["{{ card.high }}", "{{ card.low }}"]}}
  stars: {when: card.name == 'Night'}
  rays: {remove: true}
  disc: {remove: true}
  emblem: {icon: "{{ card.icon }}", box: [12.5, 19, 38, 38], color: white}
  title: {text: "{{ card.name }}", font_size: 30}
