"""CPU time of Pets & Dice play and checking, and of rulebooks. Run as `python -m tests.benchmarks.pets_play`."""

import contextlib
import tempfile
import time

import cardgen
from tests.support.games import file_of, make_game, passed, write
from tests.support.pdfs import page_sizes

GAMES = 1200
# One A4 page. Its words differ from page to page, so that no cache sets a paragraph twice.
CHAPTER = """
# Chapter {n}

{prose}

| Card | Cost | Note |
| --- | --: | --- |
{rows}

> [!example] Example {n}
> Pay **{n}** coins.
>
> {{{{ show('Owl', 'Fox', captions=['First', 'Second']) }}}}

{{{{ page_break() }}}}
"""


def timed(work):
    start = time.process_time()
    result = passed(work())
    return result, time.process_time() - start


def chapter(n):
    sentences = (f"On turn {n}.{k} the player draws a card and pays its cost of {n * k}." for k in range(20))
    return CHAPTER.format(
        n=n, prose=" ".join(sentences), rows="\n".join(f"| Owl {n} | {k} | Flies. |" for k in range(8))
    )


def book(chapters):
    folder = make_game("name\nOwl\nFox\n", folder=f"book{chapters}", rulebook="book.md")
    write(folder / "book.md", "".join(map(chapter, range(chapters))))
    result, seconds = timed(lambda: cardgen.build(folder))
    return len(page_sizes(file_of(result, "rulebook"))), seconds


def rows():
    _, seconds = timed(lambda: cardgen.check("pets-and-dice"))
    yield "`check pets-and-dice`, with its imports", f"{seconds:.1f} s"
    _, seconds = timed(lambda: cardgen.playtest("pets-and-dice", games=GAMES))
    yield f"`greedy` games, 2 players, over {GAMES:,}", f"{GAMES / seconds:.0f} a second"
    book(1)  # Fonts and imports are not part of a page's cost.
    for chapters in (8, 96):
        pages, seconds = book(chapters)
        yield (
            f"A rulebook of {pages} pages, and its booklet",
            f"{seconds:.2f} s ({1000 * seconds / chapters:.0f} ms a page of text)",
        )


def main():
    print("| Work | CPU time on one core |\n| --- | --: |")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for work, figure in rows():
            print(f"| {work} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
