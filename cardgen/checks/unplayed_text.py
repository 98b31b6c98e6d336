"""Finds the printed text that rules as data do not play, so that a passed check claims no more than it has tried."""

from collections.abc import Collection, Iterator

from cardgen.core.diagnostics import Fault, Report, listed
from cardgen.core.names import fold
from cardgen.formats import columns
from cardgen.layout.layouts import Layouts
from cardgen.project.effects import effects_of, timing_of
from cardgen.project.model import Card, CardSet, Game
from cardgen.project.rules.program import Program
from cardgen.project.rules.vocabulary import PLAYED, TIMINGS

CODE = "unplayed-text"
_FLAVOUR = ("flavor", "flavour", "flavor_text", "flavour_text", "quote", "lore", "artist", "licence", "license")
_SENTENCE_WORDS = 4
_SENTENCE_ENDS = (".", "!", "。", "！")


def _timings_reached(program: Program) -> set[str]:
    steps = list(program.all_steps())
    reached = {step.words["trigger"] for step in steps if step.kind == "trigger"}
    reached |= {PLAYED} if any(step.kind == "play" for step in steps) else set()
    return reached | ({*TIMINGS} - {PLAYED} if program.zones_in_play else set())


def _unplayed_effects(game: Game, program: Program, card: Card, reached: Collection[str]) -> Iterator[Fault]:
    played = {effect.number for effect in program.effects.get(card.key, ())}
    for number, effect in enumerate(effects_of(game.sets[card.set].fields, card.values), 1):
        verb, timing = effect["do"], timing_of(effect, game.vocabulary)
        if verb not in program.verbs:
            yield Fault(CODE, f"the verb `{verb}` has no steps", "add `steps` beside its `text`")
        elif number not in played:
            hint = f"say when it holds, with a line `{effect['if']}: ...` under `define` in `play`"
            yield Fault(CODE, f"the condition `{effect['if']}` has no test", hint)
        elif timing not in reached:
            hint = "use a step `play` where the card is played, and not `move`"
            if timing != PLAYED:
                hint = f"give a zone `in_play: true`, or add a step {{trigger: {timing}, from: ZONE}}"
            yield Fault(CODE, f"no step sets off effects with the timing `{timing}`", hint)


def _is_sentence(key: str, cell: object) -> bool:
    if not isinstance(cell, str) or not cell or columns.is_picture_name(cell) or columns.is_address(cell):
        return False
    return key in columns.RULES or len(cell.split()) >= _SENTENCE_WORDS or cell.endswith(_SENTENCE_ENDS)


def _unplayed_cells(game: Game, card_set: CardSet, card: Card, printed: Collection[str]) -> Iterator[Fault]:
    flavour = {*_FLAVOUR, *map(fold, game.spec.play.unplayed), card_set.name_key}
    for key in printed:
        if key not in flavour and _is_sentence(key, card.values.get(key)):
            heading = card_set.headings[key]
            hint = f"write it as effects or, if it is only flavour or a reminder, add `unplayed: [{heading}]` to `play`"
            yield Fault(CODE, f"the rules do not play the text in `{heading}`", hint)


def check_unplayed_text(layouts: Layouts, program: Program, report: Report) -> int:
    """Gives the number of cards that have such text. There is one warning for each cause, which names them."""
    game, reached = layouts.game, _timings_reached(program)
    cards: dict[Fault, dict[str, Card]] = {}
    for name, own in layouts.sets.items():
        card_set = game.sets[name]
        printed = sorted({*own.face.columns, *(own.back.columns if own.back else ())} - program.columns_read)
        for card in card_set.cards if name not in program.unplayed_sets else ():
            faults = (*_unplayed_effects(game, program, card, reached), *_unplayed_cells(game, card_set, card, printed))
            for fault in faults if card.copies else ():
                cards.setdefault(fault, {})[card.key] = card
    for fault, by_key in cards.items():
        first, names = next(iter(by_key.values())), listed((card.label for card in by_key.values()), 40)
        report.add("warning", CODE, f"{fault.message}, on {names}", fault.hint, first.span, card=first.key)
    return len({key for by_key in cards.values() for key in by_key})
