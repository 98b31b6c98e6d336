# What a box's lid, a picture for a download page and a sell sheet share. See `card.cards` and `card.facts`.
format: 1
styles:
  lettering: {font: condensed, color: "{{ card.color | darken(0.2) | readable_on }}", align: center, valign: middle,
              min_font_size: 3}
  fact: {font: condensed, font_size: 15, min_font_size: 3, line_height: 1, align: center, valign: middle, radius: 20,
         padding: [0, 2], fill: "{{ card.color | lighten(0.88) }}", color: "{{ card.color | darken(0.6) }}"}
elements:
  ground: {shape: rect, fill: {gradient: ["{{ card.color | lighten(0.12) }}", "{{ card.color | darken(0.5) }}"], radial: true}}
  rays: {shape: star, sides: 28, inner: 0.72, box: [6%, 29%, 88%, 54%], fill: "{{ card.color | lighten(0.14) }}"}
  title: {text: "{{ game.title | upper }}", style: lettering, box: [8%, 7%, 84%, 14%], font_size: 72, line_height: 1,
          letter_spacing: 0.03}
  tagline: {text: "{{ words.tagline | default('') }}", style: lettering, font: sans, box: [10%, 21%, 80%, 6%], font_size: 17}
  hand: {pieces: "{{ card.cards }}", box: [7%, 31%, 86%, 50%], spread: 14, max_scale: 1.25, stroke: white}
  facts:
    box: [8%, 86%, 84%, 5.5%]
    gap: 3
    justify: center
    row:
      fact: {for: fact in card.facts, text: "{{ fact }}", style: fact, width: 33% - 3}
