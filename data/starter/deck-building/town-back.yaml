format: 1
extends: back.yaml
palette: {main: "#1f7a70"}
