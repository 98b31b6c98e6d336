"""The bundled games, loaded and laid out once for all the tests of a process. No test may change them."""

from functools import cache

from cardgen.core.diagnostics import Report
from cardgen.core.resources import bundled
from cardgen.layout.renderer import Layouts, Renderer
from cardgen.project.load import LoadOptions, load_game


@cache
def bundled_game(name, *variants):
    return load_game(bundled("data", name, "game.yaml"), LoadOptions(variants=variants), Report())


@cache
def bundled_renderer(name, lang, *variants):
    report = Report()
    return Renderer(Layouts(bundled_game(name, *variants), report), lang, report)


@cache
def bundled_pieces(name, lang, *variants):
    renderer = bundled_renderer(name, lang, *variants)
    pieces = tuple(renderer.pieces())
    assert not renderer.report.errors
    return pieces
