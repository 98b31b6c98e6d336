"""Sizes, grids, marks and page furniture, measured on the PDF."""

import subprocess

import pikepdf
import pytest
from PIL import ImageOps, ImageStat

import cardgen
from tests.sheets.sheets import numbered, sheets, side
from tests.support.games import file_of, layout_of, make_game, only_error, write
from tests.support.pdfs import page_sizes, page_texts, picture_of, places_of, text_of
from tests.support.pictures import area_of, svg


@pytest.mark.parametrize(
    ("size", "wanted"),
    [((63, 88), (63, 88)), ("poker", (63.5, 88.9)), ("tarot", (69.85, 120.65)), ("2x1.5in", (50.8, 38.1))],
)
def test_a_card_has_its_size_to_a_twentieth_of_a_millimetre(size, wanted):
    path = sheets(1, size, False, "red", bleed=0, paper="100x150")
    left, top, right, bottom = area_of(picture_of(path, dpi=1016), "red", 127)
    assert ((right - left) / 40, (bottom - top) / 40) == pytest.approx(wanted, abs=0.051)


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
@pytest.mark.parametrize(("count", "pages"), [(1, 1), (8, 1), (9, 1), (10, 2), (18, 2)])
def test_nine_cards_fill_a_sheet(count, pages, paper, size):
    assert page_sizes(sheets(count, with_backs=False, paper=paper)) == [pytest.approx(size, abs=0.01)] * pages


def test_slots_do_not_move_on_a_partial_page():
    path = sheets(11, with_backs=False)
    for full, partial in (("Hc00H", "Hc09H"), ("Hc01H", "Hc10H")):
        assert places_of(path, partial, 1)[0] == pytest.approx(places_of(path, full)[0], abs=0.05)


@pytest.mark.parametrize(
    ("options", "on_a_page", "landscape"),
    [
        ({"gap": 6}, 8, True),
        ({"gap": 6, "paper": "letter"}, 6, False),
        ({"paper": "a3"}, 18, True),
        ({"paper": "140x200"}, 4, False),
        ({"grid": "2x2"}, 4, False),
    ],
)
def test_the_page_turns_to_hold_the_most(options, on_a_page, landscape):
    path = sheets(20, with_backs=False, **options)
    width, height = page_sizes(path)[0]
    assert (page_texts(path)[0].count("Hc"), width > height) == (on_a_page, landscape)


@pytest.mark.parametrize(("gap", "inked"), [(0, (66, 91)), (6, (69, 94))])
def test_bleed_ends_at_a_shared_cut_and_surrounds_a_card_with_a_gap(gap, inked):
    layout = layout_of(frame={"shape": "rect", "fill": "{{ card.id }}"})
    game = make_game("id,copies\nred,1\nblue,7\n", layout)
    left, top, right, bottom = (side / 10 for side in area_of(picture_of(file_of(cardgen.build(game, gap=gap))), "red"))
    assert (right - left, bottom - top) == pytest.approx(inked, abs=0.21)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("backs", ["duplex", "fold"])
def test_nothing_is_printed_in_the_printers_margin(paper, backs):
    path = sheets(9, fill="navy", paper=paper, backs=backs)
    for page in (0, 1):
        picture = picture_of(path, page)
        left, top, right, bottom = ImageOps.invert(picture).getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) >= 62


def test_a_crop_mark_lines_up_with_each_cut():
    picture = picture_of(sheets(9, with_backs=False)).convert("L")
    across = [x / 10 for x in range(picture.width) if picture.getpixel((x, 120)) < 200]
    down = [y / 10 for y in range(2800) if picture.getpixel((80, y)) < 200]
    assert {round(x - 10.5) for x in across} == {0, 63, 126, 189}
    assert {round(y - 16.5) for y in down} == {0, 88, 176}


@pytest.mark.parametrize(
    ("backs", "advice"), [("duplex", "long edge"), ("duplex-short", "short edge"), ("fold", "fold on the dashed line")]
)
def test_the_footer_names_the_game_the_sheet_and_the_flip(backs, advice):
    text = page_texts(sheets(4, backs=backs))[0]
    assert [part for part in ("Test", "sheet 1 of 1", "50 mm", advice) if part not in text] == []


