format: 1
extends: designs/trading
elements:
  name: {font: cinzel}
  body:
    column:
      window:
        min_size: 40%
        group:
          art: {scene: night}
