format: 1
extends: aid-frame.yaml
elements:
  passed_title: {text: "{{ words.passed_title | upper }}", style: heading, box: [4, 4, 55, 7]}
  passed: {text: "{{ words['passed_no_trash' if 'no-trash' in variants else 'passed'] }}", style: body,
           box: [2.6, 12.4, 57.8, 23], padding: [1, 2.8], radius: 2.4, fill: cream, font_size: 8, line_height: 1.4,
           align: center}
  score_title: {text: "{{ words.score_title | upper }}", style: heading, box: [4, 37.6, 55, 7]}
  scoring:
    box: [2.6, 46, 57.8, 39.4]
    padding: [1.5, 2.4]
    radius: 2.4
    fill: cream
    column:
      who: {text: "{skull} {{ words.who_scores }}", style: body, align: center}
      sum: {text: "{{ words['score_flat' if 'flat-score' in variants else 'score'] }}", style: body, height: 11,
            padding: [0, 2], radius: 1.6, fill: "#f1e2bd", font_size: 8.5, color: blood, align: center}
      tie: {text: "{{ words.tie }}", style: body, align: center}
