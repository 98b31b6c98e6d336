"""Die lines → strokes in spot colours that overprint, so that they leave no gap in the art."""

from typing import Any

from cardgen.export.pdf.objects import Objects
from cardgen.export.pdf.operators import Operators, path_operators
from cardgen.frames import DieLines

_INKS = {"CutContour": [0, 1, 0, 0], "Crease": [1, 0, 0, 0]}  # How a viewer shows each.
_LAYER = "O1"


class DieLayer:
    """PDF/X-1a has no layers, so there the spot colours alone set the lines apart."""

    def __init__(self, objects: Objects, has_layers: bool) -> None:
        self.objects, self.has_layers = objects, has_layers
        self._inks: dict[str, str] = {}

    def _ink(self, name: str) -> str:
        if name not in self._inks:
            self._inks[name] = self.objects.new_name("C")
            tint = {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": [0, 0, 0, 0], "C1": _INKS[name]}
            self.objects.add(["/Separation", f"/{name}", "/DeviceCMYK", tint], self._inks[name])
        return self._inks[name]

    def operators(self, lines: DieLines, operators: Operators) -> str:
        strokes = (
            f"/{self._ink(name)} CS 1 SCN {' '.join(map(path_operators, paths))} S"
            for name, paths in zip(_INKS, lines, strict=True)
            if paths
        )
        drawn = f"q {operators.state(overprint=True)}0.5 w {' '.join(strokes)} Q"
        return f"/OC /{_LAYER} BDC {drawn} EMC\n" if self.has_layers else f"{drawn}\n"

    def catalog(self) -> dict[str, Any]:
        if not (self._inks and self.has_layers):
            return {}
        layer = self.objects.add({"Type": "/OCG", "Name": "(Die lines)"}, _LAYER)
        return {"OCProperties": {"OCGs": [layer], "D": {"Name": "(Default)", "Order": [layer], "ON": [layer]}}}
