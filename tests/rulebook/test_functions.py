"""What a book draws from its game."""

import re
from pathlib import Path

import pytest

import cardgen
from cardgen.rulebook.functions import USAGE
from tests.rulebook.books import CARDS, FIRST, ICON, body_of, book_of, build
from tests.support.games import edit, file_of, layout_of, only_error, write
from tests.support.pdfs import picture_of, places_of

MANUAL = Path(__file__).parents[2] / "docs" / "rulebooks.md"
DECKS = {"from": ["units"], "lists": {"night": {"cards": {"Owl": 3}}, "day": {"cards": {"Owl": 1, "Fox": 2}}}}


def printed(text, *arguments, **named):
    return " ".join(body_of(book_of(f"# A\n{text}", *arguments, **named))).removeprefix("A ")


def place(path, words):
    (found,) = places_of(path, words, FIRST)
    return found


def test_the_component_list_and_counts_follow_the_data():
    text = "{{ components() }}\n\nDeal {{ count('units') }}."
    assert printed(text, units={"title": "Beasts"}) == "Component Count Beasts 7 Deal 7."
    assert printed(text, CARDS + "u3,Elk,2,4\n") == "Component Count units 11 Deal 11."


def test_dice_are_counted_as_dice():
    faces = "name,cost\n" + "".join(f"f{number},1\n" for number in range(6))
    layout = layout_of((16, 16), pip={"text": "{{ card.name }}", "box": [2, 2, 12, 12]})
    assert printed("{{ count('units') }}", faces, layout, units={"dice": {"count": 3}, "back": None}) == "3"


@pytest.mark.parametrize("name", ["Owl", "owl", "u1", "units/u1"])
def test_a_card_is_found_by_name_or_id_and_gives_its_cells(name):
    assert (
        printed(f"{{% set owl = card('{name}') %}}{{{{ owl.name }}}} {{{{ owl.cost + 1 }}}} {{{{ owl.copies }}}}")
        == "Owl 4 2"
    )


def test_cards_of_a_set_or_deck_come_once_each_with_their_copies_there():
    text = "{% for each in cards('units') + cards('day') %}{{ each.name }}={{ each.copies }} {% endfor %}"
    assert printed(text, "id,name,cost\nu1,Owl,3\nu2,Fox,1\n", decks=DECKS) == "Owl=4 Fox=2 Owl=1 Fox=2"


@pytest.mark.parametrize(
    "value",
    [
        "**a** _b_ `c`",
        "# a",
        "1. a",
        "a | b",
        "<b>a</b> &amp;",
        "[a](#b) ![c](d)",
        "{coin} {a|b}",
        "{{ 1 }} \\*",
        "[^1] $$",
    ],
)
def test_card_text_stays_text_whatever_marks_it_holds(value):
    cards = f'name,cost,text\nOwl,1,"{value}"\n'
    text = "@\n\n- @\n\n| Head |\n| - |\n| @ |\n\n> @\n\n## @".replace("@", "{{ card('Owl').text }}")
    assert printed(text, cards) == "@ • @ Head @ @ @".replace("@", value)


def test_markup_draws_a_cells_marks():
    assert printed("{{ markup(card('Owl').text) }}", "name,cost,text\nOwl,1,**Fly** {coin} home\n") == "Fly home"


def test_show_draws_a_row_of_cards_in_order_over_their_captions():
    path = book_of("# A\n{{ show('Fox', card('Owl'), width=40, captions=['Left', '**Right**']) }}")
    fox, owl = place(path, "Fox"), place(path, "Owl")
    assert (owl[0] - fox[0], owl[1] - fox[1]) == pytest.approx((43, 0), abs=0.4)
    assert place(path, "Left")[1] > place(path, "Cost 1")[3]
    assert owl[0] < place(path, "Right")[0] < place(path, "Cost 3")[2]


def test_a_shown_card_is_the_printed_card_to_scale():
    result = build("# A\n{{ show('Owl', width=31.5) }}")
    spans = []
    for path, page in ((file_of(result), 0), (file_of(result, "rulebook"), FIRST)):
        name, cost = places_of(path, "Owl", page)[0], places_of(path, "Cost 3", page)[0]
        spans.append((cost[2] - name[0], cost[3] - name[1]))
    assert spans[1] == pytest.approx((spans[0][0] / 2, spans[0][1] / 2), abs=0.1)


def test_show_draws_backs_and_wraps_a_long_row():
    assert printed("{{ show('Owl', back=true) }}") == "Reverse"
    places = places_of(book_of("# A\n{{ show(['Owl'] * 12) }}"), "Owl", FIRST)
    assert (len(places), len({round(top) for _, top, _, _ in places})) == (12, 2)


