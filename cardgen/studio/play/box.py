"""A game as a table needs it: loaded with its variants, laid out in one language, and with its rules made."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import is_dataclass, replace
from functools import cached_property

from cardgen.checks.play import load_series
from cardgen.core.diagnostics import Report
from cardgen.core.names import digest
from cardgen.engine.loading import RulesSource, find_rules
from cardgen.engine.protocol import Rules
from cardgen.frames import Face, RenderedPiece
from cardgen.pipeline.policy import RECORD
from cardgen.pipeline.prepare import prepare
from cardgen.project.read_steps import program_of
from cardgen.studio.answers.play import Guide, Look
from cardgen.studio.history import GamePlace
from cardgen.studio.play.guide import guide_to
from cardgen.studio.play.looks import Pictures
from cardgen.studio.problems import raise_first_error
from cardgen.studio.sides import in_mm
from cardgen.studio.snapshot import Snapshot


def _as_written(value: object) -> object:
    """Without the keys that are blank, so that a key which a later cardgen adds makes no difference."""
    if is_dataclass(value):
        value = vars(value)
    if isinstance(value, Mapping):
        parts = {str(key): _as_written(part) for key, part in value.items()}
        return {key: part for key, part in parts.items() if part}
    if isinstance(value, list | tuple):
        return [_as_written(part) for part in value]
    return "" if value is None or value is False else str(value)


class GameBox:
    """`faces` and `backs` are by a piece's key, which is `set/id`. A piece with no printed back has a plain one."""

    def __init__(self, place: GamePlace, lang: str, variants: Sequence[str], pictures: Pictures) -> None:
        self.snapshot = Snapshot(place.path, replace(place.options, variants=tuple(variants)), 0)
        self.variants, self._pictures, self._is_outdated = list(variants), pictures, False
        self.lang = self.snapshot.language(lang)
        self.faces: dict[str, Look] = {}
        self.backs: dict[str, Look] = {}
        self.sides_in_decks: dict[tuple[str, str], tuple[Look, Look]] = {}  # Face and back, by deck and key.
        self._guide: Guide | None = None

    def lay_out(self) -> None:
        """It raises the game's first error, if the cards cannot be drawn."""
        report = Report()
        source = self.snapshot.source_for(report)
        raise_first_error(report)
        assert source
        self.game, self.edition = source.game, prepare(source, self.lang, RECORD)
        raise_first_error(report)
        pieces = [piece for piece in self.edition.with_upright_backs() if piece.set in self.game.sets]
        addresses = self._pictures.addresses({face for piece in pieces for face in piece.sides})

        def look(piece: RenderedPiece, face: Face, name: str, picture: str) -> Look:
            kind, size = self.edition.kind_of(piece), in_mm((face.width, face.height))
            return {"name": name, "picture": picture, "size": size, "kind": kind, "is_cut_out": face.shape != "rect"}

        for piece in pieces:
            self.faces[piece.key] = look(piece, piece.face, piece.name, addresses[piece.face])
            self.backs[piece.key] = look(
                piece, piece.back or piece.face, "", addresses[piece.back] if piece.back else ""
            )
            self.sides_in_decks[piece.deck, piece.key] = self.faces[piece.key], self.backs[piece.key]

    @property
    def addresses(self) -> list[str]:
        sides = self.sides_in_decks.values()
        looks = [back for _, back in sides] + [face for face, _ in sides]
        looks += self._guide["pages"] if self._guide else []
        return [look["picture"] for look in looks if look["picture"]]

    def guide(self) -> Guide:
        """It is made when someone first asks, since a rulebook takes a while to lay out."""
        self._guide = self._guide or guide_to(self.edition, self._pictures)
        return self._guide

    @cached_property
    def order(self) -> dict[str, int]:
        """Each piece's place in the game's tables, by which a hand is sorted."""
        return {key: place for place, key in enumerate(self.faces)}

    def is_outdated(self) -> bool:
        """Whether any of its files has changed since it was loaded."""
        self._is_outdated = self._is_outdated or bool(self.snapshot.reads.renew())
        return self._is_outdated

    @cached_property
    def _designs_by_back(self) -> Counter[str]:
        return Counter(look["picture"] for look in self.backs.values())

    def back_of(self, keys: Iterable[str]) -> Look:
        """The back for a hidden piece that may be any of these. One that only a single design has would betray it."""
        backs = [self.backs[key] for key in keys if key in self.backs]
        counts = Counter((look["picture"], *look["size"]) for look in backs)
        commonest = max(sorted(counts), key=counts.__getitem__, default=None)
        look = next((look for look in backs if (look["picture"], *look["size"]) == commonest), None)
        if look is None:
            return {"name": "", "picture": "", "size": [63, 88], "kind": "cards", "is_cut_out": False}
        return look if self._designs_by_back[look["picture"]] > 1 else {**look, "picture": ""}

    @cached_property
    def rules_source(self) -> RulesSource:
        return find_rules(self.game)

    @cached_property
    def rules(self) -> Rules:
        """This runs the game's own rules.py."""
        report = Report()
        prepared = load_series(self.game, report)
        raise_first_error(report)
        assert prepared
        return prepared[1]

    @cached_property
    def card_prints(self) -> dict[str, str]:
        """A digest of each card's cells, by its key, from which a saved match can tell which cards have changed."""
        return {card.key: digest(repr(_as_written([card.copies, card.values])), 8) for card in self.game.cards()}

    def changed_since(self, card_prints: Mapping[str, object]) -> list[str]:
        """The names of the cards that differ, are new or have gone."""
        keys = [key for key in {**card_prints, **self.card_prints} if card_prints.get(key) != self.card_prints.get(key)]
        return [self.faces[key]["name"] if key in self.faces else key for key in keys]

    @cached_property
    def fingerprint(self) -> str:
        """Of the cards' cells and the rules. Layouts and pictures have no part in it."""
        cards = [(card.key, card.copies, dict(card.values)) for card in self.game.cards()]
        spec, program = self.game.spec, program_of(self.game, Report())
        steps_in_python = [file.text for file in program.python_files.values()] if program else []
        parts = [cards, spec.play, spec.effects, spec.rules and self.rules_source.text, *steps_in_python]
        return digest(repr(_as_written(parts)), 16)
