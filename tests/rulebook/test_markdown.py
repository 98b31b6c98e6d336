"""What each Markdown construct looks like, and what is said of those that are not drawn."""

import re

import pytest

from tests.rulebook.books import FIRST, body_of, book_of, build, filler, red_box
from tests.support.games import coded, file_of, only_error
from tests.support.pdfs import picture_of, places_of


def place(path, words):
    return places_of(path, words, FIRST)[-1]


def width_of(path, words):
    left, _, right, _ = place(path, words)
    return right - left


def test_headings_get_smaller_with_their_level():
    path = book_of("# Hone\n## Htwo\n### Hsix\nHtext")
    heights = [bottom - top for _, top, _, bottom in (place(path, word) for word in ("Hone", "Htwo", "Hsix"))]
    assert heights[0] > heights[1] > heights[2]


def test_emphasis_loses_its_marks_and_bold_is_wider():
    path = book_of("# A\n**mmmmmx** mmmmmy *slant* `a*b*{c}` \\*kept\\* \\{coin} &copy;")
    assert body_of(path) == ["A mmmmmx mmmmmy slant a*b*{c} *kept* {coin} ©"]
    assert width_of(path, "mmmmmx") > width_of(path, "mmmmmy") * 1.03


def test_emphasis_works_beside_cjk_punctuation_and_a_wrapped_line_gains_no_space():
    assert body_of(book_of("# A\n**「山札」**を\n引く。", languages=["ja"])) == ["A 「山札」を引く。"]


def test_a_line_wrapped_between_chinese_and_latin_keeps_its_space():
    assert body_of(book_of("# A\n提升\nRank。\nLv", languages=["zh-Hant"])) == ["A 提升 Rank。Lv"]


def test_a_file_from_windows_reads_the_same():
    text = "# A\n| Caf\u00e9 |\n| - |\n| {{ 1 }} |\n"
    assert body_of(book_of(text.replace("\n", "\r\n").encode("utf-8-sig"))) == ["A Café 1"]


def test_a_word_processors_quotes_in_a_call_are_explained():
    assert "straight quotes" in only_error(build("{{ count(‘units’) }}")).hint


def test_an_empty_book_is_a_warning():
    assert [each.code for each in build("").diagnostics] == ["empty-rulebook"]


def test_lists_keep_their_numbers_and_nest():
    path = book_of("# A\n9. Nine\n1. Ten\n   - Inner\n")
    assert body_of(path) == ["A 9. Nine 10. Ten • Inner"]
    assert place(path, "Inner")[0] > place(path, "Ten")[0] + 3


def test_an_icon_stands_in_its_line_between_its_words():
    path = book_of("# A\nPay {coin} now")
    left, top, right, bottom = (side / 10 for side in red_box(picture_of(path, FIRST)))
    assert place(path, "Pay")[2] < left < right < place(path, "now")[0]
    assert top < place(path, "now")[3] < bottom + 2


def test_ruby_stands_over_its_base_even_in_a_table():
    path = book_of("# A\n| 語 |\n| - |\n| {山札|やまふだ} |", languages=["ja"])
    base, ruby = place(path, "山札"), place(path, "やまふだ")
    assert ruby[3] <= base[1] + 0.1
    assert (ruby[0] + ruby[2]) / 2 == pytest.approx((base[0] + base[2]) / 2, abs=0.5)


def test_a_box_has_a_title_and_a_tint_of_its_kind():
    path = book_of("# A\n> [!example] A hit\n> Green.\n\n> [!warning]\n> Red.\n\nPlain.")
    picture = picture_of(path, FIRST, dpi=25.4)
    green, red, plain = (picture.getpixel((150, round(place(path, word)[1]))) for word in ("Green", "Red", "Plain"))
    assert body_of(path) == ["A A hit Green. Warning Red. Plain."]
    assert green[1] > green[0]
    assert red[0] > red[1]
    assert plain == (255, 255, 255)


def test_a_box_longer_than_a_page_runs_on():
    pages = body_of(book_of("# A\n" + "".join(f"> {line}\n" for line in filler(50).splitlines())))
    assert (len(pages), " ".join(pages).count("filler")) == (2, 50)


@pytest.mark.parametrize(("title", "width"), [('"40"', 40), ('"2in"', 50.8), ('"50%"', 86.5), ("", 173)])
def test_a_picture_is_centred_over_its_caption_at_the_width_in_its_title(title, width):
    path = book_of(f"# A\n![The coin](icons/coin.svg {title})")
    left, top, right, bottom = (side / 10 for side in red_box(picture_of(path, FIRST)))
    assert (right - left, bottom - top, (left + right) / 2) == pytest.approx((width, width / 2, 105), abs=0.3)
    assert place(path, "The coin")[1] > bottom


def test_a_missing_picture_is_a_warning_with_its_line():
    (warning,) = build("# A\n\n![Map](map.png)").diagnostics
    assert (warning.code, warning.line) == ("placeholder-art", 3)


def test_an_outside_link_prints_its_address_once():
    text = "# A\n[Site](https://example.org/a) <https://example.org/b>"
    assert body_of(book_of(text)) == ["A Site (https://example.org/a) https://example.org/b"]


