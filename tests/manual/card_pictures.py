"""Makes the README's row of cards, and the picture of all designs: `python -m tests.manual.card_pictures`."""

import csv
import os
import tempfile
from contextlib import chdir

from PIL import Image, ImageDraw

import cardgen
from cardgen.studio.library.designs import FACES
from tests.manual.pages import ROOT
from tests.support.games import file_of, passed, write

README_CARDS = (
    ("crossroads", "en", "n5"),
    ("crossroads", "en", "c1"),
    ("crossroads", "ja", "c4"),
    ("pets-and-dice", "en", "F8"),
    ("pets-and-dice", "zh-Hant", "W6"),
    ("pets-and-dice", "en", "E3"),
)
HEADINGS = "name,art,type,text,cost,attack,health,value,rank,suit,colour"
SAMPLES = {
    "trading": "Peak Wyrm,dragon-colour,Dragon,**Flying.** Deal 2 damage to any unit.,5,4,5,,,,#1f5fa8",
    "full-art": "Grey Hunter,wolf-head,Beast,Your other beasts get +1 attack.,3,3,2,,,,",
    "deck-builder": "Manor,castle-colour,Estate,**+1 Card**,4,,,2,,,#2c7a3f",
    "event": "Storm at sea,galleon,Event,Every ship returns to its nearest port.,,,,,,,#b3362b",
    "party": 'Pizza,pizza-colour,Food,"Cheese\nSlice\nItaly",,,,2,,,#d6336c',
    "tarot": "The Watcher,owl-colour,,Patience sees what haste cannot.,,,,,IX,,",
    "classic": ",,,,,,,,8,hearts,",
    "tile": "Pasture,ewe-colour,,Score 1 for each field beside it.,2,,,3,,,#5c6e12",
    "sci-fi": "Scout,rocket-colour,Ship,Look at the top two cards of the deck.,2,1,3,,,,#0b7a80",
    "comic": "Mega Bot,robot-colour,Villain,Smash one building!,6,7,7,,,,",
    "light-ink": "Red Fox,fox-colour,Beast,May attack at once.,1,2,1,,,,#b85410",
    "blank": "Your idea,,,,,,,,,,",
}
_GAP = 12


def _sides(game, card, dpi, **choices):
    manifest = file_of(passed(cardgen.export_game(game, to="png", dpi=dpi, **choices)), "manifest")
    row = next(row for row in csv.DictReader(manifest.read_text("utf-8-sig").splitlines()) if row["id"] == card)
    return [_rounded(Image.open(manifest.parent / row[side]).convert("RGBA")) for side in ("file", "back_file")]


def _rounded(card):
    corners, radius = (0, 0, card.width - 1, card.height - 1), min(card.size) // 22
    ImageDraw.Draw(card).rounded_rectangle(corners, radius, outline="#999")
    mask = Image.new("L", (card.width * 4, card.height * 4))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), radius * 4, fill=255)
    card.putalpha(mask.reduce(4))
    return card


def _save(rows, name):
    widths = [sum(card.width + _GAP for card in row) - _GAP for row in rows]
    heights = [max(card.height for card in row) for row in rows]
    picture, top = Image.new("RGBA", (max(widths), sum(heights) + _GAP * (len(rows) - 1))), 0
    for row, width, height in zip(rows, widths, heights, strict=True):
        left = (picture.width - width) // 2
        for card in row:
            picture.paste(card, (left, top + (height - card.height) // 2))
            left += card.width + _GAP
        top += height + _GAP
    picture.save(ROOT / "docs" / name, optimize=True)


def _design(name):
    design = f"designs/{name}"
    sample = {"cards": "cards.csv", "layout": design, "back": FACES[design].back}
    write(f"{name}/game.yaml", {"title": "Night Woods", "sets": {"cards": sample}})
    write(f"{name}/cards.csv", f"id,{HEADINGS}\nsample,{SAMPLES[name]}\n")
    if art := SAMPLES[name].split(",")[1]:
        passed(cardgen.icons(name, add=art, art=True))
    return _sides(name, "sample", 84)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["CARDGEN_SETTINGS"] = "none.yaml"
        _save([[_sides(game, card, 113, lang=lang)[0] for game, lang, card in README_CARDS]], "cards.png")
        sides = [side for name in SAMPLES for side in _design(name)]
        _save([sides[start : start + 6] for start in range(0, len(sides), 6)], "designs.png")
