"""When a card's name or id is changed in its table, the decks, variants, rules and rulebooks that name it follow."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial

from cardgen.core.names import fold
from cardgen.formats import columns
from cardgen.formats.options import TableOptions
from cardgen.project.lookup import CardIndex
from cardgen.project.model import Card, Game
from cardgen.studio.card_table import CardTable
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.rewriting import (
    in_code,
    in_quotes,
    own_file,
    own_layouts,
    rewrite_cells,
    rewrite_rulebooks,
    rewrite_tree,
)
from cardgen.studio.forms.references import fits
from cardgen.studio.forms.steps import is_in_steps
from cardgen.studio.rows import RowChange

_NO_SET_BEFORE = r"(?<!count\()(?<!cards\()(?<!reference\()"


def _names_cards(game: Game) -> bool:
    """Most games that are only a table name none, and are spared reading all their cards twice."""
    spec = game.spec
    if spec.decks or spec.variants or spec.rulebook or spec.play.setup or spec.publish.cards:
        return True
    return not game.is_bare_table and any(b"pieces" in path.read_bytes() for path in own_layouts(game))


def _new_spellings(game: Game, now: Game, pairs: Sequence[tuple[Card, Card]]) -> dict[str, str]:
    """Only those that meant this card and no other. A name that another card has too is given with its set."""
    before, after, spellings = CardIndex(game.sets.values()), CardIndex(now.sets.values()), {}
    for old, new in pairs:
        for was, becomes in ((old.key, new.key), (old.id, new.id), (old.name, new.name)):
            if was and becomes and was != becomes and before.matching(was) == [old]:
                spellings[was] = becomes if after.matching(becomes) == [new] else new.key
    return spellings


def _follow_in_deck_tables(edit: Edit, game: Game, spellings: Mapping[str, str]) -> None:
    def change(column: str, text: str) -> str:
        return text if columns.is_copies(column) else spellings.get(text.strip(), text)

    decks = game.spec.decks.lists.values() if game.spec.decks else ()
    for path in {path for deck in decks for path in own_file(game, deck.cards)}:
        rewrite_cells(edit, path, TableOptions(encoding=game.spec.encoding), change)


def _follow(edit: Edit, game: Game, sets: Sequence[str], pairs: Sequence[tuple[Card, Card]]) -> None:
    spellings = _new_spellings(game, edit.game, pairs)
    within_set = {was: becomes for old, new in pairs for was, becomes in ((old.name, new.name), (old.id, new.id))}

    def called(name: str) -> str:
        return spellings.get(name, name)

    def new_text(keys: Sequence[str], text: str) -> str:
        if is_in_steps(keys):
            in_a_cell = partial(in_quotes, before=r"\.(?:name|id)\s*[=!]=\s*")
            return in_a_cell(text, lambda name: within_set[name] if name in spellings.keys() & within_set else name)
        return called(text) if keys in (["rulebook", "cover_cards"], ["publish", "cards"]) else text

    def in_layout(keys: Sequence[str], text: str) -> str:
        return called(text) if keys[-1:] == ["pieces"] and text not in (*game.sets, *game.decks) else text

    def new_key(keys: Sequence[str], key: str) -> str:
        if any(fits(f"{start}sets.*.change", keys) for start in ("", "variants.*.")) and keys[-2] in sets:
            return within_set.get(key) or key
        return called(key) if fits("decks.lists.*.cards", keys) else key

    rewrite_tree(edit, game.source, new_text, new_key)
    for path in own_layouts(game):
        rewrite_tree(edit, path, in_layout)
    _follow_in_deck_tables(edit, game, spellings)
    rewrite_rulebooks(edit, game, partial(in_code, change=partial(in_quotes, change=called, before=_NO_SET_BEFORE)))


@contextmanager
def following_card_names(edit: Edit, table: CardTable, changes: Sequence[RowChange]) -> Iterator[None]:
    tracked = edit.open_game.tables[table.owner]
    naming = {*table.naming_columns(tracked.columns)}
    rows = [change.row for change in changes if change.before and change.after and naming & {*change.after}]
    if not rows or not _names_cards(table.game):
        yield
        return
    game = edit.game
    sets = [str(name) for name in game.sets if edit.table(name).owner == table.owner]
    before = {name: CardTable(edit.snapshot, name).cards_of(tracked) for name in sets}
    yield
    after = {name: CardTable(edit.snapshot, name).cards_of(tracked) for name in sets}
    both = [
        (before[name][row], after[name][row])
        for name in sets
        for row in {*rows} & before[name].keys() & after[name].keys()
    ]
    # A card whose name is emptied, or becomes another card's, has no name to follow.
    pairs = [(old, new) for old, new in both if new.name and sum(own is new for own in after[new.set].values()) == 1]
    if pairs:
        _follow(edit, game, [fold(name) for name in sets], pairs)
