"""Frames → PDF drawing operators."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from cardgen.core.colours import BLACK, Colour
from cardgen.core.geometry import IDENTITY, Path, rectangle
from cardgen.core.parallel import Cores
from cardgen.export.pdf.colour_space import ColourSpace
from cardgen.export.pdf.fonts import EmbeddedFont
from cardgen.export.pdf.images import EmbeddedImages
from cardgen.export.pdf.objects import Objects, number
from cardgen.frames import Face, FontFile, Gradient, Group, Image, Item, Shape, Slot, Stroke, TextRun, Word
from cardgen.typeset.outlines import EMBOLDEN, SLANT, path_of

_OPERATORS = {1: "g", 3: "rg", 4: "k"}
_MOST_REMEMBERED = 4096


def _numbers(values: Iterable[float], places: int = 4) -> str:
    return " ".join([number(value, places) for value in values])


@lru_cache(maxsize=512)  # A press file has each drawing again for each page that is flattened or measured.
def path_operators(path: Path) -> str:
    """A drawing has thousands of numbers, so they lose their trailing zeros all at once."""
    text = " ".join([("%.3f " * len(points)) % points + operator for operator, points in path])
    return text.replace("00 ", " ").replace("0 ", " ").replace(". ", " ")


def _nib(stroke: Stroke) -> str:
    dash = f" [{_numbers(stroke.dash)}] 0 d" if stroke.dash else ""
    return f"{number(stroke.width)} w {stroke.cap} J {stroke.join} j 4 M{dash}"


class Operators:
    """Keeps what pages share: fonts, pictures, forms, and the operators of items that recur."""

    def __init__(self, objects: Objects, colour_space: ColourSpace, cores: Cores) -> None:
        self.objects, self.colour_space = objects, colour_space
        self.images = EmbeddedImages(objects, colour_space, cores)
        self.fonts: dict[FontFile, EmbeddedFont] = {}
        self.uses_transparency = False
        self.faces: dict[str, Face] = {}  # Those that are stored as forms, by the forms' names.
        self._words: dict[Word, str] = {}
        self._marks: dict[tuple[object, ...], str] = {}
        self._complex: set[FontFile] = set()
        self._text_starts: dict[tuple[FontFile, float, Colour, bool], tuple[EmbeddedFont, str]] = {}
        self._scales: dict[tuple[float, ...], tuple[float, str]] = {}
        self._colours: dict[Colour, str] = {}
        self._clips: dict[Path, str] = {}
        self._states: dict[tuple[tuple[str, object], ...], str] = {}
        self._shadings: dict[tuple[Gradient, bool], str] = {}
        # Keyed by id(), so each entry also holds on to its object.
        self._known: dict[tuple[int, float], tuple[object, str]] = {}
        self._forms: dict[tuple[int, bool], tuple[object, str, float]] = {}

    def colour(self, colour: Colour) -> str:
        if colour not in self._colours:
            parts = self.colour_space.components(colour)
            if len(parts) == 3 and len(set(parts)) == 1:
                parts = parts[:1]  # A home printer then uses black ink alone.
            self._colours[colour] = f"{_numbers(parts)} {_OPERATORS[len(parts)]}"
        return self._colours[colour]

    def state(self, fill: float = 1, stroke: float = 1, overprint: bool = False) -> str:
        entries: dict[str, object] = {key: float(alpha) for key, alpha in (("ca", fill), ("CA", stroke)) if alpha < 1}
        self.uses_transparency |= bool(entries)
        if overprint:
            entries |= dict(self.colour_space.overprint)
        if not entries:
            return ""
        if (key := tuple(entries.items())) not in self._states:
            self._states[key] = self.objects.new_name("G")
            self.objects.add({"Type": "/ExtGState", **entries}, self._states[key])
        return f"/{self._states[key]} gs "

    def _encoded(self, word: Word, font: EmbeddedFont, size: float) -> str:
        encoded = font.encode(word, size)
        if word.is_complex:
            self._complex.add(word.font)
        if "Ts" not in encoded:
            self._words[word] = encoded
        return encoded

    def _text_start(self, file: FontFile, size: float, colour: Colour, slant: bool) -> tuple[EmbeddedFont, str]:
        if file not in self.fonts:
            self.fonts[file] = EmbeddedFont(file, self.objects, self.colour_space.space == "/DeviceCMYK")
        font = self.fonts[file]
        return font, f"/{font.name} {size:.5g} Tf {self.colour(colour)} 1 0 {SLANT if slant else 0} -1"

    def text(self, run: TextRun) -> str:
        file, words = run.words[0].font, self._words
        key = file, run.size, run.colour, run.slant
        font, start = self._text_starts.get(key) or self._text_starts.setdefault(key, self._text_start(*key))
        try:
            shown = " ".join(map(words.__getitem__, run.words))
        except KeyError:
            shown = " ".join([words.get(word) or self._encoded(word, font, run.size) for word in run.words])
        text = f"{start} {run.x:.2f} {run.y:.2f} Tm[{shown.replace('> <', '')}]TJ"
        has_marks = self._complex and file in self._complex
        if not (run.embolden or run.overprint or run.gradient or has_marks) and run.colour.alpha == 1:
            return f"BT{text} ET"
        if run.gradient:
            marks = self.shape(Shape(path_of(run, only_drawn=True), run.gradient))
            return f"q BT 7 Tr{text} ET {self._gradient(run.gradient)} Q {marks}"
        thickened = f"{self.colour(run.colour).upper()} {EMBOLDEN * run.size:.3f} w 1 j 2 Tr " if run.embolden else ""
        state = self.state(run.colour.alpha, run.colour.alpha, run.overprint)
        return f"q {state}{thickened}BT{text} ET {self._drawn_glyphs(run)}Q"

    def _marks_form(self, word: Word, embolden: bool) -> str:
        """In ems. It takes the colour of the text."""
        if (key := (word.font, word.glyphs, embolden)) not in self._marks:
            path = path_of(TextRun((word,), 0, 0, word.width, 1, BLACK), only_drawn=True)
            paint = f"{EMBOLDEN} w B" if embolden else "f"
            self._marks[key] = self.objects.form(f"{path_operators(path)} {paint}") if path else ""
        return self._marks[key]

    def _drawn_glyphs(self, run: TextRun) -> str:
        """The dots and vowel signs that have no text of their own. As text they would extract as rubbish."""
        drawn, x, size = [], run.x, run.size
        for word in run.words:
            if word.is_complex and (form := self._marks_form(word, run.embolden)):
                shear = -SLANT * size if run.slant else 0
                drawn.append(f"q {size:.5g} 0 {shear:.4f} {size:.5g} {x:.2f} {run.y:.2f} cm/{form} Do Q ")
            x += word.width * size
        return "".join(drawn)

    def _shading(self, gradient: Gradient, as_mask: bool) -> str:
        if (gradient, as_mask) not in self._shadings:
            value: Callable[[Colour], Sequence[float]] = (
                (lambda each: [each.alpha]) if as_mask else self.colour_space.components
            )
            given = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
            parts = []
            for (start, first), (end, last) in pairwise(given):
                # Inks do not mix as light does, so a press gets steps that are each converted.
                count = 1 if first.cmyk and last.cmyk else self.colour_space.gradient_steps
                colours = [first, *(first.mixed(last, step / count) for step in range(1, count)), last]
                parts += [
                    (start + (end - start) * step / count, pair)
                    for step, pair in enumerate(pairwise(colours))
                    if end > start
                ]
            functions = [
                {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": list(value(first)), "C1": list(value(last))}
                for _, (first, last) in parts
            ]
            function = {"FunctionType": 3, "Domain": [0, 1], "Functions": functions, "Encode": [0, 1] * len(parts)}
            entries = {
                "ShadingType": 2 if len(gradient.line) == 4 else 3,
                "ColorSpace": "/DeviceGray" if as_mask else self.colour_space.space,
                "Coords": gradient.line,
                "Function": {**function, "Bounds": [start for start, _ in parts[1:]]},
                "Extend": [True, True],
            }
            self._shadings[gradient, as_mask] = self.objects.new_name("S")
            self.objects.add(entries, self._shadings[gradient, as_mask])
        return f"/{self._shadings[gradient, as_mask]} sh"

    def _gradient(self, gradient: Gradient) -> str:
        if len(alphas := {colour.alpha for _, colour in gradient.stops}) == 1:
            return self.state(alphas.pop()) + self._shading(gradient, False)
        return self._through_mask(self._shading(gradient, True)) + self._shading(gradient, False)

    def _through_mask(self, greys: str) -> str:
        """What follows shows only as far as these operators paint white."""
        self.uses_transparency = True
        mask = self.objects.form(greys, {"S": "/Transparency", "CS": "/DeviceGray"})
        state = self.objects.new_name("G")
        self.objects.add(
            {"Type": "/ExtGState", "SMask": {"S": "/Luminosity", "G": self.objects.reference(mask)}}, state
        )
        return f"/{state} gs "

    def _pen(self, stroke: Stroke) -> str:
        return f"{self.colour(stroke.colour).upper()} {_nib(stroke)}"

    def _beside_stroke(self, shape: Shape, stroke: Stroke) -> str:
        """The fill must not show through a see-through stroke. Told to paint both at once, programs disagree."""
        white = f"1 g {path_operators(rectangle(shape.box.grown(1)))} f"
        mask = self._through_mask(f"{white} 0 G {_nib(stroke)} {path_operators(shape.path)} S")
        return f"q {mask}{self.shape(replace(shape, stroke=None))} Q {self.shape(replace(shape, fill=None))}"

    def shape(self, shape: Shape) -> str:
        if not shape.path:
            return ""
        if isinstance(shape.fill, Colour) and shape.stroke and shape.stroke.colour.alpha < 1:
            return self._beside_stroke(shape, shape.stroke)
        path, fill, stroke = path_operators(shape.path), shape.fill, shape.stroke
        rule = "*" if shape.even_odd else ""
        graded = ""
        if isinstance(fill, Gradient):
            graded, fill = f"q {path} W{rule} n {self._gradient(fill)} Q ", None
        if not (fill or stroke):
            return graded
        state = self.state(fill.alpha if fill else 1, stroke.colour.alpha if stroke else 1, shape.overprint)
        tools = [self.colour(fill) if fill else "", self._pen(stroke) if stroke else ""]
        paint = "S" if not fill else f"B{rule}" if stroke else f"f{rule}"
        return f"{graded}q {state}{' '.join(tools)} {path} {paint} Q"

    def image(self, image: Image, scale: float) -> str:
        x, y, width, height = image.box
        self.uses_transparency |= image.picture.transparent
        name = self.images.use(image.picture, width * scale, height * scale)
        return f"q {_numbers((width, 0, 0, -height, x, y + height))} cm/{name} Do Q"

    def _form(self, group: Group, scale: float) -> str:
        is_see_through = group.is_see_through
        key = id(group.items), is_see_through
        _, name, largest = self._forms.get(key, (None, "", 0))
        if scale > largest:  # Walked again only so that its pictures are kept large enough.
            inside = self.items(group.items, scale)
            name = name or self.objects.form(inside, {"S": "/Transparency"} if is_see_through else None)
            self._forms[key] = group.items, name, scale
            if isinstance(group.role, Face):
                self.faces[name] = group.role
        if not is_see_through:
            return f"/{name} Do"
        return f"{self._finish(group, scale)}{self.state(group.opacity, group.opacity)}/{name} Do"

    def _finish(self, group: Group, scale: float) -> str:
        if not (group.blend or group.mask):
            return ""
        self.uses_transparency, name = True, self.objects.new_name("G")
        entries: dict[str, object] = {"Type": "/ExtGState", "BM": f"/{group.blend}" if group.blend else None}
        if group.mask:
            mask = self.objects.form(self.items(group.mask, scale), {"S": "/Transparency"})
            entries["SMask"] = {"S": "/Alpha", "G": self.objects.reference(mask)}
        self.objects.add(entries, name)
        return f"/{name} gs "

    def group(self, group: Group, scale: float) -> str:
        transform = clip = ""
        if group.matrix is not IDENTITY:
            a, b, c, d, e, f = group.matrix
            if (known := self._scales.get(key := (a, b, c, d))) is None:
                shown = f"{a:.6f} {b:.6f} {c:.6f} {d:.6f}".replace(".000000", "")
                known = self._scales[key] = max(math.hypot(a, b), math.hypot(c, d)), shown
            scale, transform = scale * known[0], f"{known[1]} {e:.3f} {f:.3f} cm "
        if group.clip:
            clip = self._clips.get(group.clip) or self._clips.setdefault(
                group.clip, f"{path_operators(group.clip)} W n "
            )
        inside = (
            self._form(group, max(scale, 1e-9))
            if group.shared or group.is_see_through
            else self.items(group.items, scale)
        )
        return f"q {transform}{clip}{inside} Q"

    def items(self, items: Iterable[Item], scale: float = 1) -> str:
        """`scale` is how much the items are enlarged on the page."""
        parts = []
        for item in items:
            if isinstance(item, TextRun):
                parts.append(self.text(item))
            elif isinstance(item, Image):
                parts.append(self.image(item, scale))
            elif isinstance(item, Group) and not isinstance(item.role, Slot):
                parts.append(self.group(item, scale))
            else:
                if (known := self._known.get(key := (id(item), scale))) is None:
                    if len(self._known) > _MOST_REMEMBERED:
                        self._known.clear()
                    known = item, self.shape(item) if isinstance(item, Shape) else self.group(item, scale)
                    self._known[key] = known
                parts.append(known[1])
        return "\n".join(parts)
