"""The print-and-play bundle. It holds every language on several papers, so `pipeline/bundle.py` writes it."""

from cardgen.export.targets.package import Target

TARGET = Target(("pnp",), (), None)
