"""The commands. Each hands its arguments to its public function."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

import cardgen
from cardgen.cli.console import call, finish
from cardgen.cli.options import (
    GAME_HELP,
    Allow,
    Backs,
    Blank,
    Copies,
    Decks,
    Encoding,
    Game,
    HeaderRow,
    Ignore,
    Jobs,
    Json,
    Lang,
    NoBrowser,
    OneGame,
    Out,
    Paper,
    Port,
    Scheduler,
    Seed,
    Sheet,
    Variants,
)

OUTPUT = Path("output")
# Plain help, because Rich's takes twice as long to appear.
app = typer.Typer(add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"cardgen {cardgen.__version__}")
        raise typer.Exit


@app.callback()
def top(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Print-and-play cards, dice and rulebooks from a spreadsheet, checked before they print."""


@app.command()
def build(
    game: Game = None,
    out: Out = OUTPUT,
    lang: Lang = None,
    paper: Paper = None,
    backs: Backs = None,
    draft: Annotated[bool, Option("--draft", help="Print despite text faults, and mark them on the cards.")] = False,
    changed: Annotated[bool, Option("--changed", help="Only what differs since `cardgen printed`.")] = False,
    since: Annotated[
        str | None, Option(metavar="VERSION", help="With --changed: what someone who printed that release needs.")
    ] = None,
    variants: Variants = None,
    sets: Annotated[list[str] | None, Option("--set", metavar="NAME", help="Only this set. Repeatable.")] = None,
    cards: Annotated[list[str] | None, Option("--card", metavar="ID|NAME", help="Only this card. Repeatable.")] = None,
    decks: Decks = None,
    gap: Annotated[
        str | None, Option(metavar="MM", help="Between cards, or ACROSSxDOWN. Default 0: shared cuts.")
    ] = None,
    bleed: Annotated[str | None, Option(metavar="MM", help="Ink past the cuts. Default 3.")] = None,
    margin: Annotated[
        str | None, Option(metavar="MM", help="The unprintable edge (6.35), or the first piece's LEFTxTOP.")
    ] = None,
    grid: Annotated[str | None, Option(metavar="CxR", help="Columns and rows. Default: the most that fit.")] = None,
    back_offset: Annotated[str | None, Option(metavar="X,Y", help="Move the backs right and down, in mm.")] = None,
    low_ink: Annotated[bool | None, Option("--low-ink", help="Outlines and faint pictures, for prototypes.")] = None,
    orientation: Annotated[str | None, Option(metavar="WAY", help="auto (default), portrait or landscape.")] = None,
    skip: Annotated[
        list[int] | None, Option(metavar="SLOT", help="Leave this slot of each sheet empty. Repeatable.")
    ] = None,
    cut_marks: Annotated[
        str | None, Option(metavar="STYLE", help="auto (default), edges, corners, lines or none.")
    ] = None,
    cutter: Annotated[
        str | None, Option(metavar="MACHINE", help="Marks and cut files: silhouette, cricut or laser.")
    ] = None,
    mark_length: Annotated[
        str | None, Option(metavar="MM", help="Of a Silhouette's marks. Default 20; 6 fits 8 cards on Letter.")
    ] = None,
    mark_inset: Annotated[str | None, Option(metavar="MM", help="From the edge to those marks. Default 10.")] = None,
    mark_thickness: Annotated[str | None, Option(metavar="MM", help="Of those marks' lines. Default 0.5.")] = None,
    mark_corners: Annotated[
        int | None, Option(metavar="N", help="Corners with a mark: 3 (default), or 4 for a Cameo 5 Alpha.")
    ] = None,
    copies: Copies = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    allow: Allow = None,
    as_json: Json = False,
) -> None:
    """Write pieces, boxes and rulebooks for a home printer."""
    call("build", locals())


