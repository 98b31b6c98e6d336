"""A game whose first language is one that cardgen has no words in."""

import pytest

import cardgen
from cardgen.core.diagnostics import InputError
from cardgen.core.remedies import Remedy, remedies_of
from cardgen.studio.languages import translations_of
from tests.studio.without_a_browser import Studio, files
from tests.support.games import file_of, layout_of, make_game, write
from tests.support.pdfs import text_of

CARDS = "Name,Typ,Punkte\nMühle,Gebäude,1\nTurm,Gebäude,2\nHof,Gebäude,2\nGebäude,Person,3\n"
PLAY = {
    "players": [2],
    "zones": {"pile": {}, "hand": {"per_player": True}},
    "counters": {"score": {"per_player": True}},
    "setup": [{"move": "all", "from": "units", "to": "pile"}, {"move": 1, "from": "pile", "to": "hand"}],
    "turn": [{"choose": "card", "from": "hand"}, {"add": "card.punkte", "to": "score"}],
    "end": {"when": "different(hand.typ) < 2"},
}
LAYOUT = layout_of(title={"text": "{{ card.name }} {{ card.typ }}", "box": [5, 5, 53, 30]})


def german(*others, cards=CARDS):
    write("game/rules.md", "# Spiel\n\n{{ components() }}\n\n{{ setup() }}\n\n{{ rules() }}\n")
    languages = ["de", *others]
    make_game(cards, LAYOUT, languages=languages, play=PLAY, rulebook={"text": dict.fromkeys(languages, "rules.md")})
    return Studio("game/game.yaml")


def texts(studio, lang):
    return {text["key"]: text for text in translations_of(studio.game.snapshot(), lang)["texts"]}


def test_own_words_are_translated_into_the_first_language_and_stay_english_in_english():
    studio = german("en")
    warnings = [fault for fault in cardgen.check("game", games=1).diagnostics if "play.words" in fault.hint]
    assert [(fault.lang, remedies_of(fault.hint)) for fault in warnings] == [
        ("de", (Remedy("game", "play.words"),))
    ] * 2
    for key, text in texts(studio, "de").items():
        if key.startswith("play.") or key == "words.cardgen_component":
            studio.do("translate", key=key, lang="de", text=f"Zu {text['source']}", was="")
    result = cardgen.build("game", lang="de")
    book = text_of(file_of(result, "rulebook"))
    assert [words for words in ("Zu Component", "Zu Player 1", "Zu pile", "Zu Setting up") if words not in book] == []
    assert [fault for fault in result.diagnostics if "translat" in fault.code] == []
    game = studio.game.snapshot().game
    assert (game.text("words.cardgen_component", "en"), game.text("play.Setting up", "en")) == (
        "Component",
        "Setting up",
    )


def test_an_own_word_keeps_its_gaps_and_can_be_taken_back():
    studio = german()
    with pytest.raises(InputError, match=r"lacks `\{total\}`"):
        studio.do("translate", key="words.cardgen_sheet", lang="de", text="Bogen {n}", was="")
    studio.do("translate", key="words.cardgen_glue", lang="de", text="kleben", was="")
    assert texts(studio, "")["words.cardgen_glue"]["state"] == "done"
    studio.do("translate", key="words.cardgen_glue", lang="de", text="", was="kleben")
    assert (texts(studio, "")["words.cardgen_glue"]["state"], studio.value("words")) == ("english", None)


def test_a_common_verb_starts_with_its_english_sentence():
    studio = german()
    answer = studio.do("set_setting", path=["effects", "common"], value=["draw"], was=None)
    assert studio.value("effects", "verbs", "draw", "text", "de").startswith("Draw ")
    assert "English sentence" in answer["notices"][0]


@pytest.mark.parametrize("column", ["", ",Typ.en"])
def test_a_repeated_value_is_translated_once_and_undone_at_once(column):
    heading, *rows = CARDS.splitlines()
    studio = german("en", cards="\n".join([heading + column, *(row + column[:1] for row in rows), ""]))
    before = files("game")
    studio.do("translate", key="units/Turm/typ", lang="en", text="Building", was="")
    translated = [key for key, text in texts(studio, "en").items() if text["translation"] == "Building"]
    assert translated == ["units/Mühle/typ", "units/Turm/typ", "units/Hof/typ"]
    studio.undo()
    assert files("game") == before
    studio.redo()
    studio.do("translate", key="units/Hof/typ", lang="en", text="Farm", was="Building")
    assert texts(studio, "en")["units/Turm/typ"]["translation"] == "Building"


def test_the_rules_say_a_heading_as_it_is_typed():
    sentences = " ".join(text["source"] for text in texts(german(), "de").values())
    assert "that card's Punkte" in sentences and "different Typ values in" in sentences
