"""Each rule is shown a file that breaks it."""

from dataclasses import replace
from pathlib import Path

import pikepdf
import pytest
from pikepdf import Name

import cardgen
from cardgen.checks.preflight import preflight_images, preflight_pdf
from cardgen.export.press import separation
from cardgen.export.targets.package import ExpectedPage, WrittenPdf
from cardgen.export.targets.presets import Preset
from tests.support.games import file_of, layout_of, make_game, only_error
from tests.support.pdfs import MM
from tests.support.pictures import save

PRESET = Preset(output="pdfx1a", ink_limit=240)
PROMISED = [ExpectedPage(name, (63 * MM, 88 * MM), (69 * MM, 94 * MM), len(name), 3 * MM) for name in ("Owl", "Badger")]


def draws(operators):
    def change(pdf):
        page = pdf.pages[0]
        page.Contents = pdf.make_stream(page.Contents.read_bytes() + operators)

    return change


def with_picture(space, pixel, side):
    def change(pdf):
        entries = {"Subtype": Name.Image, "Width": side, "Height": side, "BitsPerComponent": 8, "ColorSpace": space}
        pdf.pages[0].Resources.XObject.Extra = pdf.make_stream(pixel * side * side, **entries)
        draws(b" q 7.2 0 0 7.2 50 50 cm /Extra Do Q")(pdf)

    return change


def with_form_shown_small_and_large(pdf):
    entries = {"Subtype": Name.Image, "Width": 30, "Height": 30, "BitsPerComponent": 8, "ColorSpace": Name.DeviceCMYK}
    inside = {"/XObject": {"/Picture": pdf.make_stream(bytes(4 * 30 * 30), **entries)}}
    form = pdf.make_stream(b"/Picture Do", Subtype=Name.Form, BBox=[0, 0, 1, 1], Resources=inside)
    pdf.pages[0].Resources.XObject.Extra = form
    draws(b" q 7.2 0 0 7.2 50 50 cm /Extra Do 2 0 0 2 0 0 cm /Extra Do Q")(pdf)


def with_dark_gradient(pdf):
    function = {"/FunctionType": 2, "/Domain": [0, 1], "/N": 1, "/C0": [0] * 4, "/C1": [0.61] * 4}
    shading = pikepdf.Dictionary(ShadingType=2, ColorSpace=Name.DeviceCMYK, Coords=[0, 0, 9, 9], Function=function)
    pdf.pages[0].Resources.Shading = {"/Dark": pdf.make_indirect(shading)}
    draws(b" /Dark sh")(pdf)


def with_alpha(pdf):
    pdf.pages[0].Resources.ExtGState = {"/Half": {"/ca": 0.5}}
    draws(b" /Half gs")(pdf)


def without_font_file(pdf):
    for each in pdf.objects:
        if isinstance(each, pikepdf.Dictionary) and "/FontFile2" in each:
            del each.FontFile2


def shifted_left(pdf):
    page = pdf.pages[0]
    page.Contents = pdf.make_stream(b"1 0 0 1 -10 0 cm " + page.Contents.read_bytes())


def sets(key, value):
    return lambda pdf: pdf.pages[0].obj.__setitem__(key, value)


@pytest.fixture
def sound():
    make_game("name\nOwl\nBadger\n", layout_of(name={"text": "{{ card.name }}", "box": [5, 5, 50, 10]}))
    return file_of(cardgen.export_game("game", to="pdfx1a"))


def broken_rules(path, preset=PRESET):
    written = WrittenPdf("cards", Path(path), PROMISED, lambda *_: 100)
    return [verdict.rule for verdict in preflight_pdf(written, preset) if not verdict.passed]


@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ("standard", lambda pdf: pdf.Root.__delitem__("/OutputIntents")),
        ("standard", lambda pdf: pdf.docinfo.__delitem__("/GTS_PDFXVersion")),
        ("standard", lambda pdf: pdf.docinfo.__delitem__("/Trapped")),
        ("standard", sets("/Annots", [])),
        ("page size", sets("/TrimBox", [2 * MM, 2 * MM, 67 * MM, 92 * MM])),
        ("boxes", sets("/MediaBox", [0, 0, 68 * MM, 94 * MM])),
        ("page order", lambda pdf: pdf.pages.reverse()),
        ("page order", lambda pdf: pdf.pages.__delitem__(1)),
        ("fonts", without_font_file),
        ("colour spaces", draws(b" 1 0 0 rg 50 50 9 9 re f")),
        ("colour spaces", with_picture(Name.DeviceRGB, b"\0\0\0", 30)),
        ("transparency", with_alpha),
        ("picture resolution", with_picture(Name.DeviceCMYK, b"\0\0\0\0", 29)),
        ("picture resolution", with_form_shown_small_and_large),
        ("ink", with_dark_gradient),
        ("ink", draws(b" 0.61 0.6 0.6 0.6 k 50 50 9 9 re f")),
        ("ink", with_picture(Name.DeviceCMYK, b"\xff\xff\xff\0", 30)),
        ("safe margin", shifted_left),
    ],
)
def test_a_file_that_breaks_one_rule_fails_that_rule(sound, rule, change):
    assert broken_rules(sound) == []
    with pikepdf.open(sound) as pdf:
        change(pdf)
        pdf.save("broken.pdf")
    assert broken_rules("broken.pdf") == [rule]


def test_a_file_of_the_other_standard_or_with_unwanted_fonts_fails(sound):
    assert broken_rules(sound, replace(PRESET, output="pdfx4")) == ["standard"]
    assert broken_rules(sound, replace(PRESET, outlines=True)) == ["fonts"]


@pytest.mark.parametrize(
    ("rule", "size", "mode"), [("pixels", (826, 1125), "RGB"), ("colour spaces", (825, 1125), "RGBA")]
)
def test_an_image_that_breaks_one_rule_fails_that_rule(rule, size, mode):
    verdicts = preflight_images([("card.png", save("card.png", size=size, mode=mode), (825, 1125))])
    assert [verdict.rule for verdict in verdicts if not verdict.passed] == [rule]


def test_a_file_that_fails_its_preflight_does_not_land(here, monkeypatch):
    monkeypatch.setattr(separation, "cap_ink", lambda picture, _limit: picture)
    # The table without a limit must not be remembered for other tests, nor one of theirs be used here.
    monkeypatch.setattr(separation, "_transforms", separation._transforms.__wrapped__)
    make_game(layout=layout_of(ground={"shape": "rect", "fill": "black"}))
    assert only_error(cardgen.export_game("game", to="drivethrucards")).message.startswith("ink: peak 3")
    assert not list(here.glob("output/**/*.pdf"))