def test_a_card_larger_than_the_paper_is_told_what_would_fit():
    fault = only_error(cardgen.build(make_game(numbered(1), side("H", (250, 300)))))
    assert fault.code == "does-not-fit"
    assert "197.3 × 284.3 mm" in fault.hint


def test_a_grid_that_does_not_fit_is_told_what_would():
    fault = only_error(cardgen.build(make_game(), grid="4x4"))
    assert (fault.code, fault.hint) == ("does-not-fit", "3 × 3 would fit")


def two_sets():
    folder = make_game(numbered(9), side("H"))
    sets = {
        "units": {"title": "Units", "cards": "units.csv", "layout": "unit.yaml"},
        "spells": {"title": "Spells", "cards": [{"id": "zap", "name": "Big Zap"}], "layout": "unit.yaml"},
    }
    write(folder / "game.yaml", {"sets": sets})
    return folder


def test_each_set_has_a_bookmark_and_the_viewer_is_told_not_to_scale():
    with pikepdf.open(file_of(cardgen.build(two_sets()))) as pdf, pdf.open_outline() as outline:
        assert [(mark.title, pikepdf.Page(mark.destination[0]).index) for mark in outline.root] == [
            ("Units", 0),
            ("Spells", 1),
        ]
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


@pytest.mark.parametrize(
    ("choice", "printed"), [({"sets": ["spells"]}, ["HzapH"]), ({"cards": ["c03", "big zap"]}, ["Hc03H", "HzapH"])]
)
def test_a_choice_prints_only_those_cards_and_keeps_the_whole_file(choice, printed):
    whole = file_of(cardgen.build(two_sets()))
    part = file_of(cardgen.build("game", **choice))
    assert [word for word in text_of(part).split() if word.startswith("H")] == printed
    assert text_of(whole).count("Hc") == 9


@pytest.mark.parametrize(("choice", "meant"), [({"sets": ["spels"]}, "spells"), ({"cards": ["zapp"]}, "zap")])
def test_a_misspelt_choice_gets_a_suggestion(choice, meant):
    assert only_error(cardgen.build(two_sets(), **choice)).hint == f"did you mean `{meant}`?"


@pytest.mark.parametrize(
    ("game", "part"), [("crossroads", "contracts"), ("crossroads", "numbers"), ("pets-and-dice", "pets")]
)
def test_low_ink_keeps_the_words_and_saves_most_of_the_ink(game, part):
    def printed(**options):
        path = file_of(cardgen.build(game, lang="en", sets=[part], **options))
        return text_of(path), 255 - ImageStat.Stat(picture_of(path, dpi=50).convert("L")).mean[0]

    (text, ink), (light_text, light_ink) = printed(), printed(low_ink=True)
    assert light_text == text
    assert light_ink < ink / 4


@pytest.mark.parametrize("paint", ['fill="white"', 'fill="none" stroke="white"'])
def test_a_white_icon_still_shows_in_low_ink(paint):
    write("game/icons/sign.svg", svg(f'<rect x="1" y="1" width="8" height="8" {paint}/>'))
    layout = layout_of(ground={"shape": "rect", "fill": "navy"}, sign={"icon": "sign", "box": [20, 20, 10, 10]})
    picture = picture_of(file_of(cardgen.build(make_game(layout=layout), low_ink=True)))
    assert picture.convert("L").crop((300, 360, 410, 470)).getextrema()[0] < 100


def test_every_font_is_embedded_and_the_file_is_sound():
    path = file_of(cardgen.build(make_game("name\nOwl 梟 ♥ 🦉 올\n")))
    fonts = subprocess.run(["pdffonts", path], capture_output=True, text=True, check=True).stdout.splitlines()[2:]
    assert len(fonts) >= 4
    assert {tuple(font.split()[-5:-2]) for font in fonts} == {("yes", "yes", "yes")}
    assert subprocess.run(["qpdf", "--check", path], capture_output=True).returncode == 0
