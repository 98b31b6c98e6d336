format: 1
title: DriveThruCards
source: DriveThruCards' help pages
first_hand: true
output: pdfx1a
bleed: 0.125in
safe: 0.125in
files: deck
order: back-face
ink_limit: 240
names_profile: US Web Coated (SWOP) v2
rulebook: false
products:
  poker: {size: poker}