@app.command()
def check(
    game: Game = None,
    games: Annotated[int | None, Option(metavar="N", min=1, help="Default: as many as coverage takes.")] = None,
    seed: Seed = 0,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    transcript: Annotated[bool, Option("--transcript", help="Print the game that failed, move by move.")] = False,
    sentences: Annotated[bool, Option("--sentences", help="Print the set-up and rules as numbered sentences.")] = False,
    variants: Variants = None,
    decks: Decks = None,
    out: Annotated[Path | None, Option(hidden=True)] = None,
    copies: Copies = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    allow: Allow = None,
    as_json: Json = False,
) -> None:
    """Prove a game complete: its counts, its sheets, and play."""
    del out  # Scripts pass --out to every command; this one writes nothing.
    call("check", locals())


@app.command()
def playtest(
    game: OneGame = None,
    players: Annotated[int | None, Option(metavar="N", help="Default: one for each bot, else the fewest.")] = None,
    games: Annotated[int, Option(metavar="N", min=1)] = 200,
    seed: Seed = 0,
    bots: Annotated[
        str | None, Option(metavar="A[,B...]", help="random, greedy (default), search, or a game's own.")
    ] = None,
    variants: Variants = None,
    compare: Annotated[
        list[str] | None, Option(metavar="VARIANT|all", help="Show this variant beside the game.")
    ] = None,
    decks: Annotated[list[str] | None, Option("--deck", metavar="NAME|FILE", help="Play only these decks.")] = None,
    tries: Annotated[
        list[str] | None, Option("--try", metavar="CARD.COLUMN=VALUE", help="Also play with this change. Repeatable.")
    ] = None,
    impact: Annotated[bool, Option("--impact", help="Measure what each card causes. Start with 5000 games.")] = False,
    search_games: Annotated[
        int | None, Option(metavar="N", min=0, help="Games of search against greedy. Default: a few.")
    ] = None,
    transcript: Annotated[
        int | None, Option(metavar="N", min=1, help="Also print game number N, move by move.")
    ] = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    out: Out = OUTPUT,
    copies: Copies = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    allow: Allow = None,
    as_json: Json = False,
) -> None:
    """Let bots play, and report length, endings and win rates."""
    call("playtest", locals())


@app.command()
def stats(
    game: Game = None,
    sets: Annotated[list[str] | None, Option("--set", metavar="NAME", help="Only this set. Repeatable.")] = None,
    decks: Decks = None,
    by: Annotated[list[str] | None, Option(metavar="COLUMN", help="Cross this column with others. Repeatable.")] = None,
    where: Annotated[str | None, Option(metavar="EXPR", help="A condition, such as 'card.cost <= 2'.")] = None,
    draw: Annotated[int | None, Option(metavar="N", min=0, help="How many cards are drawn. Default 1.")] = None,
    at_least: Annotated[int | None, Option(metavar="K", min=0, help="How many must fit. Default 1.")] = None,
    variants: Variants = None,
    out: Out = OUTPUT,
    copies: Copies = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    allow: Allow = None,
    as_json: Json = False,
) -> None:
    """Count cards by column, and give the chance of a draw."""
    call("stats", locals(), with_progress=False)


@app.command()
def proof(
    game: Game = None,
    out: Out = OUTPUT,
    lang: Lang = None,
    cmyk: Annotated[bool, Option("--cmyk", help="Show each design as the press would print it, too.")] = False,
    icc: Annotated[Path | None, Option(metavar="FILE", help="The press profile for --cmyk.")] = None,
    variants: Variants = None,
    copies: Copies = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    allow: Allow = None,
    as_json: Json = False,
) -> None:
    """Write an art proof, and a pack for the illustrator."""
    call("proof", locals())


