"""A box's `holds` → its pieces, and the room that they need."""

from collections import Counter
from collections.abc import Sequence

from cardgen.core.diagnostics import InputError, quoted, suggest
from cardgen.core.names import fold
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.units import MM, Size, millimetres
from cardgen.formats.nodes import span_of
from cardgen.layout.box_net import Inside
from cardgen.layout.box_packing import Packing, Stack, folded, pack
from cardgen.layout.layouts import Layouts
from cardgen.project.model import Card, Game
from cardgen.project.spec import RULEBOOK, TWO_PIECE, BoxSpec

_CARD, _SLEEVED_CARD = 0.32 * MM, 0.65 * MM
_LEAST_DEPTH, _LEAST_SIDE = 6 * MM, 20 * MM
_BOOKLET = Stack((149 * MM, 216 * MM), 2 * MM, 1)  # Folded from A4 or from Letter.
_SMALLEST_FOLDED = 40 * MM


def holds_rulebook(game: Game, spec: BoxSpec) -> bool:
    is_named = RULEBOOK in map(fold, spec.holds) and RULEBOOK not in map(fold, (*game.sets, *game.decks))
    return is_named and bool(game.spec.rulebook)


def contents(game: Game, spec: BoxSpec) -> list[Card]:
    groups: dict[str, Sequence[Card]] = {RULEBOOK: ()} if spec.style == TWO_PIECE else {}
    groups |= {fold(name): deck.cards for name, deck in game.decks.items()}
    groups |= {fold(name): card_set.cards for name, card_set in game.sets.items()}
    for name in (name for name in spec.holds if fold(name) not in groups):
        hint = suggest(name, [*game.sets, *game.decks])
        if fold(name) == RULEBOOK:
            hint = "only a two-piece box can hold the rulebook"
        raise InputError("unknown-set", f"there is no set or deck {quoted(name)} to put in a box", hint, span_of(name))
    cards = {(card.key, card.deck): card for name in spec.holds for card in groups[fold(name)] if card.copies}
    for card in cards.values() if spec.style != TWO_PIECE else ():
        if game.sets[card.set].spec.dice or game.sets[card.set].spec.kind == "boards":
            advice = "it takes cards and other flat pieces; a box with a tray and a lid takes everything"
            hint = Hint(advice, Remedy("box", "style", TWO_PIECE))
            raise InputError("bad-value", f"a tuck box cannot hold `{card.set}`", hint)
    if not cards:
        raise InputError("bad-value", "the box holds nothing", "name a set or a deck under `holds`")
    return list(cards.values())


def card_thickness(spec: BoxSpec) -> float:
    return spec.card_thickness or (_SLEEVED_CARD if spec.sleeves else _CARD)


def tuck_inside(spec: BoxSpec, sizes: Sequence[Size], count: int) -> Inside:
    spare = spec.clearance + (spec.sleeve_extra if spec.sleeves else 0)
    width, height = (max(pick(size) for size in sizes) + spare for pick in (min, max))
    if width < _LEAST_SIDE:
        message = f"a box of {millimetres((width, height))} is too small to fold"
        raise InputError("does-not-fit", message, "each side needs 20 mm; raise its `clearance`, or add larger pieces")
    return Inside(width, height, max(count * card_thickness(spec) + spec.clearance, _LEAST_DEPTH))


def tuck_inside_for(layouts: Layouts, spec: BoxSpec, cards: Sequence[Card]) -> Inside:
    return tuck_inside(spec, [layouts.sets[card.set].size for card in cards], sum(card.copies for card in cards))


def _tuck_boxes(layouts: Layouts, loose: set[Card]) -> list[Stack]:
    """Cards that have a tuck box are packed in it. They are taken out of `loose`."""
    boxes = []
    for spec in (spec for spec in layouts.game.spec.boxes.values() if spec.style != TWO_PIECE):
        own = contents(layouts.game, spec)
        if loose.issuperset(own):
            width, height, depth = (side + 2 * spec.wall_thickness for side in tuck_inside_for(layouts, spec, own))
            boxes.append(Stack((width, height), depth + 2 * spec.wall_thickness, 1))
            loose.difference_update(own)
    return boxes


def packing_of(layouts: Layouts, spec: BoxSpec, cards: Sequence[Card]) -> Packing:
    game, loose = layouts.game, set(cards)
    if min(spec.folded_board) < _SMALLEST_FOLDED:
        raise InputError("bad-value", "no board can be folded that small", "give `folded_board` 40 mm or more each way")
    stacks, flat = _tuck_boxes(layouts, loose), [_BOOKLET] if holds_rulebook(game, spec) else []
    for name, card_set in game.sets.items():
        if not (number := sum(card.copies for card in card_set.cards if card in loose)):
            continue
        own, dice, kind = layouts.sets[name], card_set.spec.dice, card_set.spec.kind
        short, long = sorted(own.size)
        if dice:
            edge = max(dice.edge or 0, long)
            stacks.append(Stack((edge, edge), edge, -(-number // 6)))
        elif kind == "boards":
            size, layers = folded(own.size, spec.folded_board)
            flat.append(Stack(size, spec.board_thickness * layers, number))
        elif (kind or ("cards" if own.shape == "rect" else "tokens")) == "cards":
            sleeve = spec.sleeve_extra if spec.sleeves else 0
            stacks.append(Stack((short + sleeve, long + sleeve), card_thickness(spec), number))
        else:
            # A standee is packed standing on its feet, which are as deep as two thirds of its height.
            thickness = min(own.size[1] * 2 / 3, 30 * MM) if kind == "standees" else 0
            stacks.append(Stack((short, long), max(thickness, spec.board_thickness), number))
    alike: Counter[tuple[Size, float]] = Counter()
    for stack in stacks:
        alike[stack.size, max(stack.thickness, 0.01)] += stack.number
    return pack(tuple(Stack(*key, number) for key, number in alike.items()), tuple(flat), spec.clearance)
