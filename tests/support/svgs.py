"""SVGs as Chromium draws them and as cardgen prints them, and seeded drawings made of what may stay a vector."""

import base64
import io
from random import Random

from PIL import Image, ImageChops, ImageFilter

from cardgen import frames
from cardgen.core.colours import BLACK
from cardgen.core.geometry import Box
from cardgen.export.raster.render import rasterise
from cardgen.layout.elements.image import fitted_box
from cardgen.layout.svg import load_svg
from tests.support.browser import chromium
from tests.support.games import write

SIDE, _COLUMNS = 200, 10


def drawing(content, root='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {root}>{content}</svg>'


def in_chromium(sources):
    style = f"float:left;width:{SIDE}px;height:{SIDE}px;object-fit:contain"
    tags = (
        f'<img style="{style}" src="data:image/svg+xml;base64,{base64.b64encode(each.encode()).decode()}">'
        for each in sources
    )
    with chromium() as browser:
        page = browser.new_page(viewport={"width": SIDE * _COLUMNS, "height": SIDE * (len(sources) // _COLUMNS + 1)})
        page.set_content(f'<body style="margin:0">{"".join(tags)}')
        sheet = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    corners = ((index % _COLUMNS * SIDE, index // _COLUMNS * SIDE) for index in range(len(sources)))
    return [sheet.crop((x, y, x + SIDE, y + SIDE)) for x, y in corners]


def in_cardgen(source):
    """The picture, whether it stayed a vector, and its messages."""
    graphic = load_svg(write("drawing.svg", source.encode()), BLACK)
    page = frames.Page(SIDE, SIDE, (graphic.fitted(fitted_box(graphic, Box(0, 0, SIDE, SIDE), "contain")),))
    (picture,) = rasterise([page], 216)
    return picture.reduce(3), not isinstance(graphic.items[0], frames.Image), graphic.faults


def differing_pixels(first, second):
    """Blurred, since each renderer smooths edges in its own way."""
    blurred = (each.filter(ImageFilter.GaussianBlur(1.2)) for each in (first, second))
    return max(sum(band.histogram()[30:]) for band in ImageChops.difference(*blurred).split())


def random_drawing(seed):
    rng, ids = Random(seed), iter(range(1000))
    definitions = []

    def number(low=5, high=95):
        return rng.choice([rng.randint(low, high), round(rng.uniform(low, high), 2)])

    def points(count):
        return " ".join(f"{number()},{number()}" for _ in range(count))

    def maybe(chance, **settings):
        return {key.replace("_", "-"): value for key, value in settings.items()} if rng.random() < chance else {}

    def tag(name, settings, content=""):
        written = " ".join(f'{key}="{value}"' for key, value in settings.items())
        return f"<{name} {written}>{content}</{name}>"

    def defined(name, settings, content=""):
        definitions.append(tag(name, {"id": (identity := f"d{next(ids)}"), **settings}, content))
        return f"#{identity}"

    def colour():
        spelled = ["#c33", "#1f618d", "rgb(10, 160, 90)", "rgb(90%,70%,0%)", "hsl(280, 60%, 40%)", "hwb(200 10% 20%)"]
        return rng.choice([*spelled, "teal", "Gold", "oklch(0.6 0.1 30)"])

    def transform():
        moves = [f"translate({number(-15, 15)} {number(-15, 15)})", f"rotate({number()} 50 50)", "scale(.8, 1.1)"]
        return " ".join(rng.sample([*moves, "skewX(12)", "matrix(-1 0 0 1 100 0)", "rotate(-9)"], rng.randint(1, 2)))

    def gradient():
        stops = "".join(
            tag("stop", {"offset": at, "stop-color": colour()}) for at in rng.choice([(0, 1), ("20%", 0.5, "90%")])
        )
        kind, keys = rng.choice([("linearGradient", ("x1", "y1", "x2", "y2")), ("radialGradient", ("cx", "cy", "r"))])
        in_user_space = maybe(0.4, gradientUnits="userSpaceOnUse")
        settings = {key: number(20) if in_user_space else f"{number(20)}%" for key in keys if rng.random() < 0.8}
        settings |= in_user_space | maybe(0.3, gradientTransform="rotate(20)")
        if rng.random() < 0.3:
            return f"url({defined(kind, settings | {'xlink:href': defined('linearGradient', {}, stops)})})"
        return f"url({defined(kind, settings, stops)})"

    def path():
        steps = [
            f"L{points(1)}",
            f"C{points(3)}",
            "s9-9 20 5",
            f"Q{points(2)}",
            f"T{points(1)}",
            "h-20",
            f"V{number()}",
        ]
        steps += [
            f"A{number()} {number()} {number()} {rng.randint(0, 1)} {rng.randint(0, 1)} {points(1)}",
            "a9 9 0 1020 5",
        ]
        return f"M{points(1)}{''.join(rng.sample([*steps, 'z m5 5 l20 9 -9 12'], 4))}{rng.choice(['', 'Z'])}"

    def outline():
        size = {"x": number(5, 40), "y": number(5, 40), "width": number(20, 55), "height": f"{number(20, 55)}px"}
        return rng.choice(
            [
                ("rect", size | maybe(0.4, rx=number(1, 40)) | maybe(0.3, ry=number(1, 40))),
                ("circle", {"cx": number(), "cy": number(), "r": number(9, 40)}),
                ("ellipse", {"cx": number(), "cy": number(), "rx": number(9, 40), "ry": number(9, 40)}),
                ("line", {"x1": number(), "y1": number(), "x2": number(), "y2": number()}),
                (rng.choice(["polygon", "polyline"]), {"points": points(5)}),
                ("path", {"d": path()}),
                ("path", {"d": path()}),
            ]
        )

    def look():
        fill = rng.choice([colour(), colour(), "none", "currentColor", "#1f618d80", "rgba(200, 0, 0, 0.5)"])
        fill = gradient() if rng.random() < 0.25 else fill
        own = maybe(0.7, fill=fill) | maybe(0.3, fill_rule="evenodd") | maybe(0.15, fill_opacity=0.5)
        own |= maybe(0.2, color=colour()) | maybe(0.03, display="none") | maybe(0.05, opacity=0.6)
        if has_strokes:
            own |= maybe(0.6, stroke=colour(), stroke_width=number(1, 7)) | maybe(
                0.2, stroke_dasharray=rng.choice(["9", "8 4 2", "12,6"])
            )
            own |= maybe(0.3, stroke_linecap=rng.choice(["round", "square"])) | maybe(
                0.3, stroke_linejoin=rng.choice(["round", "bevel"])
            )
            own |= maybe(0.1, stroke_miterlimit=10) | maybe(0.05, stroke_opacity=0.5)
        if rng.random() < 0.2:
            name, settings = outline()
            clip = tag(name, settings | maybe(0.3, transform=transform()) | maybe(0.3, clip_rule="evenodd"))
            own["clip-path"] = f"url({defined('clipPath', {}, clip)})"
        css = ";".join(f"{key}:{value}" for key, value in own.items())
        if (way := rng.random()) < 0.2:
            definitions.append(f"<style>.{(name := f'c{next(ids)}')}{{{css}}}</style>")
            own = {"class": name}
        return ({"style": css} if way > 0.7 else own) | maybe(0.3, transform=transform())

    def element(depth):
        if depth < 2 and (way := rng.random()) < 0.35:
            children = "".join(element(depth + 1) for _ in range(2))
            return (
                tag("g", look(), children)
                if way < 0.22
                else tag("use", {"href": defined("g", {}, children), "x": number(0, 9), **look()})
            )
        name, settings = outline()
        return tag(name, settings | look())

    has_strokes = rng.random() < 0.6
    content = "".join(element(0) for _ in range(2))
    parts = rng.sample([content, f"<defs>{''.join(definitions)}</defs>"], 2)
    roots = ['viewBox="0 0 100 100"', 'width="100" height="100"', 'viewBox="-10 5 120 120" width="30mm" height="30mm"']
    return drawing("".join(parts), rng.choice([*roots, 'viewBox="0 0 100 80" width="200" height="200"']))
