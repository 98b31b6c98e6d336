"""What the page can change. Each function takes an `Edit` and the values that the page sent."""

from collections.abc import Callable

from cardgen.studio.edits import cells, designs, elements, scaling, settings, uploads

EDITS: dict[str, Callable[..., None]] = {
    each.__name__: each for module in (cells, designs, elements, scaling, settings, uploads) for each in module.EDITS
}
