"""A game's designs → the art proof: a summary, contact sheets, and each design large with its faults."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import PurePath

from cardgen.checks.art import PRESS_DPI, faults_on, is_too_coarse
from cardgen.core import geometry, outlines
from cardgen.core.colours import ALARM, BLACK, GREY, WHITE, Colour
from cardgen.core.diagnostics import Diagnostic, listed, plural
from cardgen.core.geometry import Box
from cardgen.core.units import MM, millimetres
from cardgen.export.press.safe_margin import COMMON_MARGIN, safe_margin
from cardgen.frames import Face, Group, Image, Item, Page, RenderedPiece, Shape, Slot, Stroke, shifted, slots
from cardgen.frames.cut_out import shown_face
from cardgen.layout.renderer import Renderer
from cardgen.layout.surface import ART_BLEED
from cardgen.project.context import own_word
from cardgen.project.spec import BOXES
from cardgen.reports import visible_art
from cardgen.reports.designs import Design, without_equals
from cardgen.reports.document import ACCENT, ReportDocument
from cardgen.typeset.labels import Labels

_STATES: dict[str, Colour] = {
    "final": Colour(0.1, 0.5, 0.25),
    "sketch": Colour(0.2, 0.42, 0.7),
    "stand-in": Colour(0.78, 0.45, 0),
    "missing": ALARM,
}
_GUIDES = (
    ("trim: the cut", visible_art.TRIM),
    ("safe: keep text inside", visible_art.SAFE),
    ("bleed: cut off", visible_art.BLEED),
)
_GAP, _COLUMNS, _FAULTS_SHOWN = 4 * MM, 5, 25
_SMALL_PIECE = 40 * MM

SoftProof = Callable[[Face, Box], Image]


def _is_small(face: Face) -> bool:
    return max(face.width, face.height) <= _SMALL_PIECE


def _fitted(items: Sequence[Item], area: Box, room: Box) -> Group:
    scale = min(room.width / area.width, room.height / area.height)
    (x, y), (left, top) = room.centre, area.centre
    return shifted(items, x - left * scale, y - top * scale, scale)


def _inked(face: Face, soft_proof: SoftProof) -> Group:
    picture = soft_proof(face, face.trim.grown(ART_BLEED))
    return Group((picture,), clip=outlines.outline(face.shape, face.trim, ART_BLEED))


class Proof:
    def __init__(self, renderer: Renderer, designs: Sequence[Design]) -> None:
        self.renderer, self.labels = renderer, Labels(renderer.shaper)
        self.every_design, self.designs = designs, without_equals(designs)
        self.titles = {
            BOXES: own_word(renderer.game, renderer.lang, "box"),
            **renderer.game.texts("sets.", renderer.lang),
        }
        self.document = ReportDocument(f"{renderer.game.text('title', renderer.lang)}: art proof", self.labels)
        self.faults = {design.face: faults_on(design.face, renderer) for design in designs}

    def _chip(self, text: str, box: Box, colour: Colour) -> None:
        self.document.fill(box, colour, box.height / 2)
        self.document.items += self.labels(text, box, 6.5, WHITE, "center", bold=True)

    def _row(self, cells: Sequence[object], colours: Sequence[Colour], bold: bool = False) -> None:
        row = self.document.take(7 * MM)
        self.document.items += self.labels(str(cells[0]), row._replace(width=42 * MM), 9, colours[0], bold=bold)
        width = (row.width - 42 * MM) / (len(cells) - 1)
        for index, (cell, colour) in enumerate(zip(cells[1:], colours[1:], strict=True)):
            box = Box(row.x + 42 * MM + index * width, row.y, width, row.height)
            self.document.items += self.labels(str(cell or "–"), box, 9, colour if cell else GREY, "right", bold=bold)
        self.document.fill(Box(row.x, row.bottom, row.width, 0.4), ACCENT.mixed(WHITE, 0.2 if bold else 0.8))

    def summary(self, pieces: Sequence[RenderedPiece], diagnostics: Sequence[Diagnostic]) -> None:
        document, colours = self.document, [BLACK, BLACK, BLACK, *_STATES.values(), ALARM, ALARM]
        document.heading(document.title, 20)
        document.heading("Picture slots and faults", level=1)
        self._row(["set", "designs", "pieces", *_STATES, "low dpi", "faults"], colours, bold=True)
        for name in dict.fromkeys(piece.set for piece in pieces):
            faces = [design.face for design in self.every_design if design.set == name]
            found = [slot for face in faces for slot, _, _ in slots(face)]
            states, own = Counter(str(slot.state) for slot in found), [piece for piece in pieces if piece.set == name]
            counts = (
                len({piece.id for piece in own}),
                sum(piece.copies for piece in own),
                *(states[each] for each in _STATES),
            )
            coarse = sum(is_too_coarse(slot.dpi, PRESS_DPI) for slot in found)
            self._row([self.titles[name], *counts, coarse, sum(len(self.faults[face]) for face in faces)], colours)
        document.heading("The lines on each design", level=1)
        self._legend()
        document.text(f"Resolution is measured after cropping; a print shop wants {PRESS_DPI} dpi.", colour=GREY)
        document.heading("To do", level=1)
        for each in diagnostics[:_FAULTS_SHOWN]:
            place = f"  ({PurePath(each.file).name}:{each.line})" if each.file and each.line else ""
            document.text(f"•  {each.message}{place}", 8.5)
        if (more := len(diagnostics) - _FAULTS_SHOWN) > 0 or not diagnostics:
            document.text(f"And {more} more, shown with their designs." if diagnostics else "Nothing.", 8.5)

    def _legend(self) -> None:
        row = self.document.take(7 * MM)
        for index, (meaning, colour) in enumerate((*_GUIDES, ("a fault", ALARM))):
            box = Box(row.x + index * row.width / 4, row.y, row.width / 4, row.height)
            self.document.fill(Box(box.x, box.centre[1] - 0.6, 6 * MM, 1.2), colour)
            self.document.items += self.labels(meaning, box.padded(-7.5 * MM, 0, 0, 0), 8, GREY)

    def contact_sheets(self) -> None:
        document = self.document
        document.new_page()
        document.heading("Contact sheets", 15)
        for name in dict.fromkeys(design.set for design in self.designs):
            own = [design for design in self.designs if design.set == name]
            first = own[0].face
            width = min(first.width * 1.5, 32 * MM, 45 * MM * first.width / first.height)
            height = width * first.height / first.width
            document.heading(self.titles[name], keep=height + 12 * MM, level=1)
            for start in range(0, len(own), _COLUMNS):
                row = document.take(height + 11.5 * MM)
                for index, design in enumerate(own[start : start + _COLUMNS]):
                    cell = Box(row.x + index * row.width / _COLUMNS, row.y, row.width / _COLUMNS, height)
                    self._thumbnail(design, cell, width)

    def _thumbnail(self, design: Design, cell: Box, width: float) -> None:
        caption = Box(cell.x + MM, cell.bottom + 0.6 * MM, cell.width - 2 * MM, 4 * MM)
        self.document.items.append(shown_face(design.face, cell.centre, width))
        self.document.items += self.labels(f"{design.title}  ×{design.copies}", caption, 7, BLACK, "center")
        states = [str(slot.state) for slot, _, _ in slots(design.face)]
        chips: list[tuple[str, Colour]] = [(state, _STATES[state]) for state in reversed(_STATES) if state in states][
            :1
        ]
        chips += [(plural(len(faults), "fault"), ALARM)] if (faults := self.faults[design.face]) else []
        for index, (text, colour) in enumerate(chips):
            left = cell.centre[0] + (index - len(chips) / 2) * 15 * MM
            self._chip(text, Box(left + 0.5 * MM, caption.bottom + 0.3 * MM, 14 * MM, 3.6 * MM), colour)

    def _marked(self, face: Face, scale: float) -> Iterator[Item]:
        yield face.placed(geometry.IDENTITY, outlines.outline(face.shape, face.trim, ART_BLEED))
        for grow, (_, colour) in zip((0, -safe_margin(face, COMMON_MARGIN), ART_BLEED), _GUIDES, strict=True):
            yield from visible_art.guide(face, grow, colour, scale)
        for number, (box, _) in enumerate(self.faults[face], 1):
            badge = Box(box.x, box.y, 0, 0).grown(6 / scale)
            yield Shape(geometry.rectangle(box), None, Stroke(WHITE, 2.6 / scale))
            yield Shape(geometry.rectangle(box), None, Stroke(ALARM, 1.5 / scale))
            yield Shape(geometry.ellipse(badge), ALARM, Stroke(WHITE, 0.6 / scale))
            yield from self.labels(str(number), badge, 7.5 / scale, WHITE, "center", bold=True)

    def _slot(self, face: Face, slot: Slot, window: Group) -> None:
        row = self.document.take(44 * MM).padded(0, -3 * MM, 0, 0)
        opened = Group(visible_art.with_filling(face.items, window, visible_art.chequers(slot.canvas)))
        shown = Group((opened,), clip=outlines.outline(face.shape, face.trim))
        self.document.items.append(_fitted([shown], face.trim, row._replace(width=30 * MM)))
        text = row.padded(-30 * MM - _GAP, 0, 0, 0)
        self._chip(slot.state, Box(text.x, text.y + 0.6 * MM, 16 * MM, 4 * MM), _STATES[slot.state])
        self.document.items += self.labels(slot.wanted, Box(text.x + 18 * MM, text.y, 120 * MM, 5 * MM), 10, bold=True)
        width, height = slot.pixels_needed
        facts = {
            "Needs": f"{width} × {height} px, for {millimetres(slot.canvas[2:])} with any bleed",
            "Prints at": slot.dpi and f"{slot.dpi:.0f} dpi after cropping",
            "Artist": slot.artist or "not stated",
            "Licence": slot.licence or "not stated",
            "Brief": slot.brief,
        }
        lines = [f"{name}: {value}" for name, value in facts.items() if value]
        lines.append("On the left, the chequered part shows; the frame covers the rest.")
        self.document.items += self.labels("\n".join(lines), text.padded(0, -7 * MM, 0, 0), 9, valign="top")

    def _details(self, design: Design) -> None:
        for number, (_, message) in enumerate(self.faults[design.face], 1):
            self.document.text(f"{number}.  {message}", colour=ALARM)
        for slot, window, _ in slots(design.face):
            self._slot(design.face, slot, window)

    def _small_design(self, design: Design, cell: Box, soft_proof: SoftProof | None) -> None:
        face, area = design.face, design.face.trim.grown(ART_BLEED)
        room = Box(cell.x, cell.y, cell.width / (2 if soft_proof else 1), cell.height - 10 * MM)
        inner = room.grown(-_GAP / 2)
        scale = min(inner.width / area.width, inner.height / area.height)
        self.document.items.append(_fitted(list(self._marked(face, scale)), area, inner))
        if soft_proof:
            self.document.items.append(
                _fitted([_inked(face, soft_proof)], area, inner._replace(x=inner.x + room.width))
            )
        facts = f"{millimetres((face.width, face.height))}  ·  {plural(design.copies, 'piece')}"
        caption = Box(cell.x + MM, room.bottom, cell.width - 2 * MM, 4 * MM)
        self.document.items += self.labels(design.title, caption, 8.5, BLACK, "center", bold=True)
        self.document.items += self.labels(facts, caption._replace(y=caption.bottom), 7.5, GREY, "center")

    def _small_designs(self, designs: Sequence[Design], soft_proof: SoftProof | None) -> None:
        """Several to a row, each row followed by the faults and pictures of its designs."""
        document, across = self.document, 3 if soft_proof else _COLUMNS
        for name, of_set in groupby(designs, lambda design: design.set):
            own = list(of_set)
            document.heading(self.titles[name], 15, keep=70 * MM)
            self._legend()
            if soft_proof:
                document.text("Beside each design is how the press would print it.", colour=GREY)
            for start in range(0, len(own), across):
                row = document.take(46 * MM)
                for index, design in enumerate(own[start : start + across]):
                    cell = row._replace(x=row.x + index * row.width / across, width=row.width / across)
                    self._small_design(design, cell, soft_proof)
                for design in own[start : start + across]:
                    if self.faults[design.face] or any(slots(design.face)):
                        document.heading(design.title, 10, keep=45 * MM, level=1)
                        self._details(design)

    def batches(self) -> list[list[Design]]:
        """The designs that begin a page together: a large one alone, and small ones that follow each other."""
        batches: list[list[Design]] = []
        for design in self.designs:
            if batches and _is_small(design.face) and _is_small(batches[-1][0].face):
                batches[-1].append(design)
            else:
                batches.append([design])
        return batches

    def pages_of(self, batch: Sequence[Design], soft_proof: SoftProof | None) -> list[Page]:
        self.document.new_page()
        if _is_small(batch[0].face):
            self._small_designs(batch, soft_proof)
        else:
            self._large_design(batch[0], soft_proof)
        return self.document.pages()

    def _large_design(self, design: Design, soft_proof: SoftProof | None) -> None:
        document, face = self.document, design.face
        document.heading(design.title, 15)
        size = millimetres((face.width, face.height))
        sets = listed(self.titles[name] for name in (design.set, *design.also_in))
        document.text(f"{sets}  ·  {size}  ·  {plural(design.copies, 'piece')}", colour=GREY)
        area = face.trim.grown(ART_BLEED)
        widest = 87 * MM if soft_proof else 150 * MM
        scale = min(widest / area.width, 158 * MM / area.height, 4)
        room = document.take(area.height * scale + 2 * _GAP).padded(0, -_GAP, 0, -_GAP)
        left = room._replace(width=widest) if soft_proof else room
        document.items.append(_fitted(list(self._marked(face, scale)), area, left))
        if soft_proof:
            right = left._replace(x=room.right - widest)
            document.items.append(_fitted([_inked(face, soft_proof)], area, right))
            caption = Box(right.x, right.y - _GAP, widest, _GAP)
            document.items += self.labels("As the press would print it", caption, 7.5, GREY, "center")
        self._legend()
        self._details(design)
