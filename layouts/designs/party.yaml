# One big word or question in a speech bubble, with clues or forbidden words beneath it.
format: 1
size: [63, 88]
palette: {ink: "#26213a", sun: "#ffd23f"}
styles:
  words: {font: fredoka, align: center, valign: middle, min_font_size: 5,
          color: "{{ (card.colour | default('') or (card.type | default('') | tint)) | readable_on }}"}
  spot: {fill: "{{ (card.colour | default('') or (card.type | default('') | tint)) | lighten(0.14) }}"}
elements:
  ground: {shape: rect, fill: "{{ (card.colour | default('') or (card.type | default('') | tint)) }}"}
  big_spot: {shape: ellipse, style: spot, box: [-14, 100% - 26, 40, 40]}
  small_spot: {shape: ellipse, style: spot, box: [100% - 15, 54%, 24, 24]}
  body:
    box: [5, 7.5, 100% - 10, 100% - 12]
    column:
      bubble:
        min_size: 55% - 8
        fill: white
        radius: 7
        padding: [4.5, 3, 3, 3]
        justify: center
        column:
          art: {image: "{{ card.art | default('') }}", when: "card.art | default('')", scene: none, fit: contain, min_size: 40%}
          name: {text: "{{ card.name | default('') }}", height: auto, font: fredoka, bold: true, font_size: 27, min_font_size: 6,
                 line_height: 1.02, color: ink, align: center, valign: middle}
      tail:
        height: 4
        group:
          point: {shape: polygon, box: [22%, -0.2, 8, 4.2], points: [[0, 0], [100%, 0], [10%, 100%]], fill: white}
      text: {text: "{{ card.text | default('') }}", when: "card.text | default('')", markup: true, style: words, height: auto, min_size: 28%,
             font_size: 13, line_height: 1.25, padding: [0.5, 1]}
      flavour: {text: "{{ card.flavour | default('') }}", when: "card.flavour | default('')", min_size: 5.6, style: words, height: auto, font_size: 8}
      details: {text: "{{ card.details | default('') }}", when: "card.details | default('')", min_size: 3.2, style: words, height: auto, bold: true,
                font_size: 8, padding: [1, 0, 0, 0]}
  labels:
    box: [8, 4.2, 100% - 16, 6.4]
    gap: 1
    justify: center
    row:
      type: {text: "{{ card.type | default('') | upper }}", when: "card.type | default('')", width: auto, padding: [0, 3], radius: 3.2,
             fill: ink, color: white, font: fredoka, bold: true, font_size: 8.5, min_font_size: 4.5, line_height: 1,
             letter_spacing: 0.08, align: center, valign: middle}
      value: {text: "★ {{ card.value | default('') }}", when: "card.value | default('') != ''", width: auto, min_size: 9,
              padding: [0, 1.5], radius: 3.2,
              fill: sun, color: ink, font: fredoka, bold: true, font_size: 10, min_font_size: 4.5, wrap: false, align: center,
              valign: middle}
