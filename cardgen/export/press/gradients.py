"""Gradients whose inks are settled → the same in small steps, since inks do not shade into each other as light does."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from cardgen.core.colours import Colour
from cardgen.export.press.mixing import mixed_colour
from cardgen.export.press.separation import Press, is_neutral
from cardgen.frames import Gradient, Leaf, Shape, TextRun, colours_of

_Stops = tuple[tuple[float, Colour], ...]


def in_steps(stops: _Stops, between: Callable[[Colour, Colour, float], Colour]) -> _Stops:
    shares = [step / Press.gradient_steps for step in range(1, Press.gradient_steps)]
    steps = [stops[0]]
    for (start, first), (end, last) in pairwise(stops):
        steps += [(start + (end - start) * share, between(first, last, share)) for share in shares]
        steps.append((end, last))
    return tuple(steps)


def gradient_of(leaf: Leaf) -> Gradient | None:
    paint = leaf.fill if isinstance(leaf, Shape) else leaf.gradient if isinstance(leaf, TextRun) else None
    return paint if isinstance(paint, Gradient) else None


def shades_of(leaf: Leaf) -> list[Colour]:
    """Its colours, with the steps in which a press file has its gradient."""
    gradient = gradient_of(leaf)
    steps = in_steps(gradient.stops, Colour.mixed) if gradient else ()
    return [*colours_of(leaf), *(colour for _, colour in steps)]


@lru_cache(maxsize=256)
def _between_typed_inks(stops: _Stops, press: Press) -> _Stops:
    def between(first: Colour, last: Colour, share: float) -> Colour:
        plain = first.mixed(last, share)
        if not (first.cmyk and last.cmyk):
            return plain
        return mixed_colour(last._replace(alpha=1), first._replace(alpha=1), share, press)._replace(alpha=plain.alpha)

    return in_steps(stops, between)


def gradient_for_press(gradient: Gradient, press: Press, greys_in_black: bool) -> Gradient:
    """Any other gradient is separated step by step when it is written."""
    colours = [colour for _, colour in gradient.stops]
    if any(first.cmyk and last.cmyk for first, last in pairwise(colours)):
        return gradient._replace(stops=_between_typed_inks(gradient.stops, press))
    if greys_in_black and all(is_neutral(colour) and not colour.cmyk for colour in colours):
        steps = in_steps(gradient.stops, Colour.mixed)
        return gradient._replace(stops=tuple((place, press.in_black_ink(colour)) for place, colour in steps))
    return gradient
