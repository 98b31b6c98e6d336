format: 1
title: MakePlayingCards
source: Tools that upload to MakePlayingCards
first_hand: false
output: png
bleed: 0.12in
safe: 0.12in
products:
  standard: {size: standard, pixels: [816, 1110]}
  poker: {size: poker, pixels: [822, 1122]}
  bridge: {size: bridge, pixels: [747, 1122]}
  tarot: {size: tarot, pixels: [897, 1497]}
  mini: {size: mini, pixels: [597, 822]}
  square: {size: square-large, pixels: [1122, 1122]}
