"""When a set, a deck, a colour, a zone or the like gets a new name, all that named it follows."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from cardgen.core.names import fold
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor
from cardgen.formats.options import TableOptions
from cardgen.layout.column_roles import expression_for
from cardgen.layout.elements import KINDS
from cardgen.pipeline.print_record import record_path
from cardgen.project.load import table_options
from cardgen.project.model import Game
from cardgen.project.rules.program import BLANK_IN_TEXT
from cardgen.project.rules.vocabulary import CHOSEN
from cardgen.project.spec import FieldSpec
from cardgen.studio.choices import keys_of
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.rewriting import (
    effects_files,
    in_code,
    in_quotes,
    mention_in_python,
    outside_quotes,
    own_file,
    own_layouts,
    rewrite_cells,
    rewrite_rulebooks,
    rewrite_translation_keys,
    rewrite_tree,
    texts_in,
)
from cardgen.studio.forms.references import IN_KEYS, IN_VALUES, kinds_at
from cardgen.studio.forms.steps import is_in_steps, is_wording

_OWNERS = {"colour": "palette", "word": "words", "deck": "decks"}  # As in `palette.moss`.
_IN_RULES = ("set", "deck", "zone", "counter", "definition")
_PHRASES = {"set": "sets", "deck": "decks", "box": "boxes", "word": "words", "zone": "play", "counter": "play"}


def _element_keys(kind: str) -> set[str]:
    """The keys of an element whose values are names of that kind."""
    if kind != "colour":
        return {kind} & {"style", "font"}
    return {"gradient", "shadow", *(key["name"] for own in KINDS for key in keys_of(own) if key["type"] == "colour")}


class _Renaming:
    def __init__(self, kind: str, old: str, new: str) -> None:
        self.kind, self.old, self.new = kind, old, new
        self.element_keys = _element_keys(kind)

    def name(self, text: str) -> str:
        return self.new if fold(text) == fold(self.old) else text

    def card(self, text: str) -> str:
        """A card may be called by its set and its id."""
        is_its_card = self.kind == "set" and text.startswith(f"{self.old}/")
        return self.new + text.removeprefix(self.old) if is_its_card else text

    def code(self, code: str) -> str:
        """What stands between the braces of a template."""
        if owner := _OWNERS.get(self.kind):
            new = expression_for(fold(self.new), owner)
            code = re.sub(
                rf"\b{owner}\.(\w+)", lambda found: new if self.name(found[1]) != found[1] else found[0], code
            )
            code = in_quotes(code, self.name, before=rf"\b{owner}\[")
        if self.kind in ("set", "deck"):
            code = in_quotes(code, self.name, before=r"\b(?:cards|count|reference)\(\s*(?:name=)?")
            code = in_quotes(code, self.name, before=rf"\b{self.kind}\.name\s*[=!]=\s*")
        if self.kind == "variant":
            code = in_quotes(code, self.name, after=r"\s+(?:not\s+)?in\s+variants\b")
        return in_quotes(code, self.card)

    def in_layout(self, keys: Sequence[str], text: str) -> str:
        if keys[-1:] == ["pieces"] and self.kind in ("set", "deck"):
            text = self.card(self.name(text))
        if keys and (keys[-1] in self.element_keys or (self.kind == "colour" and keys[0] == "palette")):
            text = in_code(self.name(text), partial(in_quotes, change=self.name, before=r"(?<![=!]= )"))
        return self.code(text) if keys[-1:] in (["when"], ["for"]) else in_code(text, self.code)

    def _in_expression(self, text: str) -> str:
        """A zone or a counter may follow a dot, as in `player.hand`. A set never does."""
        if self.kind in ("set", "deck") and fold(self.old) in CHOSEN:
            return text  # There, `cards` is what a player has chosen.
        no_dot = r"(?<!\.)" if self.kind in ("set", "deck") else ""
        word = re.compile(rf"{no_dot}\b{re.escape(fold(self.old))}\b(?!\s*\()")
        return outside_quotes(text, partial(word.sub, fold(self.new)))

    def _in_step(self, keys: Sequence[str], text: str) -> str:
        if self.kind not in _IN_RULES:
            return text if is_wording(keys) else self.code(text)
        if is_wording(keys):
            return BLANK_IN_TEXT.sub(lambda blank: self._in_expression(blank[0]), text)
        if self.name(text) != text and (keys[-1] == "from" or self.kind not in ("set", "deck")):
            return self.new
        if self.kind == "set":
            text = in_quotes(text, self.name, before=r"\.set\s*[=!]=\s*")
        return self._in_expression(text)

    def in_game(self, keys: Sequence[str], text: str) -> str:
        kinds = kinds_at(IN_VALUES, keys)
        if kinds:
            return self.name(text) if self.kind in kinds else self.card(text) if "card" in kinds else text
        if is_in_steps(keys):
            return self._in_step(keys, text)
        return self.in_layout(keys, text) if keys[0] == "styles" else in_code(text, self.code)

    def key_in_game(self, keys: Sequence[str], key: str) -> str:
        if self.kind in kinds_at(IN_KEYS, keys):
            return self.name(key)
        return self.card(key) if keys[:2] == ["decks", "lists"] and keys[3:] == ["cards"] else key

    def key_in_layout(self, keys: Sequence[str], key: str) -> str:
        """A layout may have its own version of one of the game's colours or styles."""
        return self.name(key) if keys == [{"colour": "palette", "style": "styles"}.get(self.kind)] else key

    def in_cell(self, fields: Mapping[str, FieldSpec], column: str, text: str) -> str:
        """A column of colours may name the palette's, and an effect may name a counter."""
        if self.kind == "colour":
            return self.name(text) if {"colour", "color"} & {*column.split("_")} else text
        if column not in fields or fields[column].type != "effects":
            return text
        word = rf"(?i)(\d\s+|\bwhat:\s*){re.escape(self.old.removesuffix('s'))}s?(?=\s*(?:[,}}\]]|$))"
        return re.sub(word, lambda found: found[1] + self.new, text)

    def translation_key(self, key: str) -> str:
        prefix = _PHRASES.get(self.kind)
        return f"{prefix}.{self.new}" if key == f"{prefix}.{self.old}" else self.card(key)


