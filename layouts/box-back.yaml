# The back of a tuck box, which has the thumb notch at its top.
format: 1
extends: box-front
elements:
  rays: {remove: true}
  emblem: {remove: true}
  border: {box: [3.5, 11.5, 100% - 7, 100% - 15]}
  title: {box: [10%, 14, 80%, 14%], font_size: 22}
  subtitle: {box: [10%, 14% + 14, 80%, 7%], font_size: 13}
  contents: {text: "{{ card.contents }}", style: lettering, font: sans, box: [12%, 24% + 14, 76%, 76% - 34], font_size: 10,
             line_height: 1.5, valign: middle}
  blurb: {text: "{{ words.tagline | default('') }}", style: lettering, box: [12%, 100% - 19, 76%, 12], font_size: 13,
          wrap: false}
