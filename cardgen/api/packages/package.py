"""What every kind of export shares: the folder, the shop's products, the manifest and the report."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cardgen.api.printing import kind_of
from cardgen.api.run import Run
from cardgen.checks.preflight import Verdict
from cardgen.checks.press import check_margin, safe_margin
from cardgen.diagnostics import InputError, Span, listed, plural, shown
from cardgen.frames import Face, Piece
from cardgen.layout.pieces import Renderer
from cardgen.project.presets import Preset, Product
from cardgen.reports.order import Line, manifest, order_sheet
from cardgen.sheets.singles import Mount, with_bleed
from cardgen.units import MM, millimetres, mm

MOST_LARGER = 1.5 * MM  # How much larger than ours a shop's piece may be.
_MOST_SMALLER = 0.3 * MM
_CODES = {"picture resolution": "low-resolution", "safe margin": "safe-margin"}


class Package:
    def __init__(self, run: Run, renderer: Renderer, preset: Preset, folder: str) -> None:
        self.run, self.renderer, self.preset, self.folder = run, renderer, preset, folder
        self.game, self.lang = renderer.game, renderer.lang
        self.title = self.game.text("title", self.lang)
        self.facts = {"for": preset.title, "language": self.lang, "bleed": f"{mm(preset.bleed)} mm"}
        self.lines: list[Line] = []
        self.remarks: list[str] = []
        self.verdicts: dict[str, Sequence[Verdict]] = {}
        self._margins: dict[Face, float] = {}

    def write(self, name: str, kind: str, data: bytes) -> Path:
        return self.run.write(f"{self.folder}/{name}", kind, self.lang, data)

    def _on(self, name: str, product: Product, face: Face, is_die: bool) -> Iterator[Mount]:
        mount = with_bleed(product.size, self.preset.bleed)._replace(product=str(name))
        if product.pixels:
            across, down = (side * 72 / self.preset.dpi for side in product.pixels)
            mount = mount._replace(page=(across, down))
        if product.dice and is_die:
            yield mount._replace(scale=min(product.size) / face.width)
        elif not (product.dice or is_die) and face.shape == "rect":
            for turned, size in ((False, (face.width, face.height)), (True, (face.height, face.width))):
                if all(
                    -_MOST_SMALLER <= theirs - ours <= MOST_LARGER
                    for theirs, ours in zip(product.size, size, strict=True)
                ):
                    yield mount._replace(turned=turned)

    def _mount(self, piece: Piece) -> Mount | None:
        face, is_die = piece.face, kind_of(self.game, piece) == "dice"
        if not self.preset.products:
            return with_bleed((face.width, face.height), self.preset.bleed)
        fitting = (mount for name, each in self.preset.products.items() for mount in self._on(name, each, face, is_die))
        return min(fitting, key=lambda mount: abs(sum(mount.trim) - face.width - face.height), default=None)

    def mounted(self, pieces: Sequence[Piece]) -> list[tuple[Piece, Mount]]:
        """The pieces that the shop can make. The others are named in a warning and on the order sheet."""
        firsts = {piece.set: piece for piece in pieces}
        mounts = {name: self._mount(piece) for name, piece in firsts.items()}
        offered = listed(f"{name} ({millimetres(each.size)})" for name, each in self.preset.products.items())
        hint = f"this preset knows {offered}; print the rest at home, or add a product in a preset of your own"
        for name in (name for name, mount in mounts.items() if not mount):
            face, count = firsts[name].face, sum(piece.copies for piece in pieces if piece.set == name)
            what = f"{plural(count, 'piece')} of {millimetres((face.width, face.height))}"
            self.leave_out(f"`{name}` ({what})", hint, self.game.sets[name].span)
        if not any(mounts.values()):
            message = f"{self.preset.title} has no product for any piece of this game"
            raise InputError("no-product", message, hint, Span(shown(self.game.source)))
        return [(piece, mount) for piece in pieces if (mount := mounts[piece.set])]

    def leave_out(self, what: str, hint: str, span: Span | None) -> None:
        self.remarks.append(f"left out: {what}")
        self.run.report.warning("left-out", f"{what} is left out: {self.preset.title} has no such product", hint, span)

    def kept_margin(self, piece: Piece, face: Face, mount: Mount) -> float:
        """The safe margin that the face's text keeps. It is 0, with a warning, if the text strays into it."""
        if face not in self._margins:
            own = (face.height, face.width) if mount.turned else (face.width, face.height)
            spare = min(theirs / mount.scale - ours for theirs, ours in zip(mount.trim, own, strict=True)) / 2
            margin = safe_margin(face, self.preset.safe)
            clear = check_margin(piece, face, face.trim.grown(spare), margin, self.run.report)
            self._margins[face] = margin * mount.scale if clear else 0
        return self._margins[face]

    def judge(self, name: str, verdicts: Sequence[Verdict]) -> None:
        self.verdicts[name] = verdicts
        span = Span(shown(self.run.out / self.folder / name))
        for rule, _, finding in (verdict for verdict in verdicts if not verdict.passed):
            code = _CODES.get(rule, "preflight")
            hint = "this is a fault in cardgen; please report it" if code == "preflight" else "`cardgen proof` shows it"
            self.run.report.add("error" if code == "preflight" else "warning", code, f"{rule}: {finding}", hint, span)

    def finish(self) -> None:
        if self.lines:
            self.write("manifest.csv", "manifest", manifest(self.lines))
        if self.preset.shop:
            warnings = [each for each in self.run.diagnostics() if each.severity == "warning"]
            text = order_sheet(self.title, self.facts, self.lines, self.remarks, self.verdicts, warnings)
            self.write("report.txt", "report", text.encode("utf-8-sig"))
        self.run.replace_folder(self.folder)
