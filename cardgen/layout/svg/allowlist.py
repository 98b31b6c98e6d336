"""Which SVGs stay vectors: only those in which every element, attribute and value is known to be drawn right.

The tests compare each entry with Chromium, pixel by pixel.
"""

import re
from collections.abc import Iterable
from typing import Any

from lxml import etree
from PIL import ImageColor

from cardgen.layout.svg.document import attributes, drawn_elements, inline_style, style_rules

_NUMBER = r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?"
_SIZE = r"(\d+\.?\d*|\.\d+)(px)?"
_LENGTH, _NUMBERS = rf"{_NUMBER}(px)?", r"[-+.\de\s,]*"
_SHARE = r"0?\.\d+|[01](\.0*)?"
_COLOUR = "|".join(
    [
        *(r"#[0-9a-f]{3}", r"#[0-9a-f]{6}", r"rgb\(\s*\d+\s*(,\s*\d+\s*){2}\)", r"rgb\((\s*[\d.]+%\s*,?){3}\)"),
        *(r"hsl\(\s*[\d.]+\s*(,\s*[\d.]+%\s*){2}\)", r"(oklch|oklab|hwb)\([-\d.%\s]+\)", "currentcolor"),
        *ImageColor.colormap,
    ]
)
_SEE_THROUGH_COLOUR = rf"transparent|#[0-9a-f]{{8}}|rgba\((\s*\d+\s*,){{3}}\s*({_SHARE})\s*\)"
_REFERENCE = r"""url\(['"]?#[^'")]+['"]?\)"""
_TRANSFORM = rf"((matrix|translate|scale|rotate|skew[xy])\s*\({_NUMBERS}\)[\s,]*)*"
_PROPERTIES = {
    "fill": f"none|{_COLOUR}|{_SEE_THROUGH_COLOUR}|{_REFERENCE}",
    "stroke": f"none|{_COLOUR}|{_SEE_THROUGH_COLOUR}",
    "color": _COLOUR,
    "stop-color": f"(?!okl|hwb)({_COLOUR})",  # Those are mixed in another colour space.
    **dict.fromkeys(("fill-opacity", "stroke-opacity", "opacity"), _SHARE),
    "stop-opacity": r"1(\.0*)?",
    **dict.fromkeys(("fill-rule", "clip-rule"), "nonzero|evenodd"),
    "stroke-width": _SIZE,
    "stroke-linecap": "butt|round|square",
    "stroke-linejoin": "miter|round|bevel",
    "stroke-miterlimit": _NUMBER,
    "stroke-dasharray": "none",
    "stroke-dashoffset": r"0(\.0*)?(px)?",
    "clip-path": f"none|{_REFERENCE}",
    "display": "inline|block|none",
    "visibility": "visible",
    "paint-order": "normal|fill( stroke( markers)?| markers stroke)?|markers fill stroke",
    "mix-blend-mode": "normal",
    **dict.fromkeys(("vector-effect", "filter", "mask", "marker", "marker-start", "marker-mid", "marker-end"), "none"),
}
# These bear only on text and filters, on a web page, or on an editor.
_IDLE = re.compile(
    r"id|class|version|baseProfile|role|focusable|tabindex|lang|name|type|p-id|t|enable-background|isolation|overflow"
    r"|cursor|pointer-events|vertical-align|(font|text|line|letter|word|white|solid|shape|-inkscape|-)-.*|font|direction"
    r"|writing-mode|.*-baseline|baseline-shift|.*-rendering|color-interpolation-filters|block-progression|inline-size"
)
_GRADIENT = {"gradientUnits": "userSpaceOnUse|objectBoundingBox", "gradientTransform": _TRANSFORM, "href": "#.+"}
_GRADIENT |= {"spreadMethod": "pad"}
_SHAPES: dict[str, dict[str, str]] = {
    "path": {"d": r"[-+.\d\s,emzlhvcsqta]*"},
    "rect": {"x": _LENGTH, "y": _LENGTH, **dict.fromkeys(("width", "height", "rx", "ry"), _SIZE)},
    "circle": {"cx": _LENGTH, "cy": _LENGTH, "r": _SIZE},
    "ellipse": {"cx": _LENGTH, "cy": _LENGTH, "rx": _SIZE, "ry": _SIZE},
    "line": dict.fromkeys(("x1", "y1", "x2", "y2"), _LENGTH),
    "polyline": {"points": _NUMBERS},
    "polygon": {"points": _NUMBERS},
}
_ELEMENTS: dict[str, dict[str, str]] = {
    "svg": {
        **dict.fromkeys(("width", "height"), rf"{_NUMBER}(px|pt|mm|cm|in|em)?|100%"),
        **dict.fromkeys(("x", "y"), _LENGTH),
        "viewBox": _NUMBERS,
        "preserveAspectRatio": "xmidymid( meet)?",
    },
    **{tag: own | {"transform": _TRANSFORM} for tag, own in _SHAPES.items()},
    "g": {"transform": _TRANSFORM},
    "use": {"href": "#.+", "x": _LENGTH, "y": _LENGTH, "width": ".*", "height": ".*", "transform": _TRANSFORM},
    "defs": {},
    "style": {},
    "clipPath": {"clipPathUnits": "userSpaceOnUse"},
    "linearGradient": {**_GRADIENT, **dict.fromkeys(("x1", "y1", "x2", "y2"), f"{_NUMBER}%?")},
    "radialGradient": {**_GRADIENT, **dict.fromkeys(("cx", "cy", "r"), f"{_NUMBER}%?")},
    "stop": {"offset": f"{_NUMBER}%?"},
}
# Other shapes start their dashes elsewhere than SVG does.
_DASHES = {"stroke-dasharray": rf"none|{_SIZE}([\s,]+{_SIZE})*"}
_DASHED = ("path", "line", "polyline", "polygon")
_COORDINATES = {"linearGradient": {"x1", "y1", "x2", "y2"}, "radialGradient": {"cx", "cy", "r"}}
_SELECTOR = re.compile(r"[.#]?[\w-]+(\s*,\s*[.#]?[\w-]+)*")


