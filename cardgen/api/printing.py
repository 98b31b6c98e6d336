"""A game's pieces → the pages of each home-printing file. `build`, `check` and the preview share this."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any, NamedTuple

from cardgen import units
from cardgen.api.run import as_usage
from cardgen.diagnostics import InputError, Report
from cardgen.frames import Page, Piece
from cardgen.layout.pieces import Renderer
from cardgen.project.context import own_word
from cardgen.project.model import Game
from cardgen.project.settings import user_print_settings
from cardgen.project.spec import BACKS, PrintSpec
from cardgen.sheets.dice import Die, dice_pages
from cardgen.sheets.grid import Lettering, SheetSettings
from cardgen.sheets.impose import impose, plan_sheets
from cardgen.typeset.labels import Labels


class Printout(NamedTuple):
    """One file. A die's face counts once as a sticker and once in a net."""

    kind: str
    pieces: Sequence[Piece]
    settings: SheetSettings
    pages: Callable[[], Iterator[Page]]
    page_count: int


def print_arguments(low_ink: bool | None = None, **typed: Any) -> PrintSpec:
    parsers: dict[str, Callable[[Any], Any]] = {
        "paper": units.parse_paper,
        "backs": lambda mode: units.parse_choice(mode, BACKS),
        "gap": units.parse_distance,
        "bleed": units.parse_bleed,
        "margin": units.parse_distance,
        "grid": units.parse_grid,
        "back_offset": units.parse_offset,
    }
    parsed = {}
    for name, value in typed.items():
        with as_usage(name.replace("_", "-")):
            parsed[name] = None if value is None else parsers[name](value)
    return PrintSpec(low_ink=low_ink, **parsed)


def print_spec(game: Game, asked: PrintSpec, report: Report) -> PrintSpec:
    """Arguments win over the game's settings, and those over the user's."""
    return asked.over(game.spec.print.over(user_print_settings(report)))


def sheet_settings(spec: PrintSpec) -> SheetSettings:
    if spec.scale is not None and not 80 <= spec.scale <= 120:
        raise InputError("bad-value", f"a printer's scale of {spec.scale:g}% is not plausible", "write 80 to 120")
    stated = {each.name: value for each in fields(SheetSettings) if (value := getattr(spec, each.name)) is not None}
    return SheetSettings(**stated)


def kind_of(game: Game, piece: Piece) -> str:
    spec = game.sets[piece.set].spec
    return "dice" if spec.dice else spec.kind or ("cards" if piece.face.shape == "rect" else "tokens")


def dice_of(game: Game, pieces: Sequence[Piece]) -> dict[str, Die]:
    """The whole dice among the pieces, by name."""
    by_key = {piece.key: piece for piece in pieces}
    dice = {}
    for card_set in game.sets.values():
        if spec := card_set.spec.dice:
            for name, cards in card_set.dice().items():
                if len(faces := [by_key[card.key] for card in cards if card.key in by_key]) == 6:
                    copies = min(by_key[card.key].copies // card.copies for card in cards)
                    edge = spec.edge or faces[0].face.width
                    dice[f"{card_set.name}/{name}"] = Die(
                        faces, copies, edge, "stickers" in spec.print, "nets" in spec.print
                    )
    return dice


def lettering_for(renderer: Renderer) -> Lettering:
    game, lang = renderer.game, renderer.lang
    titles = game.texts("sets.", lang), game.texts("decks.", lang)

    def set_title(piece: Piece) -> str:
        return titles[1][piece.deck] if piece.deck else titles[0][piece.set]

    return Lettering(game.text("title", lang), Labels(renderer.shaper), partial(own_word, game, lang), set_title)


def printouts(renderer: Renderer, pieces: Sequence[Piece], settings: SheetSettings) -> Iterator[Printout]:
    game, lettering = renderer.game, lettering_for(renderer)
    deck_order = {name: index for index, name in enumerate(game.decks)}
    by_kind: dict[str, list[Piece]] = {}
    for piece in sorted(pieces, key=lambda piece: deck_order.get(piece.deck, len(deck_order))):
        by_kind.setdefault(kind_of(game, piece), []).append(piece)
    for kind, own in by_kind.items():
        if kind == "dice":
            dice = list(dice_of(game, own).values())
            whole = {face.key for die in dice for face in die.faces}
            loose = [piece for piece in own if piece.key not in whole]
            pages = list(dice_pages(dice, loose, settings, lettering))
            times = {face.key: die.stickers + die.nets for die in dice for face in die.faces}
            counted = [replace(piece, copies=piece.copies * times.get(piece.key, 1)) for piece in own]
            yield Printout(kind, counted, replace(settings, backs="none"), partial(iter, pages), len(pages))
        else:
            sheets = plan_sheets(own, settings if kind == "cards" else replace(settings, grid=None))
            count = sum(2 if sheet.settings.backs.startswith("duplex") else 1 for sheet in sheets)
            used = settings if any(piece.back for piece in own) else replace(settings, backs="none")
            yield Printout(kind, own, used, partial(impose, sheets, lettering), count)
