"""An export target's name or file → `Preset`: what that print shop or program wants."""

from dataclasses import field, replace
from pathlib import Path
from typing import Annotated

from cardgen.core import units
from cardgen.core.diagnostics import InputError, Report, Span, UsageError, quoted, suggest
from cardgen.core.names import fold, slug
from cardgen.core.paths import display_path
from cardgen.core.resources import bundled
from cardgen.core.units import MM
from cardgen.export.press.separation import DEFAULT_INK_LIMIT
from cardgen.export.targets import targets
from cardgen.formats.nodes import Map, span_of
from cardgen.formats.schema import FORMAT, Scalar, Spec, convert, expect_map
from cardgen.formats.tree import read_tree
from cardgen.project.spec import BOXES, KINDS, RULEBOOK
from cardgen.project.spec_values import LENGTH_SCHEMA, SIZE_SCHEMA, Flag, Format, Integer, Length, one_of

LEAST_DPI, MOST_DPI = 10, 2400
MOST_LARGER, MOST_SMALLER = 1.5 * MM, 0.3 * MM  # How far a shop's piece may differ from ours.
PICTURES = ("lossless", "jpeg")
_OUTPUT = Scalar(lambda typed: units.parse_choice(typed, tuple(targets())), lambda: {"enum": list(targets())})


def _die(typed: object) -> str:
    from cardgen.layout.svg.outline import read_outline

    return read_outline(str(typed))


class Product(Spec):
    size: Annotated[units.Size, Scalar(units.parse_size, SIZE_SCHEMA), "The piece once it is cut."]
    pixels: Annotated[tuple[int, int] | None, Scalar(units.parse_grid, SIZE_SCHEMA), "Its image, bleed included."] = (
        None
    )
    shape: Annotated[str, one_of("rect", "round", "hex")] = "rect"
    kind: Annotated[str | None, one_of(*KINDS, BOXES, RULEBOOK), "What it is meant for."] = None
    dice: Annotated[Flag, "It is for the faces of dice, which are scaled to it."] = False
    outline: Annotated[str | None, Scalar(_die, {"type": "string"}), "The shop's own cut, as an SVG path."] = None
    top: Annotated[Length | None, "From the image's top to the piece, if that is not in the middle."] = None
    one_sided: Annotated[Flag, "It has no printed back."] = False
    depth: Annotated[Length | None, "Of a box, whose `size` is that of its front."] = None
    front: Annotated[
        units.Size | None, Scalar(units.parse_offset, SIZE_SCHEMA), "Where a tuck box's front starts in its image."
    ] = None
    holds: Annotated[Integer | None, "The most cards that a tuck box takes."] = None
    pages: Annotated[Integer | None, "The most pages that a booklet has."] = None

    def page(self, dpi: int, bleed: float) -> units.Size:
        """Its image or page, bleed included."""
        if self.pixels:
            return self.pixels[0] * 72 / dpi, self.pixels[1] * 72 / dpi
        return self.size[0] + 2 * bleed, self.size[1] + 2 * bleed


class Preset(Spec):
    format: Format = FORMAT
    extends: Annotated[str | None, "A bundled preset whose settings this one changes."] = None
    title: str = ""
    source: Annotated[str, "Where the figures come from."] = ""
    first_hand: Annotated[Flag, "The source is the vendor itself."] = False
    output: Annotated[str, _OUTPUT] = "pdfx4"
    shop: Annotated[Flag, "An unfinished game is refused, and the files are checked."] = True
    bleed: Annotated[float, Scalar(units.parse_bleed, LENGTH_SCHEMA), "Ink past the cut."] = 3 * MM
    safe: Annotated[Length, "How far text keeps from the cut."] = 3 * MM
    dpi: Annotated[Integer, "Of images, and the least that pictures need for a shop."] = 300
    marks: Annotated[Flag, "Crop marks."] = False
    die_lines: Annotated[Flag, "Cuts and folds as overprinting spot colours, in PDF/X-4 on a layer of their own."] = (
        False
    )
    files: Annotated[str, one_of("set", "deck"), "One PDF for each set, or for each deck and size."] = "set"
    order: Annotated[str, one_of("face-back", "back-face", "shared-back-last")] = "face-back"
    every_copy: Annotated[Flag, "Each copy has its own page. Otherwise the manifest gives the counts."] = True
    outlines: Annotated[Flag, "Text becomes paths, so that the file has no fonts."] = False
    ink_limit: Annotated[Integer, "The most that the four inks may add up to, in percent."] = DEFAULT_INK_LIMIT
    pictures: Annotated[str, one_of(*PICTURES), "How a PDF/X file stores photographs."] = "lossless"
    profile: Annotated[str | None, "An ICC file beside the preset."] = None
    names_profile: Annotated[str | None, "The profile that the vendor asks for."] = None
    rulebook: Annotated[Flag, "A PDF target also gets the rulebook."] = True
    products: Annotated[dict[str, Product], "If given, other pieces are left out."] = field(default_factory=dict)

    @property
    def reach(self) -> float:
        """How far past our own trim the shop's page can extend."""
        return self.bleed + MOST_LARGER


def _bundled_presets() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("data", "presets").glob("*.yaml"))}


def _settings(path: Path) -> Map:
    own = expect_map(read_tree(path), "the preset")
    settings = {fold(key): (key, value) for key, value in own.items()}
    if "extends" not in settings:
        return own
    parent, known = settings["extends"][1], _bundled_presets()
    if fold(str(parent)) not in known:
        raise InputError("unknown-preset", f"there is no preset {quoted(parent)}", suggest(parent, known), parent.span)
    inherited = {key: value for key, value in _settings(known[fold(str(parent))]).items() if key not in settings}
    return Map(inherited | own).at(own.span)


def load_preset(target: str | Path, report: Report) -> tuple[str, Preset]:
    """Also gives the target's name, for the folder that its files go to."""
    known = _bundled_presets()
    path = known.get(str(target).lower(), Path(target))
    if not path.is_file():
        raise UsageError(f"there is no target or preset file {quoted(target, 200)}; {suggest(target, known)}")
    settings = _settings(path)
    preset = convert(settings, Preset, "the preset", report)
    for key, low, high in (("dpi", LEAST_DPI, MOST_DPI), ("ink_limit", 100, 400)):
        if not low <= getattr(preset, key) <= high:
            span = span_of(settings.get(key)) or Span(display_path(path))
            raise InputError("bad-value", f"`{key}` is out of range", f"write a value from {low} to {high}", span)
    for name, product in preset.products.items():
        if preset.output != "png" and (product.outline or product.top is not None or product.front):
            message = f"`{name}` has an `outline`, a `top` or a `front`, which only a shop that takes images can have"
            raise InputError("bad-value", message, "remove them", span_of(name) or Span(display_path(path)))
    profile = str(path.parent / preset.profile) if preset.profile else None
    return slug(path.stem), replace(preset, title=preset.title or path.stem, profile=profile)
