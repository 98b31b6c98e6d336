# A creature, a spell or a trick. Only a card with a `health` has the three numbers at its foot.
format: 1
size: [63, 88]
styles:
  carved: {font: cinzel, bold: true, line_height: 1, min_font_size: 6, wrap: false, align: center, valign: middle}
  number: {markup: true, font: bitter, bold: true, font_size: 17, min_font_size: 8, line_height: 1, wrap: false,
           align: center, valign: middle, radius: 4.5}
elements:
  ground: {shape: rect, fill: ink}
  sky: {shape: rect, box: [0, 11, 63, 53], fill: "{{ palette[card.side | lower] | default(card.side | tint) }}"}
  rays: {shape: star, sides: 20, inner: 0.66, when: card.side == 'Sun', box: [4.5, 9, 54, 54], fill: "#ffe9a866"}
  stars:
    shape: star
    sides: 4
    inner: 0.3
    when: card.side != 'Sun'
    for: n in range(20)
    box: ["{{ 4 + n * 19 % 53 }}", "{{ 16 + n * n * 7 % 37 }}", "{{ 1.2 + n % 3 * 0.7 }}", "{{ 1.2 + n % 3 * 0.7 }}"]
    fill: silver
  halo: {shape: ellipse, box: [12, 16.5, 39, 39], fill: {gradient: [white, silver], radial: true}}
  # The column `art` names a drawing in the folder icons, or a picture file of your own, such as fox.png.
  drawing: {icon: "{{ card.art }}", when: "card.art and '.' not in card.art", box: [16.5, 20.5, 30, 30]}
  picture: {image: "{{ card.art }}", when: "'.' in card.art", box: [0, 11, 63, 53]}
  dusk: {shape: rect, box: [0, 49, 63, 15.2], fill: {gradient: ["#14122800", ink, ink], stops: [0, 75%, 100%]}}
  shade: {shape: rect, box: [0, 0, 63, 20], fill: {gradient: [ink, ink, "#14122800"], stops: [0, 58%, 100%]}}
  frame: {shape: rect, box: [2.8, 2.8, 57.4, 82.4], radius: 3, stroke: gold, stroke_width: 0.3}
  name: {text: "{{ card.name }}", style: carved, box: [16.5, 4.5, 42, 9], font_size: 14, color: white, outline: ink}
  price:
    box: [3.6, 3.6, 12.5, 12.5]
    group:
      ember: {shape: star, sides: 12, inner: 0.82, fill: {gradient: ["#ffe9a8", "#f08a24"]}}
      cost: {text: "{{ card.cost }}", style: number, font_size: 19, color: ink}
  type: {text: "{{ card.type | upper }}", style: carved, box: [19.5, 56, 24, 4.8], font_size: 8, letter_spacing: 0.12,
         radius: 2.4, stroke: gold, fill: "{{ 'gold' if card.type == 'Trick' else 'ink' }}",
         color: "{{ 'ink' if card.type == 'Trick' else 'gold' }}"}
  body:
    box: [5, 61.5, 53, 21.7]
    justify: end
    gap: 0.5
    column:
      does: {text: "{{ describe(card.does) }}", when: card.does, font: alegreya, features: [lnum], color: white,
             font_size: "{{ 11.5 if card.health else 13 }}", min_font_size: 6, line_height: 1.05, align: center,
             valign: middle}
      flavour: {text: "{{ card.flavour }}", when: card.flavour and not card.does, font: alegreya, italic: true,
                font_size: 10, min_font_size: 6, color: silver, align: center, valign: middle}
      hint: {text: Play this when you are attacked., when: card.type == 'Trick', height: 4.5, font: alegreya,
             italic: true, font_size: 9, color: gold, align: center}
      numbers:
        when: card.health
        height: 9
        gap: 1.5
        row:
          day: {text: "{sun} {{ card.day }}", style: number, fill: gold, color: ink}
          night: {text: "{moon} {{ card.night }}", style: number, fill: "#4a62c9", color: white}
          health: {text: "{heart} {{ card.health }}", style: number, fill: blood, color: white}
