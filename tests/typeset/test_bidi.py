"""Unicode's conformance files for UAX #9.

One of them lists every sequence of four classes. The test tries a tenth of those, and all the other cases.
`python -m tests.typeset.test_bidi` tries all of that file.
"""

import unicodedata
from pathlib import Path
from random import Random

from cardgen.typeset.bidi import first_strong, levels_of, visual_order

UNICODE = Path("/usr/share/unicode")


def agrees(text, classes, direction, levels, order):
    base = first_strong(classes) or 0 if direction is None else direction
    ours, kept = levels_of(text, classes, base), [at for at, level in enumerate(levels.split()) if level != "x"]
    seen = [kept[at] for at in visual_order([ours[at] for at in kept])]
    return [str(ours[at]) for at in kept] == levels.replace("x", "").split() and seen == [*map(int, order.split())]


def check_characters(step):
    """Gives the number of cases tried, which is every `step`-th."""
    rows = [
        line.split(";") for line in (UNICODE / "BidiCharacterTest.txt").read_text().splitlines() if line[:1].isalnum()
    ]
    assert len(rows) > 90_000
    for codes, direction, _, levels, order in rows[::step]:
        text = "".join(chr(int(code, 16)) for code in codes.split())
        assert agrees(text, [*map(unicodedata.bidirectional, text)], (0, 1, None)[int(direction)], levels, order), codes
    return len(rows[::step])


def test_a_sample_of_unicodes_own_cases_of_characters():
    assert check_characters(step=5) > 18_000


def check_classes(share):
    """Gives the number of cases tried. Only `share` of those with four classes are."""
    rng, wanted, count = Random(0), {}, 0
    for line in (UNICODE / "BidiTest.txt").read_text().splitlines():
        if line.startswith("@"):
            wanted[line[1]] = line.partition(":")[2]
        elif line[:1].isalpha():
            listed, directions = line.split(";")
            classes = listed.split()
            if len(classes) == 4 and rng.random() >= share:
                continue
            for bit, direction in ((1, None), (2, 0), (4, 1)):
                if int(directions) & bit:
                    count += 1
                    assert agrees("x" * len(classes), classes, direction, wanted["L"], wanted["R"]), line
    return count


def test_a_sample_of_unicodes_own_cases_of_classes():
    assert check_classes(share=0.1) > 100_000


if __name__ == "__main__":
    print(f"{check_classes(share=1) + check_characters(step=1):,} cases agree")  # noqa: T201
