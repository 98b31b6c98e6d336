"""Makes each picture of the manual from the example above it: `python -m tests.manual.pictures [PAGE...]`."""

import os
import re
import sys
import tempfile
from contextlib import chdir

from PIL import Image, ImageDraw, ImageOps

import cardgen
from tests.manual.pages import PAGES, ROOT, begin, follow
from tests.support.games import passed
from tests.support.pdfs import picture_of

PICTURE = re.compile(r"(?:<!-- pages: (?P<pages>.*) -->\n)?!\[.*\]\(pictures/(?P<name>[\w-]+)\.png\)")
_DPI, _GAP = 130, 14


def _page(path, number):
    """A PNG is made as tall as a page."""
    if path.endswith(".png"):
        return ImageOps.contain(Image.open(path), (1000, 527))
    return picture_of(path, number - 1, 45)


def _shown(answer, pages):
    """Those pages of the last build or, without any, the faces."""
    if pages:
        paths = {file["kind"]: file["path"] for file in answer["files"]}
        return [_page(paths[kind], int(number)) for kind, number in (each.split(":") for each in pages.split())]
    files = passed(cardgen.export_game(".", to="png", dpi=_DPI)).files
    faces = {file.path.read_bytes(): file.path for file in files if file.path.parent.name == "faces"}
    return [Image.open(path).convert("RGBA") for path in faces.values()]


def _in_a_row(pictures):
    row = Image.new(
        "RGBA", (sum(each.width + _GAP for each in pictures) - _GAP + 2, max(each.height for each in pictures) + 2)
    )
    left = 1
    for picture in pictures:
        ImageDraw.Draw(row).rectangle((left - 1, 0, left + picture.width, picture.height + 1), outline="#999")
        row.paste(picture, (left, 1))
        left += picture.width + _GAP
    return row


def make(page):
    for section in PAGES[page].split("\n## "):
        for found in PICTURE.finditer(section):
            with tempfile.TemporaryDirectory() as folder, chdir(folder):
                os.environ["CARDGEN_SETTINGS"] = "none.yaml"
                begin(page)
                pictures = _shown(follow(section[: found.start()]), found["pages"])
                _in_a_row(pictures).save(ROOT / "docs" / "pictures" / f"{found['name']}.png", optimize=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or PAGES:
        make(name)
