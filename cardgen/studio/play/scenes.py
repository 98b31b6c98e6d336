"""A match and a viewer → the scene that the page draws. It holds nothing that the viewer may not know."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from cardgen.engine.choices import DONE, Option, Several
from cardgen.engine.inventory import Piece
from cardgen.engine.log import Told, pieces_in
from cardgen.engine.screen import ScreenViewer, parts_of, seats_in
from cardgen.engine.state import State, Zone
from cardgen.engine.telling import ROLLED, SHUFFLED, TURN
from cardgen.studio.answers.play import (
    Ending,
    LogLine,
    Question,
    SceneMove,
    SceneOption,
)
from cardgen.studio.play.scene_zones import ZoneMaker, zone_id

Events = Sequence[tuple[Any, ...]]
_MOST_BEATS, _FEW_GROUPS = 6, 3


def _starts_a_turn(event: tuple[Any, ...]) -> bool:
    return isinstance(event, Told) and event.words == TURN


def beats_of(viewer: ScreenViewer, events: Events) -> list[list[SceneMove]]:
    """A beat ends with a turn, or before a piece moves on from where it was just seen to land, as a trick does."""
    beats: list[list[SceneMove]] = [[]]
    landed: set[str] = set()
    for starts_a_turn, alike in groupby(events, _starts_a_turn):
        if starts_a_turn:
            beats.append([])
            landed.clear()
        for piece, source, to in viewer.moves(list(alike)):
            move: SceneMove = {"look": piece.key if piece else "", "source": zone_id(source), "to": zone_id(to)}
            if move["source"] == move["to"]:
                continue
            if move["source"] in landed:
                beats.append([])
                landed.clear()
            beats[-1].append(move)
            if piece:
                landed.add(move["to"])
    filled = [beat for beat in beats if beat]
    rest = [move for beat in filled[_MOST_BEATS - 1 :] for move in beat]
    return [*filled[: _MOST_BEATS - 1], rest] if rest else filled


def _is_about_a_group(option: Any) -> bool:
    return isinstance(option, Option) and isinstance(option.first, list)


class SceneMaker(ZoneMaker):
    # The viewer's own choice. The zones must have been made first, as they number the pieces.

    def _targets(self, value: Any) -> list[str]:
        numbers = self.viewer.numbers
        pieces = [f"piece:{numbers[piece]}" for piece in pieces_in(value) if piece in numbers]
        zones = [f"zone:{zone_id(part)}" for part in parts_of(value) if isinstance(part, Zone)]
        return list(dict.fromkeys([*pieces, *zones, *(f"seat:{seat}" for seat in seats_in(value))]))

    def _leads(self, option: Any) -> list[str]:
        """Of an option in words, such as an attack, the first thing that it names. Of a group, any of its pieces."""
        parts = option[1:] if isinstance(option, Option) else [option]
        return next(filter(None, map(self._targets, parts)), [])

    def _options(self, options: Sequence[Any]) -> list[SceneOption]:
        """A few options that say in words what a whole group does, such as "let these dice go", are only buttons."""
        has_few_groups = sum(map(_is_about_a_group, options)) <= _FEW_GROUPS
        return [
            {
                "label": seen["label"],
                "targets": self._targets(option),
                "leads": [] if has_few_groups and _is_about_a_group(option) else self._leads(option),
                "is_only_a_piece": isinstance(option, Piece),
                "is_done": option is DONE,
            }
            for option, seen in zip(options, self.viewer.options(options), strict=True)
        ]

    def question(self, seat: int, ticket: str, hints: Mapping[str, int | None]) -> Question:
        choice, part = self.match._choice_of(seat), self.match._open_part_of(seat)
        assert choice
        return {
            "ticket": ticket,
            "text": self.viewer.question(choice),
            "about": self._targets(choice.about) if "{" in self.wording.words(choice.question) else [],
            "options": self._options(choice.options),
            "picked": self._options(part.picked if part else []),
            "takes_several": bool(part and isinstance(part.asked, Several)),
            "needs": part._least if part else 1,
            "hint": hints.get(ticket),
            "is_hint_coming": ticket in hints and hints[ticket] is None,
        }

    # What has happened

    def beats(self, events: Events) -> list[list[SceneMove]]:
        beats = beats_of(self.viewer, events)
        for move in (move for beat in beats for move in beat if move["look"]):
            self.face(move["look"])
        return beats

    def shaken(self, events: Events) -> list[str]:
        """The zones that were shuffled, or whose dice were rolled."""
        zones: list[Zone | None] = []
        for told in (event for event in events if isinstance(event, Told)):
            if told.words == SHUFFLED:
                zones.append(told.values[0])
            elif told.words == ROLLED:
                places = map(self.match.state.place_of, pieces_in(told.values))
                zones += (zone for zone in places if zone is not None and self.viewer.sees(zone))
        return sorted(set(map(zone_id, zones)))

    def named(self, events: Events) -> list[str]:
        """The pieces that the log speaks of and that lay in the open all along, such as an attacker and its target."""
        state, viewer = self.match.state, self.viewer
        moved = {event[0] for event in events if not isinstance(event, Told)}
        named = (piece for _, pieces in viewer.lines(events) for piece in pieces if piece not in moved)
        if not isinstance(state, State):
            return []
        return self._targets(
            [piece for piece in named if getattr(state.place_of(piece), "_viewers", 0) == state._everyone]
        )

    def lines(self, events: Events, step: int) -> Iterator[LogLine]:
        turns = list(filter(_starts_a_turn, events))
        headings = {text for text, _ in self.viewer.lines(turns)}
        for text, pieces in self.viewer.lines(events):
            looks = [self.face(key) for key in dict.fromkeys(piece.key for piece in pieces)]
            yield {"text": text, "looks": looks, "step": step, "is_heading": text in headings}

    def ending(self) -> Ending | None:
        outcome, scores = self.match.outcome, self.match.table._scores
        if outcome is None:
            return None
        winners = [int(seat) for seat in outcome.winners]
        return {"text": self.wording.words(outcome.ending), "winners": winners, "scores": list(scores or ())}
