format: 1
elements:
  pile: {pieces: [Mole, Vole], arrange: pile, side: face, count: 3, spread: 10, max_scale: 1, stroke: white, box: [5, 5, 50, 70]}
