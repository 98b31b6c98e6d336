"""What the page asks about a game."""

import json
from collections.abc import Callable, Mapping

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardgen.studio.answers.faults import Fault
from cardgen.studio.answers.pages import Gallery, PaperPages
from cardgen.studio.answers.session import Session
from cardgen.studio.answers.table import Table
from cardgen.studio.card_table import CardTable
from cardgen.studio.choices import choices
from cardgen.studio.design import design_of, icons_of
from cardgen.studio.downloading import failed_fetches
from cardgen.studio.effects_cell import effects_cell
from cardgen.studio.findings import stats_findings
from cardgen.studio.forms.overview import overview_of
from cardgen.studio.forms.shapes import game_form
from cardgen.studio.languages import translations_of
from cardgen.studio.library.design_gallery import design_tiles, design_trial
from cardgen.studio.library.drawings import found_drawings
from cardgen.studio.library.fonts import font_tiles
from cardgen.studio.library.stand_ins import stand_in_offers
from cardgen.studio.maps import map_of
from cardgen.studio.open_game import OpenGame
from cardgen.studio.pictures import RecentPages
from cardgen.studio.problems import problem_of
from cardgen.studio.publishing import versions_of
from cardgen.studio.routes.responses import as_json
from cardgen.studio.rulebook_text import parts_of_card, rulebook_text
from cardgen.studio.rules_offer import Wording, rules_offer
from cardgen.studio.session import session_of
from cardgen.studio.view import first_cards
from cardgen.studio.workspace import Workspace

Asked = Mapping[str, str]


def _table(game: OpenGame, asked: Asked) -> Table:
    with game.lock:
        snapshot = game.snapshot()
        table = CardTable(snapshot, asked["set"] if asked.get("set") in snapshot.game.spec.sets else "")
        return table.described(game.tracked(table), snapshot.version)


def _gallery(game: OpenGame, asked: Asked) -> Gallery:
    now, shown = game.views.cards(asked.get("lang", ""))
    return {"cards": shown.listed, "lang": shown.lang, "is_earlier": shown is not now}


def _pages(game: OpenGame, asked: Asked) -> PaperPages:
    part = "rulebook" if asked.get("part") == "rulebook" else "sheets"
    now, good = game.views.papers(asked.get("lang", ""), part, json.loads(asked.get("choices", "{}")))
    errors = [problem_of(fault) for fault in now.diagnostics if fault.severity == "error"]
    return {"pages": good.listed if good else [], "errors": errors, "is_current": now.ok}


def _faults(game: OpenGame, asked: Asked) -> list[Fault]:
    faults = [*failed_fetches(game), *game.views.faults("papers" in asked)]
    return sorted(faults, key=lambda fault: fault["severity"] != "error")


def reading_routes(workspace: Workspace, recent: RecentPages, is_studio: bool) -> list[Route]:
    def game_of(asked: Asked) -> OpenGame:
        return workspace.game(asked.get("game", ""), may_open=is_studio)

    def session(asked: Asked) -> Session:
        game = game_of(asked) if asked.get("game") else None
        return session_of(workspace, is_studio, game, asked.get("lang", ""), asked.get("tab", ""))

    def route(name: str, answer: Callable[[Asked], object]) -> Route:
        def endpoint(request: Request) -> Response:
            return as_json(lambda: answer(request.query_params))

        return Route(f"/{name}", endpoint)

    answers: dict[str, Callable[[Asked], object]] = {
        "session": session,
        "choices": lambda _: choices(),
        "table": lambda asked: _table(game_of(asked), asked),
        "design": lambda asked: design_of(game_of(asked).snapshot(), asked, recent.new()),
        "icons": lambda asked: icons_of(game_of(asked).snapshot(), asked.get("search", ""), recent.new()),
        "drawings": lambda asked: found_drawings(asked.get("search", "")),
        "stand-ins": lambda asked: stand_in_offers(game_of(asked).snapshot(), asked.get("set", ""), "colour" in asked),
        "fonts": lambda asked: font_tiles(game_of(asked).snapshot(), recent.new()),
        "designs": lambda asked: design_tiles(game_of(asked).snapshot(), asked, recent.new()),
        "design-trial": lambda asked: design_trial(game_of(asked).snapshot(), asked, recent.new()),
        "first-cards": lambda asked: first_cards(game_of(asked).snapshot(), asked.get("lang", ""), recent.new()),
        "cards": lambda asked: _gallery(game_of(asked), asked),
        "pages": lambda asked: _pages(game_of(asked), asked),
        "form": lambda _: game_form(),
        "settings": lambda asked: overview_of(
            game_of(asked).snapshot(), recent.new() if asked.get("pictures") else None
        ),
        "rulebook": lambda asked: rulebook_text(game_of(asked).snapshot(), asked.get("lang", "")),
        "card-parts": lambda asked: parts_of_card(game_of(asked).snapshot(), asked.get("card", "")),
        "translations": lambda asked: translations_of(game_of(asked).snapshot(), asked.get("lang", "")),
        "effects": lambda asked: effects_cell(game_of(asked).snapshot().game, asked.get("text", "")),
        "rules": lambda asked: rules_offer(game_of(asked).snapshot()),
        "expression": lambda asked: Wording(game_of(asked).snapshot().game).of(asked.get("source", "")),
        "map": lambda asked: map_of(game_of(asked).snapshot(), asked["set"], asked["side"], json.loads(asked["path"])),
        "stats": lambda asked: stats_findings(game_of(asked).snapshot().game, asked),
        "versions": lambda asked: versions_of(game_of(asked).snapshot().game),
        "faults": lambda asked: _faults(game_of(asked), asked),
    }
    return [route(name, answer) for name, answer in answers.items()]
