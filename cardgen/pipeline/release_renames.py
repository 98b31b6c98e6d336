"""Finds the sets, columns and cards that only have another name than in an earlier release."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.pipeline.release_file import Release, ReleasedEdition, ReleasedPiece
from cardgen.project.model import Game
from cardgen.project.spec import BOXES

Design = Sequence[ReleasedPiece]  # One card, once for each deck that has it.
Key = tuple[str, str]  # A set and an id.
Designs = dict[Key, Design]
_MOST_PAIRS_TRIED = 250_000


def designs_of(edition: ReleasedEdition) -> Designs:
    found: dict[Key, list[ReleasedPiece]] = {}
    for piece in edition.pieces:
        found.setdefault((piece.set, piece.id), []).append(piece)
    return dict(found)


def _values(piece: ReleasedPiece) -> dict[str, object]:
    return {**piece.cells, **piece.effects}


def _likeness(old: ReleasedPiece, new: ReleasedPiece) -> float:
    """The share of their values that two cards have in common."""
    if old.set != new.set or old.face == new.face:
        return float(old.set == new.set)
    before, after = _values(old), _values(new)
    return sum(before[key] == after.get(key) for key in before) / max(len(before | after), 1)


class Renames(NamedTuple):
    cards: dict[Key, Key]  # The old key of each new one.
    columns: dict[str, dict[str, str]]  # By a set's old name, the new heading of each old one.

    def with_new_headings(self, designs: Designs) -> Designs:
        def renamed(piece: ReleasedPiece) -> ReleasedPiece:
            headings = self.columns.get(piece.set, {})
            cells = {headings.get(heading, heading): text for heading, text in piece.cells.items()}
            effects = {headings.get(heading, heading): own for heading, own in piece.effects.items()}
            return replace(piece, cells=cells, effects=effects)

        return {key: [renamed(piece) for piece in design] for key, design in designs.items()}


def _columns(pairs: Sequence[tuple[ReleasedPiece, ReleasedPiece]]) -> dict[str, str]:
    """A column that is gone has become a new one if at least half of the cards have the same value in both."""
    rows = [(_values(old), _values(new)) for old, new in pairs]
    before, after = ({heading: None for row in rows for heading in row[side]} for side in (0, 1))
    shares = {}
    for gone in (heading for heading in before if heading not in after):
        for come in (heading for heading in after if heading not in before):
            same = [old.get(gone) == new.get(come) for old, new in rows if gone in old or come in new]
            shares[gone, come] = sum(same) / len(same)
    found: dict[str, str] = {}
    for gone, come in sorted(shares, key=shares.__getitem__, reverse=True):
        if shares[gone, come] >= 0.5 and gone not in found and come not in found.values():
            found[gone] = come
    return found


def _cards(game: Game, gone: Designs, come: Designs) -> dict[Key, Key]:
    """A card without an id of its own gets another when its name changes."""
    pairs: dict[Key, Key] = {}
    own_ids = {(name, card.id) for name, own in game.sets.items() for card in own.designs if own.has_own_id(card)}
    unnamed = {key: design for key, design in come.items() if key not in own_ids and key[0] in game.sets}
    if len(gone) * len(unnamed) > _MOST_PAIRS_TRIED:
        return {}
    for key, (new, *_) in unnamed.items():
        # Two cards with different names are one only if nothing else tells them apart.
        least = max(1 - 1.01 / max(len(new.cells | new.effects), 1), 0.6)
        alike = [old for old, design in gone.items() if _likeness(design[0], new) >= least]
        if len(alike) == 1 and alike[0] not in pairs.values():
            pairs[key] = alike[0]
    return pairs


def renames_since(previous: Release, now: Mapping[str, ReleasedEdition], game: Game) -> Renames:
    """They are judged in one language, the first that both have, so that the notes agree in all."""
    for lang in game.languages:
        if lang in now and (then := previous.edition_in(game, lang)):
            return _renames(designs_of(then), designs_of(now[lang]), game)
    return Renames({}, {})


def _renames(old: Designs, new: Designs, game: Game) -> Renames:
    gone = {key: design for key, design in old.items() if key not in new}
    come = {key: design for key, design in new.items() if key not in old}
    setless = {key[1]: key for key in gone if key[0] not in game.sets and key[0] != BOXES}
    moved = {key: setless.pop(key[1]) for key in come if key[1] in setless}  # Their set has a new name.
    by_set: dict[str, list[tuple[ReleasedPiece, ReleasedPiece]]] = {}
    for key, design in new.items():
        if earlier := old.get(moved.get(key, key)):
            by_set.setdefault(earlier[0].set, []).append((earlier[0], design[0]))
    renames = Renames(moved, {name: _columns(pairs) for name, pairs in by_set.items()})
    return renames if moved else renames._replace(cards=_cards(game, renames.with_new_headings(gone), come))
