format: 1
title: The Game Crafter
source: Tools that upload to The Game Crafter
first_hand: false
output: png
bleed: 0.125in
safe: 0.125in
products:
  poker: {size: poker, pixels: [825, 1125]}
  euro-poker: {size: standard, pixels: [825, 1125]}
  bridge: {size: bridge, pixels: [750, 1125]}
  tarot: {size: tarot, pixels: [900, 1500]}
  mini: {size: mini, pixels: [600, 825]}
  micro: {size: 1.25x1.75in, pixels: [450, 600]}
  business: {size: 2x3.5in, pixels: [675, 1125]}
  domino: {size: 1.75x3.5in, pixels: [600, 1125]}
  jumbo: {size: 3.5x5.5in, pixels: [1125, 1725]}
  square: {size: square-large, pixels: [1125, 1125], kind: cards}
  euro-square: {size: square, pixels: [900, 900], kind: cards}
  small-square: {size: square-small, pixels: [825, 825], kind: cards}
  circle: {size: 3.5x3.5in, pixels: [1125, 1125], shape: round, kind: cards}
  hex: {size: 3.75x3.25in, pixels: [1200, 1050], shape: hex, kind: cards}
  small-square-chit: {size: 0.5x0.5in, pixels: [225, 225], kind: tokens}
  medium-square-chit: {size: 0.75x0.75in, pixels: [300, 300], kind: tokens}
  large-square-chit: {size: 1x1in, pixels: [375, 375], kind: tokens}
  domino-chit: {size: 1x2in, pixels: [375, 675], kind: tokens}
  small-circle-chit: {size: 0.5x0.5in, pixels: [225, 225], shape: round, kind: tokens}
  medium-circle-chit: {size: 0.75x0.75in, pixels: [300, 300], shape: round, kind: tokens}
  large-circle-chit: {size: 1x1in, pixels: [375, 375], shape: round, kind: tokens}
  mini-circle-tile: {size: 1.25x1.25in, pixels: [450, 450], shape: round, kind: tokens}
  mini-square-tile: {size: 1.25x1.25in, pixels: [450, 450], kind: tokens}
  small-square-tile: {size: 2x2in, pixels: [675, 675], kind: tokens}
  medium-square-tile: {size: 2.5x2.5in, pixels: [825, 825], kind: tokens}
  large-square-tile: {size: 3.5x3.5in, pixels: [1125, 1125], kind: tokens}
  domino-tile: {size: 2x4in, pixels: [675, 1275], kind: tokens}
  mini-hex-tile: {size: 1.25x1.08in, pixels: [450, 450], shape: hex, kind: tokens}
  small-hex-tile: {size: 2x1.75in, pixels: [675, 600], shape: hex, kind: tokens}
  medium-hex-tile: {size: 2.5x2.2in, pixels: [825, 750], shape: hex, kind: tokens}
  large-hex-tile: {size: 3.75x3.25in, pixels: [1200, 1050], shape: hex, kind: tokens}
  # Only the pixels are sourced. The face is kept within the middle half inch, and the rest is bleed.
  dice-sticker: {size: 0.5x0.5in, pixels: [188, 188], dice: true}
  # A standee's figure is round at the top and slotted at the bottom. Below it in the image lies its foot, which stays white.
  small-standee:
    {size: 0.5x1.125in, pixels: [225, 525], kind: standees, top: 0.124in,
     outline: M0 337.5 V75 A75 75 0 0 1 150 75 V337.5 H82.5 V300 H62.5 V337.5 Z}
  medium-standee:
    {size: 0.75x1.675in, pixels: [300, 750], kind: standees, top: 0.099in,
     outline: M0 502.5 V112.5 A112.5 112.5 0 0 1 225 112.5 V502.5 H122.5 V446 H102.5 V502.5 Z}
  large-standee:
    {size: 1x2.25in, pixels: [375, 975], kind: standees, top: 0.127in,
     outline: M0 675 V150 A150 150 0 0 1 300 150 V675 H160 V598 H139 V675 Z}
  # Boards are thick. Of a board and a mat of one size, a set of boards gets the board, unless its name has the word `mat`.
  sliver-board: {size: 2x8in, pixels: [675, 2475], kind: boards}
  strip-board: {size: 2x10in, pixels: [675, 3075], kind: boards}
  small-square-board: {size: 4x4in, pixels: [1275, 1275], kind: boards}
  domino-board: {size: 4x8in, pixels: [1275, 2475], kind: boards}
  skinny-board: {size: 4x10in, pixels: [1275, 3075], kind: boards}
  quarter-board: {size: 5x5in, pixels: [1575, 1575], kind: boards}
  half-board: {size: 5x10in, pixels: [1575, 3075], kind: boards}
  square-board: {size: 8x8in, pixels: [2475, 2475], kind: boards}
  large-square-board: {size: 10x10in, pixels: [3075, 3075], kind: boards}
  accordion-board: {size: 8x16in, pixels: [2475, 4875], kind: boards}
  bi-fold-board: {size: 9x18in, pixels: [2775, 5475], kind: boards, one_sided: true}
  medium-six-fold-board: {size: 16x16in, pixels: [4875, 4875], kind: boards, one_sided: true}
  quad-fold-board: {size: 18x18in, pixels: [5475, 5475], kind: boards, one_sided: true}
  large-quad-fold-board: {size: 20x20in, pixels: [6075, 6075], kind: boards, one_sided: true}
  six-fold-board: {size: 27x18in, pixels: [8175, 5475], kind: boards, one_sided: true}
  # Mats are of card, and suit any kind of set.
  sliver-mat: {size: 2x8in, pixels: [675, 2475]}
  strip-mat: {size: 2x10in, pixels: [675, 3075]}
  us-game-mat: {size: 3.25x4.5in, pixels: [1050, 1425]}
  small-square-mat: {size: 4x4in, pixels: [1275, 1275]}
  postcard-mat: {size: 6x4in, pixels: [1875, 1275]}
  domino-mat: {size: 4x8in, pixels: [1275, 2475]}
  skinny-mat: {size: 4x10in, pixels: [1275, 3075]}
  quarter-mat: {size: 5x5in, pixels: [1575, 1575]}
  half-mat: {size: 5x10in, pixels: [1575, 3075]}
  small-bi-fold-mat: {size: 5.5x7in, pixels: [1725, 2175]}
  square-mat: {size: 8x8in, pixels: [2475, 2475]}
  small-quad-fold-mat: {size: 7x11in, pixels: [2175, 3375]}
  large-square-mat: {size: 10x10in, pixels: [3075, 3075]}
  big-mat: {size: 10x16in, pixels: [3075, 4875]}
  quad-fold-mat: {size: 11x17in, pixels: [3375, 5175]}
  hex-mat: {size: 5.25x4.5in, pixels: [1650, 1425], shape: hex}
  large-hex-mat: {size: 9.5x8.25in, pixels: [2925, 2550], shape: hex}
  medium-game-mat: {size: 24x14in, pixels: [7275, 4275], one_sided: true}
  # The shop has templates for booklets of 20 and of 40 pages, so 40 is taken as the most.
  small-booklet: {size: 2.5x3.5in, pixels: [825, 1125], kind: rulebook, pages: 40}
  tarot-booklet: {size: 2.75x4.75in, pixels: [900, 1500], kind: rulebook, pages: 40}
  medium-booklet: {size: 3.5x5in, pixels: [1125, 1575], kind: rulebook, pages: 40}
  tall-booklet: {size: 4.5x8in, pixels: [1425, 2475], kind: rulebook, pages: 40}
  large-booklet: {size: 5x8in, pixels: [1575, 2475], kind: rulebook, pages: 40}
  jumbo-booklet: {size: 8x10in, pixels: [2475, 3075], kind: rulebook, pages: 40}
  # Tuck boxes, measured on the outlines of their dies. The front is the panel from which the lid hangs.
  poker-tuck-box-36:
    {kind: boxes, holds: 36, size: 182x254pt, depth: 39.6pt, front: [48.6pt, 84.27pt], pixels: [2100, 1800]}
  poker-tuck-box-54:
    {kind: boxes, holds: 54, size: 182x254pt, depth: 58.32pt, front: [67.07pt, 103.07pt], pixels: [2325, 1950]}
  poker-tuck-box-72:
    {kind: boxes, holds: 72, size: 182x254pt, depth: 77.76pt, front: [86.76pt, 123.01pt], pixels: [2550, 1950]}
  poker-tuck-box-90:
    {kind: boxes, holds: 90, size: 182x254pt, depth: 97.2pt, front: [106pt, 143pt], pixels: [2775, 2100]}
  poker-tuck-box-108:
    {kind: boxes, holds: 108, size: 182x254pt, depth: 115.2pt, front: [133.2pt, 161pt], pixels: [3075, 2250]}
  bridge-tuck-box-54:
    {kind: boxes, holds: 54, size: 164x254pt, depth: 58.32pt, front: [71.44pt, 107.5pt], pixels: [2175, 1800]}
  bridge-tuck-box-108:
    {kind: boxes, holds: 108, size: 164x254pt, depth: 116.64pt, front: [132.28pt, 161pt], pixels: [2925, 2250]}
  tarot-tuck-box-40:
    {kind: boxes, holds: 40, size: 200x344pt, depth: 43.2pt, front: [61pt, 89.5pt], pixels: [2325, 2025]}
  tarot-tuck-box-90:
    {kind: boxes, holds: 90, size: 200x344pt, depth: 97.2pt, front: [115pt, 143pt], pixels: [3000, 2475]}
  square-tuck-box-48:
    {kind: boxes, holds: 48, size: 254x272pt, depth: 51.84pt, front: [65.68pt, 98.16pt], pixels: [2850, 1800]}
  square-tuck-box-96:
    {kind: boxes, holds: 96, size: 254x272pt, depth: 103.68pt, front: [120.76pt, 152.11pt], pixels: [3525, 2250]}
  jumbo-tuck-box-90:
    {kind: boxes, holds: 90, size: 254x398pt, depth: 97.2pt, front: [115pt, 143.58pt], pixels: [3450, 2700]}
  # Boxes with a lid. Without their dies, they are only offered.
  small-stout-box: {kind: boxes, size: 4x6in, depth: 57.15}
  medium-stout-box: {kind: boxes, size: 6.125x9in, depth: 57.15}
  large-retail-box: {kind: boxes, size: 11.875x9.4375in, depth: 55.626}
  large-stout-box: {kind: boxes, size: 11x11in, depth: 82.042}