@app.command()
def export(
    to: Annotated[
        str,
        Option(
            metavar="TARGET",
            help="pnp (a zip for home printers), pdfx4, pdfx1a, drivethrucards, longpack, mbprint, "
            "makeplayingcards, thegamecrafter, png, tts, or a preset file of your own.",
        ),
    ],
    game: OneGame = None,
    out: Out = OUTPUT,
    lang: Lang = None,
    icc: Annotated[Path | None, Option(metavar="FILE", help="The printer's CMYK profile. Default: FOGRA39.")] = None,
    allow_placeholders: Annotated[bool, Option("--allow-placeholders", help="Export despite unfinished art.")] = False,
    dpi: Annotated[int | None, Option(metavar="N", min=10, max=2400, help="The resolution of images.")] = None,
    bleed: Annotated[str | None, Option(metavar="MM", help="Instead of the target's own bleed.")] = None,
    marks: Annotated[bool | None, Option("--marks/--no-marks", help="Crop marks in a PDF.")] = None,
    pictures: Annotated[
        str | None, Option(metavar="HOW", help="In PDF/X: lossless (default), or jpeg for much smaller files.")
    ] = None,
    base_url: Annotated[str | None, Option(metavar="URL", help="For tts: where the pictures will be hosted.")] = None,
    sets: Annotated[list[str] | None, Option("--set", metavar="NAME", help="Only this set. Repeatable.")] = None,
    jobs: Annotated[int | None, Option(metavar="N", min=1, help="The number of cores. Default: all.")] = None,
    variants: Variants = None,
    copies: Copies = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    allow: Allow = None,
    as_json: Json = False,
) -> None:
    """Write files for a download page, a print shop or Tabletop Simulator."""
    call("export_game", locals())


@app.command()
def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where the game goes. No file is overwritten.")],
    table: Annotated[Path | None, Option("--from", metavar="TABLE", help="Start from your own table.")] = None,
    like: Annotated[
        str | None,
        Option(
            metavar="GAME",
            help="Copy a starter: trick-taking, shedding, drafting, deck-building, push-your-luck, duel, "
            "picnic (rules in Python), isles (a board game), crossroads or pets-and-dice.",
        ),
    ] = None,
    copies: Copies = None,
    all_sheets: Annotated[bool, Option("--all-sheets", help="Make a set of each visible tab of the workbook.")] = False,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    as_json: Json = False,
) -> None:
    """Start a game of your own."""
    call("new", locals(), with_progress=False)


def _serve_studio(arguments: dict[str, Any], is_editing: bool) -> None:
    from cardgen.studio.server import serve

    _serve(serve, {**arguments, "is_editing": is_editing})


def _serve(serve: Callable[..., Any], arguments: dict[str, Any]) -> None:
    def announce(url: str) -> None:
        typer.echo(f"Open {url} in a browser. Press Ctrl-C to stop.", err=as_json)

    given = {key: value for key, value in arguments.items() if value is not None}
    as_json = given.pop("as_json", False)
    game, port, variants = given.pop("game", None), given.pop("port"), given.pop("variants", [])
    given["opens_browser"] = not given.pop("no_browser", True) and sys.stdout.isatty()
    finish(lambda: serve(game, port, variants, announce, **given), as_json)


@app.command()
def studio(
    game: Annotated[
        str | None, Argument(metavar="[GAME]", help=f"{GAME_HELP} Default: this folder's game, else a start page.")
    ] = None,
    port: Port = 8427,
    no_browser: NoBrowser = False,
    out: Out = OUTPUT,
    variants: Variants = None,
    copies: Copies = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    allow: Allow = None,
    as_json: Json = False,
) -> None:
    """Design a game in a browser."""
    _serve_studio(locals(), is_editing=True)


@app.command()
def play(
    game: OneGame = None,
    port: Port = 8428,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="0.0.0.0 lets friends on your network take seats.")
    ] = "127.0.0.1",
    no_browser: NoBrowser = False,
    lang: Annotated[str | None, Option(metavar="TAG", help="The language that is offered first.")] = None,
    watch: Annotated[
        str | None, Option(metavar="MATCH", help="Watch the match that check or playtest has named.")
    ] = None,
    decks: Decks = None,
    out: Out = OUTPUT,
    variants: Variants = None,
    copies: Copies = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    allow: Allow = None,
    as_json: Json = False,
) -> None:
    """Play the game in a browser, with bots or friends."""
    arguments = dict(locals())
    from cardgen.studio.play.server import serve_table

    _serve(serve_table, arguments)


