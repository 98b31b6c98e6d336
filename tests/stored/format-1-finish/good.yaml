format: 1
size: poker
elements:
  ground: {shape: rect, fill: sand}
  art: {image: "{{ card.art }}", box: [12, 20, 39, 36], mask: polygon, sides: 6, flip: horizontal, shadow: true}
  title: {text: "{{ card.name }}", box: [5, 4, 53, 15], font_size: 22, min_font_size: 9, bold: true, align: center,
          color: {gradient: [rust, black]}, small_caps: true}
  foot:
    box: [5, 59, 53, 24]
    group:
      cost: {text: "{{ card.cost }}", box: [42, 13, 11, 11], radius: 5.5, fill: rust, color: white, font_size: 16,
             align: center, valign: middle}
      rules: {text: "{{ card.rules }}", markup: true, box: [0, 0, 53, 24], font_size: 11, min_font_size: 7,
              shared_size: true, align: justify, hyphenate: true, around: [cost]}
