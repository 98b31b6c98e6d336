"""A table with no layout → the text of one, which prints every column as typed."""

import json
import re
from dataclasses import dataclass, field

from cardgen.project import columns
from cardgen.project.model import CardSet
from cardgen.templates.filters import literal
from cardgen.templates.records import Record, as_text

_MOST_BADGES, _BADGES_IN_A_ROW = 10, 5
_KINDS = ("type", "kind", "category", "faction", "suit", "class", "element", "group", "種類", "タイプ", "类型", "類型")
_PROSE = ("text", "rules", "description", "effect", "ability", "body", "効果", "效果", "テキスト", "説明")


@dataclass(frozen=True)
class _Column:
    label: str
    reference: str
    key: str
    texts: list[str]

    @property
    def printed(self) -> str:
        return f"{{{{ {self.reference} }}}}"

    @property
    def filled(self) -> str:
        return f"{self.reference} != ''"

    @property
    def is_short_number(self) -> bool:
        numbers = sum(bool(re.fullmatch(r"[-+−]?\d+([.,/]\d+)?%?", text)) for text in self.texts)
        return numbers * 2 >= len(self.texts) > 0 and all(len(text) <= 5 for text in self.texts)

    @property
    def is_picture(self) -> bool:
        named = self.key in columns.PICTURES
        fitting = sum(columns.is_picture_name(text) or columns.is_emoji(text) for text in self.texts)
        if self.key in ("icon", "emoji") or named or any(map(columns.is_picture_name, self.texts)):
            return fitting * 2 > len(self.texts) or (
                named and bool(self.texts) and not any(" " in text for text in self.texts)
            )
        return fitting == len(self.texts) > 0 and all(text[0] >= "\U0001f000" for text in self.texts)


@dataclass
class _Roles:
    title: _Column | None = None
    number: _Column | None = None
    pictures: list[_Column] = field(default_factory=list)
    badges: list[_Column] = field(default_factory=list)
    body: list[_Column] = field(default_factory=list)


def _reference(owner: str, key: str) -> str:
    return f"{owner}.{key}" if key.isidentifier() else f"{owner}[{key!r}]"


def _columns(card_set: CardSet) -> list[_Column]:
    found = []
    for key, heading in card_set.headings.items():
        if key == card_set.copies_key:
            continue
        reference = _reference("card", key)
        values = [value for card in card_set.designs if (value := card.values[key]) != ""]
        if values and all(isinstance(value, Record) for value in values):
            for part, label in {part: label for value in values for part, label in value.labels.items()}.items():
                texts = [text for value in values if (text := as_text(value.cells.get(part)))]
                found.append(_Column(label, f"({_reference(reference, part)} | default(''))", part, texts))
        else:
            found.append(_Column(heading, reference, key, [as_text(value) for value in values]))
    return found


def _roles(card_set: CardSet) -> _Roles:
    found, roles = _columns(card_set), _Roles()
    wordy = (
        each
        for each in found
        if each.key != "id" and not each.is_picture and not all(map(columns.is_numeral, each.texts))
    )
    roles.title = next((each for each in found if each.key == card_set.name_key), None) or next(wordy, None)
    for column in found:
        if column is roles.title:
            continue
        if column.key == "id" and not roles.number and all(len(text) < 30 for text in column.texts):
            roles.number = column
        elif column.is_picture:
            roles.pictures.append(column)
        elif column.is_short_number and len(roles.badges) < _MOST_BADGES and len(column.label) <= 24:
            roles.badges.append(column)
        elif column.texts:
            roles.body.append(column)
    return roles


def _fixed(text: str) -> str:
    """A heading as a template that prints it, whatever marks it holds."""
    return f"{{{{ {text!r} }}}}" if "{" in text else text


