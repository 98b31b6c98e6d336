"""The keys of game.yaml and of the user's settings. The reader and the JSON Schema both come from here."""

from dataclasses import field, fields
from typing import Annotated

from cardgen.core import units
from cardgen.core.diagnostics import InputError, quoted
from cardgen.formats.schema import FORMAT, Scalar, Spec
from cardgen.project.play_spec import PlaySpec, RuleSteps
from cardgen.project.spec_values import (
    LENGTH_SCHEMA,
    SIZE_SCHEMA,
    Flag,
    Format,
    Integer,
    Length,
    Localised,
    Number,
    Positive,
    Raw,
    one_of,
)

BACKS = ("none", "duplex", "duplex-short", "fold")
KINDS = ("cards", "tokens", "boards", "standees")
BOXES = "boxes"  # Their kind, and what stands for their set.
RULEBOOK = "rulebook"  # As a box holds it, and as a kind of product.
TWO_PIECE = "two-piece"
ORIENTATIONS = ("auto", "portrait", "landscape")
CUT_MARKS = ("auto", "edges", "corners", "lines", "none")
CUTTERS = ("silhouette", "cricut", "laser", "none")
_LONGEST_VERSION = 30
_SPACING_SCHEMA = {"type": ["number", "string", "array"]}


def _length_from(least: float, most: float) -> Scalar:
    def parse(typed: object) -> float:
        length = units.parse_distance(typed)
        # Silhouette Studio shows rounded inches, which are a hair off its millimetres.
        if not least - 0.02 <= length / units.MM <= most + 0.02:
            raise InputError("bad-value", f"{units.mm(length)} mm is out of range", f"write {least} to {most} mm")
        return length

    return Scalar(parse, LENGTH_SCHEMA)


def _marked_corners(typed: object) -> int:
    if (corners := units.parse_integer(typed)) not in (3, 4):
        raise InputError("bad-value", f"a Silhouette has no pattern of {corners} marks", "write 3 or 4")
    return corners


def parse_version(typed: object) -> str:
    version = " ".join(typed.split()) if isinstance(typed, str) else ""
    if not version or len(version) > _LONGEST_VERSION or not version.isprintable():
        hint = f"write a number or a name of up to {_LONGEST_VERSION} characters, such as 0.3"
        raise InputError("bad-value", f"{quoted(typed)} cannot be a version", hint)
    return version


MARKS = {
    "mark_length": _length_from(5, 20),
    "mark_inset": _length_from(3, 50),
    "mark_thickness": _length_from(0.3, 1),
    "mark_corners": Scalar(_marked_corners, {"enum": [3, 4]}),
}
Paper = Annotated[units.Size, Scalar(units.parse_paper, SIZE_SCHEMA)]
Spacing = float | tuple[float, ...]
FieldType = Annotated[str, one_of("text", "int", "number", "bool", "enum", "image", "effects")]


