"""The benchmark game: any number of distinct cards with art, icons and wrapped text."""

import csv
import random

from PIL import Image, ImageChops

ART_COUNT = 20
ART_SIZE = (750, 550)
COLOURS = ["#b03a2e", "#1f618d", "#1e8449", "#6c3483", "#9a7d0a", "#34495e"]
ADJECTIVES = ["Ashen", "Bold", "Cruel", "Dire", "Elder", "Feral", "Grim", "Iron", "Lost", "Wild"]
NOUNS = ["Drake", "Golem", "Hydra", "Knight", "Mage", "Ogre", "Rogue", "Seer", "Troll", "Wisp"]
_PROSE = (
    "when this card enters play draw a and discard one from your hand then gain two "
    "life for each ally you control if an enemy attacks it may pay to deal damage or "
    "move the top of deck until end turn target unit gets every other player must"
)
WORDS = _PROSE.split()
ICONS = {
    "fire": '<path d="M12 1C14 7 21 9 21 15A9 8 0 0 1 3 15C3 10 10 8 12 1Z" fill="#e8491d"/>'
    '<circle cx="12" cy="16" r="4" fill="#ffd23f"/>',
    "coin": '<circle cx="12" cy="12" r="11" fill="#d4a017"/><path d="M12 5L17 12L12 19L7 12Z" fill="#fff3b0"/>',
    "shield": '<path d="M12 1L22 5C22 15 18 20 12 23C6 20 2 15 2 5Z" fill="#2874a6"/>'
    '<path d="M11 6H13V18H11Z" fill="#ffffff"/>',
    "leaf": '<path d="M2 22C2 8 10 2 22 2C22 14 16 22 2 22Z" fill="#229954"/>'
    '<path d="M4 20L17 7" stroke="#ffffff" stroke-width="1.5"/>',
}
GAME = """\
format: 1
title: Benchmark
languages: [en]
icons: icons
sets:
  cards: {cards: cards.csv, layout: card.yaml}
"""
LAYOUT = """\
format: 1
size: [63, 88]
elements:
  frame: {shape: rect, box: [0, 0, 63, 88], radius: 3, fill: "{{ card.colour }}"}
  title: {text: "{{ card.title }}", box: [4, 3.5, 55, 5.5], font_size: 10, bold: true, color: white}
  art: {image: "{{ card.art }}", box: [4, 9, 55, 40.33]}
  panel: {shape: rect, box: [4, 51, 55, 27], fill: white}
  rules: {text: "{{ card.rules }}", markup: true, box: [5.5, 52.5, 52, 24], font_size: 7, min_font_size: 5}
  cost: {text: "{{ card.cost }}", box: [4, 78.5, 18, 6], font_size: 11, bold: true, color: white, align: center}
  attack: {text: "{{ card.attack }}", box: [22.5, 78.5, 18, 6], font_size: 11, bold: true, color: white, align: center}
  health: {text: "{{ card.health }}", box: [41, 78.5, 18, 6], font_size: 11, bold: true, color: white, align: center}
"""
FIELDS = ["title", "colour", "cost", "attack", "health", "art", "rules"]


def noise(rng, size):
    return Image.frombytes("RGB", size, rng.randbytes(size[0] * size[1] * 3))


def make_art(rng):
    """Smooth colour blobs, finer detail and grain: compresses like a photo."""
    blobs = noise(rng, (6, 4)).resize(ART_SIZE, Image.Resampling.BICUBIC)
    detail = noise(rng, (75, 55)).resize(ART_SIZE, Image.Resampling.BICUBIC)
    grain = noise(rng, ART_SIZE).point(lambda v: v // 5)
    return ImageChops.add(Image.blend(blobs, detail, 0.25), grain, offset=-25)


def make_rules(rng):
    """35 words, 3 of them one bold phrase, plus 2 icons."""
    tokens = rng.choices(WORDS, k=32)
    tokens[0] = tokens[0].capitalize()
    marks = ["**" + " ".join(rng.choices(WORDS, k=3)) + "**"]
    marks += ["{" + name + "}" for name in rng.sample(list(ICONS), 2)]
    for mark in marks:
        tokens.insert(rng.randrange(1, len(tokens)), mark)
    return " ".join(tokens) + "."


def make_rows(count, pictures):
    rng = random.Random(2)
    for i in range(count):
        title = f"{rng.choice(ADJECTIVES)} {rng.choice(NOUNS)} {i + 1}"
        stats = [rng.randint(0, 12) for _ in range(3)]
        art = f"art/{i % pictures:02d}.jpg"
        yield [title, rng.choice(COLOURS), *stats, art, make_rules(rng)]


def write_workload(out, count, pictures=ART_COUNT):
    (out / "art").mkdir(parents=True, exist_ok=True)
    (out / "icons").mkdir(exist_ok=True)
    rng = random.Random(1)
    for i in range(pictures):
        make_art(rng).save(out / "art" / f"{i:02d}.jpg", quality=85)
    for name, body in ICONS.items():
        (out / "icons" / f"{name}.svg").write_text(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">{body}</svg>\n'
        )
    (out / "game.yaml").write_text(GAME)
    (out / "card.yaml").write_text(LAYOUT)
    with (out / "cards.csv").open("w", newline="", encoding="utf-8") as f:
        writer = csv.writer(f)
        writer.writerow(FIELDS)
        writer.writerows(make_rows(count, pictures))


def book_page(n):
    """One A4 page. Its words differ from page to page, so that no cache sets a paragraph twice."""
    prose = " ".join(f"On turn {n}.{k} the player draws a card and pays its cost of {n * k}." for k in range(20))
    rows = "".join(f"| Owl {n} | {k} | Flies. |\n" for k in range(8))
    example = f"> [!example] Example {n}\n> Pay **{n}** coins.\n>\n> {{{{ show('Owl', 'Fox') }}}}"
    table = f"| Card | Cost | Note |\n| --- | --: | --- |\n{rows}"
    return f"# Chapter {n}\n\n{prose}\n\n{table}\n{example}\n\n{{{{ page_break() }}}}\n\n"
