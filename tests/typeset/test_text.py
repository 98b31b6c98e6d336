"""Text on the printed card: fitting, breaking, icons and ruby."""

import pytest

from tests.support.cards import Card, build, text_box
from tests.support.games import only_error, write
from tests.support.pictures import svg

CHINESE = (
    "當這張牌進場時，抽兩張牌。然後，選擇一位對手（不能是你），他必須棄掉「手牌」中的一張！"
    "如果他無法做到，你獲得三點生命、兩枚金幣。"
)


def width_of(card, text):
    left, _, right, _ = card.place(text)
    return right - left


@pytest.mark.parametrize("cell", ["office affix", "Crème brûlée, ½ × 3 ≥ 1", "Ωμέγα Жук", "霜のふくろう 올빼미 ♥ 🦉"])
def test_text_extracts_as_typed(cell):
    assert Card(text_box(), cell).text == cell


def test_a_cells_line_breaks_are_kept():
    card = Card(text_box(), "One\nTwo\r\n\nFour")
    one, two, four = (card.place(letter)[1] for letter in ("O", "T", "F"))
    assert card.lines == ["One", "Two", "Four"]
    assert four - two == pytest.approx(2 * (two - one), abs=0.1)


@pytest.mark.parametrize(
    ("cell", "settings", "way"),
    [
        ("\n".join("ABCDEFGH"), {}, "high"),
        ("Antidisestablishmentarianism", {}, "wide"),
        ("Ab " * 12, {"wrap": False}, "wide"),
    ],
)
def test_text_shrinks_in_both_directions_or_is_an_error(cell, settings, way):
    box = [10, 10, 30, 12]
    left, top, right, bottom = Card(text_box(box, min_font_size=3, color="red", **settings), cell).area("red", 120)
    assert min(left - 10, top - 10, 40 - right, 22 - bottom) >= 0
    assert (right > 37) if way == "wide" else (bottom > 20)
    fault = only_error(build(text_box(box, min_font_size=8, **settings), cell))
    assert (fault.code, fault.file) == ("text-overflow", "game/units.yaml")
    assert "at its smallest size, 8 pt" in fault.message
    assert fault.message.endswith(way)


def test_text_in_a_box_that_hangs_over_the_edge_is_an_error():
    assert "edge of the card" in only_error(build(text_box([50, 10, 40, 10]), "A long enough title")).message


@pytest.mark.parametrize(
    ("align", "valign", "centre"),
    [("left", "top", (11.2, 11.8)), ("center", "middle", (30, 30)), ("right", "bottom", (48.8, 48.2))],
)
def test_alignment(align, valign, centre):
    left, top, right, bottom = Card(text_box([10, 10, 40, 40], align=align, valign=valign), "H").place("H")
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(centre, abs=0.4)


def test_pairs_are_kerned():
    assert (
        width_of(Card(text_box(font_size=20), "AVAVA"), "AVAVA")
        < width_of(Card(text_box(font_size=20), "AAVVA"), "AAVVA") - 0.3
    )


def test_bold_and_italic_change_only_their_own_words():
    plain = Card(text_box(), "minimum maximum")
    marked = Card(text_box(markup=True), "**minimum** maximum")
    assert width_of(marked, "minimum") > width_of(plain, "minimum") * 1.04
    assert width_of(marked, "maximum") == pytest.approx(width_of(plain, "maximum"), abs=0.01)
    assert width_of(Card(text_box(markup=True), "*minimum*"), "minimum") < width_of(plain, "minimum") * 0.98


def test_an_outline_surrounds_the_letters_and_the_text_extracts_once():
    card = Card(text_box(font_size=40, color="blue", outline="red", outline_width=1), "H")
    left, top, right, bottom = card.area("blue")
    assert card.area("red") == pytest.approx((left - 1, top - 1, right + 1, bottom + 1), abs=0.21)
    assert card.text == "H"


@pytest.mark.parametrize("width", [20, 23, 26, 29, 32, 35])
def test_no_closing_mark_starts_a_chinese_line_and_no_opening_mark_ends_one(width):
    lines = Card(text_box([5, 5, width, 78]), CHINESE, languages=["zh-Hant"]).lines
    assert "".join(lines) == CHINESE
    assert len(lines) > 4
    assert [line for line in lines if line[0] in "，。）」！、" or line[-1] in "（「"] == []


@pytest.mark.parametrize("width", [22, 28, 34])
def test_japanese_breaks_between_phrases_and_never_inside_an_english_word(width):
    cell = "このカードをMonsterとして場に出し、Dragonを一枚捨てます。"
    lines = Card(text_box([5, 5, width, 78]), cell, languages=["ja"]).lines
    assert "".join(lines) == cell
    assert all(any(word in line for line in lines) for word in ("Monster", "Dragon", "カードを", "捨てます。"))


def test_japanese_and_chinese_get_their_own_shapes():
    pictures = {
        Card(text_box(font_size=60), "骨", languages=[lang]).picture.crop((150, 150, 780, 600)).tobytes()
        for lang in ("ja", "zh-Hant", "zh-Hans")
    }
    assert len(pictures) == 3


def with_icon(cell, **settings):
    write("game/icons/coin.svg", svg('<rect width="10" height="10" fill="red"/>'))
    return Card(text_box([10, 20, 40, 10], markup=True, **settings), cell)


@pytest.mark.parametrize("before", ["é", "梟", "🦉", "a"])
def test_an_icon_sits_between_its_neighbours(before):
    card, text_ends = with_icon(f"M{before}{{coin}}H"), with_icon(f"M{before}", color="blue").area("blue", 120)[2]
    (left, top, right, bottom), after = card.area("red"), card.place("H")
    assert 0 < left - text_ends < 1.2
    assert 0 < after[0] - right < 1
    assert (top + bottom) / 2 == pytest.approx((after[1] + after[3]) / 2, abs=0.15)


@pytest.mark.parametrize("cell", ["{coin}", "{coin} HIGH"])
def test_an_icon_counts_in_centring(cell):
    card = with_icon(cell, align="center")
    left, _, right, _ = card.area("red")
    assert (left + (card.place("HIGH")[2] if "H" in cell else right)) / 2 == pytest.approx(30, abs=0.2)


def test_an_icon_turns_with_its_text():
    left, top, right, bottom = with_icon("HIGH {coin}").area("red")
    turned = with_icon("HIGH {coin}", rotate=180).area("red")
    assert turned == pytest.approx((60 - right, 50 - bottom, 60 - left, 50 - top), abs=0.15)


def test_ruby_sits_over_its_base_which_extracts_in_one_piece():
    card = Card(text_box(markup=True), "その{契約|けいやく}を結ぶ", languages=["ja"])
    base, reading = card.place("契約"), card.place("けいやく")
    assert "その契約を結ぶ" in card.text
    assert reading[3] < base[1]
    assert reading[0] + reading[2] == pytest.approx(base[0] + base[2], abs=0.5)


def test_ruby_wider_than_its_base_counts_in_the_fit():
    elements = text_box([10, 10, 6, 20], markup=True)
    assert Card(elements, "{志|し}").place("志")[2] < 16
    assert only_error(build(elements, "{志|こころざし}")).message.endswith("6 mm wide")
