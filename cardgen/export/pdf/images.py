"""The pictures that a document uses → image objects, each stored once and no larger than print needs."""

import math
from collections import deque
from collections.abc import Callable

from cardgen.core.parallel import Cores
from cardgen.export.pdf.colour_space import ColourSpace, Samples
from cardgen.export.pdf.objects import Objects
from cardgen.frames import Picture

_WORTH_REDUCING = 1.5
# How much may be under way. It is not tied to the cores, since it decides the order of the file's objects.
_MOST_PICTURES, _MOST_PIXELS = 24, 24_000_000


class EmbeddedImages:
    def __init__(self, objects: Objects, colour_space: ColourSpace, cores: Cores) -> None:
        self.objects, self.colour_space, self.cores = objects, colour_space, cores
        self._names: dict[str, str] = {}
        self._reducible: dict[str, tuple[Picture, float]] = {}  # A later page may need them larger.
        self._under_way: deque[tuple[str, tuple[int, int], Callable[[], Samples]]] = deque()

    def use(self, picture: Picture, width: float, height: float) -> str:
        """Notes that the picture is shown at this size in points, and gives its resource name."""
        if picture.digest not in self._names:
            self._names[picture.digest] = self.objects.new_name("X")
            self._reducible[picture.digest] = picture, 0
        if picture.digest in self._reducible:
            share = max(width / picture.width, height / picture.height) * self.colour_space.dpi / 72
            if share * _WORTH_REDUCING > 1 or picture.separated:
                self._start(self._reducible.pop(picture.digest)[0], 1)
            else:
                self._reducible[picture.digest] = picture, max(share, self._reducible[picture.digest][1])
        return self._names[picture.digest]

    def _start(self, picture: Picture, share: float) -> None:
        size = max(math.ceil(picture.width * share), 1), max(math.ceil(picture.height * share), 1)
        samples = self.cores.start(self.colour_space.samples, picture, size)
        self._under_way.append((self._names[picture.digest], size, samples))
        while (
            len(self._under_way) > _MOST_PICTURES or sum(math.prod(each[1]) for each in self._under_way) > _MOST_PIXELS
        ):
            self._write_next()

    def _write_next(self) -> None:
        name, (width, height), samples = self._under_way.popleft()
        entries, data, mask = samples()
        image = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
        if mask:
            grey = {**image, "ColorSpace": "/DeviceGray", "Filter": "/FlateDecode"}
            entries = {**entries, "SMask": self.objects.stream(grey, mask)}
        self.objects.stream(image | entries, data, name)

    def finish(self) -> None:
        for picture, share in self._reducible.values():
            self._start(picture, share)
        while self._under_way:
            self._write_next()
