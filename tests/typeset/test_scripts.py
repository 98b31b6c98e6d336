import subprocess
import unicodedata

import pytest
from PIL import Image, ImageChops, ImageFilter

import cardgen
from cardgen.core.resources import bundled
from tests.support.browser import chromium
from tests.support.games import file_of, layout_of, make_game, only_error, passed, write
from tests.support.pdfs import page_texts, picture_of, places_of, text_of
from tests.typeset.samples import SAMPLES

MIXED = [("hebrew", "שלם (3 זהב) או 25% [Gold Coin] עכשיו!"), ("arabic", "ادفع (3 ذهب) أو 25% Gold Coin الآن")]


def build(text, lang="en", width=55, **keys):
    element = {"text": "{{ card.text }}", "box": [4, 4, width, 80], "font_size": 12, **keys}
    return cardgen.build(make_game(f'name,text\nA,"{text}"\n', layout_of(a=element), languages=[lang]))


def lines(*given, **keys):
    return [line.strip() for line in page_texts(file_of(build(*given, **keys)))[0].splitlines()[:-1]]


@pytest.mark.parametrize("script", SAMPLES)
def test_it_prints_with_no_set_up_and_extracts_as_typed(script):
    lang, text = SAMPLES[script]
    result = build(text, lang, font_size=3.5)
    assert result.diagnostics == ()
    poppler = subprocess.run(["pdftotext", file_of(result), "-"], capture_output=True, text=True, check=True).stdout
    assert unicodedata.normalize("NFC", text) in poppler
    assert sorted(unicodedata.normalize("NFC", text).split()) == sorted(
        page_texts(file_of(result))[0].splitlines()[0].split()
    )


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.mark.parametrize(("script", "text"), [*((name, text) for name, (_, text) in SAMPLES.items()), *MIXED])
def test_glyphs_and_line_breaks_are_chromiums(browser, script, text):
    lang, family = SAMPLES[script][0], "arabic" if script == "persian" else script
    font = next(bundled("fonts", f"noto-sans-{family}").glob("*Regular.ttf"))
    write("game/own.ttf", font.read_bytes())
    element = {"text": text, "box": [4, 4, 55, 80], "font_size": 14, "line_height": 2, "font": "own"}
    game = make_game(layout=layout_of(a=element), languages=[lang], fonts={"own": "own.ttf"})
    ours = Image.open(file_of(cardgen.export_game(game, to="png", dpi=384), "image"))
    style = "font: 14pt/2 own, latin; width: 55mm; margin: 4mm; text-rendering: geometricPrecision"
    latin = bundled("fonts", "noto-sans", "NotoSans_400Regular.ttf")
    faces = "".join(
        f"@font-face {{font-family: {name}; src: url({path.as_uri()})}}"
        for name, path in (("own", font), ("latin", latin))
    )
    page = browser.new_page(device_scale_factor=4, viewport={"width": 260, "height": 340})
    page.goto(
        write(
            "a.html", f'<meta charset="utf-8"><style>{faces}</style><p lang="{lang}" dir="auto" style="{style}">{text}'
        )
        .resolve()
        .as_uri()
    )
    page.evaluate("document.fonts.ready")
    page.screenshot(path="theirs.png")
    page.close()
    inks = [each.convert("L").point(lambda level: 255 * (level < 128)) for each in (ours, Image.open("theirs.png"))]
    first, second = (each.crop(each.getbbox()) for each in inks)
    assert first.size == pytest.approx(second.size, abs=4)
    for own, other in ((first, second), (second, first)):
        stray = ImageChops.subtract(own, other.crop((0, 0, *own.size)).filter(ImageFilter.MaxFilter(7)))
        assert stray.histogram()[255] < 0.01 * own.histogram()[255]


def test_bold_inside_an_arabic_word_keeps_its_letters_joined():
    write("game/one.ttf", next(bundled("fonts", "noto-sans-arabic").glob("*Regular.ttf")).read_bytes())
    pictures = []
    for text in ("بطاقتين", "بط<same>اقت</same>ين"):
        layout = {
            **layout_of(a={"text": text, "markup": True, "font_size": 30, "box": [4, 4, 55, 30]}),
            "styles": {"same": {"color": "#000001"}},
        }
        pictures.append(picture_of(file_of(cardgen.build(make_game(layout=layout))), dpi=100).convert("L"))
    assert sum(ImageChops.difference(*pictures).histogram()[128:]) < 30


def test_a_script_with_no_bundled_font_is_named():
    assert "Khmer" in only_error(build("សួស្តី")).message


def test_korean_breaks_at_spaces_and_inside_a_word_only_if_it_must():
    assert lines("상대에게 약화를 부여합니다", "ko", 44) == ["상대에게 약화를", "부여합니다"]
    assert lines("부여합니다", "ko", 13) == ["부여합", "니다"]


def test_a_soft_hyphen_saves_a_long_word():
    assert (
        "".join(lines("Zauber\xadspruch\xadverstärkung", "de", 30)).replace("\x02", "-").replace("\ufffe", "-")
        == "Zauberspruch-verstärkung"
    )


@pytest.mark.parametrize(
    ("text", "kept"),
    [("Il dit alors « Bonjour »", "« Bonjour »"), ("他是哈利·波特", "利·"), ("It gets a +1/+1 counter", "+1/+1")],
)
def test_no_line_breaks_where_a_typesetter_would_not(text, kept):
    for width in range(23 if kept[0] != "利" else 10, 34, 2):
        assert any(kept in line for line in lines(text, "zh" if kept[0] == "利" else "fr", width))


def test_vertical_text_runs_down_and_then_leftwards_with_upright_numbers():
    path = file_of(build("あいう12え\nか", "ja", direction="vertical"))
    a, i, one, two, ka = (places_of(path, char)[0] for char in "あい12か")
    assert (i[1] - a[1], i[0] - a[0]) == pytest.approx((4.4, 0), abs=0.6)
    assert (two[0] > one[0], two[3]) == (True, pytest.approx(one[3], abs=0.1))
    assert a[0] - ka[0] == pytest.approx(5.1, abs=0.5)
    assert "mm wide" in only_error(build("あ" * 300, "ja", direction="vertical")).message


def test_a_right_to_left_book_is_bound_on_the_right():
    write("game/r.md", "# חוקים\n\n1. שלום עולם\n\n| א | ב |\n| - | - |\n| L1 | L2 |\n")
    result = passed(cardgen.build(make_game(languages=["he"], rulebook="r.md")))
    book = file_of(result, "rulebook")
    assert places_of(book, "L1", 2)[0][0] > places_of(book, "L2", 2)[0][0] + 30
    assert "שלום" in text_of(book)
    assert places_of(file_of(result, "booklet"), "TEST")[0][2] < 148
