format: 1
title: Tabletop Simulator
source: Tabletop Simulator's knowledge base
first_hand: true
output: tts
shop: false
bleed: 0
