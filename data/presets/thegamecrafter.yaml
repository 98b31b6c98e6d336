format: 1
title: The Game Crafter
source: Tools that upload to The Game Crafter
first_hand: false
output: png
bleed: 0.125in
safe: 0.125in
products:
  poker: {size: poker, pixels: [825, 1125]}
  bridge: {size: bridge, pixels: [750, 1125]}
  tarot: {size: tarot, pixels: [900, 1500]}
  mini: {size: mini, pixels: [600, 825]}
  square: {size: square-large, pixels: [1125, 1125]}
  # Only the pixels are sourced. The face is kept within the middle half inch, and the rest is bleed.
  dice-sticker: {size: 0.5x0.5in, pixels: [188, 188], dice: true}
