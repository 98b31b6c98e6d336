"""A playtest's findings → plain sentences: what stands out, what never happened, and how far to trust the bots."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardgen.core.diagnostics import listed, plural, quoted
from cardgen.engine.protocol import UNFINISHED

Entry = Mapping[str, Any]
TOPIC_NAMES = {"seats": "places in the turn order", "decks": "decks", "matchups": "match-ups", "bots": "bots"}
_LARGE_GAP = 0.2
_NAMED = 8


def clear_in(found: Entry, topic: str) -> list[Entry]:
    """Those that stand out from chance, farthest first."""
    entries = [entry for entry in found["clear"] if entry["topic"] == topic]
    return sorted(entries, key=lambda entry: -abs(entry["value"] - entry["expected"]))


def _joined(parts: Sequence[str]) -> str:
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else parts[0]


def _percent_range(ends: Sequence[float], fair: float) -> str:
    """An end that would round to the fair share keeps a decimal, to show on which side it lies."""
    return " to ".join(f"{end:.1%}" if f"{end:.0%}" == f"{fair:.0%}" else f"{end:.0%}" for end in ends)


def _point_range(ends: Sequence[float]) -> str:
    return f"{100 * ends[0]:+.1f} to {100 * ends[1]:+.1f}"


def _hits(entry: Entry) -> str:
    return f"{round(entry['value'] * entry['samples']):,} of {entry['samples']:,}"


def _precision(found: Entry, topic: str) -> Entry | None:
    return next((entry for entry in found["precision"] if entry["topic"] == topic), None)


def _findable(precision: Entry) -> int:
    return max(round(100 * precision["findable"]), 1)


def _finer(precision: Entry) -> str:
    """How many games the next finer answer would take."""
    for need in precision["needs"]:
        if round(100 * need["size"]) < _findable(precision):
            return f" Finding {100 * need['size']:.0f} points would take about --games {need['games']}."
    return ""


def _winner(found: Entry, entry: Entry) -> str:
    name, *rival = entry["subject"]
    if entry["topic"] == "seats":
        name = f"player {name}"
    elif entry["topic"] == "bots":
        name = f"`{found['bots'][name - 1]['name']}`"
    against = f" against {rival[0]}" if rival else ""
    # The figure that stands out most is likely to be a lucky one, so its range comes first.
    return f"{name} wins {_percent_range(entry['range'], entry['expected'])}{against} (it won {_hits(entry)})"


def _fairness(found: Entry) -> Iterator[str]:
    quiet: dict[str, int] = {}
    for topic, what in TOPIC_NAMES.items():
        if topic == "seats" and _is_teamwork(found):
            continue
        if clear := clear_in(found, topic):
            is_duel = topic != "matchups" and found["players"] == len(found[topic]) == 2
            shown = [max(clear, key=lambda entry: entry["value"])] if is_duel else clear[:2]
            examples = ", and ".join(_winner(found, entry) for entry in shown)
            yield f"The {what} are not even: {examples}, where {clear[0]['expected']:.0%} would be fair."
        elif precision := _precision(found, topic):
            quiet[what] = _findable(precision)
    if quiet:
        gaps = _joined([f"between {what}" for what in quiet])
        sizes = _joined([str(size) for size in quiet.values()])
        order = ", in that order," if len(quiet) > 1 else ""
        yield (
            f"In {plural(found['games'], 'game')}, chance can explain the gaps {gaps}. "
            f"A real gap of less than about {sizes} points{order} could be missed."
        )


def _is_teamwork(found: Entry) -> bool:
    """Whether all players won in every game that anyone won."""
    won = 1 - found["draws"] / found["games"]
    return found["players"] > 1 and won > 0 and all(math.isclose(seat["win_rate"], won) for seat in found["seats"])


def _tried(found: Entry, entry: Entry) -> str:
    if _is_teamwork(found):
        team = entry["differences"]["seats"][0]
        change = f"{100 * team['difference']:+.1f} points ({_point_range(team['interval'])})"
        return f"{entry['variant']} changes how often the players win together by {change}."
    if entry["range"] == [-1, 1]:
        reason = f"the games in which some players had the card and others did not were too few ({entry['samples']})"
        return f"{entry['variant']} could not be measured for those who have the card: {reason}."
    change = f"{100 * entry['difference']:+.1f} points ({_point_range(entry['range'])})"
    sentence = f"{entry['variant']} changes the win rate of those who have the card by {change}"
    precision = _precision(found, "tries")
    if precision and entry["range"][0] <= 0 <= entry["range"][1]:
        return f"{sentence}, which may be only noise.{_finer(precision)}"
    return f"{sentence}."


def _difference(found: Entry, entry: Entry) -> str:
    _, measure, name = entry["subject"]
    if measure == "turns":
        return f"the length by {entry['range'][0]:+.1f} to {entry['range'][1]:+.1f} turns"
    if measure == "bots":
        name = f"`{found['bots'][name - 1]['name']}`"
    wording = {"endings": "the share that end by `{}`", "seats": "the wins of player {}"}.get(measure, "the wins of {}")
    return f"{wording.format(name)} by {_point_range(entry['range'])} points"


def _alternatives(found: Entry) -> Iterator[str]:
    unchanged = []
    for alternative in found["compared"]:
        name, is_try = alternative["variant"], "card" in alternative
        if is_try:
            yield _tried(found, alternative)
        changes = [_difference(found, entry) for entry in clear_in(found, "differences") if entry["subject"][0] == name]
        if changes:
            yield f"{name if is_try else f'The variant `{name}`'} changes {_joined(changes[:2])}."
        elif not is_try:
            unchanged.append(f"`{name}`")
    if unchanged:
        yield f"No change stands out from chance with {_joined(unchanged)}."


def card_names(found: Entry) -> dict[str, str]:
    """With its key, if another card has the same name."""
    keys_by_name: dict[str, list[str]] = {}
    for entry in found["usage"]:
        keys_by_name.setdefault(entry["name"], []).append(entry["card"])
    return {key: name if len(keys) == 1 else f"{name} [{key}]" for name, keys in keys_by_name.items() for key in keys}


def _impact(found: Entry) -> Iterator[str]:
    names, precision = card_names(found), _precision(found, "impact")
    if precision:
        clear = clear_in(found, "impact")
        cards = listed([f"{names[entry['subject'][0]]} ({_point_range(entry['range'])})" for entry in clear], 4)
        verdict = f"These cards change the win rate, in points: {cards}." if clear else "No card's impact stands out."
        missed = f"For a typical card, an impact of less than about {plural(_findable(precision), 'point')}"
        yield f"{verdict} {missed} could be missed.{_finer(precision)}"
    if unmeasured := [names[entry["card"]] for entry in found["impact"] if not entry["samples"]]:
        yield f"The impact of these cards could not be measured: {listed(unmeasured, _NAMED)}."
    elif not precision:
        yield "No card's impact could be measured, since no player had a card that another of its set could replace."


def _never(found: Entry) -> Iterator[str]:
    never, games = found["never"], plural(found["games"], "game")
    if unfinished := found["endings"].get(UNFINISHED):
        yield f"{plural(unfinished, 'game')} did not end."
    if never["endings"]:
        endings = " or ".join(f"`{ending}`" for ending in never["endings"])
        yield f"In {games}, none ended by {endings}."
    if never["events"]:
        yield f"In {games}, these never happened: {listed((quoted(event, 80) for event in never['events']), 5)}."


def _idle_cards(found: Entry) -> Iterator[str]:
    names, never = card_names(found), found["never"]["cards"]
    verb = "played or bought" if any(entry["times_bought"] for entry in found["usage"]) else "played"
    if never:
        cards = listed((names[key] for key in never), _NAMED)
        yield f"In {plural(found['games'], 'game')}, the bots never {verb} {cards}."
    hardly: dict[str, str] = {}
    for entry in sorted(clear_in(found, "usage"), key=lambda entry: entry["value"]):
        key, out_of = entry["subject"]
        if key not in never:
            hardly.setdefault(
                key, f"{names[key]} ({_hits(entry)} {'times in a hand' if out_of == 'hands' else 'games'})"
            )
    if hardly:
        yield f"The bots hardly {verb} {listed(hardly.values(), 5)}."
    if never or hardly:
        yield "A card that is not played shows no effect, however weak or strong it is, so do not take it to be fine."


def _stronger_search(found: Entry) -> Entry | None:
    return next((entry for entry in clear_in(found, "search") if entry["value"] > entry["expected"]), None)


def is_outplayed(found: Entry) -> bool:
    """Whether `search` does so much better than the bots that played that their figures mean little."""
    search = _stronger_search(found)
    if not search or all(bot["name"] == "search" for bot in found["bots"]):
        return False
    return bool(search["value"] > search["expected"] + _LARGE_GAP)


def _trust(found: Entry) -> str:
    if not (search := found["search"]):
        return "The bots' strength was not tested; --search-games 60 does that."
    rival = f"`{search['against']}`"
    if stronger := _stronger_search(found):
        even = stronger["expected"]
        result = f"`search` wins {_percent_range(stronger['range'], even)} against {rival} (it won {_hits(stronger)})"
        verdict = f"So the game can be played better than {rival} plays it."
        if is_outplayed(found):
            verdict = "So the game can be played much better, and these balance figures mean little."
        return f"{result}, where {even:.0%} would be even. {verdict}"
    even = max(sum(seat["win_rate"] for seat in found["seats"]), 1) / found["players"]
    if search["range"][1] < min(even + _LARGE_GAP, 1):
        result = f"`search` wins {_percent_range(search['range'], even)} against {rival}"
        return f"{result}, where {even:.0%} would be even. It found no much better way to play, though people may."
    return f"It is not known how well the bots play; --search-games {max(60, 4 * search['samples'])} tests that."


def in_words(found: Entry) -> list[str]:
    return [
        *_alternatives(found),
        *(_impact(found) if "impact" in found else ()),
        *_fairness(found),
        *_never(found),
        *_idle_cards(found),
        *([_trust(found)] if found["players"] > 1 else ()),
    ]
