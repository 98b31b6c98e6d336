format: 1
extends: creature-card
elements:
  art: {focus: "{{ card.art_focus | default('') }}"}
  health: {remove: true}
