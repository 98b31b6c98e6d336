format: 1
extends: pearl-back.yaml
elements:
  pearl: {shape: ellipse, box: [6, 4.5, 12, 12], fill: {gradient: [white, "#dfe6f2"], radial: true}, stroke: coral}
  value: {text: "{{ card.value }}", box: [6, 4.5, 12, 12], font: condensed, font_size: 22, color: deep, align: center,
          valign: middle}
