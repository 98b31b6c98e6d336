"""Export targets. Each module here that defines `TARGET` is a kind of target, and a preset's `output` chooses it."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.export.targets.package import Target


@cache
def targets() -> dict[str, "Target"]:
    """By the values of `output`."""
    modules = (import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__))
    return {
        output: module.TARGET for module in modules if hasattr(module, "TARGET") for output in module.TARGET.outputs
    }
