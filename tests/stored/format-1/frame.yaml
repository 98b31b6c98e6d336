format: 1
size: [63, 88]
elements:
  ground: {shape: rect, fill: {gradient: [moss, black], angle: 90}}
  seal: {shape: star, box: [50, 75, 8, 8], fill: gold}
  panel: {shape: rect, box: [4, 52, 100% - 8, 30], radius: 2, fill: white}
