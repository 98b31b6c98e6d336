format: 1
size: [24, 22]
outline: icons/shell.svg
elements:
  ground: {shape: piece, fill: "#f2b3a0"}
  shell: {icon: shell}
