"""The largest input that cardgen takes. Each is far above real use; docs/limits.md lists them."""

from cardgen.core.diagnostics import InputError, Span

COPIES = 10_000
PIECES = 100_000
COLUMNS = 500
CELLS = 2_000_000
PASTED_CELLS = 500
LANGUAGES = 100
TEXT_LENGTH = 50_000
TEXT_FILE_BYTES = 30_000_000
BINARY_FILE_BYTES = 200_000_000
WORKBOOK_BYTES = 100_000_000
DOWNLOAD_SECONDS = 60
REDIRECTS = 10
SVG_BYTES = 10_000_000
SVG_ELEMENTS = 50_000
SVG_SECONDS = 20
PICTURE_PIXELS = 100_000_000
FLATTENED_PIXELS = 600_000_000
CROSS_TABLE_CELLS = 20_000
NESTING = 40
YAML_VALUES = 1_000_000
ALIASED_VALUES = 200_000
EXTENDS_DEPTH = 20
ELEMENTS_ON_A_FACE = 5_000
TEMPLATE_STEPS = 100_000
RULEBOOK_LENGTH = 5_000_000
LENGTH_MM = 5_000
BLEED_MM = 10
BOARD_MM = 2_000
BOARD_TILES = 400
GRID_CELLS = 10_000
ELEMENTS_IN_CELLS = 60_000
SHOWN_PIECES = 30
SHOWN_DEPTH = 3
OUTLINE_POINTS = 400
PLAYERS = 100
ZONES = 200
SETUP_STEPS = 200
SEATS = 12
PAGES_FOR_A_SEAT = 4
PLAYER_NAME_LENGTH = 24
MESSAGE_BYTES = 16_000
MESSAGES_A_SECOND = 60
RULE_STEPS = 2_000
RULE_NESTING = 10
EFFECT_NESTING = 20
STEPS_IN_A_TURN = 9_000
STEPS_IN_A_MATCH = 300_000
OPTIONS = 5_000


def enforce(amount: float, limit: float, what: str, span: Span | None = None) -> None:
    """Refuse an amount past its limit."""
    if amount > limit:
        hint = "look for a slip, or split the work into smaller parts"
        raise InputError("limit", f"too many {what}: the limit is {limit:,}", hint, span)
