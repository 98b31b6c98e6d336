format: 1
extends: frame.yaml
elements:
  seal: {remove: true}
  art: {image: "{{ card.art }}", box: [4, 13, 55, 37], fit: contain, after: ground}
  title: {text: "{{ card.name }}", box: [5, 4, 53, 8], style: heading, min_font_size: 8}
  lines:
    box: [6, 54, 51, 26]
    gap: 1
    column:
      cost: {text: "**{{ words.cost }}** {{ card.cost }} {coin}", markup: true, height: auto}
      does: {text: "{{ describe(card.does) }}", when: card.does, height: auto}
      mark: {text: "{{ deck.mark }}{{ n }}", for: "n in [index]", height: auto, color: "#555555"}
