"""The Unicode bidirectional algorithm (UAX #9): characters → their embedding levels, and levels → the visual order."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

from fontTools.unicodedata import mirrored

_DEEPEST, _MOST_BRACKETS = 125, 63
_OPENERS = {"LRI", "RLI", "FSI"}
_ISOLATES = {*_OPENERS, "PDI"}
_REMOVED = {"RLE", "LRE", "RLO", "LRO", "PDF", "BN"}
_EXPLICIT = _ISOLATES | _REMOVED
_NEUTRAL = {"B", "S", "WS", "ON", *_ISOLATES}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def first_strong(classes: Sequence[str]) -> int | None:
    """P2: the level of the first strong character outside any isolate."""
    depth = 0
    for each in classes:
        if each in _OPENERS:
            depth += 1
        elif each == "PDI":
            depth = max(depth - 1, 0)
        elif not depth and each in ("L", "R", "AL"):
            return int(each != "L")
    return None


def _isolate_ends(classes: Sequence[str]) -> dict[int, int]:
    ends, waiting = {}, []
    for index, each in enumerate(classes):
        if each in _OPENERS:
            waiting.append(index)
        elif each == "PDI" and waiting:
            ends[waiting.pop()] = index
    return ends


def _explicit_levels(types: list[str], base: int, ends: dict[int, int]) -> list[int]:
    """X1 to X8. An override is written into `types`."""
    stack, levels = [(base, "", False)], []
    extra_isolates = extra_embeddings = isolates = 0
    for index, each in enumerate(types):
        if each == "PDI" and extra_isolates:
            extra_isolates -= 1
        elif each == "PDI" and isolates:
            extra_embeddings, isolates = 0, isolates - 1
            while not stack.pop()[2]:
                pass
        elif each == "PDF" and not extra_isolates:
            if extra_embeddings:
                extra_embeddings -= 1
            elif not stack[-1][2] and stack[1:]:
                stack.pop()
        level, override, _ = stack[-1]
        levels.append(base if each == "B" else level)
        if each in _OPENERS or each in ("RLE", "LRE", "RLO", "LRO"):
            is_rtl = first_strong(types[index + 1 : ends.get(index)]) == 1 if each == "FSI" else each[0] == "R"
            deeper = (level + 1) | 1 if is_rtl else (level + 2) & ~1
            if deeper <= _DEEPEST and not extra_isolates and not extra_embeddings:
                isolates += each in _OPENERS
                stack.append((deeper, each[0] if each[2] == "O" else "", each in _OPENERS))
            elif each in _OPENERS:
                extra_isolates += 1
            elif not extra_isolates:
                extra_embeddings += 1
        if override and each not in _REMOVED and each != "B":
            types[index] = override
    return levels


def _sequences(kept: Sequence[int], levels: Sequence[int], ends: dict[int, int]) -> list[list[int]]:
    """BD13: runs of one level, joined across the isolates inside them."""
    sequences: list[list[int]] = []
    waiting: dict[int, list[int]] = {}
    for _, indices in groupby(kept, levels.__getitem__):
        run = list(indices)
        if not (sequence := waiting.pop(run[0], [])):
            sequences.append(sequence)
        sequence += run
        if run[-1] in ends:
            waiting[ends[run[-1]]] = sequence
    return sequences


def _runs_of(types: Sequence[str], wanted: set[str]) -> Iterator[tuple[int, int]]:
    start = 0
    for is_wanted, run in groupby(types, wanted.__contains__):
        end = start + len(list(run))
        if is_wanted:
            yield start, end
        start = end


def _resolve_weak(types: list[str]) -> None:
    """W1 to W7. The list has the sequence's outer directions at its ends."""
    strong = types[0]
    for index in range(1, len(types) - 1):
        if types[index] == "NSM":
            types[index] = "ON" if types[index - 1] in _ISOLATES else types[index - 1]
        if types[index] in ("L", "R", "AL"):
            strong = types[index]
        elif types[index] == "EN" and strong == "AL":
            types[index] = "AN"
    for index in range(1, len(types) - 1):
        each, before = types[index], types[index - 1]
        if each == "AL":
            types[index] = "R"
        elif before == types[index + 1] and (each, before) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            types[index] = before
    for start, end in list(_runs_of(types, {"ET"})) if "ET" in types else ():
        if "EN" in (types[start - 1], types[end]):
            types[start:end] = ["EN"] * (end - start)
    for index, each in enumerate(types):
        if each in ("L", "R"):
            strong = each
        elif each in ("ES", "ET", "CS"):
            types[index] = "ON"
        elif each == "EN" and strong == "L":
            types[index] = "L"


