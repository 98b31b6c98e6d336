# The front of a tuck box. It takes the panel's size, and sees the box as `card`: title, color, pieces and contents.
format: 1
styles:
  lettering: {font: condensed, color: "{{ card.color | readable_on }}", align: center, valign: middle, min_font_size: 3}
elements:
  ground: {shape: rect, fill: {gradient: ["{{ card.color }}", "{{ card.color | darken(0.4) }}"]}}
  rays: {shape: star, sides: 18, inner: 0.6, box: [12%, 36%, 76%, 54%], fill: "{{ card.color | lighten(0.08) }}"}
  border: {shape: rect, box: [3.5, 3.5, 100% - 7, 100% - 7], radius: 2, stroke: "{{ card.color | lighten(0.65) }}",
           stroke_width: 0.45}
  title: {text: "{{ game.title }}", style: lettering, box: [10%, 9%, 80%, 22%], font_size: 34, line_height: 1}
  emblem:
    for: turn in [-16, 16, 0]
    box: [34%, 46%, 32%, 32%]
    rotate: "{{ turn }}"
    group:
      card: {shape: rect, box: ["{{ turn * 2.2 }}%", 0, 100%, 100%], radius: 1.5, stroke: "{{ card.color | darken(0.45) }}",
             stroke_width: 0.4, fill: "{{ card.color | lighten(0.92 if turn == 0 else 0.6) }}"}
      pip: {shape: star, sides: 4, inner: 0.36, box: [20%, 28%, 60%, 44%], fill: "{{ card.color }}", when: turn == 0}
  subtitle: {text: "{{ card.title }}", style: lettering, box: [10%, 31%, 80%, 8%], font_size: 16, letter_spacing: 0.06}
