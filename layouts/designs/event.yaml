# A wide card that reads like a newspaper's front page: a headline, a picture and the story.
format: 1
size: [88, 63]
palette: {paper: "#f4efe3", ink: "#1b1a19"}
styles:
  accent: {fill: "{{ (card.colour | default('') or (card.type | default('') | tint)) }}"}
  on_accent: {color: "{{ (card.colour | default('') or (card.type | default('') | tint)) | readable_on }}", font: oswald, line_height: 1, min_font_size: 4.5,
              valign: middle}
  words: {font: bitter, color: ink, min_font_size: 5, height: auto}
elements:
  ground: {shape: rect, fill: paper}
  masthead: {shape: rect, style: accent, box: [0, 0, 100%, 10]}
  type: {text: "{{ card.type | default('') | upper }}", style: on_accent, box: [5, 4, 50% - 5, 5], bold: true, font_size: 10,
         letter_spacing: 0.16}
  details: {text: "{{ card.details | default('') }}", style: on_accent, box: [50%, 4, 50% - 5, 5], font_size: 8, align: end}
  name: {text: "{{ card.name | default('') | upper }}", box: [5, 10.8, 100% - 10, 11.6], font: oswald, bold: true, font_size: 24,
         min_font_size: 7, line_height: 1, color: ink, valign: middle}
  thick_rule: {shape: rect, box: [5, 23, 100% - 10, 0.7], fill: ink}
  thin_rule: {shape: rect, box: [5, 24.2, 100% - 10, 0.2], fill: ink}
  story:
    box: [5, 26.4, 100% - 10, 100% - 31]
    gap: 3
    row:
      art: {image: "{{ card.art | default('') }}", when: "card.art | default('')", width: 42%, stroke: ink, stroke_width: 0.3}
      words:
        gap: 1.2
        justify: spread
        column:
          text: {text: "{{ card.text | default('') }}", markup: true, style: words, font_size: "{{ 10 if card.art | default('') else 13 }}"}
          flavour: {text: "{{ card.flavour | default('') }}", when: "card.flavour | default('')", min_size: 5.6, style: words, italic: true, font_size: 7,
                    color: "#5c574e"}
