"""A studio that is asked as its page would ask it, but directly."""

import itertools
from pathlib import Path

from cardgen.project.load import LoadOptions
from cardgen.studio.actions import Actions
from cardgen.studio.card_table import CardTable
from cardgen.studio.design import design_of
from cardgen.studio.forms.overview import overview_of
from cardgen.studio.forms.values import value_in
from cardgen.studio.pictures import Pages
from cardgen.studio.session import session_of
from cardgen.studio.workspace import Workspace

_numbers = itertools.count()


def files(folder="."):
    return {str(path): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def text(path):
    return Path(path).read_text("utf-8")


class Studio:
    """One tab. `other_tab` gives another on the same server."""

    def __init__(self, path, actions=None, **options):
        self.actions = actions or Actions(Workspace([Path(path)], LoadOptions(**options), Path("output")))
        self.game, self.tab = self.actions.workspace.named[0], f"tab {next(_numbers)}"

    def other_tab(self):
        return Studio(None, self.actions)

    def _asking(self):
        return {"game": self.game.id, "tab": self.tab, "request": str(next(_numbers))}

    def do(self, what, since=None, **values):
        since = since or self.game.snapshot().version
        return self.actions.edit(**self._asking(), do=what, label="An edit", since=since, **values)

    def undo(self):
        return self.actions.undo(**self._asking())

    def redo(self):
        return self.actions.redo(**self._asking())

    @property
    def steps(self):
        return self.game.history.done[self.tab]

    @property
    def first_set(self):
        return str(next(iter(self.game.snapshot().game.spec.sets)))

    def about(self):
        return session_of(self.actions.workspace, True, self.game, "", self.tab)["game"]

    def faults(self):
        return self.game.views.faults(False)

    # The layout

    def face(self, what, **values):
        return self.do(what, **{"set": self.first_set, "side": "face", **values})

    def move(self, path, *by):
        return self.face("move", moves=[{"path": path.split("/"), "by": [*by, 0, 0][:4], "size": [10, 10]}])

    def resize(self, size, name=None, **choices):
        name = name or self.first_set
        was = self.design(card=f"{name}/")["layout"]["size"]
        return self.do("resize", set=name, size=size, was=was, **{"scale": True, **choices})

    def design(self, **asked):
        return design_of(self.game.snapshot(), asked, Pages())

    def order(self):
        return [layer["path"][-1] for layer in self.design()["layout"]["layers"]]

    def boxes(self, **asked):
        return {"/".join(placed["path"]): placed["box"] for placed in self.design(**asked)["layout"]["placed"]}

    # The table

    def table(self, name=""):
        table = CardTable(self.game.snapshot(), name)
        return table.described(self.game.tracked(table), self.game.version)

    def change(self, seen, *changes):
        """Each change is a row of the table as it was `seen`, by any of its cells, and its new cells or None."""
        whole = []
        for cell, after in changes:
            row = next(row for row in seen["rows"] if cell in row["cells"].values())
            before = row["cells"] if after is None else {column: row["cells"].get(column, "") for column in after}
            whole.append({"row": row["id"], "seen": row["cells"], "before": before, "after": after})
        return self.do("change_rows", since=seen["version"], set=seen["set"], changes=whole)

    def type(self, card, name_of_set="", /, **cells):
        return self.change(self.table(name_of_set), (card, cells))

    def add_row(self, name_of_set="", /, **cells):
        change = {"row": f"new {next(_numbers)}", "seen": {}, "before": None, "after": cells, "follows": "the end"}
        return self.do("change_rows", set=name_of_set or self.first_set, changes=[change])

    # The game's settings

    def settings(self):
        return overview_of(self.game.snapshot(), Pages())

    def value(self, *path):
        return value_in(self.settings()["values"], path)

    def set(self, *path, to):
        return self.do("set_setting", path=list(path), value=to, was=self.value(*path))

    def rename(self, *path, to):
        return self.do("rename_entry", path=list(path), name=to)
