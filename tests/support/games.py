"""Small games written into the current folder, and assertions on results."""

import shutil
import textwrap
from pathlib import Path

import yaml

from cardgen.core.resources import bundled

LAYOUT = """
format: 1
size: [63, 88]
elements:
  title: {text: "{{ card.name }}", box: [5, 5, 53, 10], font_size: 10}
"""


def write(path, content):
    """Text is dedented and loses its first, empty line; a dict becomes YAML."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict):
        content = yaml.safe_dump(content, allow_unicode=True, sort_keys=False)
    if isinstance(content, str):
        content = textwrap.dedent(content).removeprefix("\n").encode()
    path.write_bytes(content)
    return path


def make_game(cards="name\nOwl\n", layout=LAYOUT, back=None, *, folder="game", units=None, **top):
    """A game with one set, `units`. `units` adds keys to that set, and `top` to game.yaml."""
    entry = {"cards": "units.csv", "layout": "unit.yaml", **({"back": "back.yaml"} if back else {}), **(units or {})}
    write(f"{folder}/game.yaml", {"format": 1, "title": "Test", "sets": {"units": entry}, **top})
    write(f"{folder}/units.csv", cards)
    write(f"{folder}/unit.yaml", layout)
    if back:
        write(f"{folder}/back.yaml", back)
    return Path(folder)


def layout_of(size=(63, 88), **elements):
    return {"format": 1, "size": size if isinstance(size, str) else list(size), "elements": elements}


def copy_of(name):
    """A bundled game in a folder of its own, to be changed."""
    folder = Path(shutil.copytree(bundled("data", name), name))
    for root in ("art", "layouts"):
        shutil.copytree(bundled(root, name), folder / root)
        edit(folder / "game.yaml", f"../../{root}/{name}", root)
    return folder


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), "utf-8")


def passed(result):
    assert result.ok, "\n".join(map(str, result.diagnostics))
    return result


def coded(result, code):
    return [each for each in result.diagnostics if each.code == code]


def only_error(result):
    errors = [each for each in result.diagnostics if each.severity == "error"]
    assert not result.ok
    assert len(errors) == 1, "\n".join(map(str, errors))
    return errors[0]


def file_of(result, kind="cards", lang=None):
    return next(file.path for file in passed(result).files if file.kind == kind and lang in (None, file.lang))
