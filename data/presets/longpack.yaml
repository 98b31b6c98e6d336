format: 1
title: LongPack
source: LongPack's help pages
first_hand: true
output: pdfx1a
bleed: 3
safe: 3
order: shared-back-last
ink_limit: 280  # They name 280 to 300.
