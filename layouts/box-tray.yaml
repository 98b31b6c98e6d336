# The underside of a two-piece box: what the game is about, and what is in the box.
format: 1
extends: box-lid
elements:
  title: {box: [10%, 6%, 80%, 9%], font_size: 44}
  tagline: {text: "{{ words.blurb | default(words.tagline | default('')) }}", box: [11%, 16%, 78%, 13%], font_size: 13,
            line_height: 1.4, avoid_orphans: true}
  hand: {remove: true}
  rays: {remove: true}
  paper: {shape: rect, box: [8%, 32%, 84%, 50%], radius: 2.5, fill: "{{ card.color | lighten(0.94) }}"}
  samples:
    box: [11%, 35%, 78%, 17%]
    gap: 2
    row:
      sample: {for: "set in card.sets[:6]", pieces: "{{ set.name }}", count: 1, max_scale: 0.8}
  heading: {text: "{{ card.contents_title | upper }}", style: lettering, color: "{{ card.color | darken(0.45) }}",
            box: [11%, 54%, 78%, 4.5%], font_size: 15, letter_spacing: 0.06}
  contents: {text: "{{ card.contents }}", style: lettering, font: sans, color: "#20242c", box: [11%, 59%, 78%, 21%],
             font_size: 12, line_height: 1.45}
