format: 1
extends: aid-frame.yaml
styles:
  step: {width: 5.2, height: 5.2, radius: 2.6, fill: blood, font: condensed, font_size: 11, color: cream, align: center,
         valign: middle}
elements:
  title: {text: "{{ card.name | upper }}", style: heading, box: [4, 4, 55, 7]}
  paper: {shape: rect, box: [2.6, 12.4, 57.8, 73], radius: 2.4, fill: cream}
  steps:
    box: [4.6, 13.8, 53.8, 70]
    column:
      draw:
        height: 13.5
        gap: 1.8
        row:
          step: {text: "1", style: step}
          text: {text: "{{ words.draw | replace('#', words.at_27) }}", style: body}
      choose:
        height: 7
        gap: 1.8
        row:
          step: {text: "2", style: step}
          text: {text: "{{ words.choose }}", style: body}
      actions:
        fill: "#f1e2bd"
        radius: 1.6
        padding: [0.6, 1.4]
        column:
          action:
            for: >-
              icon, text in [
                ['release', words['release_alone' if 'once-each' in variants or 'outbid' in variants else 'release']
                  ~ (words.once_each if 'once-each' in variants else '') ~ (words.outbid if 'outbid' in variants else '')],
                ['hold', words.hold],
                ['pass', words.pass ~ (words.per_family if 'one-per-family' in variants else '')]]
            height: "{{ {'release': 13.5, 'hold': 8.3, 'pass': 12}[icon] }}"
            gap: 1.8
            row:
              icon: {icon: "{{ icon }}", width: 5.6, color: night}
              text: {text: "{{ text }}", style: body}
      end:
        height: 14.5
        gap: 1.8
        row:
          step: {text: "3", style: step}
          text: {text: "{{ words.turn_end | replace('#', words.at_27) }}", style: body}
