format: 1
extends: aid-frame.yaml
elements:
  steps:
    box: [4.2, 12.6, 54.6, 71.2]
    column:
      step:
        for: n in range(1, 9)
        fill: "{{ '#f3ead3' if n is odd else 'none' }}"
        radius: 1.4
        padding: [0, 1]
        gap: 1.5
        row:
          number: {text: "{{ n }}", width: 4.8, height: 4.8, radius: 2.4, fill: ink, font: condensed, font_size: 10,
                   color: gold, align: center, valign: middle}
          text: {text: "{{ words['step' ~ n] }}", style: body}
