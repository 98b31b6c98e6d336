format: 1
title: Print-and-play bundle
source: cardgen's own
first_hand: true
output: pnp
shop: false
