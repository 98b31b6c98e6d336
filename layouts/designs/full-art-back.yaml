format: 1
palette: {main: "#1a2350", trim: "#efd28a"}
elements:
  sky: {shape: rect, fill: {gradient: ["{{ palette.main | darken(0.5) }}", main, "#b4567a", "#f6b877"], stops: [0, 30%, 62%, 80%]}}
  sun: {shape: ellipse, box: [50% - 14, 68% - 14, 28, 28], fill: "#ffe9b8"}
  far: {shape: polygon, fill: "#6b3f70",
        points: [[-10%, 76%], [14%, 62%], [34%, 75%], [50%, 69%], [64%, 76%], [86%, 60%], [110%, 75%], [110%, 110%], [-10%, 110%]]}
  near: {shape: polygon, fill: "{{ palette.main | darken(0.35) }}",
         points: [[-10%, 78%], [8%, 84%], [28%, 77%], [54%, 88%], [78%, 79%], [110%, 87%], [110%, 110%], [-10%, 110%]]}
  rule: {shape: rect, box: [2.8, 2.8, 100% - 5.6, 100% - 5.6], radius: 2, stroke: trim, stroke_width: 0.3}
  star: {shape: star, sides: 4, inner: 0.25, box: [50% - 3, 13% - 3, 6, 6], fill: trim}
  title: {text: "{{ game.title }}", box: [7, 19%, 100% - 14, 27%], font: cinzel, bold: true, font_size: 21, min_font_size: 5,
          line_height: 1.05, color: trim, align: center, valign: middle}
