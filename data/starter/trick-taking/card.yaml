format: 1
size: [63, 88]
styles:
  index: {font: alegreya, bold: true, features: [lnum], line_height: 1, wrap: false, align: center, valign: middle}
elements:
  ground: {shape: rect, fill: paper}
  border: {shape: rect, box: [2.5, 2.5, 58, 83], radius: 2, stroke: gold, stroke_width: 0.3}
  arch: {shape: rect, box: [15, 5, 43, 58], radius: [21.5, 21.5, 1.5, 1.5],
         stroke: "{{ card.colour }}", stroke_width: 0.5}
  sky: {shape: rect, box: [16.2, 6.2, 40.6, 55.6], radius: [20.3, 20.3, 0.6, 0.6],
        fill: {gradient: ["{{ card.colour }}", "{{ card.colour | lighten(0.72) }}"], stops: [0, 80%]}}
  rays: {shape: star, sides: 24, inner: 0.8, box: [17.5, 15, 38, 38], fill: "#fffbe855"}
  sun: {shape: ellipse, box: [22, 19.5, 29, 29], fill: "#fffbe8aa"}
  far hill: {shape: polygon, box: [16.2, 43, 40.6, 18.8], fill: "{{ card.colour | lighten(0.3) }}",
             points: [[0, 30%], [18%, 8%], [45%, 42%], [80%, 0], [100%, 22%], [100%, 100%], [0, 100%]]}
  near hill: {shape: polygon, box: [16.2, 50, 40.6, 11.8], fill: "{{ card.colour | darken(0.12) }}",
              points: [[0, 30%], [30%, 4%], [64%, 0], [100%, 34%], [100%, 100%], [0, 100%]]}
  crest: {icon: "{{ card.sign }}", box: [34, 8.6, 5, 5], color: paper}
  # The column `picture` names a drawing in the folder `icons`, or a file of your own such as fox.png.
  drawing: {icon: "{{ card.picture }}", when: "card.picture and '.' not in card.picture", box: [19.5, 21, 34, 34]}
  art: {image: "{{ card.picture }}", when: "'.' in card.picture", box: [16.2, 6.2, 40.6, 55.6],
        radius: [20.3, 20.3, 0.6, 0.6]}
  # All that matters in play runs down the left edge, where it shows in a fanned hand.
  rank: {text: "{{ card.rank }}", style: index, box: [3.5, 4, 11, 12], font_size: 33, min_font_size: 14,
         color: "{{ card.colour }}"}
  suit: {icon: "{{ card.sign }}", box: [4.8, 16.5, 8.4, 8.4], color: "{{ card.colour }}"}
  points: {text: "{{ '+' if card.points > 0 else '−' }}{{ card.points | abs }}", when: card.points, style: index,
           box: [4.3, 27.5, 9.4, 9.4], radius: 4.7, font_size: 16, min_font_size: 8,
           fill: "{{ 'gold' if card.points > 0 else 'ink' }}", color: "{{ 'ink' if card.points > 0 else 'paper' }}"}
  acts: {icon: turn, when: card.does, box: [5.5, "{{ 39 if card.points else 28.5 }}", 7, 7], color: ink}
  words:
    box: [15, 64.5, 43, 18.5]
    justify: center
    column:
      name: {text: "{{ card.name }}", height: 8, font: cinzel, bold: true, font_size: 16, min_font_size: 7,
             line_height: 1, color: "{{ card.colour | darken(0.2) }}", align: center, valign: middle}
      rule:
        text: >-
          {{ describe(card.does) }}{% if card.points %}{{ ' ' if card.does }}Whoever takes this
          {{ 'scores' if card.points > 0 else 'loses' }} {{ card.points | abs }} points.{% endif %}
        when: card.does or card.points
        height: 10
        font: alegreya
        features: [lnum]
        font_size: 11
        min_font_size: 7
        line_height: 1.05
        color: ink
        padding: [0, 3]
        align: center
      flourish: {text: "— ◆ —", when: not card.does and not card.points, height: 4, font_size: 8, color: gold,
                 align: center}
