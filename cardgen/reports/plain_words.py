"""A playtest's findings → plain sentences: what stands out, what is noise, and how far to trust the bots."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import NormalDist
from typing import Any

from cardgen.core.diagnostics import listed, plural
from cardgen.engine.protocol import UNFINISHED

Entry = Mapping[str, Any]
_LARGE_GAP, _SURE_GAP, _VAGUE = 0.2, 0.05, 0.4


def _clear(entries: Sequence[Entry], key: str, mark: float) -> list[Entry]:
    """Those that differ from the mark, farthest first. Among many, one in twenty would seem to by chance alone."""
    measured = [each for each in entries if each["samples"]]
    widening = NormalDist().inv_cdf(1 - 0.025 / max(len(measured), 1)) / NormalDist().inv_cdf(0.975)

    def is_clear(each: Entry) -> bool:
        reach = each[key] - each["interval"][0] if each[key] > mark else each["interval"][1] - each[key]
        return bool(abs(each[key] - mark) > max(widening * reach, 1e-9))

    return sorted(filter(is_clear, measured), key=lambda each: -abs(each[key] - mark))


def _range(entry: Entry, sign: str = "") -> str:
    low, high = (f"{100 * each:{sign}.0f}" for each in entry["interval"])
    return f"({low} to {high})"


def _noise(entries: Sequence[Entry]) -> str:
    reaches = sorted((each["interval"][1] - each["interval"][0]) / 2 for each in entries if each["samples"])
    return plural(max(round(100 * reaches[len(reaches) // 2]), 1), "point") if reaches else "any size"


def _fairness(found: Entry) -> Iterator[str]:
    even = sum(seat["win_rate"] for seat in found["seats"]) / found["players"]
    matchups = [each for each in found["matchups"] if each["name"] < each["against"]]
    groups = (
        ("places in the turn order", found["seats"], "player {name} wins {win_rate:.0%}"),
        ("decks", found["decks"], "{name} wins {win_rate:.0%}"),
        ("match-ups", matchups, "{name} wins {win_rate:.0%} against {against}"),
        ("bots", found["bots"], "{name} wins {win_rate:.0%}"),
    )
    quiet = []
    for what, entries, wording in groups:
        if clear := _clear(entries, "win_rate", even) if len(entries) > 1 else []:
            examples = ", and ".join(wording.format_map(each) for each in clear[:2])
            yield f"The {what} are not even: {examples}, where {even:.0%} would be fair."
        elif len(entries) > 1:
            quiet.append(f"{what} (up to about {_noise(entries)})")
    if quiet:
        yield f"With {plural(found['games'], 'game')}, chance alone explains the gaps between {listed(quiet)}."
    if unfinished := found["endings"].get(UNFINISHED):
        yield f"{plural(unfinished, 'game')} did not end."


def _tried(entry: Entry) -> str:
    if not entry["samples"]:
        return f"{entry['variant']} was not measured: in no game did only some of the players have that card."
    change = f"{100 * entry['difference']:+.1f} points {_range(entry, '+')}"
    verdict = "" if _clear([entry], "difference", 0) else ", which may be only noise"
    return f"{entry['variant']} changes the win rate of those who have the card by {change}{verdict}."


def _impact(entries: Sequence[Entry]) -> str:
    clear = _clear(entries, "effect", 0)
    rest = f"An impact under about {_noise(entries)} may be only noise."
    if not clear:
        return f"No card has an impact that stands out. {rest}"
    cards = listed([f"{each['name']} ({100 * each['effect']:+.0f})" for each in clear], 4)
    return f"These cards clearly change the win rate, in points: {cards}. {rest}"


def is_outplayed(found: Entry) -> bool:
    """Whether `search` does so much better than the bots that played that their figures mean little."""
    search, even = found["search"], 1 / found["players"]
    if not search or all(bot["name"] == "search" for bot in found["bots"]):
        return False
    return bool(search["win_rate"] > even + _LARGE_GAP and search["interval"][0] > even + _SURE_GAP)


def _trust(found: Entry) -> str:
    if not (search := found["search"]):
        return "The bots' strength was not tested; --search-games 60 does that."
    wins = round(search["win_rate"] * search["samples"])
    result = f"`search` won {wins} of {plural(search['samples'], 'game')} against `{search['against']}`"
    share = f"{search['win_rate']:.0%} {_range(search)}, where {1 / found['players']:.0%} would be even"
    if is_outplayed(found):
        return f"{result}: {share}. So the game can be played much better, and these balance figures mean little."
    if search["interval"][1] - search["interval"][0] > _VAGUE:
        return f"{result}. That is too few to tell how far the bots can be trusted; --search-games 60 tells more."
    return f"{result}: {share}. It found no much better way to play, though people may."


def in_words(found: Entry) -> list[str]:
    tries = [_tried(each) for each in found["compared"] if "card" in each]
    return [*tries, *([_impact(found["impact"])] if "impact" in found else []), *_fairness(found), _trust(found)]
