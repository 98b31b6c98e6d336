format: 1
size: [63, 88]
palette: {hand: "#1f6f8b", scoring: "#b0641a", action: "#6d3a96"}
elements:
  ground: {shape: rect, fill: "#2a1016"}
  art: {image: "{{ card.art }}", box: [2.6, 14.5, 57.8, 39], tint: "{{ palette[card.family] }}",
        scene: "{{ {'hand': 'city', 'scoring': 'stage', 'action': 'night'}[card.family] }}"}
  paper: {shape: rect, box: [2.6, 53.5, 57.8, 31.9], radius: [0, 0, 2.4, 2.4], fill: cream}
  rules_above_and_below: {shape: rect, box: [2.6, 14.5, 57.8, 39], stroke: gold, stroke_width: 0.35}
  border: {shape: rect, box: [2.6, 2.6, 57.8, 82.8], radius: 2.4, stroke: gold, stroke_width: 0.45}
  tab: {shape: rect, box: [2.6, 2.6, 12, 19.6], radius: [2.4, 0, 4, 0], fill: blood, stroke: gold, stroke_width: 0.45}
  number: {text: "{{ card.number }}", box: [4, 4, 9.2, 10.2], font: condensed, font_size: 26, min_font_size: 14,
           color: cream, align: center, valign: middle}
  underline: {shape: rect, when: "card.number in [6, 9]", box: [6.4, 13.1, 4.4, 0.7], radius: 0.35, fill: cream}
  devil: {icon: devil, box: [5.6, 14.8, 6, 6], color: gold}
  name: {text: "{{ card.name }}", markup: true, box: [16, 4.1, 42.6, 9], font: condensed, min_font_size: 9,
         font_size: "{{ 13.5 if lang == 'ja' else 19 }}", letter_spacing: 0.02, color: {gradient: [cream, gold]},
         align: center, valign: middle, wrap: false, room_for_ruby: "{{ lang == 'ja' }}"}
  family_row:
    box: [4, 50.9, 55, 5.2]
    justify: center
    row:
      family: {text: "{{ '{' ~ card.family ~ '}' }} {{ words[card.family] | upper }}", markup: true, width: auto,
               padding: [0, 3], radius: 2.6, fill: "#2a1016", stroke: gold, stroke_width: 0.35, font_size: 7.5,
               bold: true, letter_spacing: 0.05, color: gold, valign: middle}
  skill: {text: "{{ describe(card.skill) }}", markup: true, box: [5.2, 57.2, 52.6, 18.6], font_size: 9, min_font_size: 7,
          shared_size: true, line_height: 1.3, align: center, valign: middle, avoid_orphans: true}
  divider: {shape: line, box: [8, 76.6, 47, 0], stroke: gold, stroke_width: 0.25}
  price: {text: "{{ words.price }}", box: [4.4, 77.3, 54.2, 6.6], font_size: 7, bold: true,
          line_height: 1.25, color: blood, align: center, valign: middle}
  ours: {icon: ours, when: card.ours, box: [55.4, 80.6, 3.4, 3.4], color: blood}
