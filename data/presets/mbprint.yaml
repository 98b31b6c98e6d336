format: 1
title: MB Print
source: MB Print's help pages
first_hand: true
output: pdfx1a
bleed: 3
safe: 4
order: face-back
outlines: true
names_profile: FOGRA39
