"""Finds cells that would print as something other than what their author sees or meant."""

from collections.abc import Container, Iterator
from functools import lru_cache

from cardgen.core.diagnostics import Doubt, Fault, Report, listed, quoted
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.resources import is_bundled_file
from cardgen.formats.columns import ART_NOTES
from cardgen.formats.error_values import MAY_BE_NO_VALUE, not_a_value
from cardgen.layout.inheritance import find_layout
from cardgen.layout.layouts import Layouts
from cardgen.project.model import Card, CardSet

_EFFECT_HINT = "delete a struck-out part, and type a raised or lowered one as ² or ₂"


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple) or hasattr(value, "values"):
        for part in value if isinstance(value, tuple) else value.values():
            yield from _texts(part)


@lru_cache(maxsize=1024)
def _is_real_text(text: str) -> bool:
    return not (MAY_BE_NO_VALUE.search(text) and not_a_value(text))


def _faults(card: Card, key: str, lang: str) -> Iterator[Fault]:
    translation = card.translated.get(lang, {}).get(key)
    if effect := card.text_effects.get((key, lang if translation else None)):
        yield Doubt("cell-format", f"prints as plain text, though {effect}", _EFFECT_HINT)
    yield from filter(None, map(not_a_value, _texts(translation or card.values[key])))


def _note_markup(card_set: CardSet, report: Report) -> None:
    from cardgen.layout.column_roles import marked_columns

    if marked := marked_columns(card_set):
        names, example = listed(f"`{column.label or column.key}`" for column in marked), next(iter(marked.values()))
        hint = Hint(
            "a game with a layout can print such marks as bold, italics and icons",
            Remedy("command", "new", "DIR --from TABLE"),
        )
        report.note(
            "markup",
            f"the text in {names} looks like markup, such as {example}, and prints as typed",
            hint,
            card_set.span,
        )


def _note_unprinted(card_set: CardSet, read: Container[str | None], report: Report) -> None:
    """A designer who writes a layout chooses its columns, but one who only names a bundled design may not know."""
    filled = (key for key in card_set.headings if any(card.values[key] != "" for card in card_set.designs))
    unread = [key for key in filled if key not in read and key != card_set.id_key and not key.endswith(ART_NOTES)]
    if unread:
        headings = listed(quoted(card_set.headings[key]) for key in unread)
        message = f"the design `{card_set.spec.layout}` does not print {headings}"
        hint = "if it should, rename the column to one that the design reads, or choose the design in the studio"
        report.note("unprinted-column", message, hint, card_set.span)


def check_cells(layouts: Layouts, lang: str, report: Report) -> None:
    """A column that no layout reads may still be shown by the rulebook, and if there is none it is not judged."""
    game = layouts.game
    for name, own in layouts.sets.items():
        card_set = game.sets[name]
        if game.is_bare_table:
            _note_markup(card_set, report)
        read = {*own.face.columns, *(own.back.columns if own.back else ()), card_set.copies_key}
        if (card_set.spec.layout or "").startswith("designs/") and is_bundled_file(
            find_layout(game, card_set.spec.layout or "", None)
        ):
            _note_unprinted(card_set, read, report)
        keys = [key for key in card_set.headings if key in read or game.spec.rulebook]
        for card in (card for card in card_set.cards if card.copies):
            for key in keys:
                value = card.values[key]
                is_plain = isinstance(value, int) or (type(value) is str and _is_real_text(value))
                if is_plain and not card.translated and not card.text_effects:
                    continue
                for fault in _faults(card, key, lang):
                    is_wrong = key in read and not isinstance(fault, Doubt)
                    message = f"{card.label}: `{card_set.headings[key]}` {fault.message}"
                    report.add(
                        "error" if is_wrong else "warning",
                        fault.code,
                        message,
                        fault.hint,
                        card.span_of(key, lang),
                        card=card.key,
                    )
