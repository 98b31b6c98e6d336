# The picture for a download page, in the proportions of a cover on itch.io.
format: 1
extends: showcase
size: [189, 150]
elements:
  title: {box: [6%, 5%, 88%, 17%]}
  tagline: {box: [8%, 21.5%, 84%, 7%], font_size: 19}
  rays: {box: [5%, 28%, 90%, 61%]}
  hand: {box: [4%, 31%, 92%, 55%], max_scale: 2, spread: 17}
  facts:
    box: [5%, 88.5%, 90%, 7%]
    row:
      fact: {for: "fact in (card.subtitle,) + card.facts", width: 22%, wrap: false}
