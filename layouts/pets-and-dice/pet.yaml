format: 1
extends: card.yaml
palette:
  hp: "#1d7f55"
  atk: "#b7261e"
  rec: "#bf3a78"
  bind: "#7a5a2b"
  ailment: "#7b3fa0"
  attack: "#b7261e"
  direct: "#31374f"
  defence: "#1c63a8"
  recovery: "#1d7f55"
  enhance: "#c25e00"
  convert: "#0f7f8a"
elements:
  ground: {fill: "{{ palette[card.attribute] | darken(0.25 if card.attribute == 'light' else 0.22) }}"}
  pattern: {color: "{{ palette[card.attribute] | darken(0.14 if card.attribute == 'light' else 0.1) }}"}
  art: {box: [3, 11, 57, 32], radius: 0, tint: "{{ palette[card.attribute] }}", focus: [50%, 47%], zoom: 1.08,
        scene: "{{ {'fire': 'flames', 'water': 'sea', 'wood': 'forest', 'light': 'clouds', 'dark': 'night'}[card.attribute] | default('glow') }}"}
  emblem_ground: {fill: "{{ card.attribute }}"}
  emblem: {icon: "{{ card.attribute }}-sign"}
  panel: {box: [3, 53.4, 57, 26.6]}
  stats:
    box: [3, 40.2, 57, 8.6]
    gap: 1.2
    row:
      stat:
        for: key, label in [['hp', 'HP'], ['atk', 'Atk'], ['rec', 'Rec']]
        fill: "{{ key }}"
        stroke: paper
        stroke_width: 0.5
        radius: 2.5
        group:
          sign: {icon: "{{ key }}", box: [2.5, 1.1, 3.6, 3.6], color: white}
          label: {text: "{{ label }}", style: numeral, box: [1.1, 4.7, 6.4, 3.3], font_size: 8}
          value: {text: "{{ card[key] }}", style: numeral, box: [7.6, -0.5, 9.4, 9.6], font_size: 24,
                  shadow: {color: "{{ palette[key] | darken(0.45) }}", offset: [0.3, 0.35], blur: 0}}
  extend:
    text: >-
      {% if card.stars == 3 %}{{ words.top_level }}{% else %}Status Extend
      {%- for label, gain in [['HP', card.extend_hp], ['Atk', card.extend_atk], ['Rec', card.extend_rec]] if gain %}
      {{ '· ' ~ label }} +{{ gain }}{% endfor %}{% endif %}
    box: [3, 49.3, 57, 3.7]
    padding: [0, 1.4]
    radius: 1.85
    fill: "{{ 'none' if low_ink else palette[card.attribute] | darken(0.62) }}"
    font_size: 7.5
    min_font_size: 5.5
    bold: true
    color: white
    align: center
    valign: middle
    wrap: false
  skill_ground: {shape: rect, box: [3, 53.4, 57, 6.4], radius: [2.5, 2.5, 0, 0],
                 fill: "{{ palette[card.attribute] | lighten(0.78) }}"}
  skill:
    box: [4.8, 54.4, 54, 4.4]
    gap: 0.8
    row:
      skill_name: {text: "{{ card.skill }}", font: condensed, font_size: "{{ 9 if lang == 'zh-Hant' else 11 }}",
                   min_font_size: 6, valign: middle, wrap: false}
      action: {text: "{action} Action {{ '−' if card.action }}{{ card.action }}", style: chip}
      turn: {text: "{turn} Turn {{ card.turn }}", style: chip}
  tags:
    box: [4.8, 60.7, 53.4, 3.4]
    gap: 0.8
    row:
      tag: {for: tag in tags(card.effects), text: "{{ words[tag] | upper }}", width: auto, padding: [0, 1.6],
            radius: 1.7, fill: "{{ tag }}", font_size: 6, bold: true, letter_spacing: 0.05, color: white, valign: middle}
  effect:
    text: |
      {{ describe(card.effects) }}
      {% if card.leader %}{crown} **{{ words.leader }}**{{ ' ' if lang != 'zh-Hant' }}{{ describe(card.leader) }}{% endif %}
    style: rules
    box: [4.8, 65, 53.4, 13.6]
