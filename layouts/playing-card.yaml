# Columns: rank, and suit (a sign such as ♥). If present: colour, and name.
format: 1
size: poker
styles:
  ink:
    color: "{{ card.colour | default('') or ('#c01f2b' if card.suit in ['♥', '♦'] else 'black') }}"
    align: center
    valign: middle
    wrap: false
    min_font_size: 6
elements:
  ground: {shape: rect, fill: "#fffdf6"}
  frame: {shape: rect, box: [15, 11, 100% - 30, 100% - 22], radius: 2, stroke: "#cbb98a", stroke_width: 0.35}
  sign: {text: "{{ card.suit }}", style: ink, box: [16, 50% - 16, 100% - 32, 32], font_size: 80}
  name: {text: "{{ card.name | default('') }}", style: ink, wrap: true, box: [17, 100% - 27, 100% - 34, 14], font_size: 10}
  corners:
    for: turn in [0, 180]
    rotate: "{{ turn }}"
    group:
      rank: {text: "{{ card.rank }}", style: ink, box: [4.2, 4, 9.8, 11], font: condensed, font_size: 27}
      suit: {text: "{{ card.suit }}", style: ink, box: [4.2, 14.5, 9.8, 8], font_size: 19}
