"""The printed faces and backs, as pictures whose addresses tell nothing and cannot be guessed."""

import hmac
import io
import secrets
import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from PIL import ImageOps

from cardgen.core import outlines
from cardgen.core.colours import BLACK
from cardgen.core.diagnostics import InputError
from cardgen.export.raster.render import rasterise
from cardgen.frames import Face, Page, Shape
from cardgen.frames.fingerprints import Fingerprints

SIZES = {"small": 560, "large": 1400}  # Pixels along the longer side of a card.
_CARD_POINTS, _MOST_PIXELS = 250, 3600
_DRAWN_AHEAD = 400


def _drawn(face: Face, pixels: int) -> bytes:
    longer = max(face.width, face.height)
    dpi = 72 * min(pixels * max(longer / _CARD_POINTS, 0.4), _MOST_PIXELS) / longer
    pages = [Page(face.width, face.height, face.items)]
    if face.shape != "rect":
        pages.append(Page(face.width, face.height, (Shape(outlines.outline(face.shape, face.trim), BLACK),)))
    picture, *stencils = rasterise(pages, dpi)
    for stencil in stencils:
        picture.putalpha(ImageOps.invert(stencil.getchannel(0)))
    picture.save(file := io.BytesIO(), "WEBP", quality=90, method=1)
    return file.getvalue()


class Pictures:
    """A page can ask only for those whose addresses it was sent."""

    def __init__(self) -> None:
        self._secret = secrets.token_bytes(32)
        self._faces: dict[str, Face] = {}
        self.picture = lru_cache(maxsize=2 * _DRAWN_AHEAD)(self._picture)

    def addresses(self, faces: Iterable[Face]) -> dict[Face, str]:
        """Faces that look alike share an address, so a back does not tell which card it is on."""
        prints, addresses = Fingerprints(), {}
        for face in faces:
            fingerprint = prints.of(face.items, face.width, face.height, face.shape)
            addresses[face] = address = hmac.digest(self._secret, fingerprint.encode(), "sha256").hex()[:32]
            self._faces[address] = face
        return addresses

    def keep_only(self, addresses: set[str]) -> None:
        self._faces = {address: face for address, face in self._faces.items() if address in addresses}

    def __contains__(self, address: str) -> bool:
        return address in self._faces

    def _picture(self, address: str, size: str) -> bytes:
        return _drawn(self._faces[address], SIZES[size])

    def draw_ahead(self, addresses: Iterable[str], until: threading.Event) -> None:
        """So that a card has its face at the moment when it is turned up."""
        for address in list(dict.fromkeys(addresses))[:_DRAWN_AHEAD]:
            if until.is_set():
                return
            with suppress(InputError, OSError, KeyError):
                self.picture(address, "small")
