# A starship's display: cut corners and glowing lines on black, with a column of readings.
format: 1
size: [63, 88]
palette: {space: "#090d16", panel: "#121b2b", white: "#eef6ff"}
styles:
  glow: {stroke: "{{ (card.colour | default('') or (card.type | default('') | tint)) | lighten(0.45) }}", stroke_width: 0.35}
  bright: {color: "{{ (card.colour | default('') or (card.type | default('') | tint)) | lighten(0.6) }}"}
  display: {font: orbitron, bold: true, line_height: 1.05, min_font_size: 4.5, valign: middle}
  reading: {font_size: 10, color: white, fill: panel, align: center, wrap: false, width: 24%, padding: [0, 0.8]}
  words: {height: auto, min_font_size: 5, padding: [0, 1.5]}
elements:
  ground: {shape: rect, fill: {gradient: ["{{ (card.colour | default('') or (card.type | default('') | tint)) | darken(0.55) }}", space], angle: 70}}
  hull: {shape: polygon, style: glow, box: [3, 3, 100% - 6, 100% - 6], fill: space,
         points: [[0, 5%], [7%, 0], [100%, 0], [100%, 95%], [93%, 100%], [0, 100%]]}
  body:
    box: [5, 5, 100% - 10, 100% - 10.6]
    gap: 1.3
    column:
      head:
        height: 8.4
        gap: 1
        row:
          name: {text: "{{ card.name | default('') | upper }}", style: display, padding: [0, 0, 0, 1.5], font_size: 11, color: white}
          price:
            when: "card.cost | default('') != ''"
            width: 8.4
            group:
              cell: {shape: polygon, sides: 6, fill: "{{ (card.colour | default('') or (card.type | default('') | tint)) | lighten(0.6) }}"}
              cost: {text: "{{ card.cost | default('') }}", style: display, box: [14%, 14%, 72%, 72%], font_size: 11, wrap: false,
                     color: space, align: center}
      screen:
        min_size: 45% - 13
        group:
          radar:
            when: "not card.art | default('')"
            group:
              glass: {shape: rect, fill: panel}
              across: {shape: line, style: glow, box: [0, 50%, 100%, 0], stroke_width: 0.15}
              down: {shape: line, style: glow, box: [50%, 0, 0, 100%], stroke_width: 0.15}
              sight:
                box: [0, 14%, 100%, 72%]
                justify: center
                row:
                  dial:
                    width: auto
                    group:
                      ring: {shape: ellipse, style: glow, stroke_width: 0.7}
                      core: {shape: polygon, sides: 6, style: glow, box: [24%, 24%, 52%, 52%], fill: space}
          art: {image: "{{ card.art | default('') }}", when: "card.art | default('')", style: glow, mask: polygon,
                points: [[0, 0], [90%, 0], [100%, 14%], [100%, 100%], [42%, 100%], [37%, 93%], [0, 93%]]}
      label:
        height: 3.4
        gap: 0.7
        row:
          light: {shape: rect, for: n in range(3), width: 0.9, fill: "{{ (card.colour | default('') or (card.type | default('') | tint)) | lighten(0.7 - n * 0.25) }}"}
          type: {text: "{{ card.type | default('') | upper }}", style: [display, bright], padding: [0, 1], font_size: 6.5,
                 letter_spacing: 0.16}
      text: {text: "{{ card.text | default('') }}", markup: true, style: words, min_size: 19%, color: white, font_size: 8}
      flavour: {text: "{{ card.flavour | default('') }}", when: "card.flavour | default('')", min_size: 5.6, style: words, italic: true, font_size: 6.5,
                color: "#93a4bd"}
      foot:
        height: 6
        gap: 1
        padding: [0, 2.5, 0, 0]
        row:
          details: {text: "{{ card.details | default('') | upper }}", style: [display, bright], padding: [0, 1.5], bold: false,
                    font_size: 5.5}
          attack: {text: "⚔ {{ card.attack | default('') }}", when: "card.attack | default('') != ''", style: [display, reading, glow]}
          health: {text: "♥ {{ card.health | default('') }}", when: "card.health | default('') != ''", style: [display, reading, glow]}
