"""Spots what other kinds of Markdown would draw, and this one would quietly print as ordinary text."""

import re
from collections.abc import Iterator

_CONSTRUCTS = tuple(
    (re.compile(pattern, re.MULTILINE), what, hint)
    for pattern, what, hint in (
        (r"\[\^[^\]\s]{1,80}\]", "a footnote", "put the note in brackets, or in a box"),
        (r"^\[[^\]^\n]+\]: *\S+( +[\"'(].*)?$", "a link definition", "write the link as [text](address)"),
        (r"\A\[[ xX]\] ", "a task list's box", "use a plain list"),
        (r"\$\$|\$[^\s$][^$\n]{0,80}[_^][^$\n]{0,80}\$", "mathematics", "write it as text, or use a picture"),
        (r"(?<=\n): +\S", "a definition list", "use a list, or a table"),
        (r"(?<![=\w])==[^\s=][^=\n]*==", "highlighted text", "use **bold**"),
        (r"^#{1,6}[^\W\d]", "a heading with no space after its #", "add the space"),
        (r"^(?=.*\|)(?=.*--)[ |:-]+$", "a table whose header and rule differ", "give both the same number of cells"),
        (r"^:::", "a ::: box", "start each of its lines with >"),
        (r"\[\[[^\]\n]{1,80}\]\]", "a wiki link", "write the link as [text](#heading)"),
    )
)
_LITERAL = re.compile(r"\\.|(`{1,3}).{1,500}?\1")
FRONT_MATTER = re.compile(r"\A---[ \t]*\n[\w-]+:.*?\n(---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
DIAGRAM_LANGUAGES = ("mermaid", "math", "dot", "plantuml")


def foreign(text: str) -> Iterator[tuple[str, str, int]]:
    """What each construct in a paragraph is, a hint, and its line within the paragraph."""
    text = _LITERAL.sub("\0", text)
    for pattern, what, hint in _CONSTRUCTS:
        yield from ((what, hint, text.count("\n", 0, found.start())) for found in pattern.finditer(text))
