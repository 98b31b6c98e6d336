# A traditional playing card. The ranks 2 to 10 have their pips, and other ranks have a panel, with a picture if there is one.
format: 1
size: poker
palette: {paper: "#fffefa", red: "#c4161f", black: "#17171c", gold: "#c8a34e"}
styles:
  ink:
    color: "{{ card.colour | default('') | darken(0.15) if card.colour | default('') else (palette.red if ({'hearts': '♥', 'diamonds': '♦', 'clubs': '♣', 'spades': '♠'}[card.suit | default('') | lower] | default(card.suit | default(''))) in ['♥', '♦'] else palette.black) }}"
    font: bitter
    bold: true
    line_height: 1
    align: center
    valign: middle
    wrap: false
    min_font_size: 4
elements:
  ground: {shape: rect, fill: paper}
  middle:
    box: [13.5, 8, 100% - 27, 100% - 16]
    gap: 1
    column:
      field:
        min_size: 75% - 18
        group:
          pips:
            when: "not card.art | default('')"
            for: >-
              pip in {'2': [[1, 0], [1, 12]], '3': [[1, 0], [1, 6], [1, 12]], '4': [[0, 0], [2, 0], [0, 12], [2, 12]],
              '5': [[0, 0], [2, 0], [1, 6], [0, 12], [2, 12]], '6': [[0, 0], [2, 0], [0, 6], [2, 6], [0, 12], [2, 12]],
              '7': [[0, 0], [2, 0], [1, 3], [0, 6], [2, 6], [0, 12], [2, 12]],
              '8': [[0, 0], [2, 0], [1, 3], [0, 6], [2, 6], [1, 9], [0, 12], [2, 12]],
              '9': [[0, 0], [2, 0], [0, 4], [2, 4], [1, 6], [0, 8], [2, 8], [0, 12], [2, 12]],
              '10': [[0, 0], [2, 0], [1, 2], [0, 4], [2, 4], [0, 8], [2, 8], [1, 10], [0, 12], [2, 12]]
              }[card.rank | default('') | string] | default([])
            group:
              pip: {text: "{{ ({'hearts': '♥', 'diamonds': '♦', 'clubs': '♣', 'spades': '♠'}[card.suit | default('') | lower] | default(card.suit | default(''))) }}", style: ink, font: symbols, font_size: 42, rotate: "{{ 180 if pip[1] > 6 else 0 }}",
                    box: ["{{ pip[0] * 31 }}%", "{{ pip[1] * 6.5 }}%", 38%, 22%]}
          ace: {text: "{{ ({'hearts': '♥', 'diamonds': '♦', 'clubs': '♣', 'spades': '♠'}[card.suit | default('') | lower] | default(card.suit | default(''))) }}", when: "not card.art | default('') and card.rank | default('') | string in ['A', '1', '']", style: ink,
                font: symbols, font_size: 105}
          court:
            when: "not card.art | default('') and card.rank | default('') | string not in ['', 'A', '1', '2', '3', '4', '5', '6', '7', '8', '9', '10']"
            group:
              panel: {shape: rect, radius: 1.5, fill: "#fbf1d5", stroke: gold, stroke_width: 0.4}
              divider: {shape: line, points: [[0, 58%], [100%, 42%]], stroke: gold, stroke_width: 0.4}
              figures:
                for: turn in [0, 180]
                rotate: "{{ turn }}"
                group:
                  figure: {text: "{{ {'K': '♚', 'Q': '♛', 'J': '♞'}[card.rank | default('') | string] | default(card.rank | default('')) }}",
                           style: ink, box: [4%, 3%, 92%, 42%], font_size: 96}
                  suit: {text: "{{ ({'hearts': '♥', 'diamonds': '♦', 'clubs': '♣', 'spades': '♠'}[card.suit | default('') | lower] | default(card.suit | default(''))) }}", style: ink, font: symbols, box: [3%, 42%, 24%, 12%], font_size: 22}
          art: {image: "{{ card.art | default('') }}", when: "card.art | default('')", radius: 1.5, stroke: gold, stroke_width: 0.4}
      name: {text: "{{ card.name | default('') }}", when: "card.name | default('')", style: ink, height: auto, min_size: 4, wrap: true, font_size: 10}
      text: {text: "{{ card.text | default('') }}", when: "card.text | default('')", markup: true, height: auto, font: bitter, color: black,
             font_size: 7.5, min_font_size: 4.5, line_height: 1.15, align: center}
      details: {text: "{{ card.details | default('') }}", when: "card.details | default('')", min_size: 3.2, height: auto, font: bitter, color: "#666666",
                font_size: 6, min_font_size: 4.5, align: center}
  corners:
    for: turn in [0, 180]
    rotate: "{{ turn }}"
    group:
      rank: {text: "{{ card.rank | default('') }}", style: ink, box: [4, 4.2, 8.6, 8.4], font_size: 22}
      suit: {text: "{{ ({'hearts': '♥', 'diamonds': '♦', 'clubs': '♣', 'spades': '♠'}[card.suit | default('') | lower] | default(card.suit | default(''))) }}", style: ink, font: symbols, box: [4, 12.4, 8.6, 7.4], font_size: 19}
