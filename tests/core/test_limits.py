"""Each limit is refused by name, before the input has cost much time or memory."""

import struct
import zipfile
import zlib
from functools import reduce

import openpyxl
import pytest
from odf.text import S

import cardgen
from cardgen.core import limits
from tests.support.capped import errors_of
from tests.support.games import layout_of, make_game, only_error, write
from tests.support.tables import cards_of, ods_cell, save

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
ENDLESS_FILTER = (
    '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="99999"/></filter><circle r="9" filter="url(#f)"/>'
)


def sparse(name, size):
    with write(name, b"").open("wb") as file:
        file.truncate(size + 1)
    return name


def with_art(name, content=None):
    if content:
        write(f"game/{name}", content)
    return make_game(layout=layout_of(art={"image": name}))


def png_header(width, height):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)) + chunk(b"IDAT")


def far_corner():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "name", "Owl"
    book.save("cards.xlsx")
    return "cards.xlsx"


def zip_bomb():
    with zipfile.ZipFile(save("cards.xlsx"), "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("padding.xml", bytes(limits.WORKBOOK_BYTES))
    return "cards.xlsx"


def ods_with(cell):
    return save("cards.ods", Cards=[["name"], ["Owl"]], **{"R&D": [[cell]]})


def ods_spaces():
    cell = ods_cell("x")
    cell.firstChild.addElement(S(c=2_000_000_000))
    return ods_with(cell)


def anchors(first, later, count):
    lines = [f"a0: &a0 {first}", *(f"a{n + 1}: &a{n + 1} {later.replace('*', f'*a{n}')}" for n in range(count))]
    return write("cards.yaml", "- " + "\n  ".join(lines))


def layout_chain():
    for number in range(limits.EXTENDS_DEPTH):
        write(f"game/{number}.yaml", f"extends: {number + 1}.yaml")
    return make_game(layout="extends: 0.yaml")


def long_rulebook():
    write("game/rules.md", "{% for n in range(1000) %}" + "word " * 2000 + "{% endfor %}")
    return make_game(rulebook="rules.md")


def headings(count):
    return ",".join(f"c{n}" for n in range(count)) + "\n"


def nested_uses():
    groups = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    return with_art("a.svg", SVG.format('<circle id="g0" r="1"/>' + groups))


def nested_loops():
    inner = {"for": "b in range(1000)", "shape": "rect"}
    return make_game(layout=layout_of(outer={"for": "a in range(1000)", "group": {"inner": inner}}))


def board(*size, **settings):
    return make_game("name\nMap\n", layout_of(size=size), units={"kind": "boards"}, print=settings)


def crowded_cells():
    dots = {"dot": {"for": "n in range(100)", "shape": "rect"}}
    return make_game("name\nMap\n", layout_of(size=(180, 180), map={"grid": dots, "columns": 100, "rows": 100}))


def crowded_poster():
    return make_game("name\nOwl\nPoster\n", layout_of(fan={"when": "card.name == 'Poster'", "pieces": ["Owl"] * 99}))


def jagged_outline():
    teeth = " ".join(f"L {n} {n % 2}" for n in range(1, 1000))
    return make_game(layout={**layout_of(), "outline": f"M 0 0 {teeth} L 500 900 Z"})


TOO_MUCH = {
    "COPIES of a card": lambda: make_game("name,copies\nOwl,1000000000\n"),
    "COPIES of a die": lambda: make_game(units={"dice": {"count": 10**9}}),
    "PIECES as copies": lambda: make_game("name,copies\n" + "".join(f"C{n},10000\n" for n in range(11))),
    "PIECES as rows": lambda: write("cards.csv", b"name\n" + b"a\n" * 10_000_000),
    "COLUMNS": lambda: write("cards.csv", headings(50_000)),
    "CELLS in short rows": lambda: write("cards.csv", headings(500) + "a,b\n" * 90_000),
    "CELLS in xlsx": far_corner,
    "CELLS in xls": lambda: save("cards.xls", [["name"], *[[]] * 60_000, [""] * 255 + ["Owl"]]),
    "CELLS in ods": lambda: ods_with(ods_cell("x", valuetype="string", numbercolumnsrepeated=10**9)),
    "LANGUAGES": lambda: make_game(languages=[f"en-{n}" for n in range(1000)]),
    "TEXT_LENGTH in csv": lambda: make_game("name\n" + "a " * 30_000),
    "TEXT_LENGTH in csv, by far": lambda: make_game("name\n" + "a " * 3_000_000),
    "TEXT_LENGTH in a layout": lambda: make_game(layout="elements: {a: {text: " + "a " * 3_000_000 + "}}"),
    "TEXT_LENGTH as a list": lambda: anchors("a " * 500, "[" + "*, " * 100 + "]", 1),
    "TEXT_FILE_BYTES": lambda: sparse("cards.csv", limits.TEXT_FILE_BYTES),
    "WORKBOOK_BYTES unpacked": zip_bomb,
    "WORKBOOK_BYTES as one text in many cells": lambda: save("cards.xls", [["a" * 30_000] * 100] * 40),
    "WORKBOOK_BYTES as spaces": ods_spaces,
    "BINARY_FILE_BYTES of a picture": lambda: sparse("game/a.png", limits.BINARY_FILE_BYTES) and with_art("a.png"),
    "BINARY_FILE_BYTES of a font": lambda: (
        sparse("game/a.ttf", limits.BINARY_FILE_BYTES) and make_game(fonts={"mine": "a.ttf"})
    ),
    "SVG_BYTES": lambda: sparse("game/a.svg", limits.SVG_BYTES) and with_art("a.svg"),
    "SVG_ELEMENTS": nested_uses,
    "PICTURE_PIXELS": lambda: with_art("a.png", png_header(11_000, 11_000)),
    "PICTURE_PIXELS, by far": lambda: with_art("a.png", png_header(10**6, 10**6)),
    "NESTING in yaml": lambda: write("cards.yaml", "[" * 100_000),
    "NESTING in json": lambda: write("cards.json", "[" * 100_000),
    "NESTING through aliases": lambda: anchors("x", "[" * 35 + "*" + "]" * 35, 38),
    "YAML_VALUES in yaml": lambda: write("cards.yaml", b"[" + b"1," * 10_000_000),
    "YAML_VALUES in json": lambda: write("cards.json", b"[" + b"1," * 10_000_000),
    "ALIASED_VALUES": lambda: anchors("x", "[" + "*, " * 10 + "]", 9),
    "EXTENDS_DEPTH": layout_chain,
    "ELEMENTS_ON_A_FACE": nested_loops,
    "TEMPLATE_STEPS": lambda: make_game(
        layout=layout_of(a={"text": "{% for n in range(9999) %}" * 3 + "{% endfor %}" * 3})
    ),
    "RULEBOOK_LENGTH": long_rulebook,
    "LENGTH_MM": lambda: make_game(layout=layout_of(size=(1e9, 88))),
    "BOARD_MM": lambda: board(2500, 88),
    "BOARD_TILES": lambda: board(2000, 2000, paper=[100, 100]),
    "GRID_CELLS": lambda: make_game(layout=layout_of(map={"grid": {}, "columns": 1000, "rows": 1000})),
    "GRID_CELLS in a track": lambda: make_game(layout=layout_of(road={"track": {}, "spaces": 10**6})),
    "ELEMENTS_IN_CELLS": crowded_cells,
    "SHOWN_PIECES": crowded_poster,
    "SHOWN_DEPTH": lambda: make_game("name\nOwl\n", layout_of(mirror={"pieces": "Owl"})),
    "OUTLINE_POINTS": jagged_outline,
    "BLEED_MM": lambda: make_game(print={"bleed": 500}),
    "ZONES": lambda: make_game(play={"zones": {f"zone{n}": {} for n in range(1000)}}),
    "PLAYERS": lambda: make_game(play={"players": [10**6]}),
    "SETUP_STEPS": lambda: make_game(play={"zones": {"pile": {}}, "setup": [{"shuffle": "pile"} for _ in range(999)]}),
    "RULE_STEPS": lambda: make_game(play={"turn": [{"skip": "next"} for _ in range(9999)]}),
    "RULE_NESTING": lambda: make_game(play={"turn": reduce(lambda own, _: [{"if": 1, "then": own}], range(14), [])}),
}


def limit_of(case):
    return case.replace(",", " ").split()[0]


def test_every_limit_has_a_case():
    of_other_commands = "CROSS_TABLE_CELLS", "DOWNLOAD_SECONDS", "REDIRECTS", "PASTED_CELLS", "FLATTENED_PIXELS"
    of_the_table = "SEATS", "PAGES_FOR_A_SEAT", "PLAYER_NAME_LENGTH", "MESSAGE_BYTES", "MESSAGES_A_SECOND"
    of_the_free_table = "FREE_PIECES", "FREE_COUNTERS"  # See tests/play/test_free_table.py.
    in_play = "EFFECT_NESTING", "STEPS_IN_A_TURN", "STEPS_IN_A_MATCH", "OPTIONS"  # See tests/rules/test_faults.py.
    elsewhere = *of_other_commands, *of_the_table, *of_the_free_table, *in_play, "SVG_SECONDS"
    assert {*map(limit_of, TOO_MUCH), *elsewhere} == {name for name in vars(limits) if name.isupper()}


def test_too_large_a_cross_table():
    table = write("cards.csv", "name,a,b\n" + "".join(f"C{n},a{n},b{n}\n" for n in range(200)))
    assert f"the limit is {limits.CROSS_TABLE_CELLS:,}" in only_error(cardgen.stats(table, by=["a", "b"])).message


def test_too_much_to_flatten():
    veil = {"shape": "rect", "fill": {"gradient": ["#ff000080", "#0000ff80"]}}
    game = make_game(layout=layout_of((2000, 2000), veil=veil), units={"kind": "boards"})
    error = only_error(cardgen.export_game(game, to="pdfx4", dpi=600))
    assert (f"the limit is {limits.FLATTENED_PIXELS:,}" in error.message, bool(error.file)) == (True, True)


def test_a_drawing_that_takes_too_long_is_stopped(monkeypatch):
    """With a shorter limit, which spares the wait."""
    monkeypatch.setattr(limits, "SVG_SECONDS", 2)
    error = only_error(cardgen.build(with_art("a.svg", SVG.format(ENDLESS_FILTER))))
    assert (error.code, "a.svg: the limit is 2" in error.message, bool(error.file)) == ("limit", True, True)


@pytest.mark.parametrize("case", TOO_MUCH)
def test_too_much_is_refused(case):
    (error,) = errors_of(TOO_MUCH[case]())
    assert error["code"] == "limit"
    assert f"the limit is {getattr(limits, limit_of(case)):,}" in error["message"]
    assert error["file"]


def test_the_limit_itself_is_allowed():
    text = "a" * limits.TEXT_LENGTH
    rows = "".join(f"C{n},{text},{limits.COPIES}\n" for n in range(limits.PIECES // limits.COPIES))
    assert sum(card.copies for card in cards_of(write("cards.csv", "name,text,copies\n" + rows))) == limits.PIECES


def test_layouts_that_extend_each_other():
    write("game/other.yaml", "extends: unit.yaml")
    (error,) = errors_of(make_game(layout="extends: other.yaml"))
    assert "unit.yaml → other.yaml → unit.yaml" in error["message"]


def test_an_alias_inside_its_own_anchor():
    assert [error["code"] for error in errors_of(write("cards.yaml", "&a [*a]"))] == ["bad-yaml"]
