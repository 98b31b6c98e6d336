"""Building and exporting, beside Typst: `python -m tests.benchmarks.printing [PART ...]`."""

import csv
import re
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

from PIL import Image

from cardgen.core.resources import bundled, press_profile
from tests.benchmarks.measure import checkout, command, print_table, python
from tests.benchmarks.workload import WORDS, book_page, make_art, write_workload
from tests.support.games import layout_of, make_game, write

RELEASE = "cb3f398"  # Some targets are shares of the time that it takes.
THAI = ["การ์ด", "จั่ว", "เมื่อ", "ทิ้ง", "มือ", "ศัตรู", "โจมตี", "พลัง", "ชีวิต", "ผู้เล่น", "จ่าย", "และ", "ของ", "คุณ", "หนึ่ง", "ใบ"]


def workload(folder, count):
    write_workload(folder / str(count), count)
    return folder / str(count)


def build(game):
    return command("build", game, "--backs", "none")


def best(costs):
    return min(costs, key=lambda cost: cost.cpu)


def beside_typst(folder):
    peer, fonts, seconds = Path(__file__).with_name("typst_peer.py"), bundled("fonts", "noto-sans"), {}
    for count, rounds, most in ((1_000, 7, 0.85), (10_000, 3, 0.5)):
        game = workload(folder, count)
        turns = [(build(game), python(peer, game, fonts, game / "typst.pdf")) for _ in range(rounds)]
        ours, theirs = map(best, zip(*turns, strict=True))
        seconds[count] = ours.cpu
        yield ratio(f"CPU, {count:,} cards, against Typst", ours.cpu, theirs.cpu, "s", most)
        yield "Their wall times", f"{ours.wall:.2f} / {theirs.wall:.2f} s = {ours.wall / theirs.wall:.2f}×", "", None
        sizes = ours.output["bytes"] / 1e6, (game / "typst.pdf").stat().st_size / 1e6
        yield ratio(f"PDF size, {count:,} cards, against Typst", *sizes, "MB", 1.2)
    yield ratio("Peak memory, 10,000 cards, against Typst", ours.megabytes, theirs.megabytes, "MB", 0.2)
    yield ratio("CPU, 10,000 cards against 1,000", seconds[10_000], seconds[1_000], "s", 10)


def ratio(name, ours, other, unit, most):
    figures = (f"{value:,.0f}" if value >= 100 else f"{value:.3g}" for value in (ours, other))
    return name, f"{' / '.join(figures)} {unit} = {ours / other:.2f}×", f"{most:g}× at most", ours / other <= most


def at_most(name, value, unit, most):
    return name, f"{value:.3g} {unit}", f"{most:,g} {unit} at most", value <= most


def everyday(_folder):
    waited = min(python("-m", "cardgen", "--help").wall for _ in range(5))
    yield at_most("`cardgen --help`, wall time", waited, "s", 0.25)
    both = min((command("build") for _ in range(3)), key=lambda cost: cost.wall)
    yield at_most("CPU, `cardgen build` of both games, with books and validation", both.cpu, "s", 15)
    yield ratio("Its wall time against its CPU", both.wall, both.cpu, "s", 0.65)


def shadows(folder):
    write_workload(game := folder / "shadows", 200)

    def cost(**finish):
        layout = layout_of(
            ground={"shape": "rect", "fill": "ivory"},
            art={"image": "{{ card.art }}", "box": [8, 14, 47, 38], "mask": "star", "sides": 12, **finish},
            title={"text": "{{ card.title }}", "box": [5, 5, 53, 8], "font_size": 14, "bold": True, **finish},
            rules={"text": "{{ card.rules }}", "box": [5, 54, 53, 30], "fill": "white", "padding": 2, **finish},
        )
        layout["elements"]["rules"] |= {"markup": True, "font_size": 7}
        write(game / "card.yaml", layout)
        return build(game)

    def row(titles):
        shaded, plain = map(best, zip(*((cost(shadow=True), cost()) for _ in range(3)), strict=True))
        return ratio(f"CPU, 200 cards with three shadows against none, {titles}", shaded.cpu, plain.cpu, "s", 4)

    yield row("titles such as Ashen Golem 120")
    write(game / "cards.csv", re.sub(r"(?m)^\w+ \w+ ", "Card ", (game / "cards.csv").read_text("utf-8")))
    yield row("titles such as Card 120")


