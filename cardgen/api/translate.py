"""`translate`: a game's strings → a table for a translator, and that table → the game."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.checks.translations import check_translation, differences
from cardgen.core.diagnostics import InputError, UsageError, listed, plural, quoted, suggest
from cardgen.core.names import digest
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor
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
    table_bytes,
    with_entries,
)


def _to_do(string: TranslatableText, entry: StoredTranslation | None) -> str:
    if not string.translation:
        return "missing" if string.required else "optional"
    if entry and string.is_stale(entry):
        return f"stale: the source was {quoted(entry.source, 500)}"
    return listed(differences(string.source, string.translation))


def _filled_in(run: Run, table: Path, encoding: str | None) -> dict[str, StoredTranslation]:
    """An earlier table that still lies here, without the translations that it was handed out with."""
    if not table.is_file():
        return {}
    try:
        rows = read_entries(table, run.report, encoding)
    except InputError as fault:
        message = f"this table may hold a translator's work, so it is not replaced: {fault.message}"
        raise InputError(fault.code, message, f"move it away, or {fault.hint}", fault.span) from fault
    listing = _listing_of(table)
    handed_out = set(listing.read_text("utf-8", "replace").split()) if listing.is_file() else set()
    return {
        key: row._replace(translation="") if digest(key + row.translation, 12) in handed_out else row
        for key, row in rows.items()
    }


def _listing_of(table: Path) -> Path:
    """It has digests of the game's own translations in the table, which tell them from a translator's."""
    return table.with_name(f".cardgen-{table.stem}")


def _hand_out(run: Run, game: Game, lang: str, encoding: str | None) -> None:
    name = Path(game.name, f"{game.name}-translation-{lang}.csv")
    entries, earlier = stored_entries(game, lang, run.report), _filled_in(run, run.out / name, encoding)
    wanted, rows, kept = [each for each in strings(game, lang) if each.source], [], 0
    for string in wanted:
        entry, draft = entries.get(string.key), earlier.pop(string.key, None)
        extras = dict(entry.extras if entry else ()) | dict(draft.extras if draft else ())
        if draft and draft.translation not in ("", string.translation):
            string, entry, kept = string._replace(translation=draft.translation), draft, kept + 1
        rows.append(((*string[:3], _to_do(string, entry)), extras))
    waiting = sum(cells[-1] not in ("", "optional") for cells, _ in rows)
    for key, draft in earlier.items():
        if draft.translation or any(text for _, text in draft.extras):
            rows.append(((key, draft.source, draft.translation, "no longer in the game"), dict(draft.extras)))
    run.write(name.as_posix(), "manifest", lang, table_bytes(("key", "source", "translation", "to_do"), rows))
    if own := "".join(f"{digest(each.key + each.translation, 12)}\n" for each in wanted if each.translation):
        run.write(_listing_of(name).as_posix(), None, None, own.encode())
    run.summary.append(f"{game.name} ({lang}): {plural(len(wanted), 'string')}, of which {waiting} need work")
    if kept:
        run.summary.append(f"kept {plural(kept, 'translation')} that the game does not have yet; use --import")


def _take_back(run: Run, game: Game, lang: str, table: Path, encoding: str | None) -> None:
    source, known = own_game_file(game), {each.key: each for each in strings(game, lang)}
    entries, taken = stored_entries(game, lang, run.report), 0
    for key, row in read_entries(table, run.report, encoding).items():
        if row.translation and key not in known:
            message = f"the game has no string `{key}`, so its translation is not taken"
            run.report.warning("unknown-string", message, suggest(key, known), row.span)
        elif row.translation:
            stored, now = entries.get(key), known[key].translation
            extras = dict(stored.extras if stored else ())
            extras |= {heading: text for heading, text in row.extras if text or heading not in extras}
            replaces = stored.replaces if stored and stored.translation == now else now
            entries[key] = row._replace(replaces=replaces, extras=tuple(extras.items()))
            taken += 1
    run.set_output(source.parent)
    run.write(store_name(lang), "manifest", lang, entries_bytes(entries))
    if lang not in game.languages:
        editor = TreeEditor(TextFile(source))
        editor.set(editor.as_spelled("languages"), [*game.languages, lang])
        run.write(source.name, "manifest", None, editor.encoded())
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
                _hand_out(run, loaded, tag, encoding)
    return run.result
