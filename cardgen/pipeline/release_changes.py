"""Two releases in one language → what changed between them, in words for playtesters."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import partial

from cardgen.core.diagnostics import as_typed
from cardgen.pipeline.release_file import Effects, ReleasedEdition, ReleasedPiece
from cardgen.pipeline.release_renames import Design, Renames, designs_of
from cardgen.project.context import own_word
from cardgen.project.model import Game
from cardgen.project.spec import BOXES
from cardgen.reports.patch_notes import Changes, Entry, Look
from cardgen.typeset.scripts import RIGHT_TO_LEFT


def changed_sections(before: Mapping[str, str], after: Mapping[str, str], word: Callable[[str], str]) -> list[str]:
    lines = [
        f"{name} ({word('changed' if name in before else 'added').lower()})"
        for name, text in after.items()
        if before.get(name) != text
    ]
    return lines + [f"{name} ({word('removed').lower()})" for name in before if name not in after]


def group_title(game: Game, lang: str, set_name: str, deck: str = "") -> str:
    """A set or deck of an earlier release may be gone. A box is in neither."""
    key = f"decks.{deck}" if deck else f"sets.{set_name}"
    if key in game.phrases:
        return "" if game.is_bare_table else game.text(key, lang)
    return deck or ("" if set_name == BOXES else set_name)


class _Comparison:
    def __init__(self, game: Game, lang: str, old_look: Callable[[str], Look], new_look: Callable[[str], Look]) -> None:
        self.game, self.lang, self.old_look, self.new_look = game, lang, old_look, new_look
        self.word = partial(own_word, game, lang)
        self.changes = Changes()
        self._backs: dict[tuple[str, str], list[ReleasedPiece]] = {}

    def _change(self, what: str, old: object, new: object) -> str:
        """Among right-to-left words, an arrow would point from the new value to the old."""
        line = f"{what}: {old} → {new}"
        if RIGHT_TO_LEFT.search(line):
            return f"{what}\n{self.word('before')}: {old}\n{self.word('after')}: {new}"
        return line

    def _values(self, prefix: str, before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[str]:
        blank = self.word("blank")
        for name in {**after, **before}:
            if before.get(name) != after.get(name):
                yield self._change(f"{prefix}{name}", before.get(name, blank), after.get(name, blank))

    def _effects(self, column: str, before: Effects, after: Effects) -> Iterator[str]:
        """Effects are matched by their verbs, so that a new first effect does not make all the others differ."""
        if before != after and sorted(map(as_typed, before)) == sorted(map(as_typed, after)):
            yield f"{column}: {self.word('new_order')}"
            return
        kept = SequenceMatcher(None, [*map(as_typed, before)], [*map(as_typed, after)], autojunk=False)
        for _, start, end, new_start, new_end in (step for step in kept.get_opcodes() if step[0] != "equal"):
            gone = before[start:end]
            for number, new in enumerate(after[new_start:new_end], new_start + 1):
                old = next((effect for effect in gone if effect.get("do") == new.get("do")), None)
                if old is None:
                    yield f"{column}: + {_effect_text(new)}"
                    continue
                gone.remove(old)
                place = f"{column} {number}" if len(after) > 1 else column
                yield from self._values(f"{place} ({new.get('do')}), ", old, new)
            yield from (f"{column}: − {_effect_text(old)}" for old in gone)

    def _copies(self, before: Design, after: Design) -> Iterator[str]:
        old, new = ({piece.deck: piece.copies for piece in design} for design in (before, after))
        for deck in old | new:
            if old.get(deck) != new.get(deck):
                where = f" ({group_title(self.game, self.lang, '', deck)})" if deck else ""
                yield self._change(f"{self.word('copies')}{where}", old.get(deck, 0), new.get(deck, 0))

    def _entry(self, piece: ReleasedPiece, lines: Sequence[str], *looks: Look) -> Entry:
        return Entry(piece.name, group_title(self.game, self.lang, piece.set), lines, looks)

    def alone(self, design: Design, look: Callable[[str], Look]) -> Entry:
        counts = [f"{group_title(self.game, self.lang, '', piece.deck)} ×{piece.copies}".strip() for piece in design]
        return self._entry(design[0], counts, look(design[0].face))

    def compare(self, before: Design, after: Design) -> None:
        earlier = {piece.deck: piece for piece in before}
        pairs = [(earlier[piece.deck], piece) for piece in after if piece.deck in earlier] or [(before[0], after[0])]
        old, new = next((pair for pair in pairs if pair[0].face != pair[1].face), pairs[0])
        lines = list(self._values("", old.cells, new.cells))
        for column in new.effects | old.effects:
            lines += self._effects(column, old.effects.get(column, []), new.effects.get(column, []))
        lines += self._copies(before, after)
        is_redrawn = old.made_from.get("picture") != new.made_from.get("picture") and "shown" not in new.made_from
        picture = [self.word("new_picture")] if is_redrawn and old.face != new.face else []
        if old.face != new.face:
            entry = self._entry(new, lines + picture, self.old_look(old.face), self.new_look(new.face))
            (self.changes.changed if lines else self.changes.new_look).append(entry)
        elif lines and old.back != new.back and old.back and new.back:
            self.changes.changed.append(self._entry(new, lines, self.old_look(old.back), self.new_look(new.back)))
            return
        elif lines:
            self.changes.changed.append(self._entry(new, lines, self.new_look(new.face)))
        for old, new in (pair for pair in pairs if pair[0].back != pair[1].back):
            self._backs.setdefault((old.back, new.back), []).append(new)

    def add_columns(self, renames: Renames) -> None:
        for set_name, headings in renames.columns.items():
            group = group_title(self.game, self.lang, set_name)
            for old, new in headings.items():
                line = self.word("renamed_column", old=old, new=new)
                self.changes.columns.append(f"{group}: {line}" if group else line)

    def add_backs(self) -> None:
        """A back that many cards share is shown once."""
        for (old, new), pieces in self._backs.items():
            groups = ", ".join(dict.fromkeys(group_title(self.game, self.lang, piece.set) for piece in pieces))
            name = pieces[0].name if len({piece.id for piece in pieces}) == 1 or not groups else groups
            looks = self.old_look(old), self.new_look(new)
            self.changes.new_look.append(Entry(name, groups, [self.word("new_back")], looks))


def _effect_text(effect: Mapping[str, str]) -> str:
    values = ", ".join(f"{name} {value}" for name, value in effect.items() if name != "do")
    return effect.get("do", "") + (f" ({values})" if values else "")


def changes_between(
    before: ReleasedEdition,
    after: ReleasedEdition,
    renames: Renames,
    game: Game,
    lang: str,
    old_look: Callable[[str], Look] = lambda _: None,
    new_look: Callable[[str], Look] = lambda _: None,
) -> Changes:
    """The two functions give the side that has a fingerprint."""
    old, new = renames.with_new_headings(designs_of(before)), designs_of(after)
    comparison = _Comparison(game, lang, old_look, new_look)
    changes = comparison.changes
    for key, design in new.items():
        if earlier := old.pop(renames.cards.get(key, key), None):
            comparison.compare(earlier, design)
        else:
            changes.added.append(comparison.alone(design, new_look))
    changes.removed = [comparison.alone(design, old_look) for design in old.values()]
    comparison.add_backs()
    comparison.add_columns(renames)
    changes.rulebook = changed_sections(before.rulebook, after.rulebook, comparison.word)
    return changes
