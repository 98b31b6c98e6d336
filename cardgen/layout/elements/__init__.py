"""The kinds of element. Each module here lists its own in `KINDS`, with their keys and their drawing."""

from importlib import import_module
from pkgutil import iter_modules

from cardgen.layout.element_kind import ElementKind

_FOUND = [kind for module in iter_modules(__path__) for kind in import_module(f"{__name__}.{module.name}").KINDS]
KINDS: dict[str, ElementKind] = {kind.name: kind for kind in sorted(_FOUND, key=lambda kind: kind.position)}
CONTAINERS = tuple(name for name, kind in KINDS.items() if kind.container)
KEYS = {name: key for kind in reversed(KINDS.values()) for name, key in kind.keys.items()}
