format: 1
extends: cover.yaml
elements:
  pattern: {after: ground, icon: lattice, box: [-10%, -5%, 120%, 110%], color: white, opacity: 0.05}
  border: {stroke: gold, stroke_width: 0.7}
  title: {box: [11%, 9%, 78%, 15%], color: gold}
  tagline: {box: [11%, 23%, 78%, 4%]}
  orbs:
    box: [22%, 29.5%, 56%, 5.6%]
    row:
      orb: {for: "orb in ['fire', 'water', 'wood', 'light', 'dark', 'heart']", icon: "{{ orb }}"}
