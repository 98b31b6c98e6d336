format: 1
print: {paper: letter, back_offset: [1.5, -0.75], scale: 99.5}
