# Column: text, with markup. If present: name, type and colour.
format: 1
size: [63, 88]
elements:
  ground: {shape: rect, fill: "{{ card.colour | default('') or (card.type | default('') | tint) }}"}
  panel: {shape: rect, box: [4, 4, 100% - 8, 100% - 8], radius: 2.5, fill: "#fffdf6"}
  content:
    box: [7, 7, 100% - 14, 100% - 14]
    gap: 2
    column:
      name: {text: "{{ card.name | default('') }}", height: auto, font: condensed, font_size: 20, min_font_size: 8,
             line_height: 1.05, align: center}
      rule: {shape: rect, when: "card.name | default('')", height: 0.4, width: 20, fill: "#cbb98a"}
      text: {text: "{{ card.text }}", markup: true, font_size: 13, min_font_size: 5.5, line_height: 1.3, align: center,
             valign: middle}
      type: {text: "{{ card.type | default('') | upper }}", height: 4, font_size: 7, min_font_size: 5, bold: true,
             letter_spacing: 0.12, color: dimgray, align: center, valign: middle}
