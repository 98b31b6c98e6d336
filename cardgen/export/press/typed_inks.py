"""Finds colours that were typed in CMYK and pass a press's ink limit."""

from collections.abc import Iterable

from cardgen.core.diagnostics import Report
from cardgen.frames import Group, Item, Origin, colours_of


def check_typed_inks(items: Iterable[Item], limit: float, report: Report, origin: Origin | None = None) -> None:
    """Colours typed in CMYK are never changed, so one over the limit has to be mended where it was typed."""
    for item in items:
        element, span = own = item.origin or origin or Origin("a drawing")
        if isinstance(item, Group):
            check_typed_inks(item.items, limit, report, own)
            continue
        for colour in colours_of(item):
            if colour.cmyk and (total := round(sum(colour.cmyk) * 100, 6)) > limit:
                message = f"`{element}` is {colour.typed}, which is {total:g}% ink; the limit is {limit:g}%"
                report.error("ink-limit", message, "use less cyan, magenta or yellow", span)
