"""The findings of a playtest → sections for the terminal and the PDF."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.core.diagnostics import plural
from cardgen.engine.estimates import Rate
from cardgen.reports.plain_words import clear_in
from cardgen.reports.play_tables import FigureTable, longest_table, precision_table, score_table, usage_tables

_ROWS_IN_THE_TERMINAL = 16
_COLUMNS = 3
Entry = Mapping[str, Any]


class Bar(NamedTuple):
    """It `is_clear` if it stands out from chance, allowing for all the comparisons that were made."""

    label: str
    value: float
    low: float
    high: float
    is_clear: bool = False
    aside: str = ""


class Section(NamedTuple):
    """`unit` is `%`, `points` (a difference of percentages) or `turns`. Bars are drawn against `mark`."""

    title: str
    bars: list[Bar]
    unit: str = "%"
    mark: float | None = None
    note: str = ""
    is_ranked: bool = False

    def figure(self, bar: Bar) -> str:
        scale = 1 if self.unit == "turns" else 100
        sign = "+" if self.unit == "points" else ""
        value, low, high = (f"{number * scale:{sign}.1f}" for number in (bar.value, bar.low, bar.high))
        return f"{value}{'%' if self.unit == '%' else ''} ({low} to {high})"


def caveat(found: Entry) -> str:
    return (
        "Bots measure mechanics, not fun. Ranges in the tables are 95% intervals. Those in the opening sentences are "
        f"wider, to allow for the {plural(found['comparisons'], 'comparison')} made."
    )


def headline(found: Entry) -> str:
    variants = f", with {', '.join(found['variants'])}" if found["variants"] else ""
    table = f"{plural(found['players'], 'player')} ({', '.join(bot['name'] for bot in found['bots'])})"
    return f"{plural(found['games'], 'game')}, {table}, seed {found['seed']}{variants}"


def _is_clear(found: Entry, topic: str, *subject: object) -> bool:
    return any(entry["topic"] == topic and entry["subject"] == list(subject) for entry in found["clear"])


def _bar(label: str, entry: Entry, key: str, is_clear: bool) -> Bar:
    low, high = entry["interval"]
    return Bar(label, entry[key], low, high, is_clear)


def _measured(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry["samples"]]


def _win_rates(found: Entry) -> Iterator[Section]:
    even = sum(seat["win_rate"] for seat in found["seats"]) / found["players"]

    def bar(label: str, entry: Entry, topic: str, *subject: object) -> Bar:
        return _bar(label, entry, "win_rate", _is_clear(found, topic, *subject))

    seats = [bar(f"player {seat['name']}", seat, "seats", seat["name"]) for seat in found["seats"]]
    is_shared = round(even * found["players"], 6) > 1
    note = "A tie counts as a win for each who shares it, so these add up to more than 100%." if is_shared else ""
    yield Section("Win rate by place in the turn order", seats, mark=even, note=note)
    if len(found["bots"]) > 1:
        bots = [bar(bot["name"], bot, "bots", number) for number, bot in enumerate(found["bots"], 1) if bot["samples"]]
        yield Section("Win rate by bot, for each seat that it filled", bots, mark=even)
    if decks := [bar(deck["name"], deck, "decks", deck["name"]) for deck in _measured(found["decks"])]:
        yield Section("Win rate by deck", decks, mark=even)
    leaders: dict[frozenset[str], Bar] = {}
    for entry in sorted(found["matchups"], key=lambda entry: -entry["win_rate"]):
        pair = entry["name"], entry["against"]
        leaders.setdefault(frozenset(pair), bar(" against ".join(pair), entry, "matchups", *pair))
    if len(leaders) > 1:
        yield Section("Match-ups, each from the side of the deck that won more", list(leaders.values()), mark=even)


def _changes(found: Entry, tried: Entry) -> Section:
    name, bars = tried["variant"], []
    if tried["range"] != [-1, 1]:
        bars.append(_bar("those who have the card", tried, "difference", _is_clear(found, "tries", name)))
    for measure, label in (("decks", "{}"), ("seats", "player {}")):
        for entry in _measured(tried["differences"][measure]):
            is_clear = _is_clear(found, "differences", name, measure, entry["name"])
            bars.append(_bar(label.format(entry["name"]), entry, "difference", is_clear))
    return Section(f"What {name} changes, in points of win rate", bars, "points", 0)


def _card_bars(found: Entry, topic: str) -> list[Bar]:
    clear = {entry["subject"][0] for entry in clear_in(found, topic)}
    played = {entry["card"]: entry["played"] for entry in found["usage"]}
    bars = []
    for entry in _measured(found[topic]):
        key = entry["card"]
        aside = "" if played[key] is None else f"played {played[key]:.0%}"
        bars.append(_bar(f"{entry['name']} ({key})", entry, "effect", key in clear)._replace(aside=aside))
    return bars


def _cards(found: Entry) -> Iterator[Section]:
    if "impact" in found:
        title = "Impact: the win rate with a card, less that with another of its set in its place, in points"
        note = (
            f"From {found['impact_games']:,} more games, with cards swapped at random. The order of the cards that do "
            'not stand out may be only chance. "Played" is the share of its times in a hand in which a card was played.'
        )
        if bars := _card_bars(found, "impact"):
            yield Section(title, bars, "points", 0, note, is_ranked=True)
    elif found["cards"]:
        title = "A correlation: the win rate of a card's holders, less that of others who could have held it"
        bars = [bar for bar in _card_bars(found, "cards") if bar.is_clear]
        note = f"Chance can explain the gap for each of the {plural(len(found['cards']), 'card')}, so none is shown."
        if bars:
            note = (
                f"In points. Only those that stand out from chance are shown: {len(bars)} of {len(found['cards'])}. "
                "This shows who held a card as well as what it does."
            )
        yield Section(title, bars, "points", 0, f"{note} --impact measures what a card causes.", is_ranked=True)


def length_section(found: Entry) -> Section:
    return Section("Game length, in all players' turns", [_length("mean", found)], "turns")


def sections(found: Entry, is_brief: bool = False) -> Iterator[Section | FigureTable]:
    """All that follows the game's length and scores."""
    endings = [_bar(entry["name"], entry, "rate", is_clear=False) for entry in found["ending_rates"]]
    endings += (_share(name, 0, found["games"]) for name in found["never"]["endings"])
    yield Section("Endings", [*endings, _share("(any, with no winner)", found["draws"], found["games"])])
    yield from _win_rates(found)
    yield from (_changes(found, alternative) for alternative in found["compared"] if "card" in alternative)
    yield from _cards(found)
    yield from usage_tables(found, is_brief)
    yield from precision_table(found)