def _yaml(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _accent(card_set: CardSet, roles: _Roles) -> str:
    for column in roles.body:
        if column.key in ("color", "colour") and all(re.fullmatch(r"#[0-9a-fA-F]{6}", text) for text in column.texts):
            return f"({column.reference} or 'slategray')"
    kind = next((column for key in _KINDS for column in roles.body if column.key == key), None)
    return f"({kind.reference} | tint)" if kind else "'#27496d'"


def _run_in(body: list[_Column], separator: str) -> str:
    """The columns as one text, each after its heading in bold."""
    parts = (
        f"{{% if {each.filled} %}}{_fixed(f'**{literal(each.label)}**')} {{{{ {each.reference} | literal }}}}{separator}{{% endif %}}"
        for each in body
    )
    return _yaml("".join(parts))


def _body(roles: _Roles, accent: str) -> list[str]:
    """Short values share a tinted strip; each longer one is a paragraph under its heading."""
    brief = [each for each in roles.body if each.key not in _PROSE and max(map(len, each.texts)) <= 24]
    prose = [each for each in roles.body if each not in brief]
    if len(brief) > 6 or len(prose) > 3:
        return [f"      body: {{text: {_run_in(roles.body, chr(10))}, markup: true, style: prose, font_size: 7.5}}"]
    lines = []
    if brief:
        lines += [
            f"      traits: {{text: {_run_in(brief, '   ')}, markup: true, style: prose, font_size: 7.5,",
            f'               padding: [1, 1.5], radius: 1.2, align: center, fill: "{{{{ {accent} | lighten(0.82) }}}}"}}',
        ]
    size = 8.5 if roles.pictures or prose[1:] else 10
    for number, column in enumerate(prose, 1):
        if prose[1:] or column.key not in _PROSE:
            label = f"text: {_yaml(_fixed(column.label))}, when: {_yaml(column.filled)}"
            lines.append(
                f'      heading_{number}: {{{label}, style: heading, color: "{{{{ {accent} | darken(0.25) }}}}"}}'
            )
        alone = "" if prose[1:] else ", align: center, valign: middle, min_size: 14"
        lines.append(f"      text_{number}: {{text: {_yaml(column.printed)}, style: prose, font_size: {size}{alone}}}")
    return lines


def _badge_rows(roles: _Roles, accent: str) -> list[str]:
    lines = []
    for row, start in enumerate(range(0, len(roles.badges), _BADGES_IN_A_ROW), 1):
        badges = roles.badges[start : start + _BADGES_IN_A_ROW]
        lines += [
            f"      numbers_{row}:",
            "        height: 12",
            "        gap: 1",
            "        justify: center",
            "        row:",
        ]
        for number, column in enumerate(badges, start + 1):
            value = f'text: {_yaml(column.printed)}, style: badge, fill: "{{{{ {accent} }}}}", color: "{{{{ {accent} | readable_on }}}}"'
            lines += [
                f"          badge_{number}:",
                f"            when: {_yaml(column.filled)}",
                f"            width: {min(17.0, (55.5 - len(badges)) / len(badges)):.2f}",
                "            group:",
                f"              value: {{{value}}}",
                f"              label: {{text: {_yaml(_fixed(column.label))}, style: badge_label}}",
            ]
    return lines


def layout_for(card_set: CardSet) -> str:
    roles = _roles(card_set)
    accent = _accent(card_set, roles)
    ink = f'"{{{{ {accent} | readable_on }}}}"'
    lines = [
        "format: 1",
        "size: [63, 88]",
        "styles:",
        "  badge: {box: [50% - 4.5, 0, 9, 7.5], radius: 2.4, font: condensed, font_size: 15, min_font_size: 6,",
        "          padding: [0, 0.5], align: center, valign: middle, wrap: false}",
        "  badge_label: {box: [0, 7.9, 100%, 4.1], font_size: 6, min_font_size: 2.5, line_height: 1, align: center}",
        "  heading: {height: auto, font_size: 6.5, min_font_size: 2.5, bold: true, padding: [0.8, 0.6, 0, 0.6]}",
        "  prose: {height: auto, min_font_size: 4, line_height: 1.3, padding: [0, 0.6]}",
        "elements:",
        f'  frame: {{shape: rect, fill: "{{{{ {accent} }}}}"}}',
        f'  band: {{shape: polygon, points: [[0, 0], [62%, 0], [44%, 16], [0, 16]], fill: "{{{{ {accent} | darken(0.16) }}}}"}}',
        f'  panel: {{shape: rect, box: [2.5, 14, 58, {68 if roles.number else 71.5}], radius: 2.2, fill: "{{{{ {accent} | lighten(0.95) }}}}"}}',
    ]
    if roles.title:
        lines += [
            f"  title: {{text: {_yaml(roles.title.printed)}, box: [4.2, 4, 54.6, 9.2], font_size: 13, min_font_size: 5,",
            f"          bold: true, line_height: 1.1, align: center, valign: middle, color: {ink}}}",
        ]
    lines += [
        "  content:",
        f"    box: [4.2, 15.6, 54.6, {65 if roles.number else 68.2}]",
        "    gap: 1.2",
        "    column:",
    ]
    if roles.pictures:
        lines += ["      pictures:", "        min_size: 14", "        gap: 1", "        row:"]
        for number, column in enumerate(roles.pictures, 1):
            lines.append(
                f'          art_{number}: {{image: {_yaml(column.printed)}, radius: 1.2, tint: "{{{{ {accent} }}}}"}}'
            )
    if not roles.pictures:
        lines.append("      room_above: {group: {}}")
    lines += _body(roles, accent)
    if not roles.pictures:
        lines.append("      room_below: {group: {}}")
    lines += _badge_rows(roles, accent)
    if roles.number:
        text = _yaml(f"{_fixed(roles.number.label)} {roles.number.printed}")
        lines += [
            f"  number: {{text: {text}, box: [4.2, 82.1, 54.6, 2.3], font_size: 5.5, min_font_size: 4,",
            f"           align: right, color: {ink}}}",
        ]
    return "\n".join(lines) + "\n"
