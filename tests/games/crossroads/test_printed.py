import pytest

import cardgen
from cardgen.core.units import MM
from cardgen.frames import TextRun, walk
from tests.support.bundled import bundled_pieces
from tests.support.games import file_of
from tests.support.pdfs import page_texts, text_of

TERMS = {
    "en": "number card,contract deck,the Crossroads,life check,discard pile,mulligan,release,hold,pass,trash,song",
    "ja": "ナンバーカード,契約カード,契約山,クロスロード,生死判定,捨て札,マリガン,リリース,ホールド,パス,トラッシュ,"
    "新曲,作品置き場,手番,スキル,手札操作系,スコア系,アクション強化系",
}
SUMMARY = {"en": ("Summary", "worth 3 more"), "ja": ("早見表", "3点を追加")}


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_book_uses_the_games_terms_and_ends_with_a_summary_of_one_page(lang, paper):
    result = cardgen.build("crossroads", lang=lang, paper=paper)
    assert [each.code for each in result.diagnostics] == ["placeholder-art"]
    text = squeezed(text_of(file_of(result, "rulebook")))
    assert [term for term in TERMS[lang].split(",") if squeezed(term) not in text] == []
    assert not any(mark in text for mark in ("**", "{", "&nbsp"))
    heading, last_row = SUMMARY[lang]
    for kind in ("rulebook", "booklet"):
        pages = [squeezed(page) for page in page_texts(file_of(result, kind))]
        # The running head repeats the heading, so a page that only continues the summary has it once.
        assert any(page.count(heading) >= 2 and squeezed(last_row) in page for page in pages)


@pytest.mark.parametrize("variants", [(), ("draft3",)])
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_card_text_stays_4_mm_inside_the_trim(lang, variants):
    runs = [
        (piece.key, item.text, face.trim.grown(-4 * MM).contains(item.box.transformed(matrix)))
        for piece in bundled_pieces("crossroads", lang, *variants)
        for face in piece.sides
        for item, matrix in walk(face.items)
        if isinstance(item, TextRun)
    ]
    assert runs
    assert [run for run in runs if not run[-1]] == []


def test_the_hint_for_stand_in_art_leads_to_a_copy_and_not_into_the_installation():
    (warning,) = cardgen.proof("crossroads", lang="en").diagnostics
    assert "add contracts-c1.png to its art folder (run `cardgen new DIR --like crossroads`)" in warning.hint
