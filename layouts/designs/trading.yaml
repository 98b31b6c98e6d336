# A trading card: a framed picture between a title bar and a type bar, with a cost and two stats.
format: 1
size: [63, 88]
palette: {border: "#17161b", paper: "#f8f1de", ink: "#221d18", gold: "#e3bd62"}
styles:
  bar: {font: alegreya, bold: true, color: ink, valign: middle, line_height: 1, fill: {gradient: [white, "#e6d8b4"]},
        stroke: border, stroke_width: 0.3}
  number: {font: alegreya, bold: true, features: [lnum], font_size: 13, min_font_size: 5, line_height: 1, wrap: false,
           align: center, valign: middle}
  stat: {color: white, radius: 3.3, stroke: gold, stroke_width: 0.4, padding: [0, 1], font_size: 11.5}
elements:
  border: {shape: rect, fill: border}
  frame: {shape: rect, box: [2.6, 2.6, 100% - 5.2, 100% - 7.6], radius: [2, 2, 5, 5],
          fill: {gradient: ["{{ (card.colour | default('') or (card.type | default('') | tint)) | lighten(0.2) }}",
                            "{{ (card.colour | default('') or (card.type | default('') | tint)) | darken(0.3) }}"], angle: 60}}
  panel: {shape: rect, box: [4.8, 10, 100% - 9.6, 100% - 18], fill: paper, stroke: border, stroke_width: 0.3}
  body:
    box: [3.8, 10.6, 100% - 7.6, 100% - 21.8]
    column:
      window:
        width: 100% - 2
        min_size: 62% - 17
        group:
          sky: {shape: rect, stroke: border, stroke_width: 0.3,
                fill: {gradient: ["{{ (card.colour | default('') or (card.type | default('') | tint)) | lighten(0.3) }}",
                                  "{{ (card.colour | default('') or (card.type | default('') | tint)) | darken(0.5) }}"], radial: true}}
          emblem:
            when: "not card.art | default('')"
            box: [0, 16%, 100%, 68%]
            justify: center
            row:
              compass:
                width: auto
                group:
                  ring: {shape: ellipse, box: [14%, 14%, 72%, 72%], stroke: gold, stroke_width: 0.4}
                  star: {shape: star, sides: 8, inner: 0.36, fill: gold}
          art: {image: "{{ card.art | default('') }}", when: "card.art | default('')", stroke: border, stroke_width: 0.3}
      type: {text: "{{ card.type | default('') }}", when: "card.type | default('')", style: bar, height: 5.2, radius: 1.8,
             padding: [0, 2.2], font_size: 8.5, min_font_size: 5}
      text: {text: "{{ card.text | default('') }}", markup: true, height: auto, min_size: "{{ 21 if card.flavour | default('') else 33 }}%",
             padding: [1.4, 3, 0.6, 3], valign: middle, font: alegreya, color: ink, line_height: 1.12,
             features: [lnum], font_size: 9.5, min_font_size: 5}
      flavour: {text: "{{ card.flavour | default('') }}", when: "card.flavour | default('')", height: auto, min_size: 12%,
                padding: [0.4, 3, 0.8, 3], font: alegreya, italic: true, color: "#5d5140", line_height: 1.05,
                font_size: 8, min_font_size: 5}
  name: {text: "{{ card.name | default('') }}", style: bar, box: [3.8, 3.8, 100% - 7.6, 7.2], radius: 2.4,
         padding: [0.4, "{{ 9 if card.cost | default('') != '' else 2.2 }}", 0.4, 2.2], font_size: 12.5, min_font_size: 5.5}
  gem: {shape: ellipse, when: "card.cost | default('') != ''", box: [100% - 12, 3.2, 8.4, 8.4],
        fill: {gradient: ["#fff3c4", "#d9a531"], radial: true}, stroke: border, stroke_width: 0.35}
  cost: {text: "{{ card.cost | default('') }}", style: number, box: [100% - 11.2, 4, 6.8, 6.8], color: ink}
  details: {text: "{{ card.details | default('') }}", box: [6.4, 100% - 11.4, 100% - 37, 3.2], font: alegreya, color: "#5d5140",
            features: [lnum], font_size: 6.5, min_font_size: 4, line_height: 1, valign: middle}
  stats:
    box: [100% - 30, 100% - 11, 26, 6.6]
    gap: 0.8
    justify: end
    row:
      attack: {text: "⚔ {{ card.attack | default('') }}", when: "card.attack | default('') != ''", style: [number, stat], width: 12.4,
               fill: "#9c2a20"}
      health: {text: "♥ {{ card.health | default('') }}", when: "card.health | default('') != ''", style: [number, stat], width: 12.4,
               fill: "#23663c"}