@app.command()
def preview(
    game: Game = None,
    port: Port = 8427,
    variants: Variants = None,
    out: Annotated[Path | None, Option(hidden=True)] = None,
    copies: Copies = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    allow: Allow = None,
) -> None:
    """Show the game in a browser, updated as you save."""
    _serve_studio(locals(), is_editing=False)


@app.command()
def download(
    game: OneGame = None,
    out: Out = OUTPUT,
    sets: Annotated[list[str] | None, Option("--set", metavar="NAME", help="Only this set. Repeatable.")] = None,
    art: Annotated[bool, Option("--art", help="Also fetch the pictures that cells name by web address.")] = False,
    copies: Copies = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    allow: Allow = None,
    as_json: Json = False,
) -> None:
    """Save each set's Google Sheet, or other source, over its table, and fetch pictures."""
    call("download", locals())


@app.command()
def printed(
    game: Game = None,
    lang: Lang = None,
    variants: Variants = None,
    sets: Annotated[list[str] | None, Option("--set", metavar="NAME", help="Only this set was printed.")] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Where the game was built. Default: output.")] = None,
    copies: Copies = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    allow: Allow = None,
    as_json: Json = False,
) -> None:
    """Record what is now on the table, for `build --changed`."""
    call("printed", locals())


@app.command()
def release(
    game: OneGame = None,
    out: Out = OUTPUT,
    lang: Lang = None,
    version: Annotated[
        str | None, Option(metavar="NAME", help="For a game that states none. Default for a table: 1, 2, 3...")
    ] = None,
    copies: Copies = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
    ignore: Ignore = None,
    blank: Blank = None,
    allow: Allow = None,
    as_json: Json = False,
) -> None:
    """Record the game under its version, and write patch notes."""
    call("release", locals())


@app.command()
def calibrate(
    game: Annotated[str | None, Argument(metavar="[GAME]", help="Save to this game, not to your own settings.")] = None,
    out: Out = OUTPUT,
    paper: Paper = None,
    backs: Annotated[str | None, Option(metavar="MODE", help="duplex (default) or duplex-short.")] = None,
    back_offset: Annotated[str | None, Option(metavar="X,Y", help="Save the two numbers read from the page.")] = None,
    ruler: Annotated[float | None, Option(metavar="MM", help="Save the measured length of the 150 mm line.")] = None,
    as_json: Json = False,
) -> None:
    """Print a page that measures your printer, or save its readings."""
    call("calibrate", locals(), with_progress=False)


@app.command()
def translate(
    lang: Annotated[str, Option(metavar="TAG", help="The language to translate into.")],
    game: Game = None,
    table: Annotated[Path | None, Option("--import", metavar="FILE", help="Read a filled-in table back.")] = None,
    out: Out = OUTPUT,
    encoding: Encoding = None,
    allow: Allow = None,
    as_json: Json = False,
) -> None:
    """Write a table for a translator, or read it back."""
    call("translate", locals(), with_progress=False)


@app.command()
def icons(
    game: Game = None,
    find: Annotated[str | None, Option(metavar="WORD", help="List the drawings that fit, best first.")] = None,
    add: Annotated[list[str] | None, Option(metavar="NAME", help="Copy this one into the game. Repeatable.")] = None,
    name: Annotated[str | None, Option("--name", metavar="NAME", help="What the game calls it.")] = None,
    art: Annotated[bool, Option("--art", help="Copy it to the art folder, as a stand-in picture.")] = False,
    as_json: Json = False,
) -> None:
    """Search the library of icons and colour drawings, or copy one into a game."""
    call("icons", locals(), with_progress=False)
