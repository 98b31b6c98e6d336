"""`rules()` in a rulebook: the game's rules as numbered lists."""

from collections.abc import Iterator, Sequence

from cardgen.core.diagnostics import InputError, Report, Span, plural, quoted
from cardgen.core.remedies import Hint, Remedy
from cardgen.project.effects import chosen_name
from cardgen.project.model import Game
from cardgen.project.read_steps import read_play
from cardgen.project.rules.sentences import PARTS, Sentence, read_back
from cardgen.rulebook.source import Token


class RulesText(Token):
    """Its lists are Markdown, and each sentence in them is sealed."""

    def __init__(self, game: Game, lang: str, part: object) -> None:
        super().__init__("F", "")
        self.game, self.lang, self.untranslated = game, lang, list[str]()
        if read_play(game, Report()) is None:
            raise InputError("bad-template", "the rules cannot be printed, as `play` has errors", "mend those first")
        parts = read_back(game)
        wanted = [chosen_name(str(part), PARTS, "bad-value", "part of the rules")] if part else [*PARTS][:-1]
        if not parts.keys() & wanted:
            hint = "write them under `play` in game.yaml, or remove this line"
            raise InputError("bad-template", f"the game has no steps for `{part or 'turn'}`", hint)
        self.lines = []
        for name in filter(parts.__contains__, wanted):
            self.lines += [] if part else ["", f"**{self._sealed(Sentence(PARTS[name]))}**"]
            self.lines += ["", *self._items(parts[name], "")]

    def _sealed(self, sentence: Sentence) -> str:
        phrase = self.game.phrases.get(f"play.{sentence.text}")
        text = phrase.by_language.get(self.lang) if phrase else None
        is_in_language = self.lang == self.game.languages[0] if sentence.is_own else self.lang.split("-")[0] == "en"
        if not text and not is_in_language:
            self.untranslated.append(sentence.text)
        return Token("T", text or sentence.text).token()

    def _items(self, sentences: Sequence[Sentence], indent: str) -> Iterator[str]:
        for place, sentence in enumerate(sentences, 1):
            yield f"{indent}{place}. {self._sealed(sentence)}"
            yield from self._items(sentence.inner, indent + " " * len(f"{place}. "))

    def token(self) -> str:
        return "\n".join([*self.lines, "", ""])

    def report_doubts(self, report: Report, span: Span) -> None:
        if self.untranslated:
            message = f"the rules have {plural(len(self.untranslated), 'sentence')} with no translation ({self.lang})"
            advice = f"translate each, beginning with {quoted(self.untranslated[0], 200)}"
            hint = Hint(advice, Remedy("game", "play.words"))
            report.add("warning", "untranslated", message, hint, span, lang=self.lang)
