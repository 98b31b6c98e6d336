"""What a piece was made from, and so why it differs from the one on the table."""

from collections.abc import Iterator

from cardgen.core.diagnostics import as_typed
from cardgen.core.names import digest
from cardgen.frames import Face, Group, RenderedPiece, Slot, walk
from cardgen.frames.fingerprints import Fingerprints
from cardgen.layout.compiler import Layout
from cardgen.layout.edition import Edition
from cardgen.pipeline.print_record import RecordedPiece
from cardgen.templates.records import as_text

_LONGEST, _SHOWN = 200, 24
_OLD_SHADOW = "blurred shadows are now recorded in another way, so this one time it cannot be told whether it changed"


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…{digest(text, 8)}"


def _layout_digest(layout: Layout | None) -> str:
    if layout is None:
        return ""
    spec = layout.spec
    parts = (spec.size, spec.shape, spec.outline, spec.palette, spec.styles, spec.elements)
    return digest("".join(map(as_typed, parts)), 8)


class Ingredients:
    def __init__(self, edition: Edition, prints: Fingerprints) -> None:
        self.edition, self.prints, game = edition, prints, edition.game
        self.cards = {card.key: card for card in game.cards()}
        self.layouts = edition.renderer.layouts.sets
        self.digests = {
            name: [_layout_digest(each.face), _layout_digest(each.back)] for name, each in self.layouts.items()
        }
        printed = {name: [card.id for card in each.designs if card.copies] for name, each in game.sets.items()}
        self.numbers = {name: {card: str(n) for n, card in enumerate(ids, 1)} for name, ids in printed.items()}

    def cells(self, piece: RenderedPiece) -> dict[str, str]:
        """Those that its layouts read."""
        if piece.set not in self.layouts:
            return {}
        card_set, (face, back, _, _) = self.edition.game.sets[piece.set], self.layouts[piece.set]
        values, read = (
            card_set.record(self.cards[piece.key], self.edition.lang).cells,
            face.columns | (back or face).columns,
        )
        return {heading: _short(as_text(values[key])) for key, heading in card_set.headings.items() if key in read}

    def made_from(self, piece: RenderedPiece) -> dict[str, str]:
        found = [item for face in piece.sides for item, _ in walk(face.items) if isinstance(item, Group)]
        pictures = [leaf for item in found if isinstance(item.role, Slot) for leaf in item.items]
        shown = [item for item in found if isinstance(item.role, Face)]
        parts = {
            "shown": self.prints.of(shown)[:8] if shown else "",
            "picture": self.prints.of(pictures)[:8] if pictures else "",
            "size": f"{piece.face.width:.0f}x{piece.face.height:.0f}",
            "shadow": "blurred" if any(group.blur for group in found) else "",
        }
        if own := self.layouts.get(piece.set):
            names, numbers = own.face.names | (own.back or own.face).names, self.numbers[piece.set]
            parts |= dict(zip(("layout", "back_layout"), self.digests[piece.set], strict=True))
            parts |= {"total": str(len(numbers))} if "total" in names else {}
            parts |= {"index": numbers.get(piece.id, "")} if "index" in names else {}
        return {key: value for key, value in parts.items() if value}


def _change(name: str, old: str, new: str) -> str:
    if max(len(old), len(new)) > _SHOWN or "\n" in old + new:
        return f"{name} changed"
    return f"{name} {old or '(blank)'} → {new or '(blank)'}"


def _causes(old: RecordedPiece, new: RecordedPiece) -> Iterator[str]:
    differing = {key for key in old.made_from | new.made_from if old.made_from.get(key) != new.made_from.get(key)}
    cells = [
        _change(name, old.cells[name], text) for name, text in new.cells.items() if old.cells.get(name, text) != text
    ]
    yield from cells
    if "layout" in differing and old.face != new.face:
        yield "layout changed"
    if "back_layout" in differing and old.back != new.back:
        yield "the back's layout changed"
    if not differing & {"layout", "back_layout"}:
        if "total" in differing:
            yield _change("the total in every footer changed,", old.made_from["total"], new.made_from["total"])
        if "index" in differing:
            yield _change("its number", old.made_from["index"], new.made_from["index"])
        if "size" in differing:
            yield "its size changed"
        elif "shown" in differing and not cells:
            yield "a piece that it shows changed"
        elif "picture" in differing and not cells:
            yield "picture changed"


def reason(old: RecordedPiece | None, new: RecordedPiece) -> str:
    if old is None:
        return "new"
    if (old.face, old.back) == (new.face, new.back):
        return _change("copies", str(old.copies), str(new.copies))
    side = "its face" if old.face != new.face else "its back"
    # An older record knows a blurred shadow by its pixels, and has no `shadow`.
    old_shadow = _OLD_SHADOW if "shadow" in new.made_from and "shadow" not in old.made_from else ""
    if not old.made_from:
        renamed = [_change("name", old.name, new.name)] if old.name and old.name != new.name else []
        return "; ".join(renamed) or f"{side} changed (the record is too old to say more)"
    return "; ".join(_causes(old, new)) or old_shadow or f"a word, icon, font or other file on {side} changed"
