# A square tile for a map or a tableau: a picture in a stone frame, with a name plate and two corner numbers.
format: 1
size: square-small
palette: {paper: "#fbf5e4", ink: "#2a251d", gold: "#f0c64f"}
styles:
  words: {font: bitter, color: ink, fill: paper, align: center, height: auto, min_font_size: 4.5, line_height: 1.15,
          stroke: paper, stroke_width: 0.1}
  number: {font: bitter, bold: true, font_size: 13, min_font_size: 5, line_height: 1, wrap: false, align: center,
           valign: middle, box: [18%, 18%, 64%, 64%]}
  frame: {fill: "{{ (card.colour | default('') or (card.type | default('') | tint)) | darken(0.35) }}"}
elements:
  ground: {shape: rect, style: frame}
  land: {shape: rect, box: [3.2, 3.2, 100% - 6.4, 100% - 6.4], radius: 3,
         fill: {gradient: ["{{ (card.colour | default('') or (card.type | default('') | tint)) | lighten(0.5) }}",
                           "{{ (card.colour | default('') or (card.type | default('') | tint)) }}"], radial: true}}
  compass: {shape: star, sides: 8, inner: 0.4, when: "not card.art | default('')", style: frame, box: [50% - 12, 38% - 12, 24, 24]}
  needle: {shape: star, sides: 4, inner: 0.2, when: "not card.art | default('')", box: [50% - 16, 38% - 16, 32, 32], fill: paper}
  art: {image: "{{ card.art | default('') }}", when: "card.art | default('')", box: [3.2, 3.2, 100% - 6.4, 100% - 6.4], radius: 3,
        focus: [50%, 36%]}
  notches:
    for: side in [['50%', '0%'], ['0%', '50%'], ['100%', '50%']]
    box: [3.2, 3.2, 100% - 6.4, 100% - 6.4]
    group:
      notch: {shape: polygon, sides: 4, style: frame, box: ["{{ side[0] }} - 2.6", "{{ side[1] }} - 2.6", 5.2, 5.2]}
  plate:
    box: [6.5, 32%, 100% - 13, 68% - 5.4]
    justify: end
    column:
      name: {text: "{{ card.name | default('') }}", style: [words, frame], stroke: none, min_size: 6.4, valign: middle, padding: [1.1, 2], radius: [2, 2, 0, 0], bold: true,
             font_size: 11, color: "{{ (card.colour | default('') or (card.type | default('') | tint)) | darken(0.35) | readable_on }}"}
      head: {shape: rect, height: 0.8, fill: paper}
      type: {text: "{{ card.type | default('') | upper }}", when: "card.type | default('')", min_size: 3, style: words, bold: true, font_size: 5.5,
             letter_spacing: 0.12, color: "#7a6a4c"}
      text: {text: "{{ card.text | default('') }}", when: "card.text | default('')", markup: true, style: words, padding: [0.3, 2], font_size: 7.5}
      details: {text: "{{ card.details | default('') }}", when: "card.details | default('')", min_size: 3.2, style: words, font_size: 6, color: "#7a6a4c"}
      foot: {shape: rect, height: 1.2, radius: [0, 0, 2, 2], fill: paper}
  price:
    when: "card.cost | default('') != ''"
    box: [4.4, 4.4, 10.6, 10.6]
    group:
      coin: {shape: ellipse, fill: gold, stroke: ink, stroke_width: 0.4}
      cost: {text: "{{ card.cost | default('') }}", style: number, color: ink}
  points:
    when: "card.value | default('') != ''"
    box: [100% - 15, 4.4, 10.6, 10.6]
    group:
      badge: {shape: polygon, sides: 6, fill: paper, stroke: ink, stroke_width: 0.4}
      value: {text: "{{ card.value | default('') }}", style: number, color: ink}
