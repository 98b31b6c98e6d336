format: 1
extends: card.yaml
elements:
  ground: {fill: "#0c6b6b"}
  pattern: {color: "#127c7a"}
  art: {tint: "{{ palette[card.colour] }}"}
  emblem_ground: {fill: "#0c6b6b"}
  emblem: {icon: egg}
  kind: {text: "{{ words.egg_dragon | upper }}", style: chip, box: [19.5, 44.4, 24, 5.2], radius: 2.6, font_size: 10,
         letter_spacing: 0.1, align: center, stroke: paper, stroke_width: 0.5}
  uses:
    box: [4.8, 50.6, 53.4, 28.6]
    column:
      use:
        for: label, text in [['Rank +1', words.egg_rank], ['Lv +1', words.egg_level]]
        gap: 1.8
        row:
          label: {text: "{{ label }}", style: chip, width: 13, height: 6, font_size: 10, align: center, fill: "#0c6b6b"}
          text: {text: "{{ text }}", style: rules, font_size: 7.5}
  divider: {shape: line, box: [5, 64.9, 53, 0], stroke: "#b9d6d2"}
