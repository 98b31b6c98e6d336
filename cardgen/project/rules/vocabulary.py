"""Every kind of step that rules as data have. The reader, the schema, the sentences and the studio all follow this."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Holds = Literal[
    "amount",  # `all`, a number, or the cards themselves.
    "number",
    "numbers",
    "value",  # An expression of any kind.
    "values",  # A list of words, or an expression that gives one.
    "condition",
    "conditions",
    "cards",
    "players",
    "things",  # Cards or players.
    "zone",
    "counter",
    "purse",  # A counter, or a zone of tokens.
    "steps",
    "actions",
    "word",  # One of the key's `words`.
    "flag",
    "text",  # Words for the players, in which `{card}` stands for that value.
    "name",
    "verb",
    "timing",
    "python",
]


class Key(NamedTuple):
    """`clause` is the key's part of the step's sentence, with `{}` for its value."""

    holds: Holds
    clause: str
    is_needed: bool = False
    words: tuple[str, ...] = ()
    is_for_each: bool = False  # It is worked out for each card, player or number on offer.


class StepKind(NamedTuple):
    """The keys are in the order of the sentence. The first one names the kind."""

    example: str
    keys: Mapping[str, Key]


PLAYED, TURN_START, TURN_END, SCORING, ALWAYS = "played", "start of turn", "end of turn", "scoring", "always"
TIMINGS = (PLAYED, TURN_START, TURN_END, SCORING, ALWAYS)
CHOSEN = ("card", "cards", "player", "number", "value", "action")
REVERSE = "reverse"

# Any step may have these.
SHARED_KEYS = {
    "who": Key("players", "{} does this"),
    "if": Key("condition", "if {}"),
    "say": Key("text", "{}"),
}

_AS = Key("name", ", and call that {}")
_WHERE = Key("condition", "for which {}", is_for_each=True)
_THEN, _ELSE = Key("steps", "then"), Key("steps", "otherwise")
_TAKING = {
    "take": Key("word", "taken from the {}", words=("top", "bottom", "random")),
    "from": Key("cards", "from {}"),
    "where": _WHERE,
}
_PUTTING = {
    "put": Key("word", "at the {}", words=("top", "bottom")),
    "must": Key("flag", "which must all be there"),
    "as": _AS,
}
_ASKING = {
    "optional": Key("flag", ", if you wish"),
    "again": Key("flag", ", again and again"),
    "as": _AS,
    "ask": Key("text", "with the question {}"),
    "prefer": Key("number", "where a bot prefers the highest of {}", is_for_each=True),
    "then": _THEN,
    "else": _ELSE,
}
_IF_ABLE = Key("conditions", ", and if you can, one for which {}", is_for_each=True)


def _choose(what: str, words: str) -> dict[str, Key]:
    return {"choose": Key("word", f"choose {words}", True, (what,))}


STEP_KINDS = {
    "move": StepKind(
        "{move: 2, from: pile, to: hand}",
        {"move": Key("amount", "move {}", True), **_TAKING, "to": Key("zone", "to {}", True), **_PUTTING},
    ),
    "play": StepKind(
        "{play: card, to: table}",
        {"play": Key("amount", "play {}", True), **_TAKING, "to": Key("zone", "to {}"), **_PUTTING},
    ),
    "buy": StepKind(
        "{buy: card, to: discards}",
        {"buy": Key("amount", "buy {}", True), **_TAKING, "to": Key("zone", "into {}", True), **_PUTTING},
    ),
    "shuffle": StepKind("{shuffle: pile}", {"shuffle": Key("zone", "shuffle {}", True)}),
    "pass": StepKind(
        "{pass: hand}",
        {"pass": Key("zone", "pass {} to the next player", True), "by": Key("number", ", going {} seats on")},
    ),
    "show": StepKind(
        "{show: top(pile), to: me}", {"show": Key("cards", "show {}", True), "to": Key("players", "to {}")}
    ),
    "roll": StepKind("{roll: tray}", {"roll": Key("cards", "roll {}", True)}),
    "set": StepKind("{set: coins, to: 3}", {"set": Key("counter", "set {}", True), "to": Key("value", "to {}", True)}),
    "add": StepKind(
        "{add: card.power, to: score}", {"add": Key("number", "add {}", True), "to": Key("counter", "to {}", True)}
    ),
    "subtract": StepKind(
        "{subtract: 2, from: player.life}",
        {"subtract": Key("number", "subtract {}", True), "from": Key("counter", "from {}", True)},
    ),
    "pay": StepKind(
        "{pay: card.cost, from: coins}",
        {"pay": Key("number", "pay {}", True), "from": Key("purse", "from {}", True), "to": Key("purse", "to {}")},
    ),
    "trick": StepKind(
        "{trick: table, to: taken}",
        {
            "trick": Key("zone", "the highest card of the suit that was led wins {}", True),
            "trump": Key("value", ", with {} as trumps"),
            "suit": Key("value", ", where the suit is {}", is_for_each=True),
            "rank": Key("number", ", ranked by {}", is_for_each=True),
            "to": Key("zone", ", and whoever played it puts the cards in {} and goes next", True),
            "then": Key("steps", "the winner then does this"),
        },
    ),
    "majority": StepKind(
        "{majority: count(ships), gives: [6, 3], to: score}",
        {
            "majority": Key("number", "the players who are highest in {}", True, is_for_each=True),
            "gives": Key("numbers", "add {}", True),
            "to": Key("counter", "to {}", True),
            "ties": Key("word", ", and tied players get {}", words=("a share", "it all", "nothing")),
        },
    ),
    "choose card": StepKind(
        "{choose: card, from: hand}",
        {**_choose("card", "a card"), "from": Key("cards", "from {}", True), "where": _WHERE, "if_able": _IF_ABLE}
        | _ASKING,
    ),
    "choose cards": StepKind(
        "{choose: cards, from: hand, count: 3}",
        {
            **_choose("cards", "cards"),
            "from": Key("cards", "from {}", True),
            "where": _WHERE,
            "count": Key("number", ", {} in all"),
            "least": Key("number", ", at least {}"),
            "most": Key("number", ", at most {}"),
            "such_that": Key("condition", "such that {}"),
            **_ASKING,
        },
    ),
    "choose player": StepKind(
        "{choose: player}",
        {**_choose("player", "a player"), "from": Key("players", "from {}"), "where": _WHERE, "if_able": _IF_ABLE}
        | _ASKING,
    ),
    "choose number": StepKind(
        "{choose: number, least: 0, most: coins}",
        {
            **_choose("number", "a number"),
            "least": Key("number", "from {}"),
            "most": Key("number", "up to {}", True),
            "where": _WHERE,
            **_ASKING,
        },
    ),
    "choose value": StepKind(
        "{choose: value, from: [red, blue]}",
        {**_choose("value", "one"), "from": Key("values", "of {}", True), "where": _WHERE, **_ASKING},
    ),
    "choose action": StepKind(
        "{choose: action, options: {Draw: [{move: 1, from: pile, to: hand}], Pass: []}}",
        {
            **_choose("action", "one of these actions"),
            "options": Key("actions", "", True),
            **{key: own for key, own in _ASKING.items() if key != "prefer"},
        },
    ),
    "each": StepKind(
        "{each: others, steps: [...]}",
        {
            "each": Key("things", "for each of {} in turn", True),
            "where": _WHERE,
            "as": _AS,
            "steps": Key("steps", "do this", True),
        },
    ),
    "repeat": StepKind(
        "{repeat: [...], times: 3}",
        {
            "repeat": Key("steps", "repeat this", True),
            "times": Key("number", "{} times"),
            "while": Key("condition", "as long as {}"),
            "until": Key("condition", "until {}"),
        },
    ),
    "stop": StepKind(
        "{stop: turn}",
        {
            "stop": Key("word", "end the {}", True, ("repeat", "each", "effect", "phase", "turn", "round", "game")),
            "winner": Key("players", ", won by {}"),
            "ending": Key("text", ", by {}"),
        },
    ),
    "next_turn": StepKind("{next_turn: me}", {"next_turn": Key("players", "give the next turn to {}", True)}),
    "skip": StepKind("{skip: next}", {"skip": Key("players", "skip the next turn of {}", True)}),
    "turn_order": StepKind(
        "{turn_order: reverse}",
        {"turn_order": Key("number", "order the turns by {}, highest first", True, (REVERSE,), is_for_each=True)},
    ),
    "drop_out": StepKind(
        "{drop_out: me, of: round}",
        {"drop_out": Key("players", "put {} out", True), "of": Key("word", "of the {}", True, ("round", "game"))},
    ),
    "remember": StepKind(
        "{remember: top(pile), as: prize}",
        {"remember": Key("value", "note {}", True), "as": _AS._replace(is_needed=True)},
    ),
    "tell": StepKind('{tell: "{me} is bust"}', {"tell": Key("text", "announce {}", True)}),
    "do": StepKind("{do: draw, amount: 2}", {"do": Key("verb", "{}", True)}),
    "trigger": StepKind(
        "{trigger: scoring, from: hand}",
        {"trigger": Key("timing", "carry out the effects for {}", True), "from": Key("cards", "of {}")},
    ),
    "python": StepKind("{python: extra.py:steal}", {"python": Key("python", "run {}", True)}),
    "if": StepKind(
        "{if: not hand, then: [...]}", {"if": SHARED_KEYS["if"], "then": _THEN._replace(is_needed=True), "else": _ELSE}
    ),
}

# One of the `options` of `choose action`, unless it is itself a choice of a card, a player, a number or a value.
PLAIN_ACTION = StepKind(
    "{if: pile, then: [...]}", {"if": SHARED_KEYS["if"], "prefer": _ASKING["prefer"], "then": _THEN}
)
# All that an effect with the timing `always` may do, since it is worked out afresh after every move.
LASTING_KINDS = ("add", "subtract", "each", "if", "remember")

# The names that every expression knows, with how a sentence reads them. A game's own name wins over these.
GIVEN_NAMES = {
    "players": "the number of players",
    "round": "the round's number",
    "turn": "the turn's number",
    "variants": "the variants",
    "everyone": "the players",
    "active": "the player whose turn it is",
}
# These differ from player to player.
PERSONAL_NAMES = {
    "me": "you",
    "next": "the next player",
    "previous": "the previous player",
    "others": "the other players",
    "seat": "your seat's number",
    "turns": "the number of your turns",
    "own_deck": "your own deck",
}


def kind_named(name: str) -> StepKind:
    return PLAIN_ACTION if name == "action" else STEP_KINDS[name]


def keys_of(name: str) -> dict[str, Key]:
    return {**kind_named(name).keys, **({} if name == "action" else SHARED_KEYS)}
