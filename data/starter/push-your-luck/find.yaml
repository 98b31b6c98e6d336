# A find in the tree. The more bees it wakes, the hotter its colour.
format: 1
size: [63, 88]
styles:
  round: {font: fredoka, bold: true, line_height: 1.05, min_font_size: 6, color: bark, align: center, valign: middle}
elements:
  ground: {shape: rect, fill: {gradient: ["#ffd95a", honey]}}
  comb:
    shape: polygon
    sides: 6
    for: n in range(35)
    box: ["{{ n % 5 * 14 + n // 5 % 2 * 7 - 7 }}", "{{ n // 5 * 12.1 - 3 }}", 13, 15]
    fill: "#ffffff38"
  window: {shape: polygon, sides: 6, box: [9, 9, 45, 52], stroke: bark, stroke_width: 1.2,
           fill: "{{ ['#3f9a8a', '#5c9a3c', '#d9731a', '#b92f3a'][[card.bees | int, 3] | min] }}"}
  glow: {shape: ellipse, box: [13, 16.5, 37, 37], fill: "#fff6dcd0"}
  # The column `art` names a drawing in the folder icons, or a picture file of your own, such as fox.png.
  drawing: {icon: "{{ card.art }}", when: "card.art and '.' not in card.art", box: [17.5, 21, 28, 28]}
  picture: {image: "{{ card.art }}", when: "'.' in card.art", box: [9, 9, 45, 52], mask: polygon, sides: 6}
  worth:
    box: [3.5, 3.5, 15.6, 18]
    group:
      cell: {shape: polygon, sides: 6, fill: bark, stroke: cream, stroke_width: 0.7}
      honey: {text: "{{ card.honey }}", style: round, font_size: 30, color: honey}
  bees:
    box: [48.5, 4, 11, 40]
    gap: 0.8
    column:
      bee:
        for: n in range(card.bees)
        height: 11
        group:
          die: {shape: rect, radius: 2.4, fill: white, stroke: bark, stroke_width: 0.6}
          picture: {icon: bee, box: [10%, 10%, 80%, 80%]}
  label:
    box: [4, 63, 55, 21]
    fill: cream
    stroke: bark
    stroke_width: 0.6
    radius: 4
    padding: [1, 2]
    justify: center
    column:
      name: {text: "{{ card.name }}", style: round, height: auto, font_size: "{{ 15 if card.does else 19 }}"}
      does: {text: "{{ describe(card.does) }}", when: card.does, style: round, bold: false, height: auto, font_size: 11}
