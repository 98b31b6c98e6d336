"""What the Game and Rules tabs show: game.yaml's values, and the names and cards that their lists offer."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.core.colours import parse_colour
from cardgen.core.diagnostics import InputError
from cardgen.core.names import fold
from cardgen.formats.editing.spelling import Plain
from cardgen.formats.tables import WORKBOOKS
from cardgen.formats.workbooks.reader import sheet_names
from cardgen.frames import Page
from cardgen.layout.column_roles import expression_for
from cardgen.pipeline.prepare import single_cards
from cardgen.project.common_verbs import common_vocabulary
from cardgen.project.effects import timings_of
from cardgen.project.model import CardSet, Game
from cardgen.project.spec import RULEBOOK, SetSpec
from cardgen.studio.answers.game import CardName, GameSettings, NamedThing, SetColumn, SetOverview
from cardgen.studio.forms.references import DEFINED_IN
from cardgen.studio.forms.values import value_in, values_of
from cardgen.studio.pictures import Pages
from cardgen.studio.sides import guides_of, in_mm
from cardgen.studio.snapshot import Snapshot
from cardgen.templates.records import as_text

_MOST_VALUES, _HEAD_BYTES = 60, 20_000


def card_names(game: Game) -> dict[str, list[CardName]]:
    """By set."""
    designs = [card for card_set in game.sets.values() for card in card_set.designs]
    uses = Counter(name for card in designs for name in {fold(card.id), fold(card.name)})
    names: dict[str, list[CardName]] = {name: [] for name in game.sets}
    for card in designs:
        called = card.id if uses[fold(card.id)] == 1 else card.key
        names[card.set].append({"key": card.key, "id": card.id, "called": called, "title": card.name or card.id})
    return names


def columns_in(card_set: CardSet) -> Iterator[SetColumn]:
    for key, heading in card_set.headings.items():
        cells = [card.values[key] for card in card_set.designs if card.values[key] != ""]
        values = list(dict.fromkeys(as_text(cell) for cell in cells if not isinstance(cell, tuple)))
        yield {
            "key": key,
            "heading": heading,
            "expression": expression_for(key),
            "is_number": bool(cells) and all(isinstance(cell, int | float) for cell in cells),
            "values": values if len(values) <= _MOST_VALUES else [],
        }


def _is_workbook(spec: SetSpec) -> bool:
    return isinstance(spec.cards, str) and Path(spec.cards).suffix.lower() in WORKBOOKS


def other_sheets(game: Game, spec: SetSpec) -> list[str]:
    """The tabs of a set's workbook that no set reads."""
    if isinstance(spec.cards, str) and _is_workbook(spec):
        with suppress(InputError):
            sheets = sheet_names(game.files.file(spec.cards))
            specs = (game.sets[name].spec if name in game.sets else own for name, own in game.spec.sets.items())
            read = {fold(own.sheet or sheets[0]) for own in specs if own.cards == spec.cards}
            return [sheet for sheet in sheets if fold(sheet) not in read]
    return []


def _kind(snapshot: Snapshot, name: str, spec: SetSpec) -> str:
    layouts = snapshot.layouts.sets.get(name)
    return "dice" if spec.dice else spec.kind or ("tokens" if layouts and layouts.shape != "rect" else "cards")


def _sets(snapshot: Snapshot, pages: Pages | None) -> Iterator[SetOverview]:
    game, cards = snapshot.game, card_names(snapshot.game)
    renderer = single_cards(snapshot.layouts, game.languages[0])
    for name, spec in game.spec.sets.items():
        card_set, picture, outline, size = game.sets.get(name), "", "", []
        if pages is not None and card_set and card_set.designs and name in snapshot.layouts.sets:
            with suppress(InputError):
                face = renderer.piece((card_set.cards or card_set.designs)[0]).face
                picture, size = pages.add(Page(face.width, face.height, face.items)), in_mm((face.width, face.height))
                outline = guides_of(face)["trim_path"]
        yield {
            "name": name,
            "title": game.text(f"sets.{name}", game.languages[0]),
            "kind": _kind(snapshot, name, spec),
            "file": str(spec.cards) if isinstance(spec.cards, str) else "",
            "is_workbook": _is_workbook(spec),
            "other_sheets": other_sheets(game, spec),
            "picture": picture,
            "size": size,
            "outline": outline,
            "pieces": card_set.pieces if card_set else 0,
            "cards": cards.get(name, []),
            "columns": list(columns_in(card_set)) if card_set else [],
        }


def _is_layout(path: Path) -> bool:
    """Tables, words and verbs may be YAML files too."""
    with suppress(OSError), path.open("rb") as file:
        return bool(re.search(rb"(?im)^(elements|extends):", file.read(_HEAD_BYTES)))
    return False


def _names(game: Game, values: Plain) -> dict[str, list[NamedThing]]:
    def things(names: Iterable[str], prefix: str = "") -> list[NamedThing]:
        titles = game.texts(f"{prefix}.", game.languages[0]) if prefix in ("sets", "decks") else {}
        return [{"name": name, "title": titles.get(name, name)} for name in names]

    names = {}
    for place, kind in DEFINED_IN.items():
        entries = value_in(values, place.split("."))
        names[kind] = things(entries if isinstance(entries, dict) else (), place.partition(".")[0])
    files = (path for folder in game.layout_folders[:-1] for path in sorted(folder.glob("*.yaml")))
    names["layout"] = things(path.name for path in files if game.files.is_own(path) and _is_layout(path))
    names["rulebook"] = things([RULEBOOK] if game.spec.rulebook else [])
    names["font"] = things(["sans", "condensed", *game.spec.fonts])
    names["common verb"] = things(common_vocabulary().verbs)
    names["timing"] = things(timings_of(game.vocabulary))
    names["column"] = things({heading: None for own in game.sets.values() for heading in own.headings.values()})
    return names


def _colours(game: Game) -> dict[str, str]:
    colours = {}
    for name, typed in game.spec.palette.items():
        with suppress(InputError):
            colours[str(name)] = parse_colour(game.spec.palette.get(typed, typed)).hex
    return colours


def overview_of(snapshot: Snapshot, pages: Pages | None) -> GameSettings:
    """Without `pages` to hold them, the sets get no pictures."""
    game = snapshot.game
    values = values_of(game)
    return {
        "version": snapshot.version,
        "values": values,
        "names": _names(game, values),
        "colours": _colours(game),
        "sets": list(_sets(snapshot, pages)),
        "decks": {name: {card.key: card.copies for card in deck.cards} for name, deck in game.decks.items()},
    }
