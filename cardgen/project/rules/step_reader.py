"""One step of the rules, with those inside it → a `RuleStep`. A fault in one key hides none in another."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from cardgen.core import limits, units
from cardgen.core.diagnostics import InputError, Report, Span, quoted, suggest
from cardgen.core.names import fold
from cardgen.formats.nodes import Map, Node, Seq, Text, span_of
from cardgen.formats.schema import expect_map, known_keys
from cardgen.formats.text import read_text
from cardgen.project.effects import chosen_name, timings_of, values_taken
from cardgen.project.rules.formulas import FormulaReader, source_of
from cardgen.project.rules.program import BLANK_IN_TEXT, Formula, Name, PythonFile, RuleStep, Steps
from cardgen.project.rules.step_checks import check_step
from cardgen.project.rules.vocabulary import CHOSEN, SHARED_KEYS, STEP_KINDS, Key, keys_of, kind_named

_PLACES = {"zone": ("zone",), "counter": ("counter",), "purse": ("counter", "zone")}
_FIRST_WORDS = tuple(dict.fromkeys(next(iter(kind.keys)) for kind in STEP_KINDS.values()))
# These name a zone or counter of every player's at once, and so are done only once.
_FOR_THE_TABLE = ("pass", "trick", "majority", "turn_order")
_MOST_BLANKS = 10


@dataclass
class Setting:
    """Where a step stands. Between turns there is no player, so a step that needs one is done for each."""

    section: str
    has_player: bool
    may_stop: frozenset[str]
    is_dealing: bool = False
    bound: set[str] = field(default_factory=set)
    terms: Mapping[str, Collection[str]] = field(default_factory=dict)
    numbers: tuple[int, ...] = ()


def _inside(step: RuleStep, outer: Setting) -> Setting:
    """The setting of the steps inside a step. It shares its names with the steps that follow, if one player does it."""
    who, listed = step.formulas.get("who"), step.formulas.get("each")
    goes_round_players = listed and not any(name.kind in ("zone", "set", "deck") for name in listed.names.values())
    has_player = outer.has_player or step.is_for_each_player or bool(who or goes_round_players) or step.kind == "trick"
    loops = {"repeat": step.kind == "repeat" or step.flags.get("again"), "each": step.kind == "each"}
    # Of what several players name one after the other, only the last one's would be left.
    is_for_several = step.is_for_each_player or (who and who.source in ("everyone", "others"))
    return replace(
        outer,
        has_player=has_player,
        may_stop=outer.may_stop | {name for name, is_open in loops.items() if is_open},
        bound={*outer.bound} if is_for_several else outer.bound,
    )


def _kind_of(node: Map, label: str) -> str:
    given = {fold(key): value for key, value in node.items()}
    words = ["do"] if "do" in given else [word for word in _FIRST_WORDS if word in given and word != "if"]
    if len(words) > 1:
        hint = "make a step of each, with a `-` of its own"
        raise InputError("bad-step", f"{label} has both `{words[0]}` and `{words[1]}`", hint)
    if words == ["choose"]:
        return "choose " + chosen_name(given["choose"], CHOSEN, "bad-step", "choice of a")
    if words or ("if" in given and {*given} <= {*keys_of("if")}):
        return words[0] if words else "if"
    first = next((key for key in node if fold(key) not in SHARED_KEYS), next(iter(node)))
    raise InputError("unknown-key", f"there is no step `{first}`", suggest(first, _FIRST_WORDS), span_of(first))


def _as_action(typed: Node, span: Span) -> Map:
    """An action may be written as its steps alone, or as one step beside its own `if` and `prefer`."""
    if not isinstance(typed, Map):
        return Map(then=typed).at(span)
    if not {*map(fold, typed)} & {*_FIRST_WORDS} - {"if"} or "choose" in map(fold, typed):
        return typed
    own = {key: value for key, value in typed.items() if fold(key) in ("if", "prefer")}
    step = Map({key: value for key, value in typed.items() if key not in own}).at(typed.span)
    return Map(own, then=step).at(typed.span)


def _listed(node: Node) -> list[Node]:
    return list(node) if isinstance(node, Seq) else [] if node == "" else [node]


def _text(node: Node, key: str) -> str:
    if not isinstance(node, Text):
        raise InputError("bad-value", f"`{key}` needs a text, and has {quoted(node)}", "put it in quotes")
    return str(node).strip()


class StepReader:
    def __init__(self, formulas: FormulaReader, report: Report) -> None:
        self.formulas, self.game, self.report = formulas, formulas.game, report
        self.python_files: dict[str, PythonFile] = {}
        self.verbs_for_the_table: set[str] = set()  # Those that need no player.
        self._count = 0

    def steps(self, node: Node | None, setting: Setting) -> Steps:
        steps = []
        for number, own in enumerate([] if node is None else _listed(node), 1):
            self._count += 1
            limits.enforce(self._count, limits.RULE_STEPS, "steps in the rules", own.span)
            with self.report.catching(own.span):
                steps.append(self._step(own, replace(setting, numbers=(*setting.numbers, number))))
        return tuple(steps)

    def _step(self, node: Node, setting: Setting, kind: str | None = None) -> RuleStep:
        label = f"step {'.'.join(map(str, setting.numbers))} of {setting.section}"
        limits.enforce(len(setting.numbers), limits.RULE_NESTING, "steps inside one another", node.span)
        if not isinstance(node, Map) or not (node or kind):
            message = f"{label} is {quoted(node)}, which is not a step"
            raise InputError("bad-step", message, f"write it like {STEP_KINDS['move'].example}")
        step, errors_before = RuleStep(kind or _kind_of(node, label), label, node.span), self.report.errors
        keys = keys_of(step.kind)
        if step.kind == "do":
            keys = self._keys_of_verb(node) | keys
        entries = known_keys(node, keys, label, self.report)
        for key, own in keys.items():
            if own.is_needed and entries.get(key, "") == "" and self.report.errors == errors_before:
                hint = f"write it like {kind_named(step.kind).example}"
                self.report.error("missing-key", f"{label} needs `{key}`", hint, node.span)
        given = {key: value for key, value in entries.items() if value != ""}
        step = self._with_values(step, given, keys, setting)
        if self.report.errors == errors_before:
            check_step(step, setting.may_stop, self.formulas)
        return step

    def _with_values(self, step: RuleStep, given: Mapping[str, Node], keys: Mapping[str, Key], at: Setting) -> RuleStep:
        is_choice = step.kind.startswith("choose ")
        offered = step.kind.removeprefix("choose ") if is_choice else "card"
        name = fold(str(given.get("as", offered)))
        for key, value in given.items():
            if keys[key].holds not in ("steps", "actions"):
                extra = {"card" if offered == "cards" else offered, name} if keys[key].is_for_each else set()
                extra |= {"cards", name} if key == "such_that" else set()
                with self.report.catching(value.span):
                    self._read_key(step, key, keys[key], value, replace(at, bound=at.bound | extra))
        if step.flags.get("again"):
            step.flags.setdefault("optional", True)
        if at.is_dealing and "must" in keys:
            step.flags.setdefault("must", True)
        step = replace(step, is_for_each_player=not at.has_player and self.needs_player(step))
        inner = _inside(step, at)
        if is_choice or step.kind == "each" or "as" in given:
            inner.bound.add(name)
        for key, value in given.items():
            if keys[key].holds == "steps":
                step.blocks[key] = self.steps(value, inner)
            elif keys[key].holds == "actions":
                step.blocks[key] = self._actions(value, inner)
        return step

    def needs_player(self, step: RuleStep) -> bool:
        """Whether the step's own keys, and not the steps inside it, speak of a player without saying which."""
        if "who" in step.formulas:
            return step.formulas["who"].is_personal
        keys = ["if"] if step.kind in _FOR_THE_TABLE else ["if", "each"] if step.kind == "each" else step.formulas
        formulas = [step.formulas[key] for key in keys if key in step.formulas]
        if step.kind not in _FOR_THE_TABLE:
            formulas += (formula for own in step.lists.values() for formula in own)
            for kind, name, owner in step.places.values():
                if owner.is_personal if owner else kind == "bound" or self.formulas.is_personal(Name(kind, name)):
                    return True
        if step.kind == "do" and step.words.get("do") not in self.verbs_for_the_table:
            return True
        is_personal = step.kind.startswith("choose ") or (step.kind == "trigger" and "from" not in step.formulas)
        return is_personal or any(formula.is_personal for formula in formulas)

    def _read_key(self, step: RuleStep, key: str, own: Key, node: Node, setting: Setting) -> None:
        bound, holds = setting.bound, own.holds
        is_word = isinstance(node, Text) and fold(node) in map(fold, ("all",) if holds == "amount" else own.words)
        if holds == "word" or is_word:
            step.words[key] = chosen_name(node, own.words or ["all"], "bad-value", f"`{key}` called")
        elif holds == "flag":
            step.flags[key] = units.parse_flag(node)
        elif holds in _PLACES:
            step.places[key] = self.formulas.place(node, _PLACES[holds], bound, setting.terms)
        elif holds in ("numbers", "conditions"):
            step.lists[key] = tuple(self.formulas.read(part, bound) for part in _listed(node))
        elif holds == "values" and isinstance(node, Seq):
            words = [source_of(part) for part in node]
            step.lists[key] = tuple(Formula(word, constant=int(word) if word.isdecimal() else word) for word in words)
        elif holds == "text":
            step.words[key] = _text(node, key)
            blanks = BLANK_IN_TEXT.findall(step.words[key]) if key in ("ask", "tell") else []
            limits.enforce(len(blanks), _MOST_BLANKS, "blanks in a text")
            step.lists[key] = tuple(self.formulas.read(node, bound, blank) for blank in blanks)
        elif holds == "name":
            step.words[key] = self._new_name(_text(node, key))
        elif holds == "verb":
            step.words[key] = self._verb(node)
        elif holds == "timing":
            step.words[key] = chosen_name(node, timings_of(self.game.vocabulary), "bad-step", "timing")
        elif holds == "python":
            step.words[key] = self._python(_text(node, key))
        else:
            step.formulas[key] = self.formulas.read(node, bound)

    def _new_name(self, typed: str) -> str:
        taken = self.formulas.names.get(fold(typed))
        if taken and taken.kind != "given":
            raise InputError("name-clash", f"`{typed}` is already a {taken.kind}", "give it another name")
        if not fold(typed).isidentifier():
            raise InputError("bad-value", f"{quoted(typed)} cannot be a name", "write one word, such as `rival`")
        return fold(typed)

    def _verb(self, typed: Node) -> str:
        verbs = self.game.vocabulary.verbs
        name = chosen_name(typed, verbs, "unknown-verb", "verb")
        if verbs[name].steps is None:
            raise InputError("bad-step", f"the verb `{name}` has no steps", "add `steps` beside its `text`")
        return name

    def _keys_of_verb(self, node: Map) -> dict[str, Key]:
        vocabulary = self.game.vocabulary
        verb = vocabulary.verbs[self._verb(next(value for key, value in node.items() if fold(key) == "do"))]
        return {"this": Key("cards", "")} | {
            name: Key(
                "word" if name in vocabulary.terms else "value", "", is_needed, (*vocabulary.terms.get(name, ()),)
            )
            for name, is_needed in values_taken(verb).items()
        }

    def _python(self, reference: str) -> str:
        file, _, function = reference.rpartition(":")
        if not file.lower().endswith(".py") or not function.isidentifier():
            raise InputError("bad-step", f"{quoted(reference)} names no function", "write it like extra.py:steal")
        if not (path := self.game.files.find(file)):
            raise InputError("missing-file", f"there is no file {quoted(file)}", "put it beside game.yaml")
        self.python_files[file] = PythonFile(str(path.absolute()), read_text(path))
        return reference

    def _actions(self, node: Node, setting: Setting) -> Steps:
        actions = []
        for number, (label, typed) in enumerate(expect_map(node, "`options`").items(), 1):
            body = _as_action(typed, span_of(label) or node.span)
            at = replace(setting, numbers=(*setting.numbers, number))
            with self.report.catching(body.span):
                action = self._step(body, at, None if "choose" in map(fold, body) else "action")
                given = {*action.flags, *action.formulas, *action.blocks, *action.words}
                unfit = sorted(given & {"optional", "again", "who", "else", "ask"})
                if unfit or action.kind == "choose action":
                    message = f"the action {quoted(label)} cannot have `{unfit[0] if unfit else 'options'}`"
                    raise InputError("bad-step", message, "put that in a step under its `then`")
                action.words["label"] = str(label)
                actions.append(action)
        return tuple(actions)
