"""A plain SVG is read without svglib, into the very frames that svglib gives. Print records depend on that."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.layout.svg.allowlist import is_listed
from cardgen.layout.svg.document import parse_svg
from cardgen.layout.svg.plain import as_plain_vectors
from cardgen.layout.svg.vectors import as_vectors
from cardgen.project.library.catalogue import drawings, svg_of
from tests.benchmarks.workload import write_workload

NUMBERS = st.sampled_from(["0", "1", "-1", "3", "12", "-7.5", ".25", "-.0005", "4.1235", "20."])
RADII, FLAGS = st.sampled_from(["0.5", "1.5", "6", "9", "40"]), st.sampled_from("01")
COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "Z": 0}
PAINTS = st.sampled_from(["none", "black", "white", "#f80", "#1A2b3C"])
MOVES = st.sampled_from(
    [
        "translate(0,0)",
        "translate(3)",
        "translate(-2.5 7)",
        "scale(.683)",
        "scale(-1, 2)",
        "rotate(90)",
        "rotate(-25 3.3 11)",
        "matrix(1 .5 0 2 3 -4)",
    ]
)
STYLES = st.fixed_dictionaries(
    {},
    optional={
        "fill": PAINTS,
        "stroke": PAINTS,
        "fill-rule": st.sampled_from(["evenodd", "nonzero"]),
        "transform": st.lists(MOVES, max_size=3).map(" ".join),
        "stroke-width": st.sampled_from(["0", "1.5"]),
        "stroke-linecap": st.sampled_from(["round", "square"]),
        "stroke-linejoin": st.sampled_from(["round", "bevel"]),
    },
).map(lambda style: " ".join(f'{key}="{value}"' for key, value in style.items()))


@st.composite
def steps(draw):
    letter, numbers = draw(st.sampled_from([*COUNTS, "A"])), []
    for _ in range(draw(st.integers(1, 2))):
        parts = [RADII, RADII, st.just("0"), FLAGS, FLAGS, NUMBERS, NUMBERS]
        numbers += map(draw, parts if letter == "A" else [NUMBERS] * COUNTS[letter])
    return draw(st.sampled_from([letter, letter.lower()])) + draw(st.sampled_from([" ", ",", " , "])).join(numbers)


SHAPES = st.one_of(
    st.lists(steps(), max_size=6).map(lambda drawn: f'path d="m2 3{"".join(drawn)}"'),
    st.tuples(NUMBERS, RADII).map(lambda sizes: 'circle cx="{}" r="{}"'.format(*sizes)),
    st.tuples(NUMBERS, RADII).map(lambda sizes: 'ellipse cy="{}" rx="2.5" ry="{}"'.format(*sizes)),
    st.tuples(NUMBERS, RADII).map(lambda sizes: 'rect y="{}" width="19" height="12.3" rx="{}"'.format(*sizes)),
)
PAGES = st.sampled_from(['viewBox="0 0 24 24"', 'viewBox="-3 2.5 30 21" width="70"', 'viewBox="1 1 9 7" height="3.3"'])


def tree(inside, page='viewBox="0 0 24 24"'):
    return parse_svg(f'<svg xmlns="http://www.w3.org/2000/svg" {page}>{inside}</svg>'.encode(), "a.svg")


@settings(max_examples=100)
@given(PAGES, STYLES, STYLES, SHAPES)
def test_random_plain_drawings_have_svglibs_frames(page, outer, own, shape):
    root = tree(f'<title>A</title><circle r="1"/><g {outer}><{shape} {own}/></g>', page)
    if plain := as_plain_vectors(root):
        assert plain == as_vectors(root)
        assert is_listed(root)
    else:
        assert "a" in shape.lower().removeprefix("path") or shape.startswith("rect")  # An empty arc, or oval corners.


def test_one_in_fifty_of_the_librarys_drawings_against_svglib():
    sources = [svg_of(drawing).replace(b"currentColor", b"#123456") for drawing in list(drawings().values())[::50]]
    roots = [parse_svg(source, "a.svg") for source in sources]
    plain = [(graphic, root) for root in roots if (graphic := as_plain_vectors(root))]
    assert len(plain) > 0.85 * len(roots)
    assert all(graphic == as_vectors(root) for graphic, root in plain)


@pytest.mark.parametrize(
    "inside",
    [
        '<path d="M0 0h9v9z" opacity=".5"/>',
        '<path d="M0 0h9v9z" style="fill:red"/>',
        '<path d="M0 0h9v9z" transform="skewX(9)"/>',
        '<path d="M0 0h9v9z" transform="scale(0)"/>',
        '<path d="M0 0h9v9z" fill="url(#a)"/>',
        '<style>path{fill:red}</style><path d="M0 0h9v9z"/>',
        '<path d="M0 0A5 9 30 0 1 9 9z"/>',
        '<path d="M0 0h1e1v9z"/>',
        '<path d="M0 0L9"/>',
        f'<path d="M0 0A9 9 0 0 1 {"9" * 400} 9"/>',
        '<path d="L9 9"/>',
        '<rect width="50%" height="9"/>',
        '<a:rect xmlns:a="urn:a" width="9" height="9"/>',
    ],
)
def test_anything_more_is_left_to_the_full_reader(inside):
    assert as_plain_vectors(tree(f'<circle r="1"/>{inside}')) is None


def test_the_shops_outlines_are_read_without_svglib():
    script = "import sys; from cardgen.studio.choices import choices; choices(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "cardgen.layout.svg.outline" in loaded
    assert "svglib" not in loaded


def test_a_build_with_plain_icons_loads_neither_svglib_nor_reportlab(here):
    write_workload(here / "game", 8, pictures=1)
    script = "import sys, cardgen; assert cardgen.build('game').ok; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "cardgen.layout.svg.plain" in loaded
    assert not {"svglib", "reportlab", "pyphen", "jinja2", "loky"} & set(loaded)
