"""Makes data/library's archive and lists from three unpacked npm packages.

python -m tests.library.repack GAME_ICONS FLUENT_EMOJI_FLAT EMOJIBASE_DATA

Those are the folders of @iconify-json/game-icons, @iconify-json/fluent-emoji-flat and emojibase-data.
"""

import json
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardgen.core.resources import bundled
from cardgen.project.library.catalogue import COLOUR

LANGUAGES = ("de", "es", "fr", "it", "ja", "ko", "nl", "pl", "pt", "ru", "zh", "zh-hant")


def _read(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))


def _drawings(folder: Path, suffix: str) -> Iterator[tuple[str, str]]:
    collection = _read(folder / "icons.json")
    height = collection["height"]
    width = collection.get("width", height)
    for name, icon in collection["icons"].items():
        if not icon.get("hidden"):
            size = f"{icon.get('width', width)} {icon.get('height', height)}"
            yield name + suffix, f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}">{icon["body"]}</svg>\n'


def _code(hexadecimal: str) -> str:
    return "-".join(part.lstrip("0") for part in hexadecimal.lower().split("-") if part != "fe0f")


def _emoji(folder: Path, language: str) -> dict[str, Any]:
    return {_code(emoji["hexcode"]): emoji for emoji in _read(folder / language / "compact.json")}


def repack(icons: Path, drawings: Path, emojibase: Path) -> None:
    files = dict([*_drawings(icons, ""), *_drawings(drawings, COLOUR)])
    with zipfile.ZipFile(bundled("data", "library", "drawings.zip"), "w") as archive:
        for name, source in files.items():
            archive.writestr(zipfile.ZipInfo(f"{name}.svg"), source, zipfile.ZIP_DEFLATED, 9)
    codes = {name + COLOUR: _code(code) for code, name in _read(drawings / "chars.json").items()}
    english, others = _emoji(emojibase, "en"), [_emoji(emojibase, language) for language in LANGUAGES]
    lines, translated = [], []
    for name in files:
        emoji = english.get(codes.get(name, ""), {})
        lines.append("\t".join([name, emoji.get("unicode", ""), " ".join(emoji.get("tags", ())).lower()]).rstrip())
        if emoji:
            entries = [language[codes[name]] for language in others]
            labels = dict.fromkeys(entry["label"].lower() for entry in entries)
            tags = dict.fromkeys(tag.lower() for entry in entries for tag in entry.get("tags", ()))
            translated.append("\t".join([name, "|".join(labels), "|".join(tags)]))
    bundled("data", "library", "index.tsv").write_text("\n".join(lines) + "\n", "utf-8")
    bundled("data", "library", "translated.tsv").write_text("\n".join(translated) + "\n", "utf-8")


if __name__ == "__main__":
    repack(*map(Path, sys.argv[1:]))