class PrintSpec(Spec):
    paper: Annotated[Paper | None, "a4, letter, a3, a5, legal, tabloid or [width, height]."] = None
    backs: Annotated[str | None, one_of(*BACKS), "How backs are printed."] = None
    gap: Annotated[
        Spacing | None,
        Scalar(units.parse_gap, _SPACING_SCHEMA),
        "The mm between cards. Two numbers are across and down.",
    ] = None
    bleed: Annotated[float | None, Scalar(units.parse_bleed, LENGTH_SCHEMA), "How far the ink runs past the cut."] = (
        None
    )
    margin: Annotated[
        Spacing | None,
        Scalar(units.parse_margin, _SPACING_SCHEMA),
        "The unprintable edge, or the first piece's [left, top].",
    ] = None
    grid: Annotated[tuple[int, int] | None, Scalar(units.parse_grid, SIZE_SCHEMA), "Columns and rows."] = None
    back_offset: Annotated[
        units.Size | None, Scalar(units.parse_offset, SIZE_SCHEMA), "Moves the backs right and down."
    ] = None
    scale: Annotated[Number | None, "The size at which the printer prints, in percent; it is undone."] = None
    low_ink: Annotated[Flag | None, "Outlines instead of fills, and faint pictures."] = None
    orientation: Annotated[str | None, one_of(*ORIENTATIONS), "The page's direction."] = None
    skip: Annotated[list[Positive] | None, "Slots left empty on every sheet, counted from 1."] = None
    cut_marks: Annotated[str | None, one_of(*CUT_MARKS), "How the cuts are marked."] = None
    cutter: Annotated[str | None, one_of(*CUTTERS), "The cutting machine to write marks and files for."] = None
    mark_length: Annotated[float | None, MARKS["mark_length"], "Of a Silhouette's registration marks."] = None
    mark_inset: Annotated[float | None, MARKS["mark_inset"], "From the paper's edge to those marks."] = None
    mark_thickness: Annotated[float | None, MARKS["mark_thickness"], "Of the lines of those marks."] = None
    mark_corners: Annotated[int | None, MARKS["mark_corners"], "How many corners have such a mark."] = None
    corner_radius: Annotated[Length | None, "Of the corners that a machine cuts."] = None
    overlap: Annotated[Length | None, "The glue strip between a board's tiles. 0 butts them."] = None
    base: Annotated[Length | None, "The flap under each side of a standee. 0 is for plastic stands."] = None

    def over(self, weaker: "PrintSpec") -> "PrintSpec":
        names = [setting.name for setting in fields(self)]
        return PrintSpec(**{name: getattr(weaker if getattr(self, name) is None else self, name) for name in names})


class SettingsSpec(Spec):
    format: Format = FORMAT
    print: PrintSpec = field(default_factory=PrintSpec)


class FieldSpec(Spec):
    type: FieldType = "text"
    min: Number | None = None
    max: Number | None = None
    values: Annotated[list[str], "The choices of an enum."] = field(default_factory=list)
    required: Annotated[Flag, "A blank cell is an error."] = False
    translate: Annotated[Flag | None, "Whether each language needs its own text."] = None


class ExpectSpec(Spec):
    total: Annotated[Integer | None, "Pieces in the set, copies included."] = None
    designs: Annotated[Integer | None, "Distinct cards in the set."] = None
    by: Annotated[dict[str, dict[str, Integer]], "Pieces for each value of a field."] = field(default_factory=dict)


class DiceSpec(Spec):
    count: Annotated[Positive, "How many of each die. The rows are faces; a `die` column tells dice apart."] = 1
    distinct: Annotated[Flag, "All six faces of a die must differ."] = False
    print: list[Annotated[str, one_of("stickers", "nets")]] = field(default_factory=lambda: ["stickers", "nets"])
    edge: Annotated[Length | None, "The edge of a paper die; by default that of a face."] = None


class SetSpec(Spec):
    cards: Annotated[Raw, "A table file (csv, tsv, xlsx, xls, ods, yaml or json), or a list of cards."]
    source: Annotated[str | None, "A Google Sheet's link or a table's address, which `download` saves."] = None
    change: Annotated[dict[str, dict[str, Raw]], "Cells that win over the table's, by card id."] = field(
        default_factory=dict
    )
    title: Localised | None = None
    layout: Annotated[str | None, "The face. Without it, one is made from the columns."] = None
    back: Annotated[str | None, "The back: a layout too, which sees the card."] = None
    kind: Annotated[str | None, one_of(*KINDS), "Each kind goes to a file of its own."] = None
    print: Annotated[PrintSpec, "Wins over the game's."] = field(default_factory=PrintSpec)
    dice: Annotated[DiceSpec | None, "Makes the rows the faces of six-sided dice."] = None
    expect: Annotated[ExpectSpec, "Totals, stated apart from the data."] = field(default_factory=ExpectSpec)
    fields: Annotated[dict[str, FieldSpec | FieldType], "Types of columns."] = field(default_factory=dict)
    copies: Annotated[str | None, "The column that holds the number of copies."] = None
    sheet: Annotated[str | None, "The workbook's sheet, or the key of the list in YAML or JSON."] = None
    encoding: Annotated[str | None, "The table's encoding, if it is not UTF-8."] = None
    header_row: Annotated[Integer | None, "The row that holds the column names; with 0 they are a, b, c."] = None
    ignore: Annotated[list[str], "Columns to leave out, as if the table lacked them."] = field(default_factory=list)
    blank: Annotated[list[str], "Texts, such as #N/A, that count as a blank cell."] = field(default_factory=list)
    totals_row: Annotated[Flag | None, "Whether the last row adds up the others, and so is no card."] = None
    id: Annotated[str | None, "The column that holds the ids, or false if none does."] = None
    name: Annotated[str | None, "The column that holds the cards' names."] = None
    rich_text: Annotated[Flag, "Bold and italics inside a workbook's cells print."] = False


