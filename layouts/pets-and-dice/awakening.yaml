format: 1
extends: card.yaml
palette: {active: "#c2501c", passive: "#3f5aa8"}
elements:
  pattern: {color: "#2c3358"}
  art: {box: [3, 11, 57, 31], tint: "{{ palette[card.kind] }}",
        scene: "{{ 'mountains' if card.kind == 'active' else 'hall' }}"}
  emblem: {icon: awakening, color: gold}
  panel: {box: [3, 44, 57, 36]}
  kind: {text: "{{ words.awakening | upper }} · {{ words[card.kind] | upper }}", style: chip, box: [12.5, 40.4, 38, 5.2],
         radius: 2.6, font_size: 9.5, letter_spacing: 0.08, align: center, fill: "{{ card.kind }}", stroke: paper,
         stroke_width: 0.5}
  cost:
    box: [4.8, 46.6, 53.4, 4.4]
    row:
      note: {text: "{{ words[card.kind ~ '_note'] }}", font_size: 7, min_font_size: 5.5, valign: middle}
      action: {text: "{action} Action {{ '−' if card.action }}{{ card.action }}", style: chip}
  divider: {shape: line, box: [5, 52, 53, 0], stroke: "#d5d2df"}
  tiers:
    box: [4.8, 52.6, 53.4, 26.6]
    column:
      tier:
        for: effects in [card.rank1, card.rank2, card.rank3]
        when: effects
        gap: 1.6
        row:
          rank: {text: "[Rank {{ loop.index }}]", style: chip, width: 13, height: 4.8, align: center,
                 fill: "{{ card.kind }}"}
          text: {text: "{{ describe(effects) }}", style: rules, line_height: 1.18,
                 font_size: "{{ 7.4 if card.rank1 and card.rank2 and card.rank3 else 8.4 }}"}
