# A map of hexes inside a score track. It reads no column.
format: 1
size: [270, 270]
palette: {ground: "#1d5a80", field: "#cfe6ee", spaces: "#fdf8ea", fives: "#f3dfae"}
elements:
  ground: {shape: rect, fill: ground}
  score:
    box: [8, 8, 100% - 16, 100% - 16]
    spaces: 48
    start: 0
    gap: 1.2
    stroke: none
    color: ground
    track:
      space: {shape: rect, radius: 2, fill: "{{ 'fives' if cell.number % 5 == 0 else 'spaces' }}"}
  title: {text: "{{ game.title }}", box: [34, 31, 100% - 68, 18], font: condensed, font_size: 40, min_font_size: 12,
          color: spaces, align: center, valign: middle}
  map:
    box: [34, 53, 100% - 68, 100% - 87]
    cell_shape: hex
    columns: 7
    rows: 7
    stroke: ground
    stroke_width: 0.5
    grid:
      land: {shape: piece, fill: field}