class DeckSpec(Spec):
    cards: Annotated[Raw, "A table with id and copies columns, or a mapping of id to copies."]
    title: Localised | None = None
    fields: Annotated[dict[str, str], "Values that layouts read as deck.NAME."] = field(default_factory=dict)


class DecksSpec(Spec):
    from_: Annotated[list[str], "The sets whose cards are printed only as part of a deck."]
    lists: dict[str, DeckSpec]
    min_size: Integer | None = None
    max_size: Integer | None = None
    max_copies: Annotated[str | None, "An expression that sees the card, such as 5 - card.stars."] = None


class BoxSpec(Spec):
    holds: Annotated[list[str], "Sets and decks. A two-piece box can also hold the `rulebook`."]
    style: Annotated[str, one_of("tuck", TWO_PIECE), "A two-piece box has a tray and a lid."] = "tuck"
    title: Annotated[Localised | None, "It is printed under the game's title. A box of one deck takes that deck's."] = (
        None
    )
    color: Annotated[str | None, "By default the rulebook's, or one from the palette."] = None
    card_thickness: Annotated[Length | None, "Of one card: 0.32, or 0.65 in a sleeve."] = None
    sleeves: Annotated[Flag, "The cards are in sleeves."] = False
    sleeve_extra: Annotated[Length, "What a sleeve adds each way."] = 3 * units.MM
    clearance: Annotated[Length, "Room to spare each way."] = 1.5 * units.MM
    wall_thickness: Annotated[Length, "Of the card that the box is made from."] = 0.35 * units.MM
    board_thickness: Annotated[Length, "Of a token, or of a board before it is folded."] = 1.7 * units.MM
    folded_board: Annotated[
        units.Size, Scalar(units.parse_size, SIZE_SCHEMA), "A board is folded in half until it is no larger than this."
    ] = (180 * units.MM, 230 * units.MM)
    front: Annotated[str | None, "A layout, which takes the panel's size."] = None
    back: str | None = None
    left: str | None = None
    right: str | None = None
    top: str | None = None
    bottom: str | None = None
    print: Annotated[PrintSpec, "Wins over the game's."] = field(default_factory=PrintSpec)

    def piece_ids(self, name: str) -> list[str]:
        """A lid goes by the name of its box."""
        return [str(name), f"{name}-tray"] if self.style == TWO_PIECE else [str(name)]


class PublishSpec(Spec):
    cards: Annotated[list[str], "The cards on the picture, the sell sheet and a box's lid."] = field(
        default_factory=list
    )
    licence: Annotated[
        str | None, "What players may do with your game: a text, or a text file. By default the file LICENSE.txt."
    ] = None
    picture: Annotated[str, "The layout of the picture for a download page."] = "download-picture"
    sell_sheet: Annotated[str, "The layout of the page that presents the game to a publisher."] = "sell-sheet"


class SetChangeSpec(Spec):
    cards: Annotated[Raw | None, "Replaces the set's table."] = None
    add: Annotated[Raw | None, "More cards: a table file or a list."] = None
    change: Annotated[dict[str, dict[str, Raw]], "New cell values, by card id."] = field(default_factory=dict)
    expect: ExpectSpec | None = None


class VariantSpec(Spec):
    description: str = ""
    includes: Annotated[list[str], "Other variants that this one turns on."] = field(default_factory=list)
    sets: dict[str, SetChangeSpec] = field(default_factory=dict)
    words: dict[str, Localised] = field(default_factory=dict)


