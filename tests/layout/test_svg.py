"""An SVG prints as Chromium draws it, or there is a message."""

import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cardgen.core.resources import bundled
from cardgen.layout.svg import raster
from cardgen.layout.svg.allowlist import is_listed
from cardgen.layout.svg.document import parse_svg
from tests.support.cards import Card
from tests.support.games import coded, layout_of, make_game, write
from tests.support.svgs import differing_pixels, drawing, in_cardgen, in_chromium, random_drawing

SQUARE = 'x="20" y="20" width="60" height="60"'
BLEND = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
VECTORS = {
    "game-icons.net": '<path d="M0 0h100v100H0z"/><g class="" transform="translate(0,0)" style="">'
    '<path d="M20 20c30-20 60 10 50 40l-30 9z" fill="#fff" fill-opacity="1"/></g>',
    "a gradient": f'{BLEND}<rect {SQUARE} fill="url(#g)"/>',
    "a variable": f'<rect {SQUARE} fill="var(--fill-0, teal)"/>',
    "an editor's notes": f'<metadata><a xmlns="urn:x"/></metadata><rect xmlns:i="urn:i" i:label="a" {SQUARE}/>',
    "a line icon": '<g fill="none" stroke="#000" stroke-width="8"><polyline points="20 50 40 70 80 30"/></g>',
    "nothing": "",
}
PICTURES = {
    "a dash offset": '<circle cx="50" cy="50" r="35" fill="none" stroke="red" stroke-width="20" '
    'stroke-dasharray="220" stroke-dashoffset="165"/>',
    "a missing filter": f'<rect {SQUARE} style="fill:none;stroke:black;stroke-width:6;filter:url(#gone)"/>',
    "a long mitre": '<path d="M45 90 50 50 55 90" fill="none" stroke="red" stroke-width="8" stroke-miterlimit="10"/>',
    "a turned gradient": f'{BLEND}<rect {SQUARE} fill="url(#g)" transform="rotate(20 50 50)"/>',
    "a filled polyline": '<polyline points="10 10 90 30 40 90"/>',
    "a symbol": '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol><use href="#s" width="60"/>',
    "an inner svg": f'<svg {SQUARE} viewBox="0 0 1 1"><circle r="1.2"/></svg>',
    "a variable under a mask": f'<style>svg{{--a:teal}}</style><g opacity=".5"><rect {SQUARE} fill="var(--a)"/></g>',
    "a hidden use": f'<defs><rect id="r" {SQUARE}/></defs><use href="#r" display="none"/><circle r="20"/>',
    "a slow filter": '<filter id="f"><feMorphology operator="dilate" radius="1"/></filter>'
    '<circle cx="50" cy="50" r="40" filter="url(#f)"/>',
}
BEYOND = {
    "foreignObject": '<foreignObject width="90" height="90"><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>',
    "non-scaling-stroke": f'<rect {SQUARE} stroke="red" vector-effect="non-scaling-stroke"/>',
    "flowRoot": "<flowRoot><flowPara>Hi</flowPara></flowRoot>",
    "circle()": f'<rect {SQUARE} style="clip-path:circle(30%)"/>',
    "pathLength": '<circle cx="50" cy="50" r="30" stroke="red" pathLength="100" stroke-dasharray="25 75"/>',
    "@media": f"<style>@media screen{{rect{{fill:red}}}}</style><rect {SQUARE}/>",
    "Georgia": '<text y="40" font-family="Georgia">Hello</text>',
    "ក": '<text y="40">កម្ពុជា</text>',
}


@pytest.fixture
def small_pictures(monkeypatch):
    """A ninth of the usual pixels, which is still more than is measured."""
    monkeypatch.setattr(raster, "PIXELS", raster.PIXELS // 3)


def drawn(sources):
    return {source: in_cardgen(source) for source in sources}


def wrongly_drawn(drawings, most=200):
    pairs = zip(drawings.items(), in_chromium(drawings), strict=True)
    return [
        source for (source, (ours, _, faults)), theirs in pairs if not faults and differing_pixels(ours, theirs) > most
    ]


@pytest.mark.parametrize(("cases", "stays_vector"), [(VECTORS, True), (PICTURES, False)], ids=["vectors", "pictures"])
def test_drawings_agree_with_chromium_and_have_no_message(cases, stays_vector, small_pictures):
    drawings = drawn(map(drawing, cases.values()))
    assert [about[1:] for about in drawings.values()] == [(stays_vector, ())] * len(cases)
    assert wrongly_drawn(drawings) == []


def test_random_drawings_that_stay_vectors_agree_with_chromium():
    sources = [each for each in map(random_drawing, range(600)) if is_listed(parse_svg(each.encode(), "a.svg"))]
    assert len(sources) > 60
    assert wrongly_drawn(drawn(sources)) == []


def test_random_drawings_that_become_pictures_agree_with_chromium(small_pictures):
    sources = [each for each in map(random_drawing, range(20)) if not is_listed(parse_svg(each.encode(), "a.svg"))]
    # resvg rounds a size such as 30mm to whole pixels, which moves edges by up to 0.4%.
    assert wrongly_drawn(drawn(sources), most=600) == []


def printed(content, **top):
    write("game/a.svg", drawing(content))
    return Card({"art": {"image": "a.svg", "box": [5, 5, 50, 50]}}, **top)


@pytest.mark.parametrize("what", BEYOND)
def test_what_cannot_be_drawn_is_named(what, small_pictures):
    (warning,) = printed(BEYOND[what]).result.diagnostics
    assert (warning.severity, what in warning.message, "a.svg" in warning.message) == ("warning", True, True)


@pytest.mark.parametrize("family", ['font-family="Georgia, title"', 'style="font: 20px Title"'])
def test_text_uses_the_games_fonts_and_then_ours(family, small_pictures):
    def width(card):
        left, _, right, _ = card.area("red", 90)
        return right - left

    text = f'<text y="40" font-size="20" fill="red" {family}>Hello</text>'
    ours = printed(text)
    shutil.copy(bundled("fonts", "barlow-condensed", "BarlowCondensed_700Bold.ttf"), "game/mine.ttf")
    own = printed(text, fonts={"title": "mine.ttf"})
    assert coded(ours.result, "unsupported-svg")
    assert (own.result.diagnostics, width(own) < 0.9 * width(ours)) == ((), True)


def test_ctrl_c_answers_while_a_drawing_is_under_way():
    blurs = '<feTurbulence baseFrequency=".1" numOctaves="20"/>' * 200
    write("game/a.svg", drawing(f'<filter id="f">{blurs}</filter><rect {SQUARE} filter="url(#f)"/>'))
    make_game(layout=layout_of(art={"image": "a.svg"}))
    script = "import signal; from cardgen.cli import main; signal.signal(2, signal.default_int_handler); main()"
    with subprocess.Popen([sys.executable, "-c", script, "build", "game"], start_new_session=True) as build:
        while not subprocess.run(["pgrep", "-g", str(build.pid), "-f", "resvg_process"], capture_output=True).stdout:
            assert build.poll() is None
            time.sleep(0.05)
        build.send_signal(signal.SIGINT)
        assert build.wait() == 130
    assert not Path("output").exists()
