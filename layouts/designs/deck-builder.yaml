# A market card: a ribbon with the name, a large effect, a price on a coin and points on a shield.
format: 1
size: [63, 88]
palette: {paper: "#f6ead0", ink: "#2e2114", gold: "#c99a35"}
styles:
  accent: {fill: "{{ (card.colour | default('') or (card.type | default('') | tint)) | darken(0.15) }}"}
  fold: {fill: "{{ (card.colour | default('') or (card.type | default('') | tint)) | darken(0.5) }}"}
  on_accent: {color: "{{ (card.colour | default('') or (card.type | default('') | tint)) | darken(0.15) | readable_on }}", font: cinzel, bold: true,
              line_height: 1, min_font_size: 5, align: center, valign: middle}
  words: {font: crimson, color: ink, align: center, min_font_size: 5, line_height: 1.08, height: auto, padding: [0, 1]}
  number: {font: cinzel, bold: true, font_size: 16, min_font_size: 5, line_height: 1, wrap: false, align: center,
           valign: middle}
elements:
  ground: {shape: rect, fill: {gradient: [paper, paper, "#d8bd88"], radial: true}}
  rule: {shape: rect, box: [3, 3, 100% - 6, 100% - 6], radius: 2.5, stroke: gold, stroke_width: 0.5}
  body:
    box: [5.5, 11, 100% - 11, 100% - 26]
    gap: 1
    justify: center
    column:
      art: {image: "{{ card.art | default('') }}", when: "card.art | default('')", min_size: 62% - 14, radius: [0, 0, 12, 12],
            stroke: gold, stroke_width: 0.7}
      ornament: {text: "❦", when: "not card.art | default('')", height: 12, font_size: 20, color: gold, align: center, valign: bottom}
      text: {text: "{{ card.text | default('') }}", markup: true, style: words, min_size: "{{ 22 if card.flavour | default('') else 33 }}%",
             valign: middle, font_size: "{{ 11.5 if card.art | default('') else 15 }}"}
      flavour: {text: "{{ card.flavour | default('') }}", when: "card.flavour | default('')", style: words, min_size: 10%, italic: true,
                font_size: 8, color: "#6b573a"}
      details: {text: "{{ card.details | default('') }}", when: "card.details | default('')", min_size: 3.2, style: words, bold: true, font_size: 7.5}
  left_tail: {shape: polygon, style: fold, box: [1.6, 6.4, 8, 8], points: [[0, 0], [100%, 0], [100%, 100%], [0, 100%], [28%, 50%]]}
  right_tail: {shape: polygon, style: fold, box: [100% - 9.6, 6.4, 8, 8],
               points: [[0, 0], [100%, 0], [72%, 50%], [100%, 100%], [0, 100%]]}
  ribbon: {shape: rect, style: accent, box: [5.2, 4.2, 100% - 10.4, 8.6], radius: 0.6}
  name: {text: "{{ card.name | default('') }}", style: on_accent, box: [6.5, 4.5, 100% - 13, 8], font_size: 13}
  band: {shape: rect, when: "card.type | default('')", style: accent, box: [8, 100% - 11.8, 100% - 16, 5.6], radius: 2.8}
  type: {text: "{{ card.type | default('') }}", style: on_accent, box: [16, 100% - 11.6, 100% - 32, 5.2], font_size: 8.5}
  price:
    when: "card.cost | default('') != ''"
    box: [3.8, 100% - 14.8, 11.4, 11.4]
    group:
      coin: {shape: ellipse, fill: {gradient: ["#ffeaa0", "#dca42c"], angle: 60}, stroke: "#7a5412", stroke_width: 0.4}
      rim: {shape: ellipse, box: [10%, 10%, 80%, 80%], stroke: "#a8781c", stroke_width: 0.2}
      cost: {text: "{{ card.cost | default('') }}", style: number, box: [16%, 16%, 68%, 68%], color: ink}
  points:
    when: "card.value | default('') != ''"
    box: [100% - 15.2, 100% - 14.8, 11.4, 11.4]
    group:
      shield: {shape: polygon, fill: {gradient: ["#3f9455", "#1d5a30"]}, stroke: "#f3dd9a", stroke_width: 0.5,
               points: [[50%, 0], [94%, 10%], [94%, 55%], [80%, 80%], [50%, 100%], [20%, 80%], [6%, 55%], [6%, 10%]]}
      value: {text: "{{ card.value | default('') }}", style: number, box: [16%, 12%, 68%, 68%], color: white}
