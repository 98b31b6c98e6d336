format: 1
extends: back.yaml
palette: {ground: "#6e111c", glow: "#871a26"}
elements:
  emblem: {icon: devil, box: [19.5, 32.6, 24, 24]}
  titles:
    group:
      title: {text: "{{ words.contract | upper }}"}
