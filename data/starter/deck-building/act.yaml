# An act, drawn as a circus poster.
format: 1
size: [63, 88]
styles:
  kind: {fill: "{{ palette[card.kind | lower] | default(card.kind | tint) }}"}
  poster: {font: oswald, bold: true, line_height: 1, min_font_size: 6, wrap: false, align: center, valign: middle}
elements:
  ground: {shape: rect, fill: paper}
  backdrop: {shape: rect, style: kind, box: [0, 0, 63, 54]}
  rays: {shape: star, sides: 18, inner: 0.55, box: [0.5, -1, 62, 62], fill: "#ffffff40"}
  spotlight: {shape: ellipse, box: [11.5, 9.5, 40, 40], fill: paper, stroke: gold, stroke_width: 1}
  # The column `art` names a drawing in the folder icons, or a picture file of your own, such as fox.png.
  drawing: {icon: "{{ card.art }}", when: "card.art and '.' not in card.art", box: [16.5, 14, 30, 30]}
  picture: {image: "{{ card.art }}", when: "'.' in card.art", box: [0, 0, 63, 54]}
  awning:
    shape: rect
    for: n in range(9)
    box: ["{{ n * 7 }}", 0, 7, 7.5]
    radius: [0, 0, 3.5, 3.5]
    fill: "{{ 'paper' if n % 2 else 'red' }}"
  banner: {shape: rect, box: [0, 50.5, 63, 11], fill: navy}
  bulbs:
    shape: ellipse
    for: n in range(30)
    box: ["{{ n % 15 * 4 + 3 }}", "{{ 51.1 + n // 15 * 8.8 }}", 1, 1]
    fill: gold
  name: {text: "{{ card.name | upper }}", style: poster, box: [4, 52.4, 55, 7.2], font_size: 16, letter_spacing: 0.04,
         color: paper}
  does:
    box: [4, 62.5, 55, 16.5]
    justify: center
    gap: 0.5
    column:
      # Coins and cheers are pictures, which are quick to add up. Every other effect is a sentence.
      gains:
        text: >-
          {% for effect in card.does if effect.do == 'gain' and effect.what in ['coins', 'cheers'] -%}
          +{{ effect.amount }} {{ '{coin}' if effect.what == 'coins' else '{cheer}' }}{{ '   ' if not loop.last }}
          {%- endfor %}
        markup: true
        style: poster
        height: auto
        font_size: 24
        color: navy
      words:
        text: >-
          {% for effect in card.does if not (effect.do == 'gain' and effect.what in ['coins', 'cheers']) -%}
          {{ describe([effect]) }} {% endfor %}
        height: auto
        font: bitter
        bold: true
        font_size: "{{ 13 if describe(card.does) | length < 32 else 10 }}"
        min_font_size: 6
        line_height: 1.1
        color: navy
        align: center
  foot: {shape: rect, style: kind, box: [0, 79.5, 63, 8.5]}
  kind: {text: "{{ card.kind | upper }}", style: poster, box: [4, 80, 55, 4.8], font_size: 10, letter_spacing: 0.2,
         color: white}
  price:
    when: card.cost
    box: [3.5, 3.5, 13, 13]
    group:
      coin: {shape: ellipse, fill: {gradient: ["#ffe79a", gold], angle: 60}, stroke: navy, stroke_width: 0.6}
      rim: {shape: ellipse, box: [11%, 11%, 78%, 78%], stroke: "#a8781c"}
      cost: {text: "{{ card.cost }}", style: poster, font_size: 20, color: navy}
  fame:
    when: card.stars
    box: [44, 2.6, 16, 16]
    group:
      star: {shape: star, inner: 0.56, fill: navy, stroke: gold, stroke_width: 0.6}
      stars: {text: "{{ card.stars }}", style: poster, box: [0, 8%, 100%, 92%], font_size: 16, color: white}
