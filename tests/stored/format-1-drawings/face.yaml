format: 1
elements:
  art: {image: "icons/{{ card.name }}.svg", box: [5, 5, 53, 40]}
  icon: {icon: "{{ card.name }}", box: [5, 50, 20, 20]}
  text: {text: "Pay {{ '{' ~ card.name ~ '}' }}", markup: true, color: "#222", box: [30, 50, 28, 20]}