def test_comments_are_left_out():
    assert body_of(book_of("# A\n<!-- one -->\n\nSeen <!-- two --> {# three #}too.")) == ["A Seen too."]


def test_table_cells_follow_their_columns_alignment():
    path = book_of("# A\n| Left | Middle | Right |\n| :- | :-: | -: |\n| Lx | Mx | Rx |")
    assert place(path, "Lx")[0] == pytest.approx(place(path, "Left")[0], abs=0.3)
    assert sum(place(path, "Mx")[::2]) == pytest.approx(sum(place(path, "Middle")[::2]), abs=0.6)
    assert place(path, "Rx")[2] == pytest.approx(place(path, "Right")[2], abs=0.3)


def test_a_long_table_repeats_its_header_and_loses_no_row():
    pages = body_of(book_of("# A\n| Name | Worth |\n| - | - |\n" + "".join(f"| row{n} | x |\n" for n in range(100))))
    assert len(pages) == 3
    assert all(page.removeprefix("A ").startswith("Name Worth row") for page in pages)
    assert re.findall(r"row\d+", " ".join(pages)) == [f"row{n}" for n in range(100)]


def test_a_row_taller_than_a_page_is_cut_between_lines():
    pages = body_of(book_of("# A\n| Name | Text |\n| - | - |\n| one | " + "word " * 1500 + "|"))
    assert len(pages) > 1
    assert " ".join(pages).count("word") == 1500


def test_a_wide_table_wraps_inside_the_margins():
    path = book_of("# A\n" + "| head " * 9 + "|\n" + "| - " * 9 + "|\n" + "| several little words " * 9 + "|")
    assert len(places := places_of(path, "words", FIRST)) == 9
    assert max(right for _, _, right, _ in places) < 192


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("| a |\n| - |\n| b | lost |", "ragged-row"),
        ("\n\n" + "x" * 400, "text-overflow"),
        ("\n\nPay {gold}.", "unknown-icon"),
        ("\n\nA \U00013000 sign.", "missing-glyph"),
        ("\n\n# Setting up {#setup}", "bad-template"),
        ("\n\nText.\0", "bad-template"),
    ],
)
def test_what_would_misprint_is_an_error_with_its_line(text, code):
    result = build(f"# A\n\n{text}")
    assert not result.ok
    assert {(each.code, each.file, each.line) for each in result.diagnostics} == {(code, "game/book.md", 5)}


@pytest.mark.parametrize(
    "text",
    [
        "<div>kept</div>",
        "<!-- a --> kept <!-- b -->",
        "Some <kbd>kept</kbd>",
        "kept[^1]",
        "[kept]: https://example.org",
        "- [ ] kept",
        "$$kept$$",
        "==kept==",
        "#kept",
        "::: kept",
        "[[kept]]",
        "```mermaid\nkept\n```",
        "## kept {{ show('Owl') }}",
        "    kept {{ show('Owl') }}",
    ],
)
def test_markdown_that_is_not_drawn_is_reported_and_its_words_stay(text):
    result = build(f"# A\n\n{text}\n")
    assert {(each.severity, each.line) for each in coded(result, "unsupported-markdown")} == {("warning", 3)}
    assert "kept" in body_of(file_of(result, "rulebook"))[0]


@pytest.mark.parametrize("text", ["Term\n: meaning", "| a | b |\n| --- |"])
def test_a_fault_within_a_paragraph_is_reported_on_its_own_line(text):
    assert [each.line for each in coded(build(f"# A\n\n{text}\n"), "unsupported-markdown")] == [4]


def test_front_matter_is_reported_and_does_not_become_a_heading():
    result = build("---\ntitle: Draft\n---\n# A\nText {gold}")
    assert [(each.code, each.line) for each in result.diagnostics] == [("unsupported-markdown", 1), ("unknown-icon", 5)]
    assert body_of(file_of(build("---\ntitle: Draft\n---\n# A\nText"), "rulebook")) == ["A Text"]


def test_ordinary_signs_are_not_taken_for_markdown():
    text = "It costs $5 or $6, [Rank 2] is #1, a == b, and `[^x]` is code."
    assert body_of(book_of(f"# A\n{text}")) == ["A " + text.replace("`", "")]


def test_boxes_nested_without_end_are_refused():
    assert only_error(build("> " * 60 + "deep")).code == "limit"


@pytest.mark.parametrize("text", ["7. {Hill|note} top", "7. Hill {top|note}", "7. ## Hill", "7. - {Hill|note}"])
def test_a_lists_marker_stands_on_the_first_lines_baseline(text):
    path = book_of(f"# A\n{text}\n")
    assert place(path, "7")[3] == pytest.approx(place(path, "Hill")[3], abs=0.1)


def test_a_rows_cells_share_a_baseline_when_one_has_ruby():
    path = book_of("# A\n| x | y |\n| - | - |\n| {Hill|note} | Mill |\n")
    assert place(path, "Mill")[3] == pytest.approx(place(path, "Hill")[3], abs=0.1)
