# The top of a two-piece box. It takes the panel's size, and sees the box as `card`.
format: 1
extends: showcase
elements:
  border: {after: ground, shape: rect, box: [4, 4, 100% - 8, 100% - 8], radius: 2.5, stroke: "{{ card.color | lighten(0.65) }}",
           stroke_width: 0.5}
  tagline: {text: "{{ card.title or words.tagline | default('') }}"}
