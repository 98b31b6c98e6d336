"""Sets the benchmark game with Typst, accessibility tags off. Arguments: GAME_DIR FONT_DIR OUT.pdf"""

import sys
from pathlib import Path

import typst

SOURCE = r"""
#set page(paper: "a4", margin: (left: 10.5mm, top: 16.5mm, rest: 0mm))
#set text(font: "Noto Sans", size: 7pt, top-edge: 0.8em, bottom-edge: -0.2em)
#set par(leading: 1.5pt)

#let rules(source) = {
  for (i, run) in source.split("**").enumerate() {
    let body = for (j, part) in run.split(regex("[{}]")).enumerate() {
      if calc.odd(j) {
        box(image("/icons/" + part + ".svg", height: 7pt), baseline: 1pt)
      } else [#part]
    }
    if calc.odd(i) { strong(body) } else { body }
  }
}

#let card(c) = block(width: 63mm, height: 88mm, radius: 3mm, fill: rgb(c.colour), {
  place(dx: 4mm, dy: 3mm, text(10pt, white, weight: "bold", c.title))
  place(dx: 4mm, dy: 9mm, image("/" + c.art, width: 55mm))
  place(dx: 4mm, dy: 51mm,
    block(width: 55mm, height: 27mm, inset: 1.5mm, fill: white, rules(c.rules)))
  set text(11pt, white, weight: "bold")
  place(dx: 4mm, dy: 80mm,
    grid(columns: (55mm / 3,) * 3, align: center, c.cost, c.attack, c.health))
})

#for sheet in csv("/cards.csv", row-type: dictionary).chunks(9) {
  page(grid(columns: (63mm,) * 3, ..sheet.map(card)))
}
"""


def main(game, fonts, out):
    compiler = typst.Compiler(SOURCE.encode(), root=game, font_paths=[fonts], ignore_system_fonts=True)
    pdf, warnings = compiler.compile_with_warnings(format="pdf", pdf_tags=False)
    if warnings:
        sys.exit("; ".join(warning.message for warning in warnings))
    Path(out).write_bytes(pdf)


if __name__ == "__main__":
    main(*sys.argv[1:])
