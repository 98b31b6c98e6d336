format: 1
extends: card-back
palette: {main: "#12466b"}
