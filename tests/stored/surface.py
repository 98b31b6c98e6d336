"""What programs can rely on, as a set of lines. Run as a module, it prints them, to be stored with a release."""

import ast
import dataclasses
import inspect
import json
import re
from pathlib import Path
from urllib.request import urlopen

import typer

import cardgen
import cardgen.engine
from cardgen.cli.commands import app
from tests.support.browser import previewing
from tests.support.games import edit

_FAULT_MAKERS = {"InputError", "TemplateError", "Fault", "Diagnostic", "error", "warning", "note", "add", "chosen_name"}


def _commands():
    top = typer.main.get_command(app)
    for name, command in {"cardgen": top, **top.commands}.items():
        for each in command.params:
            form = "flag" if getattr(each, "is_flag", False) else "repeatable" if each.multiple else "value"
            need = "required" if each.required else f"default {each.default}"
            yield from (f"command {name} {option}: {form}, {need}" for option in (*each.opts, *each.secondary_opts))


def _parameters(name, function):
    for position, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind == each.VAR_KEYWORD:
            yield from (f"python {name}({key}=)" for key in each.annotation.__args__[0].__annotations__)
        elif not each.name.startswith("_"):
            default = "" if each.default is each.empty else f" = {each.default!r}"
            place = "keyword" if each.kind == each.KEYWORD_ONLY else position
            yield f"python {name}({each.name}{default}): {place}"


def _python():
    for module in (cardgen, cardgen.engine):
        for name in module.__all__:
            thing, name = getattr(module, name), f"{module.__name__}.{name}"
            yield f"python {name}"
            if inspect.isfunction(thing) or (inspect.isclass(thing) and not issubclass(thing, Exception | int)):
                yield from _parameters(name, thing)
            if inspect.isclass(thing):
                fields = [each.name for each in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
                for member in (each for each in (*vars(thing), *fields) if not each.startswith("_")):
                    yield f"python {name}.{member}"
                    if inspect.isfunction(method := getattr(thing, member, None)):
                        yield from _parameters(f"{name}.{member}", method)


def _codes():
    """From the source: the first texts that are passed to whatever makes a diagnostic."""
    yield from (f"code {code}" for code in ("unknown-set", "unknown-deck"))  # These two are put together.
    for path in Path(cardgen.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            given = []
            if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in _FAULT_MAKERS:
                given = [each for argument in node.args[:3] for each in getattr(argument, "elts", [argument])]
            elif isinstance(node, ast.Assign) and re.search("CODE|INCOMPLETE|ART_FAULTS", ast.unparse(node.targets[0])):
                given = list(ast.walk(node.value))
            texts = (each.value for each in given if isinstance(each, ast.Constant) and isinstance(each.value, str))
            yield from (
                f"code {text}"
                for text in texts
                if re.fullmatch("[a-z]+(-[a-z]+)+|limit|encoding|unreadable|play|preflight|usage", text)
            )


def _keys(value, path):
    if isinstance(value, dict):
        for key, part in value.items():
            yield from () if key.isdigit() else _keys(part, f"{path}.{key}")
    elif isinstance(value, list):
        for part in value:
            yield from _keys(part, f"{path}[]")
    if value is not None:
        kind = "number" if type(value) in (int, float) else type(value).__name__
        yield f"json {path}: {kind}"


def _results():
    results = {"new": cardgen.new("picnic"), "printed": cardgen.printed("picnic")}
    edit("picnic/food.yaml", "size: [63, 88]", "size: [64, 88]")
    results |= {
        "build": cardgen.build("picnic", changed=True),
        "check": cardgen.check("picnic", games=10),
        "playtest": cardgen.playtest("crossroads", games=10, compare=["all"], transcript=1, search_games=1),
        "playtest with decks": cardgen.playtest("pets-and-dice", games=2, search_games=0),
        "proof": cardgen.proof("picnic"),
        "export": cardgen.export_game("picnic", to="tts"),
        "calibrate": cardgen.calibrate(),
        "translate": cardgen.translate("picnic", lang="fr"),
    }
    for name, result in results.items():
        yield from _keys(json.loads(json.dumps(result.to_json())), name)
        yield from (f"file {name}: {file.kind}" for file in result.files)


def _routes():
    with previewing("picnic") as url:

        def get(route):
            with urlopen(url + route) as answer:
                return answer.headers.get_content_type(), answer.read()

        for route in ("", "app.js", "style.css", "version", "cards", "papers"):
            kind, body = get(route)
            yield f"route /{route}: {kind}"
            yield from _keys(json.loads(body), f"/{route}") if kind == "application/json" else ()
        key = json.loads(get("cards")[1])["cards"][0]["face"]["picture"]
        for width in (200, 400, 800, 1600):
            yield f"route /pictures/{width}/KEY.png: {get(f'pictures/{width}/{key}.png')[0]}"


def surface():
    """It writes a game into the current folder."""
    return {*_commands(), *_python(), *_codes(), *_results(), *_routes()}


if __name__ == "__main__":
    print("\n".join(sorted(surface())))  # noqa: T201
