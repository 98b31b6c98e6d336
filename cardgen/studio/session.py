"""What the frame of the page shows: the game, its sets and languages, and this tab's history."""

from cardgen.core.resources import is_bundled_file
from cardgen.engine.loading import own_code
from cardgen.studio import nearby
from cardgen.studio.answers.session import GameAbout, LoadedGame, Session
from cardgen.studio.edits.restoring import replaced_edits
from cardgen.studio.job_choices import profiles_in
from cardgen.studio.open_game import OpenGame
from cardgen.studio.snapshot import Snapshot
from cardgen.studio.start import entry_of
from cardgen.studio.table_preview import reading_of
from cardgen.studio.usual_printing import usual_printing
from cardgen.studio.workspace import Workspace


def _loaded(snapshot: Snapshot, lang: str) -> LoadedGame:
    game, lang = snapshot.game, snapshot.language(lang)
    code = own_code(game)
    return {
        "title": game.text("title", lang),
        "lang": lang,
        "languages": list(game.languages),
        "sets": [
            {
                "name": name,
                "title": game.text(f"sets.{name}", lang),
                "source": spec.source or "",
                "total": spec.expect.total,
                "pieces": game.sets[name].pieces if name in game.sets else 0,
                "reading": reading_of(snapshot, spec),
            }
            for name, spec in game.spec.sets.items()
        ],
        "rules": game.spec.rules or ", ".join(code) or (game.source.name if game.has_rules else ""),
        "has_own_rules": bool(code),
        "profiles": list(profiles_in(game.folder)),
        "variants": [str(name) for name in game.spec.variants],
        "printing": usual_printing(game),
    }


def _about(game: OpenGame, lang: str, tab: str) -> GameAbout:
    with game.lock:
        snapshot, (undo, redo) = game.snapshot(), game.history.next_labels(tab)
        successor = nearby.successor_of(snapshot.path)
        return {
            "id": game.id,
            "name": snapshot.path.resolve().parent.name,
            "version": snapshot.version,
            "is_bundled": is_bundled_file(snapshot.path),
            "loaded": _loaded(snapshot, lang) if snapshot.source else None,
            "successor": entry_of(successor) if successor else None,
            "undo": undo,
            "redo": redo,
            "replaced": replaced_edits(game).lines,
            "rescues": list(game.rescues),
        }


def session_of(workspace: Workspace, is_studio: bool, game: OpenGame | None, lang: str, tab: str) -> Session:
    return {
        "is_studio": is_studio,
        "games": [entry_of(named.place.path) for named in workspace.named],
        "resume": workspace.last_place() if is_studio and not game else {},
        "game": _about(game, lang, tab) if game else None,
    }
