# Column: name. If present: art, cost, type, text (with markup), flavour, attack, health and colour.
format: 1
size: [63, 88]
palette: {paper: "#fffaf0", ink: "#22252e"}
styles:
  stat: {font: condensed, font_size: 18, min_font_size: 7, color: white, align: center, valign: middle, wrap: false,
         radius: 4.5, stroke: paper, stroke_width: 0.5}
elements:
  ground: {shape: rect, fill: "{{ card.colour | default('') or (card.type | default('') | tint) }}"}
  art: {image: "{{ card.art | default('') }}", box: [4, 12, 55, 36],
        tint: "{{ card.colour | default('') or (card.type | default('') | tint) }}"}
  banner: {shape: rect, box: [4, 4, 55, 9], radius: [2.5, 4.5, 0, 0], fill: paper}
  name: {text: "{{ card.name }}", box: [6, 4.4, 43, 8.2], font: condensed, font_size: 16, min_font_size: 7,
         line_height: 1, valign: middle}
  cost: {text: "{{ card.cost | default('') }}", style: stat, box: [50, 4, 9, 9], fill: ink}
  panel: {shape: rect, box: [4, 48, 55, 32], radius: [0, 0, 2.5, 2.5], fill: paper}
  type: {text: "{{ card.type | default('') }}", box: [4, 48, 55, 5], padding: [0, 2], fill: ink, color: white,
         font_size: 7.5, min_font_size: 5, bold: true, valign: middle}
  words:
    box: [6, 54, 51, 20.5]
    gap: 1
    justify: center
    column:
      text: {text: "{{ card.text | default('') }}", markup: true, height: auto, font_size: 8.5, min_font_size: 5}
      flavour: {text: "{{ card.flavour | default('') }}", height: auto, italic: true, color: "#555555", font_size: 7,
                min_font_size: 5}
  attack: {text: "{{ card.attack | default('') }}", style: stat, box: [5, 75, 12, 9], fill: "#b8402a"}
  health: {text: "{{ card.health | default('') }}", style: stat, box: [46, 75, 12, 9], fill: "#2d7a46"}