def _all_listed(settings: Iterable[tuple[str, str]], known: dict[str, str]) -> bool:
    return all(
        re.fullmatch(known[key], value, re.IGNORECASE) if key in known else _IDLE.fullmatch(key)
        for key, value in settings
    )


def _combine_rightly(settings: set[tuple[str, str]]) -> bool:
    """For the whole file, so that no cascade has to be worked out."""

    def values(*keys: str) -> set[str]:
        return {value.lower() for key, value in settings if key in keys}

    has_opacity = any(float(value) < 1 for value in values("opacity", "fill-opacity"))
    if has_opacity and any(re.fullmatch(_SEE_THROUGH_COLOUR, value) for value in values("fill")):
        return False
    if "evenodd" in values("clip-rule") and values("clip-path") - {"none"}:
        return False
    if not values("stroke") - {"none"}:
        return True
    # PDF draws a shape's fill and stroke as one, and SVG lets the first show through the second.
    faint = any(float(value) < 1 for value in values("opacity", "stroke-opacity"))
    faint = faint or any(re.fullmatch(_SEE_THROUGH_COLOUR, value) for value in values("stroke"))
    return not faint and all(float(value) == 4 for value in values("stroke-miterlimit"))


def _fill_of(element: Any) -> str | None:
    """As far as attributes and inline styles tell."""
    stated = (
        dict([*attributes(each), *inline_style(each)]).get("fill") for each in (element, *element.iterancestors())
    )
    return next(filter(None, stated), None)


def _is_in_a_known_form(tag: str, element: Any) -> bool:
    if tag == "clipPath":
        children = [child for child, _ in drawn_elements(element)][1:]
        return len(children) == 1 and children[0] in ("path", "rect", "circle", "ellipse", "polygon")
    if tag in _COORDINATES and element.get("gradientUnits") == "userSpaceOnUse":
        return _COORDINATES[tag] <= set(element.keys())
    return tag != "polyline" or _fill_of(element) == "none"


def is_listed(root: Any) -> bool:
    settings: set[tuple[str, str]] = set()
    tags = {element.get("id"): tag for tag, element in drawn_elements(root)}
    has_moved_shape = False
    for tag, element in drawn_elements(root):
        own, styled = attributes(element), inline_style(element)
        if element is root:
            styled = [(key, value) for key, value in styled if key not in ("width", "height")]
        if tag not in _ELEMENTS or (tag == "svg" and element is not root) or not _is_in_a_known_form(tag, element):
            return False
        for rule in style_rules(element) if tag == "style" else ():
            if not _SELECTOR.fullmatch(rule.selector):
                return False
            styled += rule.declarations
        properties = _PROPERTIES | _DASHES if tag in _DASHED else _PROPERTIES
        if not (_all_listed(own, properties | _ELEMENTS[tag]) and _all_listed(styled, properties)):
            return False
        stated = {each for each in (*own, *styled) if each[0] in (*_PROPERTIES, "href", "transform")}
        has_moved_shape |= tag in (*_SHAPES, "style") and any(key in ("transform", "clip-path") for key, _ in stated)
        settings |= stated
    if "use" in (tag for tag, _ in drawn_elements(root)) and ("display", "none") in settings:
        return False
    # A gradient is painted without its shape's own transform and clip.
    if has_moved_shape and any(key == "fill" and "url(" in value for key, value in settings):
        return False
    targets = (re.search(r"#([^'\")]+)", value) for key, value in settings if key == "href" or "url(" in value)
    return all(target and target[1] in tags for target in targets) and _combine_rightly(settings)


# Print records know a drawing as vectors unless it has one of these.
_RASTER_ONLY = frozenset({"mask", "filter", "pattern", "text", "image", "marker"})


_MISDRAWN = re.compile(
    r"stop-opacity\W+(?!1(\.0*)?[\s;\"}])\d*\.?\d|stroke[=:\s\"]+url|mix-blend-mode\W+(?!normal)\w|\bf[xy]=|vector-effect\W+non-"
    r"|stop-color\W+(transparent|rgba|hsla|#[0-9a-f]{8})|filter[=:\s\"]+[\w-]+\("
)


_SEE_THROUGH = re.compile(r"(?<![\w-])opacity[=:\s\"]+(0|\.)")


def was_always_raster(root: Any, source: str) -> bool:
    for element in root.iter("*"):
        tag = etree.QName(element).localname
        own = element.text or "" if tag == "style" else " ".join(f"{key}={value}" for key, value in element.items())
        if tag in _RASTER_ONLY or (tag in ("g", "svg", "use", "style") and _SEE_THROUGH.search(own)):
            return True
    return bool(_MISDRAWN.search(source))
