format: 1
extends: aid-frame.yaml
elements:
  title: {text: "{{ words.wheel | upper }}"}
  wheel: {icon: wheel, box: [7.5, 14, 48, 28]}
  notes:
    box: [4.2, 43.6, 54.6, 40.2]
    column:
      note: {for: "key in ['wheel_note', 'respond', 'poison_note', 'sleep_note']", text: "{{ words[key] }}", style: body,
             fill: "{{ '#f3ead3' if loop.index is odd else 'none' }}", radius: 1.4, padding: [0, 1.4]}