def _follow_in_tables(edit: Edit, game: Game, renaming: _Renaming) -> None:
    """Those of the sets, and those that give a map's cells their colours."""
    for card_set in game.sets.values():
        options = table_options(card_set.spec, game.spec, edit.open_game.place.options)
        for path in own_file(game, card_set.spec.cards) if not card_set.spec.source else ():
            rewrite_cells(edit, path, options, partial(renaming.in_cell, card_set.fields))
    texts = (text for path in own_layouts(game) for text in texts_in(TreeEditor(TextFile(path))))
    for path in {path for _, keys, name in texts if keys[-1:] == ["cells"] for path in own_file(game, name)}:
        rewrite_cells(edit, path, TableOptions(encoding=game.spec.encoding), partial(renaming.in_cell, {}))


def follow_name(edit: Edit, game: Game, kind: str, old: str, new: str) -> None:
    """`game` is as it was read before the change."""
    renaming = _Renaming(kind, old, new)
    rewrite_tree(edit, game.source, renaming.in_game, renaming.key_in_game)
    for path in own_layouts(game):
        rewrite_tree(edit, path, renaming.in_layout, renaming.key_in_layout)
    for path in effects_files(game):
        rewrite_tree(edit, path, lambda keys, text: renaming.in_game(["effects", *keys], text))
    if kind in ("colour", "counter"):
        _follow_in_tables(edit, game, renaming)
    rewrite_rulebooks(edit, game, partial(in_code, change=renaming.code))
    rewrite_translation_keys(edit, game, renaming.translation_key)
    if kind in (*_IN_RULES, "variant"):
        mention_in_python(edit, game, old)
    if kind == "set":
        edit.open_game.set_renamed(old, new)
    if kind in ("set", "deck") and record_path(game).is_file():
        edit.notices.append("Under their new name, these pieces count as not yet printed.")