def _share(label: str, games: int, out_of: int, is_clear: bool = False) -> Bar:
    rate = Rate.of(games, out_of)
    return Bar(label, rate.value, rate.low, rate.high, is_clear)


def _length(label: str, found: Entry, is_clear: bool = False) -> Bar:
    low, high = found["mean_turns_interval"]
    return Bar(label, found["mean_turns"], low, high, is_clear)


def comparisons(found: Entry) -> Iterator[list[Section]]:
    """Bands of columns, each with a bar for the game as given and one for each variant."""
    if not found["compared"]:
        return
    editions = [("as given", found), *((edition["variant"], edition) for edition in found["compared"])]

    def differs(name: str, *measure: object) -> bool:
        return _is_clear(found, "differences", name, *measure)

    def column(title: str, bars: list[Bar], unit: str = "%") -> Section:
        return Section(title, bars, unit, bars[0].value)

    def wins(kind: str, number: int) -> list[Bar]:
        return [_bar(name, own[kind][number - 1], "win_rate", differs(name, kind, number)) for name, own in editions]

    columns = [column("turns", [_length(name, own, differs(name, "turns", "")) for name, own in editions], "turns")]
    columns.append(column("player 1 wins", wins("seats", 1)))
    for number, bot in enumerate(found["bots"] if len(found["bots"]) > 1 else (), 1):
        if bot["samples"]:
            columns.append(column(f"{bot['name']} wins", wins("bots", number)))
    for ending in sorted({name for _, own in editions for name in own["endings"]}):
        shares = [
            _share(name, own["endings"].get(ending, 0), own["games"], differs(name, "endings", ending))
            for name, own in editions
        ]
        columns.append(column(f"ends by {ending}", shares))
    yield from (columns[start : start + _COLUMNS] for start in range(0, len(columns), _COLUMNS))


def aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _as_lines(section: Section | FigureTable) -> Iterator[str]:
    if isinstance(section, Section):
        head = []
        rows = [[bar.label, section.figure(bar), bar.aside, "stands out" * bar.is_clear] for bar in section.bars]
        rows = [[cell for column, cell in enumerate(row) if any(other[column] for other in rows)] for row in rows]
    else:
        head, rows = [section.headings], [row.cells for row in section.rows]
    half, is_cut = _ROWS_IN_THE_TERMINAL // 2, section.is_ranked and len(rows) > _ROWS_IN_THE_TERMINAL
    yield f"{section.title} (the top and bottom; the PDF has all)" if is_cut else section.title
    yield from aligned([*head, *rows[:half], *rows[-half:]] if is_cut else [*head, *rows])
    if section.note:
        yield f"  {section.note}"


def as_text(found: Entry) -> list[str]:
    lines = [*found["findings"], f"{found['game']}: {headline(found)}"]
    for section in (length_section(found), *longest_table(found), *score_table(found), *sections(found, is_brief=True)):
        lines += _as_lines(section)
    for columns in comparisons(found):
        labels = ["", *(bar.label for bar in columns[0].bars)]
        figures = [[column.title, *map(column.figure, column.bars)] for column in columns]
        lines += ("Variants side by side", *aligned([list(row) for row in zip(labels, *figures, strict=True)]))
    return [*lines, caveat(found), *found.get("transcript", ())]
