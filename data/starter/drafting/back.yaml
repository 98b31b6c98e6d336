# An airmail envelope.
format: 1
palette: {airmail: "#23508f", envelope: "#f3e7cb"}
elements:
  ground: {shape: rect, fill: paper}
  stripes: {shape: polygon, for: n in range(14), fill: "{{ 'post' if n % 2 else 'airmail' }}",
            points: [[-4, "{{ 12 * n - 2 }}"], [67, "{{ 12 * n - 73 }}"], [67, "{{ 12 * n - 66 }}"],
                     [-4, "{{ 12 * n + 5 }}"]]}
  letter: {shape: rect, box: [5, 5, 53, 78], radius: 1.5, fill: envelope}
  waves: {icon: waves, for: "y in [-4, 52]", box: [11.5, "{{ y }}", 40, 40], color: airmail}
  ring: {shape: ellipse, box: [11.5, 24, 40, 40], fill: envelope, stroke: post, stroke_width: 0.9}
  inner ring: {shape: ellipse, box: [13.2, 25.7, 36.6, 36.6], stroke: post, stroke_width: 0.3}
  stars: {text: "★ ★ ★", for: "y in [29, 54]", box: [21.5, "{{ y }}", 20, 5], color: post,
          align: center, valign: middle}
  title: {text: "{{ game.title | upper }}", box: [16, 34.5, 31, 19], font: bitter, bold: true, font_size: 21,
          min_font_size: 6, line_height: 1, color: airmail, align: center, valign: middle}