def test_the_reference_has_every_design_once_with_its_note_over_as_many_pages_as_it_needs():
    cards = "id,name,cost,copies\n" + "".join(f"u{n},Beast{n},1,2\n" for n in range(30)) + "u99,Unprinted,1,0\n"
    text = printed("{{ reference('units', notes={'u7': 'Lucky.', 'Beast29': 'Last.'}) }}", cards)
    assert re.findall(r"Beast(\d+)", text) == [str(n) for n in range(30)]
    assert "Beast7 Cost 1 Lucky." in text
    assert text.endswith("Last.")


def reference_pages(width, size):
    """How many columns and rows of cards each page has."""
    cards = "id,name,cost,copies\n" + "".join(f"u{n},Beast,1,1\n" for n in range(24))
    notes = {f"u{n}": "A note that is long enough to need a second line." for n in range(24)}
    path = book_of(f"# A\n{{{{ reference('units', notes={notes}{width}) }}}}", cards, book={"size": size})
    pages = [places_of(path, "Beast", FIRST + page) for page in range(len(body_of(path)))]
    return [tuple(len({round(place[side]) for place in places}) for side in (0, 1)) for places in pages]


@pytest.mark.parametrize(
    ("size", "columns"), [("a4", 4), ("letter", 4), ("a5", 3), ([139.7, 215.9], 3), ([105, 148], 2)]
)
def test_the_reference_has_the_columns_that_come_nearest_to_its_width(size, columns):
    assert {across for across, _ in reference_pages("", size)} == {columns}


@pytest.mark.parametrize("size", ["a5", [139.7, 215.9]])
def test_wide_cards_shrink_a_little_rather_than_leave_pages_half_empty(size):
    assert reference_pages(", width=52", size) == [(2, 2)] * 6


@pytest.mark.parametrize("y", [20, 72])
def test_an_anatomys_call_outs_follow_their_elements(y):
    layout = layout_of(
        title={"text": "{{ card.name }}", "box": [5, 5, 30, 10]}, cost={"text": "Price", "box": [45, y, 15, 10]}
    )
    path = book_of("# A\n{{ anatomy('Owl', {'title': 'Its name.', 'cost': 'To pay.'}) }}", layout=layout)
    for number, element, note in (("1", "Owl", "Its name."), ("2", "Price", "To pay.")):
        call_out, legend = sorted(places_of(path, number, FIRST))
        assert call_out[1] == pytest.approx(place(path, element)[1], abs=1)
        assert legend[1] == pytest.approx(place(path, note)[1], abs=1)


def test_a_figure_a_little_too_tall_shrinks_and_one_far_too_tall_is_an_error():
    def anatomy(words):
        return "# A\n{{ anatomy('Owl', {'title': 'word ' * WORDS}) }}".replace("WORDS", str(words))

    assert " ".join(body_of(book_of(anatomy(250)))).count("word") == 250
    assert {each.code for each in build(anatomy(900)).diagnostics} == {"text-overflow"}


def test_a_diagram_places_turns_and_labels_cards():
    things = "[{'card': 'Owl', 'at': [20, 20], 'label': 'Yours'}, {'card': 'Fox', 'at': [100, 20], 'rotate': 90},"
    path = book_of(f"# A\n{{{{ diagram([173, 45], {things} {{'back': 'Owl', 'at': [150, 20], 'stack': 3}}]) }}}}")
    fox, label = place(path, "Fox"), place(path, "Yours")
    assert (label[0] + label[2]) / 2 == pytest.approx(18.5 + 20, abs=0.5)
    assert fox[3] - fox[1] > fox[2] - fox[0]
    assert abs(fox[0] - 118.5) < 10
    assert len(places_of(path, "Reverse", FIRST)) == 3


def test_a_diagrams_arrow_has_its_head_at_the_far_end():
    path = book_of("# A\n{{ diagram([173, 20], [{'at': [10, 10], 'to': [60, 10]}], ground=false) }}")
    ink = picture_of(path, FIRST).crop((0, 380, 2100, 700)).convert("L").point(lambda level: 255 * (level < 128))
    assert ink.getbbox()[::2] == pytest.approx((285, 785), abs=3)
    tail, head = (ink.crop((x, 0, x + 1, ink.height)).histogram()[255] for x in (300, 762))
    assert head > 2 * tail


