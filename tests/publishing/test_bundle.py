"""The zip for a download page, opened as a player would."""

import re
import zipfile
from dataclasses import replace
from pathlib import Path

import pypdf
import pytest
from PIL import Image

import cardgen
from cardgen.pipeline import home_edition
from tests.support.games import coded, edit, file_of, layout_of, make_game, passed, write
from tests.support.pdfs import page_sizes, page_texts, places_of, text_of
from tests.support.pictures import save
from tests.support.press import output_of

CARDS = "name,name_ja,art,artist,copies\nOwl,梟,a.png,Ada,7\nFox,狐,a.png,Ada,4\n"
FACE = layout_of(
    name={"text": "<{{ card.name }}>", "box": [5, 5, 53, 10]}, art={"image": "{{ card.art }}", "box": [5, 40, 5, 5]}
)
BACK = layout_of(name={"text": "[{{ card.name }}]", "box": [5, 5, 53, 10]})


def unpacked(game, **options):
    result = cardgen.export_game(game, to="pnp", **options)
    with zipfile.ZipFile(file_of(result, "bundle")) as archive:
        archive.extractall("zip")
        return result, archive.namelist()


def game_with(**top):
    game = make_game(CARDS, FACE, BACK, version="0.3", **top)
    save(game / "a.png", size=(90, 90))
    return game


def test_each_language_has_four_editions_that_hold_every_piece_once():
    words = {"you_need": {"en": "A pencil", "ja": "鉛筆"}, "time": {"en": "9 minutes", "ja": "9分"}}
    game = game_with(
        languages=["en", "ja"], words=words, play={"players": [2, 3, 4]}, boxes={"main": {"holds": ["units"]}}
    )
    write(game / "LICENCE.md", "Share it.")
    result, names = unpacked(game)
    kinds = [f"{paper}-{ink}.pdf" for paper in ("A4", "Letter") for ink in ("colour", "low-ink")]
    files = ["CREDITS.txt", *(f"game-0.3-{{}}-{kind}" for kind in (*kinds, "picture.png"))]
    assert names == ["LICENSE.md", *(f"{lang}/{name.format(lang)}" for lang in ("en", "ja") for name in files)]
    for path in Path("zip").glob("*/*.pdf"):
        text, own = output_of("pdftotext", path, "-"), ("梟", "狐") if "-ja-" in path.name else ("Owl", "Fox")
        assert [text.count(mark.format(name)) for name in own for mark in ("<{}>", "[{}]")] == [7, 7, 4, 4]
        paper = (210, 297) if "A4" in path.name else (215.9, 279.4)
        assert all(sorted(size) == pytest.approx(paper, abs=0.01) for size in page_sizes(path))
    guide, _, front, back, *_, box = page_texts(path := "zip/en/game-0.3-en-Letter-colour.pdf")
    assert re.search(
        r"3–6 Cards units ×11 two-sided.*card.* 2 7 Boxes.* one-sided.* In all 3.*A pencil", " ".join(guide.split())
    )
    assert ("<Owl>" in front, "[Owl]" in back, "11 × units" in box) == (True, True, True)
    reader = pypdf.PdfReader(path)
    marks = [
        (mark.title, reader.get_destination_page_number(mark) + 1) for mark in reader.outline if isinstance(mark, dict)
    ]
    assert marks == [("What to print", 1), ("What else you need", 1), ("Cards", 3), ("Boxes", 7)]
    assert "Artist: Ada: Owl, Fox" in Path("zip/en/CREDITS.txt").read_text("utf-8-sig")
    assert re.search("2–4 players.*9 minutes.* 11 units", text_of(file_of(result, "sell-sheet", "en")))
    with Image.open("zip/ja/game-0.3-ja-picture.png") as picture:
        assert picture.size == (1890, 1500)
    assert result.diagnostics == ()


def test_the_rulebook_the_library_s_credit_and_a_stated_licence_go_with_it():
    game = game_with(rulebook="rules.md", publish={"licence": "CC BY-NC 4.0, see https://example.org/a.txt"})
    write(game / "rules.md", "# Rules\n\nDraw a {broadsword}.\n")
    passed(cardgen.icons(game, add="broadsword"))
    _, names = unpacked(game)
    assert sum("/rulebook/" in name for name in names) == 8
    assert "Draw a" in text_of("zip/en/rulebook/game-0.3-en-rulebook-Letter-low-ink.pdf")
    assert "game-icons.net" in Path("zip/en/CREDITS.txt").read_text("utf-8-sig")
    assert Path("zip/LICENSE.txt").read_text("utf-8-sig").startswith("CC BY-NC 4.0")


def test_the_designer_s_own_printer_has_no_say_in_it():
    def places():
        unpacked(game)
        return [places_of("zip/en/game-0.3-en-A4-colour.pdf", "Owl", page) for page in (2, 3)]

    game = game_with()
    plain = places()
    write("user/settings.yaml", "print: {back_offset: [2, 3], scale: 97, backs: none}")
    edit(game / "game.yaml", "sets:", "print: {cutter: silhouette, skip: [1], paper: a3, gap: 2}\nsets:")
    assert places() == plain


def test_a_bare_table_gives_the_same_zip_each_time_and_is_told_of_the_licence():
    table = write("cards.csv", "name,text\nOwl,Hoots.\n")
    result, _ = unpacked(table)
    first = file_of(result, "bundle").read_bytes()
    assert (len(coded(result, "no-licence")), len(page_texts("zip/en/cards-en-A4-colour.pdf"))) == (1, 2)
    assert file_of(cardgen.export_game(table, to="pnp"), "bundle").read_bytes() == first


def test_a_box_for_larger_paper_is_left_out_with_a_warning():
    game = make_game("name,copies\nOwl,400\n", boxes={"main": {"holds": ["units"], "print": {"paper": "600x600"}}})
    assert len(coded(unpacked(game)[0], "left-out")) == 2


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"units": {"expect": {"total": 9}}}, "incomplete-set"),
        ({"publish": {"licence": "terms.txt"}}, "missing-file"),
        ({"publish": {"cards": ["Yak"]}}, "unknown-card"),
        ({"layout": layout_of((190, 280))}, "does-not-fit"),
    ],
)
def test_what_is_refused(changes, code):
    result = cardgen.export_game(make_game(**changes), to="pnp")
    assert ([fault.code for fault in result.diagnostics if fault.severity == "error"], result.files) == ([code], ())


def test_a_piece_that_is_lost_on_its_way_into_the_file_is_noticed(monkeypatch):
    def losing(file, pages, *arguments, **options):
        pages[2] = replace(pages[2], items=pages[2].items[1:])
        return write_pdf(file, pages, *arguments, **options)

    write_pdf = home_edition.write_pdf
    monkeypatch.setattr(home_edition, "write_pdf", losing)
    assert "hold 6 of 7 copies" in coded(cardgen.export_game(game_with(), to="pnp"), "wrong-sheets")[0].message
