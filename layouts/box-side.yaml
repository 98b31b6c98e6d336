# A side, the top or the bottom of a tuck box.
format: 1
elements:
  ground: {shape: rect, fill: "{{ card.color | darken(0.25) }}"}
  title: {text: "{{ game.title }}{{ '  ·  ' ~ card.title if card.title }}", box: [4, 18%, 100% - 8, 64%], font: condensed,
          font_size: 20, min_font_size: 3, line_height: 1, letter_spacing: 0.04, align: center, valign: middle,
          color: "{{ card.color | darken(0.25) | readable_on }}"}
