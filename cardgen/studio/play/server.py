"""`cardgen play`: serves one game's table and nothing else, until it is interrupted."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Unpack

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, listed, quoted, suggest
from cardgen.pipeline.arguments import ReadOptions, load_options
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.project.locate import locate
from cardgen.studio.history import GamePlace
from cardgen.studio.listening import LOOPBACK, listening, run_server
from cardgen.studio.memory import tune_memory
from cardgen.studio.play.links import Reach, addresses_of
from cardgen.studio.play.room import Room
from cardgen.studio.play.routes import Rooms
from cardgen.studio.play.saves import new_match_id
from cardgen.studio.play.shelf import Shelf
from cardgen.studio.routes.files import page_routes

_PAGE_PARTS = ("/play/", "/vendor/", "/ui/html.js", "/ui/words.js", "/styles/fonts.css")


def _only_game(game: GameName) -> Path:
    paths = locate(game)
    if len(paths) > 1:
        hint = f"name a game's folder, a table file, or one of {listed(path.parent.name for path in paths)}"
        raise InputError("no-game", "this folder has no game to play", hint)
    return paths[0].absolute()


def _check(shelf: Shelf, lang: str | None) -> None:
    """Faults that stand in the way at the start go to the terminal. Later ones are shown on the host's page."""
    if shelf.fault:
        raise shelf.fault
    if lang and lang != shelf.box.lang:
        hint = suggest(lang, shelf.box.game.languages)
        raise InputError("unknown-language", f"the game has no language {quoted(lang)}", hint)


def serve_table(
    game: GameName,
    port: int,
    variants: Sequence[str],
    announce: Callable[[str], None],
    *,
    host: str = LOOPBACK,
    decks: Sequence[str] = (),
    lang: str | None = None,
    watch: str | None = None,
    opens_browser: bool = False,
    out: str | Path = "output",
    **read_options: Unpack[ReadOptions],
) -> Result:
    tune_memory()
    with Run() as run, suppress(KeyboardInterrupt):
        place = GamePlace(_only_game(game), load_options(read_options, variants, decks))
        addresses = addresses_of(host)
        shelf = Shelf(lambda: place, Path(out), lang or "", may_run_code=True)
        with closing(shelf), listening(port, host) as listener:
            _check(shelf, lang)
            port, secret = listener.getsockname()[1], secrets.token_urlsafe(16)
            room = Room(shelf, secret, Reach(f"http://{addresses[0]}:{port}/", addresses != [LOOPBACK]))
            if watch:
                room.open(shelf.watched(watch), new_match_id())
            routes = [*page_routes("/play/index.html", _PAGE_PARTS), *Rooms(secret, lambda *_: room).routes()]
            # A foreign Host header is how another site's page would try to read this one.
            guard = Middleware(TrustedHostMiddleware, allowed_hosts=[*addresses, "localhost"])
            announce(address := f"http://{addresses[-1]}:{port}/#host={secret}")
            application = Starlette(routes=routes, middleware=[guard])
            run_server(application, listener, address if opens_browser else None, ws_max_size=limits.MESSAGE_BYTES)
    return run.result
