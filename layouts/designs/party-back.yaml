format: 1
palette: {main: "#ffd23f", trim: "#26213a"}
elements:
  ground: {shape: rect, fill: main}
  confetti:
    for: n in range(48)
    group:
      piece: {shape: rect, radius: 1.1, rotate: "{{ n * 47 }}", fill: "{{ ['#ee4266', '#2a9fd6', 'white', '#3bb273', '#7b4fc9'][n % 5] }}",
              box: ["{{ n % 6 * 18 + n // 6 % 2 * 8 - 1 }}%", "{{ n // 6 * 13 + n * 7 % 5 }}%", "{{ 5.5 if n % 3 else 2.2 }}", 2.2]}
  tail: {shape: polygon, box: [28%, 66%, 11, 9], points: [[0, 0], [100%, 0], [10%, 100%]], fill: trim}
  title: {text: "{{ game.title }}", box: [7, 31%, 100% - 14, 38%], rotate: -6, radius: 8, padding: 3, fill: trim, color: white,
          font: fredoka, bold: true, font_size: 24, min_font_size: 5, line_height: 1, align: center, valign: middle}
