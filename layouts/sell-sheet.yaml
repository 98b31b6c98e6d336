# One page that presents the game. It takes the paper's size, and keeps clear of the edge that printers cannot reach.
format: 1
extends: showcase
styles:
  ink: {color: "#20242c", min_font_size: 3, align: center}
elements:
  ground: {box: [10, 10, 100% - 20, 54%], radius: 4}
  title: {box: [10%, 5.5%, 80%, 9.5%]}
  tagline: {box: [10%, 15%, 80%, 4%], font_size: 18}
  rays: {box: [9%, 19.5%, 82%, 36.5%]}
  hand: {box: [9%, 21%, 82%, 33.5%]}
  facts:
    box: [10%, 59.5%, 80%, 3.8%]
    row:
      fact: {font_size: 17, fill: "{{ card.color | darken(0.2) }}", color: "{{ card.color | darken(0.2) | readable_on }}"}
  blurb: {text: "{{ words.blurb | default('') }}", style: ink, box: [12%, 64.5%, 76%, 8%], font_size: 13.5, line_height: 1.4,
          valign: middle, avoid_orphans: true}
  inside:
    # It takes the room of the facts and the blurb that a game lacks.
    box: [10, "{{ 74 if words.blurb | default('') else 66 if card.facts else 60 }}%", 100% - 20,
          "{{ 26 if words.blurb | default('') else 34 if card.facts else 40 }}% - 19"]
    radius: 4
    fill: "{{ card.color | lighten(0.92) }}"
    group:
      heading: {text: "{{ card.contents_title | upper }}", style: lettering, color: "{{ card.color | darken(0.45) }}",
                box: [10%, 2.5, 80%, 8], font_size: 15, letter_spacing: 0.06}
      sets:
        when: card.sets | length <= 8
        box: [4, 12.5, 100% - 8, 100% - 15]
        gap: 2
        row:
          set:
            for: set in card.sets
            group:
              sample: {pieces: "{{ set.name }}", count: "{{ [set.count, 3] | min }}", box: [4%, 0, 92%, 100% - 13],
                       max_scale: 0.7}
              number: {text: "{{ set.count }}", style: ink, font: condensed, box: [0, 100% - 12, 100%, 6.5], font_size: 16}
              name: {text: "{{ set.title }}", style: ink, box: [0, 100% - 5.5, 100%, 7], font_size: 9.5, line_height: 1.1}
      contents: {when: card.sets | length > 8, text: "{{ card.contents | replace(' × ', '\u00a0×\u00a0') | replace('\n', '  ·  ') }}", style: ink,
                 box: [6, 12.5, 100% - 12, 100% - 16], font_size: 12, line_height: 1.5, valign: middle}
  foot: {text: "{{ [words.contact | default(''), card.version] | select | join('  ·  ') }}", style: ink,
         box: [10, 100% - 17, 100% - 20, 7], font_size: 10, valign: middle}
