"""Every bundled design, with cards that are hard on it."""

import subprocess

import pytest

import cardgen
from cardgen.studio.library.designs import FACES
from tests.support.games import coded, file_of, make_game, passed
from tests.support.pdfs import picture_of

DESIGNS = [name for name in FACES if name.startswith("designs/")]
LONG = "When this enters play, look at the top three cards of any deck and put them back in any order. " * 3
HEADINGS = "name,art,cost,type,text,flavour,attack,health,value,rank,suit,colour,details\n"
USUAL = """\
Drake,🐉,0,Dragon,**Flying.** Deal 2 damage.,It lit the first forge.,4,5,3,K,hearts,#f2c230,Speed 3
Lighthouse,,,,,,,,,,,,
森の大狼,,3,けもの,カードを2枚引く。その後、手札を1枚捨てる。,,3,3,2,7,♠,,
حارس البوابة,,4,جندي,اسحب بطاقتين ثم تخلص من واحدة.,,2,6,,A,♦,,
"""
WORDY = f'Archmagister of the Seventh Tower,🧙,12,Legendary Wizard,"{LONG}",Nobody came back.,10,12,10,10,♣,,Speed 3\n'


def built(design, cards, size=""):
    make_game(HEADINGS + cards, f"extends: {design}\n{size}", units={"back": FACES[design].back})
    result = passed(cardgen.build("game"))
    assert {fault.code for fault in result.diagnostics} <= {"placeholder-art", "unprinted-column"}
    return subprocess.run(["pdftotext", file_of(result), "-"], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("design", DESIGNS)
def test_a_design_holds_long_texts_blank_cells_and_other_scripts(design):
    printed = built(design, USUAL + WORDY)
    assert (printed.count("three"), "手札" in printed, "Speed" in printed.title()) == (3, True, True)


@pytest.mark.parametrize("design", DESIGNS)
def test_a_design_holds_on_a_small_card(design):
    assert "damage" in built(design, USUAL, "size: mini")


def test_a_column_that_a_design_has_no_place_for_is_named():
    make_game("id,name,speed,copies,art_brief\na,Owl,9,2,An owl\n", units={"layout": "designs/trading"})
    (note,) = coded(passed(cardgen.build("game")), "unprinted-column")
    assert note.message.endswith('"speed"')


def test_a_colour_cell_may_name_the_game_s_palette():
    pictures = []
    for colour in ("leaf", "#2c7a3f"):
        make_game(f"name,colour\nOwl,{colour}\n", "extends: designs/deck-builder\n", palette={"leaf": "#2c7a3f"})
        pictures.append(picture_of(file_of(passed(cardgen.build("game"))), dpi=30).tobytes())
    assert pictures[0] == pictures[1]
