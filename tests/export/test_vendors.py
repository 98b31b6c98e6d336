"""Products, parts of a game, and the cores that an export runs on."""

import csv
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import cardgen
from tests.support.games import coded, file_of, layout_of, make_game, only_error, passed, write
from tests.support.pdfs import page_sizes, page_texts, picture_of
from tests.support.pictures import save

NAME = {"text": "{{ card.name }}", "box": [6, 6, 40, 10]}
TALL_AND_WIDE = """
sets:
  crew: {cards: [{name: Cook, copies: 2}], layout: tall.yaml, back: card-back}
  places: {cards: [{name: Reef}], layout: wide.yaml, back: card-back}
decks: {from: [crew, places], lists: {main: {cards: {Cook: 2, Reef: 1}}}}
"""


def products(result):
    with file_of(result, "manifest").open(encoding="utf-8-sig") as file:
        return [row["product"] for row in csv.DictReader(file)]


@pytest.mark.parametrize("to", ["drivethrucards", "shop.yaml"])
def test_a_deck_of_upright_and_sideways_cards_is_one_file_with_one_back(to):
    write("shop.yaml", "files: deck\norder: back-face\n")
    write("game/game.yaml", TALL_AND_WIDE)
    write("game/tall.yaml", layout_of((63.5, 88.9), name=NAME))
    write("game/wide.yaml", layout_of((88.9, 63.5), name=NAME))
    (path,) = [each.path for each in passed(cardgen.export_game("game", to=to)).files if each.kind == "cards"]
    assert (page_texts(path)[1::2], len(set(page_sizes(path)))) == (["Cook", "Cook", "Reef"], 1)
    assert picture_of(path, 0, 50) == picture_of(path, 4, 50)


@pytest.mark.parametrize(
    ("layout", "kind", "product", "pixels"),
    [
        ("size: standard", "cards", "euro-poker", (825, 1125)),
        ("size: poker", "cards", "poker", (825, 1125)),
        ("size: square", "cards", "euro-square", (900, 900)),
        ("size: square-small", "cards", "small-square", (825, 825)),
        ("size: square-small", "tokens", "medium-square-tile", (825, 825)),
        ("size: [19, 19]", "tokens", "medium-square-chit", (300, 300)),
        ("size: [25, 25]\nshape: round", "tokens", "large-circle-chit", (375, 375)),
        ("size: [44, 50.8]\nshape: hex", "tokens", "small-hex-tile", (675, 600)),
    ],
)
def test_the_game_crafters_products(layout, kind, product, pixels):
    make_game(layout=f"{layout}\nelements:\n  ground: {{shape: rect, fill: red}}\n", units={"kind": kind})
    result = cardgen.export_game("game", to="thegamecrafter")
    assert (products(result), result.diagnostics) == ([product], ())
    with Image.open(file_of(result, "image")) as picture:
        assert (picture.size, picture.getpixel((1, picture.height // 2))) == (pixels, (255, 0, 0))


def test_a_token_near_a_products_size_is_resized_with_a_warning_and_a_card_is_not():
    make_game(layout="size: [22, 22]\nshape: round\nelements: {g: {shape: piece, fill: red}}\n")
    assert "22 × 22 mm to 19.05" in coded(cardgen.export_game("game", to="thegamecrafter"), "resized")[0].message
    make_game(layout=layout_of((59, 86), name=NAME))
    assert "bridge (57.15 × 88.9 mm)" in only_error(cardgen.export_game("game", to="thegamecrafter")).hint


def test_one_set_is_ordered_though_another_is_unfinished():
    write("game/unit.yaml", layout_of(name=NAME))
    write("game/book.md", "# Rules\n")
    base = "base: {cards: [{name: Owl, art: gone.png}], layout: creature-card, expect: {total: 9}}"
    write(
        "game/game.yaml", f"rulebook: book.md\nsets:\n  {base}\n  Dusk: {{cards: [{{name: Bat}}], layout: unit.yaml}}\n"
    )
    assert "--set" in " ".join(cardgen.export_game("game", to="pdfx4").summary)
    result = passed(cardgen.export_game("game", to="pdfx4", sets=["dusk"]))
    assert [each.path.as_posix() for each in result.files if each.path.suffix == ".pdf"] == [
        "output/game/pdfx4-en-dusk/game-dusk.pdf"
    ]
    assert only_error(cardgen.export_game("game", to="pdfx4", sets=["dawn"])).code == "unknown-set"


def many_cards(count):
    """Neighbours share a picture, so that two threads may meet the same ground at once."""
    for number in range(0, count, 2):
        save(f"game/art/{number}.png", (number * 5, 40, 90), (300, 300))
    elements = {
        "art": {"image": "{{ card.art }}", "box": [4, 4, 17, 17]},
        "name": {"text": "{{ card.name }}", "box": [5, 12, 15, 6], "fill": "#ffffffc0"},
    }
    rows = "".join(f"c{number},{number - number % 2}.png\n" for number in range(count))
    return make_game(f"name,art\n{rows}", layout_of((25, 25), **elements))


@pytest.mark.parametrize("to", ["pdfx4", "pdfx1a", "png", "tts"])
def test_the_files_are_the_same_with_any_number_of_cores(to):
    def files(jobs):
        return {
            each.path: each.path.read_bytes() for each in passed(cardgen.export_game("game", to=to, jobs=jobs)).files
        }

    many_cards(45)
    assert files(1) == files(3)


def test_a_script_needs_no_main_guard():
    many_cards(45)
    script = write("order.py", "import cardgen\nprint(cardgen.export_game('game', to='png', jobs=2).ok)\n")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True\n", "")


@pytest.mark.parametrize("to", ["png", "pdfx1a"])
def test_ctrl_c_leaves_no_files_and_no_traceback(to):
    many_cards(45)
    script = f"""
import os, signal, cardgen
signal.signal(signal.SIGINT, signal.default_int_handler)
def progress(stage, done, total):
    if done == 30 and not stage.startswith("Laying"):
        raise KeyboardInterrupt
try:
    cardgen.export_game("game", to="{to}", jobs=2, progress=progress)
except KeyboardInterrupt:
    raise SystemExit({signal.SIGINT + 128})
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr, list(Path("output").rglob("*"))) == (130, "", [])