def beside_release(folder):
    earlier = checkout(RELEASE, folder)

    def row(name, rounds, most, *arguments):
        turns = [(command(*arguments), command(*arguments, tree=earlier)) for _ in range(rounds)]
        now, then = map(best, zip(*turns, strict=True))
        return ratio(f"{name}, against {RELEASE}", now.cpu, then.cpu, "s", most)

    yield row("CPU, one card", 15, 0.7, "build", workload(folder, 1), "--backs", "none")
    for target in ("pdfx4", "pdfx1a"):
        export = "export", "pets-and-dice", "--lang", "en", "--to", target, "--allow-placeholders"
        yield row(f"CPU, Pets & Dice in English to `{target}`", 3, 0.4, *export)


def scaling(folder):
    def long_text(words):
        rng = Random(0)
        rows = "".join(f"c{n},{' '.join(rng.choices(WORDS, k=words))}\n" for n in range(200))
        layout = layout_of((180, 250), text={"text": "{{ card.text }}", "font_size": 30, "min_font_size": 2})
        return best(build(make_game(f"name,text\n{rows}", layout, folder=folder / f"words{words}")) for _ in range(3))

    def copies(count):
        game = workload(folder, 1)
        head, row = (game / "cards.csv").read_text("utf-8").splitlines()
        (game / "cards.csv").write_text(f"copies,{head}\n{count},{row}\n", "utf-8")
        return best(build(game) for _ in range(3)).cpu

    yield ratio("CPU, 5,000 words on each of 200 cards against 500", long_text(5_000).cpu, long_text(500).cpu, "s", 10)
    one, thousand, ten_thousand = map(copies, (1, 1_000, 10_000))
    yield ratio("CPU, 1,000 copies of a card against one", thousand, one, "s", 1.5)
    yield ratio("CPU, 10,000 copies against 1,000", ten_thousand, thousand, "s", 10)


def rulebook(folder):
    def book(pages):
        game = make_game("name\nOwl\nFox\n", folder=folder / f"book{pages}", rulebook="book.md")
        write(game / "book.md", "".join(map(book_page, range(pages))))
        return best(build(game) for _ in range(3)).cpu

    yield ratio("CPU, a rulebook of 100 pages against 10", book(100), book(10), "s", 10)


def photos(folder):
    (folder / "photos/art").mkdir(parents=True)
    rng = Random(0)
    for number in range(200):
        make_art(rng).resize((3000, 4000), Image.Resampling.BILINEAR).save(
            folder / f"photos/art/{number}.jpg", quality=90
        )

    def first(count):
        cards = "name,art\n" + "".join(f"c{number},{number}.jpg\n" for number in range(count))
        return build(make_game(cards, layout_of(art={"image": "{{ card.art }}"}), folder=folder / "photos"))

    few, many = first(20), first(200)
    yield at_most("Peak memory, 200 photos of 12 megapixels", many.megabytes, "MB", 1_000)
    yield ratio("CPU, 200 such photos against 20", many.cpu, few.cpu, "s", 10)


def images(folder):
    few, many = (command("export", workload(folder, count), "--to", "thegamecrafter") for count in (100, 1_000))
    yield at_most(f"CPU, 100 card images ({few.wall:.1f} s of wall time)", few.cpu, "s", 5)
    yield ratio("Peak memory, 1,000 card images against 100", many.megabytes, few.megabytes, "MB", 1.25)