def _bracket_pairs(chars: str, types: Sequence[str]) -> list[tuple[int, int]]:
    """BD16. Unicode derives its paired brackets from the general category and the mirror image."""
    pairs, waiting = [], list[tuple[int, int]]()
    for index, char in enumerate(chars):
        if types[index] != "ON" or (category := unicodedata.category(char)) not in ("Ps", "Pe"):
            continue
        if not (partner := mirrored(code := ord(unicodedata.normalize("NFD", char)))):
            continue
        if category == "Ps":
            if len(waiting) == _MOST_BRACKETS:
                return []
            waiting.append((partner, index))
        elif depths := [depth for depth, (wanted, _) in enumerate(waiting) if wanted == code]:
            pairs.append((waiting[depths[-1]][1], index))
            del waiting[depths[-1] :]
    return sorted(pairs)


def _resolve_neutral(types: list[str], chars: str, classes: Sequence[str], own: str) -> None:
    """N0 to N2."""
    for start, end in _bracket_pairs(chars, types):
        if inside := {_STRONG[each] for each in types[start:end] if each in _STRONG}:
            before = next(_STRONG[types[at]] for at in range(start, -1, -1) if types[at] in _STRONG)
            for at in (start, end):
                types[at] = own if own in inside else before
                while classes[at := at + 1] == "NSM":
                    types[at] = types[at - 1]
    for start, end in list(_runs_of(types, _NEUTRAL)):
        before, after = _STRONG[types[start - 1]], _STRONG[types[end]]
        types[start:end] = [before if before == after else own] * (end - start)


def levels_of(text: str, classes: Sequence[str], base: int) -> list[int]:
    """For one paragraph. A formatting character, which is not drawn, takes the level of the one before it."""
    types, is_plain = list(classes), _EXPLICIT.isdisjoint(classes)
    ends = {} if is_plain else _isolate_ends(classes)
    embedding = [base] * len(types) if is_plain else _explicit_levels(types, base, ends)
    kept = [index for index, each in enumerate(classes) if each not in _REMOVED]
    levels, positions = embedding[:], {index: at for at, index in enumerate(kept)}
    for sequence in _sequences(kept, embedding, ends):
        level, first, last = embedding[sequence[0]], positions[sequence[0]], positions[sequence[-1]]
        before = embedding[kept[first - 1]] if first else base
        after = base if last + 1 == len(kept) or classes[sequence[-1]] in _OPENERS else embedding[kept[last + 1]]
        own = ["LR"[max(level, before) % 2], *[types[index] for index in sequence], "LR"[max(level, after) % 2]]
        _resolve_weak(own)
        chars = f" {''.join([text[index] for index in sequence])} "
        _resolve_neutral(own, chars, ["", *[classes[index] for index in sequence], ""], "LR"[level % 2])
        raised = {"L": 1, "EN": 1, "AN": 1} if level % 2 else {"R": 1, "EN": 2, "AN": 2}
        for index, each in zip(sequence, own[1:], strict=False):
            levels[index] = level + raised.get(each, 0)
    is_trailing = True
    for index in range(len(classes) - 1, -1, -1):  # L1
        is_trailing = classes[index] in ("S", "B") or (
            is_trailing and (classes[index] == "WS" or classes[index] in _EXPLICIT)
        )
        if is_trailing:
            levels[index] = base
    for index in (index for index in range(1, len(classes)) if classes[index] in _REMOVED) if not is_plain else ():
        levels[index] = levels[index - 1]
    return levels


def visual_order(levels: Sequence[int]) -> list[int]:
    """L2: the indices of a line's parts, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        runs = groupby(order, lambda index: levels[index] >= level)  # noqa: B023
        order = [index for is_turned, run in runs for index in (reversed(list(run)) if is_turned else run)]
    return order
