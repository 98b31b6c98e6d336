# A tall card in midnight and gold: a numeral, a picture in an arch, and the name beneath it.
format: 1
size: tarot
palette: {night: "#141633", gold: "#dcb866", cream: "#f3e9cf"}
styles:
  gilt: {font: cinzel, bold: true, color: gold, align: center, valign: middle, line_height: 1.05, min_font_size: 5}
  words: {font: crimson, color: cream, align: center, height: auto, line_height: 1.1, min_font_size: 5}
  line: {stroke: gold, stroke_width: 0.2}
elements:
  ground: {shape: rect, fill: night}
  outer: {shape: rect, box: [3.4, 3.4, 100% - 6.8, 100% - 6.8], radius: 2, stroke: gold, stroke_width: 0.55}
  inner: {shape: rect, style: line, box: [4.7, 4.7, 100% - 9.4, 100% - 9.4], radius: 1}
  left_star: {shape: star, sides: 8, inner: 0.35, box: [7, 7, 7, 7], fill: gold}
  right_star: {shape: star, sides: 8, inner: 0.35, box: [100% - 14, 7, 7, 7], fill: gold}
  rank: {text: "{{ card.rank | default('') if card.rank | default('') != '' else '☾' }}", style: gilt, box: [15, 6, 100% - 30, 7.4],
         font_size: 15, letter_spacing: 0.08}
  body:
    box: [7.5, 14.4, 100% - 15, 100% - 21.6]
    gap: 1.2
    column:
      window:
        min_size: 55% - 15
        group:
          sky: {shape: rect, radius: [27, 27, 0, 0], stroke: gold, stroke_width: 0.5,
                fill: {gradient: ["{{ (card.colour | default('') or (card.type | default('') | tint)) }}", night]}}
          emblem:
            when: "not card.art | default('')"
            box: [0, 34%, 100%, 42%]
            justify: center
            row:
              sun:
                width: auto
                group:
                  rays: {shape: star, sides: 16, inner: 0.5, fill: gold}
                  moon: {shape: ellipse, box: [31%, 31%, 38%, 38%], fill: night}
          art: {image: "{{ card.art | default('') }}", when: "card.art | default('')", radius: [27, 27, 0, 0], stroke: gold,
                stroke_width: 0.5}
      name: {text: "{{ card.name | default('') }}", style: gilt, height: auto, min_size: 8, font_size: 15}
      type: {text: "✦  {{ card.type | default('') | upper }}  ✦", when: "card.type | default('')", min_size: 3, style: words, color: gold, font_size: 7,
             letter_spacing: 0.14}
      text: {text: "{{ card.text | default('') }}", when: "card.text | default('')", markup: true, style: words, min_size: 11%, valign: middle,
             font_size: 9.5}
      flavour: {text: "{{ card.flavour | default('') }}", when: "card.flavour | default('')", min_size: 5.6, style: words, italic: true, font_size: 8.5,
                color: "#b9b4cf"}
      details: {text: "{{ card.details | default('') }}", when: "card.details | default('')", min_size: 3.2, style: words, color: gold, font_size: 7.5}
