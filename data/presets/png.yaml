format: 1
title: PNG images
source: cardgen's own
first_hand: true
output: png
shop: false
bleed: 0
