# A rulebook's cover. It takes the page's size, and sees `card.subtitle` and `card.color`.
format: 1
elements:
  ground: {shape: rect, fill: {gradient: ["{{ card.color }}", "{{ card.color | darken(0.55) }}"]}}
  border: {shape: rect, box: [10, 10, 100% - 20, 100% - 20], radius: 3, stroke: "{{ card.color | lighten(0.6) }}",
           stroke_width: 0.5}
  title: {text: "{{ game.title | upper }}", box: [11%, 11%, 78%, 16%], font: condensed, font_size: 72, min_font_size: 14,
          letter_spacing: 0.04, line_height: 1.05, color: white, align: center, valign: middle, wrap: false}
  tagline: {text: "{{ words.tagline | default('') }}", box: [11%, 27%, 78%, 5%], font_size: 16, min_font_size: 8,
            color: "{{ card.color | lighten(0.8) }}", align: center, valign: middle, wrap: false}
  subtitle: {text: "{{ card.subtitle | upper }}", box: [11%, 83%, 78%, 7%], font: condensed, font_size: 24,
             min_font_size: 10, letter_spacing: 0.25, color: white, align: center, valign: middle}