def test_artists_are_credited_from_the_data_for_the_pictures_that_exist():
    write("game/art/a.svg", ICON)
    cards = "name,art,artist,licence\nOwl,a.svg,Studio A,CC0\nFox,a.svg,Studio A,CC0\nElk,absent.png,Studio B,\n"
    result = build("# A\n{{ credits() }}", cards, layout_of(art={"image": "{{ card.art }}", "box": [5, 5, 50, 25]}))
    assert body_of(file_of(result, "rulebook")) == ["A Artist Licence Cards Studio A CC0 Owl, Fox"]


def test_with_no_artists_the_credits_are_empty():
    assert printed("{{ credits() }}\n\nEnd.") == "End."


def test_a_variant_changes_the_book():
    build("# A\n{% if 'quick' in variants %}Quick.{% else %}Slow.{% endif %}", variants={"quick": {}})
    assert body_of(file_of(cardgen.build("game", variants=["quick"]), "rulebook")) == ["A Quick."]


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        ("card('Owk').cost + 1", "unknown-card", "did you mean `Owl`"),
        ("show('Owl', 'Elk')", "unknown-card", "Elk"),
        ("show(card('Elk'))", "unknown-card", "Elk"),
        ("diagram([50, 50], [{'card': 'Elk', 'at': [9, 9]}])", "unknown-card", "Elk"),
        ("reference('units', notes={'Elk': 'x'})", "unknown-card", "Elk"),
        ("count('unit')", "unknown-set", "did you mean `units`"),
        ("reference('spells')", "unknown-set", "spells"),
        ("anatomy('Owl', {'titel': 'x'})", "unknown-element", "did you mean `title`"),
        ("card('Owl').cots", "unknown-name", "cost"),
        ("diagram([50, 50], [{'at': [9, 9], 'lable': 'x'}])", "unknown-key", "label"),
        ("diagram([50, 50], [{'at': [90, 9]}])", "bad-value", "outside the diagram"),
        ("diagram([50, 50], ['Owl'])", "bad-template", "write it like diagram("),
        ("show('Owl', wdth=3)", "bad-template", "wdth"),
        ("show('Owl', captions=['a', 'b'])", "bad-template", "at most one caption"),
        ("anatomy('Owl', ['title'])", "bad-template", "write it like anatomy("),
        ("components", "bad-template", "not called"),
        ("'See ' ~ show('Owl')", "bad-template", "a figure"),
    ],
)
def test_a_faulty_call_is_an_error_with_its_line_even_after_a_loop(call, code, words):
    fault = only_error(build(f"# A\n{{% for n in range(9) %}}\n- {{{{ n }}}}\n{{% endfor %}}\n\n{{{{ {call} }}}}\n"))
    assert (fault.code, fault.file, fault.line) == (code, "game/book.md", 6)
    assert words in str(fault)


def test_all_unknown_cards_are_reported_in_one_run():
    assert [each.line for each in build("{{ show('Elk') }}\n\n{{ card('Yak').name }}\n").diagnostics] == [1, 3]


def test_a_note_on_a_card_outside_the_deck_is_an_error():
    result = build("{{ reference('night', notes={'Fox': 'x'}) }}", "id,name,cost\nu1,Owl,3\nu2,Fox,1\n", decks=DECKS)
    assert "is not in `night`" in only_error(result).message


def test_a_name_that_two_cards_share_is_not_guessed():
    assert "units/u1" in only_error(build("{{ show('Owl') }}", CARDS + "u3,Owl,9,1\n")).hint


def test_renaming_a_card_fails_the_check_until_the_book_follows():
    book_of("{{ show('Fox') }}")
    edit("game/units.csv", "Fox", "Vixen")
    assert only_error(cardgen.check("game")).code == "unknown-card"


def test_the_manuals_example_builds_and_uses_every_function():
    manual = MANUAL.read_text("utf-8")
    for name, text in re.findall(r"^`([\w.]+)`:\n\n```\w+\n(.*?)^```", manual, re.DOTALL | re.MULTILINE):
        write(f"market/{name}", text)
    result = cardgen.build("market")
    assert result.diagnostics == ()
    assert "Shuffle all 12 cards" in " ".join(body_of(file_of(result, "rulebook")))
    for function in USAGE:
        assert f"{function}(" in Path("market/rulebook.md").read_text("utf-8")
        assert f"| `{function}(" in manual


def test_marks_act_in_running_text_and_not_in_code():
    assert printed("<u>a</u> ~~b~~ `<u>c</u>`\n\n    <b>d</b>") == "a b <u>c</u> <b>d</b>"
