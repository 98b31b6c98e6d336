"""An SVG file → its checked tree, and the properties that its elements and style sheets set."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from lxml import etree

from cardgen.core import limits
from cardgen.core.diagnostics import InputError

_NAMESPACES = (None, "http://www.w3.org/2000/svg")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,\s*((?:[^()]|\([^()]*\))*))?\)")


def parse_svg(data: bytes, name: str) -> Any:
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as fault:
        raise InputError("bad-picture", f"{name} is not valid SVG: {fault.msg}", "export it again") from fault
    if etree.QName(root).localname != "svg":
        raise InputError("bad-picture", f"{name} is not an SVG drawing", "export it again as SVG")
    links = [
        value.strip()
        for element in root.iter("*")
        for key, value in element.attrib.items()
        if key.endswith("href") and etree.QName(element).localname != "a"
    ]
    links += re.findall(
        r"(?:url\(|@import\s+(?!url))(?:\s|['\"]|&quot;)*([^)'\"]*)", etree.tostring(root, encoding="unicode")
    )
    if outside := [
        link for link in links if not re.match(r"#|data:image/(png|jpe?g|gif|webp)|data:\w+/(x-)?font|data:font", link)
    ]:
        hint = "embed the linked file when you export the SVG"
        raise InputError("outside-folder", f"{name} links to {outside[0][:60]}, which is never read", hint)
    limits.enforce(_drawn_elements(root), limits.SVG_ELEMENTS, f"elements in {name}")
    return root


def _drawn_elements(root: Any) -> int:
    """Counts through `use`, by which a few lines can ask for millions of shapes."""
    named = {element.get("id"): element for element in root.iter("*")}
    count, waiting = 0, [root]
    while waiting and count <= limits.SVG_ELEMENTS:
        for element in waiting.pop().iter("*"):
            count += 1
            targets = (named.get(value[1:]) for key, value in element.attrib.items() if key.endswith("href"))
            waiting += (target for target in targets if target is not None)
    return count


def drawn_elements(root: Any) -> Iterator[tuple[str, Any]]:
    """With their tags. Editors' own elements and the metadata draw nothing, and are passed over."""
    waiting = [root]
    while waiting:
        name = etree.QName(element := waiting.pop())
        if name.namespace in _NAMESPACES and name.localname not in ("metadata", "title", "desc"):
            yield name.localname, element
            if name.localname != "foreignObject":
                waiting += element.iterchildren("*", reversed=True)


def _declarations(css: Any) -> list[tuple[str, str]]:
    import tinycss2

    found = tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
    return [
        (each.lower_name, tinycss2.serialize(each.value).strip() + (" !important" if each.important else ""))
        for each in found
        if each.type == "declaration"
    ]


def inline_style(element: Any) -> list[tuple[str, str]]:
    return _declarations(element.get("style")) if element.get("style") else []


def attributes(element: Any) -> list[tuple[str, str]]:
    """Those that SVG itself defines, but for `style`."""
    own = ((key.removeprefix("{http://www.w3.org/1999/xlink}"), value.strip()) for key, value in element.items())
    return [(key, value) for key, value in own if key != "style" and not key.startswith(("{", "data-", "aria-"))]


class Rule(NamedTuple):
    """An at-rule's selector is its keyword, such as `@media`."""

    selector: str
    declarations: list[tuple[str, str]]


def style_rules(element: Any) -> list[Rule]:
    import tinycss2

    return [
        Rule(tinycss2.serialize(each.prelude).strip(), _declarations(each.content))
        if each.type == "qualified-rule"
        else Rule(f"@{getattr(each, 'lower_at_keyword', '')}", [])
        for each in tinycss2.parse_stylesheet(element.text or "", skip_comments=True, skip_whitespace=True)
    ]


def rewrite_values(root: Any, change: Callable[[str], str]) -> None:
    """Changes every attribute and style sheet."""
    for tag, element in drawn_elements(root):
        for key, value in element.items():
            if not key.endswith("href") and (changed := change(value)) != value:
                element.set(key, changed)
        if tag == "style" and element.text:
            element.text = change(element.text)


def fill_in_variables(root: Any, source: str) -> None:
    """Replaces each `var()` that has one meaning throughout, since resvg knows none."""
    meanings: dict[str, set[str]] = {}
    for name, value in re.findall(r"(--[\w-]+)\s*:\s*([^;}\"]{1,200})", source) if "var(" in source else ():
        meanings.setdefault(name, set()).add(value.strip())

    def meaning(use: re.Match[str]) -> str:
        known = meanings.get(use[1]) or {use[2] or use[0]}
        return next(iter(known)) if len(known) == 1 else use[0]

    if "var(" in source:
        rewrite_values(root, lambda value: _VARIABLE.sub(meaning, value))
