# The picture fills the card, and the words lie on dark glass.
format: 1
size: [63, 88]
palette: {glass: "#0d0f1ad9", gold: "#efd28a"}
styles:
  number: {font: cinzel, bold: true, font_size: 14, min_font_size: 5, line_height: 1, wrap: false, color: white,
           align: center, valign: middle, padding: [0, 0.8], stroke: gold, stroke_width: 0.35}
  kind: {font_size: 7, letter_spacing: 0.14, color: gold}
  aside: {font_size: 8, italic: true, color: "#c9cbd8"}
elements:
  ground: {shape: rect, fill: {gradient: ["{{ (card.colour | default('') or (card.type | default('') | tint)) | lighten(0.15) }}",
                                          "{{ (card.colour | default('') or (card.type | default('') | tint)) | darken(0.6) }}"]}}
  halo: {shape: star, sides: 24, inner: 0.72, when: "not card.art | default('')", box: [50% - 22, 34% - 22, 44, 44],
         stroke: gold, stroke_width: 0.25}
  emblem: {shape: star, sides: 4, inner: 0.28, when: "not card.art | default('')", box: [50% - 13, 34% - 13, 26, 26],
           fill: gold}
  art: {image: "{{ card.art | default('') }}", when: "card.art | default('')", focus: [50%, 36%]}
  rule: {shape: rect, box: [2.8, 2.8, 100% - 5.6, 100% - 5.6], radius: 2, stroke: gold, stroke_width: 0.3}
  body:
    box: [4.4, 44%, 100% - 8.8, 56% - 4.4]
    gap: 0.8
    justify: end
    column:
      name: {text: "{{ card.name | default('') }}", height: auto, min_size: 7, font: cinzel, bold: true, font_size: 16, min_font_size: 6,
             line_height: 1.05, color: white, outline: "#0d0f1a", outline_width: 0.45, align: center, valign: bottom}
      text:
        text: |-
          {% if card.type | default('') %}<kind>{{ card.type | default('') | upper | literal }}</kind>{% endif %}
          {%- if card.type | default('') and card.text | default('') %}{{ '\n' }}{% endif %}{{ card.text | default('') }}
          {%- if card.flavour | default('') %}{{ '\n' }}<aside>{{ card.flavour | default('') | literal }}</aside>{% endif %}
          {%- if card.details | default('') %}{{ '\n' }}<kind>{{ card.details | default('') | literal }}</kind>{% endif %}
        markup: true
        height: auto
        padding: [1.8, 2.2]
        radius: 1.6
        fill: glass
        color: white
        font: crimson
        font_size: 9.5
        min_font_size: 5
        line_height: 1.1
        paragraph_space: 0.5
        align: center
        valign: middle
  cost: {text: "{{ card.cost | default('') }}", style: number, box: [4.4, 4.4, 9, 9], radius: 4.5, fill: glass}
  stats:
    box: [100% - 32, 4.4, 27.6, 7]
    gap: 1
    justify: end
    row:
      attack: {text: "⚔ {{ card.attack | default('') }}", when: "card.attack | default('') != ''", style: number, width: 12.5,
               radius: 3.5, font_size: 10.5, fill: glass}
      health: {text: "♥ {{ card.health | default('') }}", when: "card.health | default('') != ''", style: number, width: 12.5,
               radius: 3.5, font_size: 10.5, fill: glass}
