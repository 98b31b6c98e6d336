# A comic's panel: a shouted title, thick ink lines, a caption box and numbers in bursts.
format: 1
size: [63, 88]
palette: {ink: "#16130f", yellow: "#ffdd33", paper: "#fffdf4"}
styles:
  inked: {stroke: ink, stroke_width: 0.6}
  number: {font: bangers, font_size: 17, min_font_size: 5, line_height: 1, wrap: false, align: center, valign: middle,
           box: [22%, 20%, 56%, 60%], color: white, outline: ink, outline_width: 0.35}
  burst: {sides: 11, inner: 0.72, stroke: ink, stroke_width: 0.45}
elements:
  ground: {shape: rect, fill: paper}
  panel: {shape: rect, style: inked, box: [3.4, 3.4, 100% - 6.8, 100% - 6.8], fill: "{{ (card.colour | default('') or (card.type | default('') | tint)) | lighten(0.15) }}"}
  blast: {shape: star, sides: 18, inner: 0.55, box: [4, 4, 100% - 8, 72%], fill: "{{ (card.colour | default('') or (card.type | default('') | tint)) | lighten(0.45) }}"}
  body:
    box: [3.4, 3.4, 100% - 6.8, 100% - 6.8]
    column:
      picture:
        min_size: 60% - 11
        group:
          art: {image: "{{ card.art | default('') }}", when: "card.art | default('')", style: inked, focus: [50%, 58%]}
          name: {text: "{{ card.name | default('') }}", box: [2.5, "{{ 2.4 if card.art | default('') else 11 }}", "100% - {{ 16.5 if card.cost | default('') != '' and card.art | default('') else 5 }}",
                                                           "{{ 12.5 if card.art | default('') else '100% - 18' }}"],
                 rotate: -4, font: bangers, font_size: "{{ 25 if card.art | default('') else 38 }}", min_font_size: 7, line_height: 0.95,
                 letter_spacing: 0.03, color: yellow, outline: ink, outline_width: 0.55, align: center, valign: middle}
          label:
            box: [0, 100% - 5.8, 70%, 5.8]
            row:
              type: {text: "{{ card.type | default('') }}", when: "card.type | default('')", style: inked, width: auto, padding: [0, 2.2],
                     fill: yellow, color: ink, font: bangers, font_size: 10, min_font_size: 5, line_height: 1.2,
                     letter_spacing: 0.06, valign: middle}
      text: {text: "{{ card.text | default('') }}{% if card.flavour | default('') %}\n*{{ card.flavour | default('') | literal }}*{% endif %}
                    {%- if card.details | default('') %}\n**{{ card.details | default('') | literal }}**{% endif %} ",
             markup: true, style: inked, height: auto, min_size: 33%, fill: white, color: ink, font: fredoka, font_size: 9,
             padding: [2, 2.5, "{{ 10 if card.attack | default('') != '' or card.health | default('') != '' else 2 }}", 2.5],
             min_font_size: 5, line_height: 1.15, align: center, valign: middle}
  price:
    when: "card.cost | default('') != ''"
    box: [100% - 15.6, 2.2, 13.4, 13.4]
    group:
      burst: {shape: star, style: burst, fill: "#2a8fe0"}
      cost: {text: "{{ card.cost | default('') }}", style: number}
  stats:
    box: [4.8, 100% - 12.6, 100% - 9.6, 8]
    justify: spread
    row:
      attack: {text: "⚔ {{ card.attack | default('') }}", when: "card.attack | default('') != ''", style: [number, inked], width: 15, rotate: -4,
               fill: "#e8372c", font_size: 14}
      health: {text: "♥ {{ card.health | default('') }}", when: "card.health | default('') != ''", style: [number, inked], width: 15, rotate: 4,
               fill: "#27a551", font_size: 14}
