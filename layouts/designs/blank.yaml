# A card to write on, or to start a design of your own from. It has ruled lines wherever a cell is blank.
format: 1
size: [63, 88]
palette: {ink: "#24324f", pencil: "#aab4c4", margin: "#e58b8b"}
styles:
  line: {stroke: pencil, stroke_width: 0.2}
elements:
  frame: {shape: rect, style: line, box: [3.4, 3.4, 100% - 6.8, 100% - 6.8], radius: 2.5}
  name: {text: "{{ card.name | default('') }}", box: [6, 5, 100% - 12, 9], font: caveat, bold: true, font_size: 22, min_font_size: 7,
         line_height: 0.95, color: ink, valign: bottom}
  name_line: {shape: line, box: [6, 14.6, 100% - 12, 0], stroke: margin, stroke_width: 0.35}
  body:
    box: [6, 17, 100% - 12, 100% - 23]
    gap: 2
    column:
      picture:
        min_size: 40% - 4
        group:
          sketch: {shape: rect, style: line, radius: 1.5, dash: [1.2, 1.2]}
          art: {image: "{{ card.art | default('') }}", when: "card.art | default('')", radius: 1.5, scene: none}
      text: {text: "{{ card.text | default('') }}", when: "card.text | default('')", markup: true, height: auto, min_size: 42%, font: caveat,
             font_size: 14, min_font_size: 6, line_height: 1.1, color: ink}
      lines:
        when: "not card.text | default('')"
        height: 42%
        group:
          line: {shape: line, for: "n in range(1, 6)", style: line, box: [0, "{{ n * 19.5 }}%", 100%, 0]}
      details: {text: "{{ card.details | default('') }}", when: "card.details | default('')", min_size: 3.2, height: auto, font: caveat, bold: true,
                font_size: 11, min_font_size: 6, line_height: 1, color: ink}
