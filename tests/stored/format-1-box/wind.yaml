format: 1
size: [63, 88]
elements:
  ground: {shape: rect, fill: cream}
  band: {shape: rect, box: [0, 0, 100%, 18], fill: deep}
  title: {text: "{{ card.name | upper }}", box: [5, 4.5, 53, 11], font: condensed, font_size: 24, letter_spacing: 0.08,
          color: cream, align: center, valign: middle}
  course:
    box: [6, 23, 51, 38]
    cell_shape: hex
    map: "{{ card.course }}"
    stroke: deep
    grid:
      water: {shape: piece, fill: "{{ 'coral' if cell.value is number else 'sea' }}"}
      step: {text: "{{ cell.value }}", when: cell.value is number, font: condensed, font_size: 18, color: white,
             align: center, valign: middle}
      ship: {icon: ship, box: [15%, 18%, 70%, 60%], color: coral,
             when: cell.value == 'S'}
      reef: {icon: reef, box: [15%, 20%, 70%, 60%], when: cell.value == 'R'}
  rule: {text: "{{ card.text }}", box: [6, 65, 51, 17], font_size: 10.5, min_font_size: 8, color: deep, align: center,
         valign: middle}
