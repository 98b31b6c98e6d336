# For a home printer: fine lines on white paper, and only a touch of colour.
format: 1
size: [63, 88]
palette: {ink: "#1d1d22", grey: "#62626a"}
styles:
  accent: {color: "{{ (card.colour | default('') or (card.type | default('') | tint)) | darken(0.3) }}",
           stroke: "{{ (card.colour | default('') or (card.type | default('') | tint)) | darken(0.15) }}"}
  number: {font: oswald, font_size: 14, min_font_size: 5, line_height: 1, wrap: false, align: center, valign: middle,
           stroke_width: 0.3, padding: [0, 1]}
  words: {font: bitter, color: ink, height: auto, min_font_size: 5}
elements:
  frame: {shape: rect, style: accent, box: [3.4, 3.4, 100% - 6.8, 100% - 6.8], radius: 2.5, stroke_width: 0.3}
  body:
    box: [6.4, 6, 100% - 12.8, 100% - 12]
    gap: 1.4
    column:
      head:
        height: 9
        gap: 1.5
        row:
          name: {text: "{{ card.name | default('') }}", font: oswald, font_size: 17, min_font_size: 6, line_height: 1, color: ink,
                 valign: middle}
          cost: {text: "{{ card.cost | default('') }}", when: "card.cost | default('') != ''", style: [number, accent], width: 9, radius: 4.5}
      rule: {shape: line, style: accent, height: 0.1, points: [[0, 0], [100%, 0]], stroke_width: 0.7}
      type: {text: "{{ card.type | default('') | upper }}", when: "card.type | default('')", height: 3.4, font: oswald, font_size: 8,
             min_font_size: 5, letter_spacing: 0.14, color: "{{ (card.colour | default('') or (card.type | default('') | tint)) | darken(0.3) }}"}
      art: {image: "{{ card.art | default('') }}", when: "card.art | default('')", min_size: 40% - 12, width: 70%, scene: none, fit: contain}
      top_room: {text: "", when: "not card.art | default('')"}
      text: {text: "{{ card.text | default('') }}", markup: true, style: words, min_size: 18%, valign: middle,
             font_size: "{{ 9 if card.art | default('') else 12 }}"}
      room: {text: "", when: "not card.art | default('')"}
      flavour: {text: "{{ card.flavour | default('') }}", when: "card.flavour | default('')", min_size: 5.6, style: words, italic: true, font_size: 7,
                color: grey}
      foot:
        height: 6.6
        gap: 1
        row:
          details: {text: "{{ card.details | default('') }}", font: oswald, font_size: 7.5, min_font_size: 4.5, color: grey,
                    valign: bottom}
          attack: {text: "⚔ {{ card.attack | default('') }}", when: "card.attack | default('') != ''", style: [number, accent], width: 11.5,
                   radius: 1.5, font_size: 11}
          health: {text: "♡ {{ card.health | default('') }}", when: "card.health | default('') != ''", style: [number, accent], width: 11.5,
                   radius: 1.5, font_size: 11}
