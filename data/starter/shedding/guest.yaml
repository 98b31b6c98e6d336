format: 1
size: [63, 88]
elements:
  ground: {shape: rect, fill: night}
  wall: {shape: rect, box: [2.5, 2.5, 58, 83], radius: 2, stroke: brass, stroke_width: 0.4,
         fill: {gradient: ["{{ card.colour }}",
                           "{{ palette[card.colour | lower] | default(card.colour) | darken(0.25) }}"]}}
  # The dial over the doors points at the card's floor.
  dial: {shape: ellipse, box: [24.5, 5.5, 25, 25], fill: night, stroke: brass, stroke_width: 0.5}
  lamps:
    for: floor in range(1, 9)
    box: [26.5, 7.2, 21, 21]
    rotate: "{{ floor * 21 - 94.5 }}"
    group:
      lamp: {shape: ellipse, box: [9.4, 0.2, 2.2, 2.2],
             fill: "{{ 'ivory' if floor == card.floor or not card.floor else '#6d6148' }}"}
      needle: {shape: polygon, when: floor == card.floor, points: [[10.5, 3], [11.4, 10.5], [9.6, 10.5]], fill: ivory}
  hub: {shape: ellipse, box: [35, 15.7, 4, 4], fill: brass}
  lintel: {shape: rect, box: [20, 18, 34, 2], fill: brass}
  frame: {shape: rect, box: [17, 20, 40, 42], fill: night, stroke: brass, stroke_width: 0.5}
  light: {shape: rect, box: [21, 22, 32, 39.75], fill: {gradient: [ivory, brass], radial: true}}
  rays: {shape: star, sides: 16, inner: 0.5, box: [21, 25, 32, 32], fill: "#ffffff77"}
  doors: {shape: rect, for: "x in [18.3, 19.6, 54.1, 55.4]", box: ["{{ x }}", 22, 0.3, 39.75], fill: brass}
  carpet: {shape: rect, box: [21, 55, 32, 6.75],
           fill: "{{ palette[card.colour | lower] | default(card.colour) | darken(0.15) }}"}
  # The column `picture` names a drawing in the folder `icons`, or a file of your own such as fox.png.
  drawing: {icon: "{{ card.picture }}", when: "card.picture and '.' not in card.picture", box: [21.5, 28.5, 31, 31]}
  art: {image: "{{ card.picture }}", when: "'.' in card.picture", box: [21, 22, 32, 39.75]}
  # All that matters in play runs down the left edge, where it shows in a fanned hand.
  floor: {text: "{{ card.floor or '?' }}", box: [3.5, 3.5, 12.5, 15], font: oswald, bold: true, font_size: 38,
          min_font_size: 14, line_height: 1, wrap: false, color: white, align: center, valign: middle}
  sign: {icon: "{{ card.sign }}", box: [6, 20, 7.5, 7.5], color: white}
  badge:
    for: tag in tags(card.does) | split
    box: [4.75, "{{ 19.5 + 11 * loop.index }}", 10, 10]
    group:
      disc: {shape: ellipse, fill: night, stroke: brass, stroke_width: 0.35}
      mark: {icon: "{{ tag }}", box: [2, 2, 6, 6], color: brass}
  plate:
    box: [5.5, 64.5, 52, 18]
    fill: night
    stroke: brass
    stroke_width: 0.35
    padding: [0.8, 2]
    justify: center
    column:
      guest: {text: "{{ card.guest | upper }}", height: 6.5, font: oswald, font_size: 14, min_font_size: 7,
              line_height: 1, letter_spacing: 0.2, wrap: false, color: brass, align: center, valign: middle}
      rule: {text: "{{ describe(card.does) }}", when: card.does, height: auto, font_size: 10, min_font_size: 6.5,
             line_height: 1.12, padding: [0, 4], color: ivory, align: center}