class VerbSpec(Spec):
    text: Annotated[Localised, "One whole sentence. {{ amount }} in it prints the value `amount`."] = ""
    takes: Annotated[list[str], "The names of its values. A value whose name ends in ? may be left out."] = field(
        default_factory=list
    )
    tags: list[str] = field(default_factory=list)
    targets: Annotated[list[str], "The values of `target` that make sense."] = field(default_factory=list)
    steps: Annotated[RuleSteps, "What it does in play."] = None
    when: Annotated[str | None, "When it acts, unless a card says otherwise. By default, when it is played."] = None


class EffectsSpec(Spec):
    common: Annotated[list[str], "Verbs that come with cardgen, such as draw and damage."] = field(default_factory=list)
    verbs: dict[str, VerbSpec] = field(default_factory=dict)
    terms: Annotated[dict[str, dict[str, Localised]], "Words for values."] = field(default_factory=dict)
    conditions: Annotated[dict[str, Localised], "For `if`: text around {{ sentence }}."] = field(default_factory=dict)
    timings: Annotated[dict[str, Localised], "For `when`: text around {{ sentence }}."] = field(default_factory=dict)


class FontSpec(Spec):
    regular: str
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None
    axes: Annotated[dict[str, Number], "Settings of a variable font, such as wdth."] = field(default_factory=dict)


class RulebookSpec(Spec):
    text: Annotated[Localised, "The Markdown file of each language."]
    size: Annotated[Paper | None, "The reading copy's page; by default the paper."] = None
    cover: Annotated[str | None, "A layout for the cover."] = None
    cover_cards: Annotated[list[str], "The cards fanned out on the cover."] = field(default_factory=list)
    color: Annotated[str, "Headings, tables and boxes."] = "#274a78"
    text_color: Annotated[str | None, "The colour of the running text."] = None
    font: Annotated[str, "The font of the running text."] = "sans"
    heading_font: str = "condensed"
    columns: Annotated[Positive, "1 or 2."] = 1
    contents: Annotated[Flag, "Whether a page of contents follows the cover."] = True
    background: Annotated[str | None, "Under every page but the cover: a colour, a picture or a layout."] = None
    direction: Annotated[str, one_of("auto", "ltr", "rtl"), "By default it follows the language."] = "auto"


class GameSpec(Spec):
    format: Format = FORMAT
    title: Localised | None = None
    version: Annotated[
        str | None, Scalar(parse_version, {"type": ["string", "number"]}), "Printed on the sheets and in the rulebook."
    ] = None
    languages: Annotated[list[str], "BCP 47 tags; the first is the source."] = field(default_factory=list)
    icons: Annotated[str | None, "The folder in which {coin} finds coin.svg."] = None
    art: Annotated[str | None, "The folder of pictures; by default art."] = None
    layouts: Annotated[str | None, "A folder of layouts."] = None
    encoding: Annotated[str | None, "The tables' encoding, if it is not UTF-8."] = None
    fonts: dict[str, FontSpec | str] = field(default_factory=dict)
    palette: Annotated[dict[str, str], "Named colours for all layouts."] = field(default_factory=dict)
    styles: Annotated[dict[str, Raw], "Named element settings for all layouts."] = field(default_factory=dict)
    keywords: Annotated[
        dict[str, list[str] | dict[str, list[str]]], "For each style, the words that get it wherever they occur."
    ] = field(default_factory=dict)
    words: Annotated[dict[str, Localised] | str, "Words for layouts, or a file of them."] = field(default_factory=dict)
    effects: Annotated[EffectsSpec | str, "The effect vocabulary, or its file."] = field(default_factory=EffectsSpec)
    print: PrintSpec = field(default_factory=PrintSpec)
    sets: dict[str, SetSpec]
    decks: DecksSpec | None = None
    boxes: Annotated[dict[str, BoxSpec], "Tuck boxes, and boxes with a tray and a lid."] = field(default_factory=dict)
    variants: dict[str, VariantSpec] = field(default_factory=dict)
    rulebook: RulebookSpec | str | None = None
    publish: Annotated[PublishSpec, "What goes with a print-and-play bundle."] = field(default_factory=PublishSpec)
    play: Annotated[PlaySpec, "The table on which the game is played."] = field(default_factory=PlaySpec)
    rules: Annotated[str | None, "FILE.py:CLASS, run only by check and playtest."] = None
