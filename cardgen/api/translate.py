"""`translate`: a game's strings → a table for a translator, and that table → the game."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.checks.translations import check_translation, differences
from cardgen.core.diagnostics import UsageError, listed, plural, quoted, suggest
from cardgen.formats.csv_writer import csv_bytes
from cardgen.formats.text import read_text
from cardgen.formats.yaml_edit import with_setting
from cardgen.pipeline.arguments import load_options, own_game_file, usage_errors
from cardgen.pipeline.policy import TRANSLATE
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.project.load import in_language
from cardgen.project.model import Game
from cardgen.project.translations import (
    StoredTranslation,
    TranslatableText,
    entries_bytes,
    read_entries,
    store_name,
    stored_entries,
    strings,
    with_entries,
)


def _to_do(string: TranslatableText, entry: StoredTranslation | None) -> str:
    if not string.translation:
        return "missing" if string.required else "optional"
    if entry and string.is_stale(entry):
        return f"stale: the source was {quoted(entry.source, 500)}"
    return listed(differences(string.source, string.translation))


def _hand_out(run: Run, game: Game, lang: str) -> None:
    entries = stored_entries(game, lang, run.report)
    rows = [(*each[:3], _to_do(each, entries.get(each.key))) for each in strings(game, lang) if each.source]
    table = csv_bytes(("key", "source", "translation", "to_do"), rows)
    run.write(f"{game.name}/{game.name}-translation-{lang}.csv", "manifest", lang, table)
    waiting = sum(row[-1] not in ("", "optional") for row in rows)
    run.summary.append(f"{game.name} ({lang}): {plural(len(rows), 'string')}, of which {waiting} need work")


def _take_back(run: Run, game: Game, lang: str, table: Path, encoding: str | None) -> None:
    source, known = own_game_file(game), {each.key: each for each in strings(game, lang)}
    entries, taken = stored_entries(game, lang, run.report), 0
    for key, row in read_entries(table, run.report, encoding).items():
        if row.translation and key not in known:
            message = f"the game has no string `{key}`, so its translation is not taken"
            run.report.warning("unknown-string", message, suggest(key, known), row.span)
        elif row.translation:
            stored, now = entries.get(key), known[key].translation
            entries[key] = row._replace(replaces=stored.replaces if stored and stored.translation == now else now)
            taken += 1
    run.set_output(source.parent)
    run.write(store_name(lang), "manifest", lang, entries_bytes(entries))
    if lang not in game.languages:
        # Quoted, since other YAML readers take Norwegian's `no` for false.
        tags = ", ".join(f'"{tag}"' for tag in (*game.languages, lang))
        run.write(source.name, "manifest", None, with_setting(read_text(source), ["languages"], f"[{tags}]").encode())
    check_translation(
        with_entries(game, lang, entries), lang, run.report.with_severities(TRANSLATE.severities), entries
    )
    run.summary.append(f"{game.name} ({lang}): took {plural(taken, 'translation')}")


def translate(
    game: GameName = None,
    *,
    lang: str,
    table: str | Path | None = None,
    out: str | Path = "output",
    encoding: str | None = None,
    allow: Sequence[str | Path] = (),
) -> Result:
    """Write the strings of a language, which may be a new one; or with `table`, read them back into the game."""
    with Run(out) as run:
        for loaded in (source.game for source in run.games(game, load_options({"allow": allow}))):
            with usage_errors("lang"):
                (tag,) = in_language(loaded, lang).languages
            if tag == loaded.languages[0]:
                raise UsageError(f"{tag} is the language that {loaded.name} is written in; name another")
            if run.ok and table:
                _take_back(run, loaded, tag, Path(table), encoding)
            elif run.ok:
                _hand_out(run, loaded, tag)
    return run.result