def own_pictures(folder):
    def game(count):
        write_workload(folder / f"art{count}", count, pictures=count)
        return folder / f"art{count}"

    few, floor = game(200), Path(__file__).with_name("press_floor.py")
    turns = [(command("export", few, "--to", "pdfx4"), python(floor, few, press_profile())) for _ in range(3)]
    press, least = map(best, zip(*turns, strict=True))
    yield ratio("PDF/X-4, a picture on each of 200 cards: CPU against the floor", press.cpu, least.cpu, "s", 2)
    yield ratio("Its wall time against its CPU", press.wall, press.cpu, "s", 0.7)
    yield at_most("Its peak memory in any one process", press.megabytes, "MB", 400)
    yield at_most("The same with 600 pictures", command("export", game(600), "--to", "pdfx4").megabytes, "MB", 400)
    jpeg = command("export", few, "--to", "pdfx4", "--pictures", "jpeg")
    sizes = f"{press.output['bytes'] / 1e6:.0f} MB without loss; {jpeg.cpu:.0f} s of CPU"
    yield at_most(f"Those 200 with `--pictures jpeg` ({sizes})", jpeg.output["bytes"] / 1e6, "MB", 100)
    plain = min((command("export", few, "--to", "png") for _ in range(3)), key=lambda cost: cost.wall)
    yield ratio("PNG export of those 200: wall time against CPU", plain.wall, plain.cpu, "s", 0.6)


def large(folder):
    yield at_most(
        "Peak memory, `proof` of 10,000 cards", command("proof", workload(folder, 10_000)).megabytes, "MB", 500
    )
    game = make_game("name\nOwl\n", layout_of(art={"image": "a.png"}), folder=folder / "large")
    # In a process of its own, since a child's peak memory starts at its parent's.
    painting = "Image.effect_noise((99, 99), 50).convert('RGB').resize((8460, 11820))"
    python("-c", f"import sys; from PIL import Image; {painting}.save(sys.argv[1])", game / "a.png")
    yield at_most("Peak memory, `build` with a PNG of 100 megapixels", build(game).megabytes, "MB", 800)


def board(folder):
    cell = {"land": {"shape": "piece", "fill": "#ffffff55", "when": "cell.row % 3 == 0"}}
    hexes = {"grid": cell, "cell_shape": "hex", "columns": 42, "rows": 48, "coordinates": "numbers"}
    layout = layout_of((1000, 1000), art={"image": "a.jpg"}, map=hexes)
    game = make_game("name\nMap\n", layout, folder=folder / "board", units={"kind": "boards"})
    painting = "Image.effect_noise((999, 999), 50).convert('RGB').resize((9900, 9900))"
    python("-c", f"import sys; from PIL import Image; {painting}.save(sys.argv[1])", game / "a.jpg")
    cost = build(game)
    yield at_most("CPU, a board of 1 × 1 m with a picture of 98 megapixels and 2,016 hexes", cost.cpu, "s", 10)
    yield at_most("Its peak memory", cost.megabytes, "MB", 600)
    yield ratio(
        "Its PDF against its picture", cost.output["bytes"] / 1e6, (game / "a.jpg").stat().st_size / 1e6, "MB", 1.1
    )


def scripts(folder):
    """The same cards, with each word replaced by one of the script's."""
    latin = workload(folder, 1_000)
    for name, letters, space in (("Arabic", "ابتثجحخدرسشصطعفقكلمنهوي", " "), ("Thai", "", "")):
        rng, game = Random(0), Path(shutil.copytree(latin, folder / name))
        words = {word: "".join(rng.choices(letters, k=len(word))) if letters else rng.choice(THAI) for word in WORDS}
        rows = list(csv.reader((latin / "cards.csv").read_text("utf-8").splitlines()))
        for row in rows[1:]:
            row[-1] = re.sub(
                r"(?<![{\w])([a-z]+)( ?)", lambda m, w=words, s=space: w[m[1]] + (m[2] and s), row[-1].lower()
            )
        with (game / "cards.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        ours, theirs = map(best, zip(*((build(game), build(latin)) for _ in range(3)), strict=True))
        yield ratio(f"CPU, 1,000 {name} cards against Latin ones", ours.cpu, theirs.cpu, "s", 2)


PARTS = {
    part.__name__: part
    for part in (
        beside_typst,
        everyday,
        shadows,
        beside_release,
        scaling,
        rulebook,
        photos,
        images,
        own_pictures,
        large,
        board,
        scripts,
    )
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print_table(row for name in sys.argv[1:] or PARTS for row in PARTS[name](Path(scratch)))
