format: 1
palette: {main: "#e8372c", trim: "#ffdd33", ink: "#16130f"}
elements:
  ground: {shape: rect, fill: main}
  dots:
    for: n in range(143)
    group:
      dot: {shape: ellipse, fill: "{{ palette.main | darken(0.25) }}",
            box: ["{{ n % 11 * 9.2 + n // 11 % 2 * 4.6 }}%", "{{ n // 11 * 8 }}%", "{{ 1.2 + n // 11 * 0.22 }}", "{{ 1.2 + n // 11 * 0.22 }}"]}
  outer_burst: {shape: star, sides: 13, inner: 0.62, rotate: 9, box: [-4%, 12%, 108%, 76%], fill: ink}
  burst: {shape: star, sides: 13, inner: 0.68, box: [4%, 18%, 92%, 64%], fill: trim, stroke: ink, stroke_width: 0.6}
  title: {text: "{{ game.title }}", box: [19%, 35%, 62%, 30%], rotate: -8, font: bangers, font_size: 30, min_font_size: 5,
          line_height: 0.95, letter_spacing: 0.03, color: white, outline: ink, outline_width: 0.6, align: center, valign: middle}
