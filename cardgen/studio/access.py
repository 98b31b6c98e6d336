"""The token that lets a page use the studio, and how it reaches the browser without another account seeing it."""

import html
import secrets
import webbrowser
from pathlib import Path

from platformdirs import user_state_path


def own_folder() -> Path:
    folder = user_state_path("cardgen", appauthor=False) / "studio"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def write_privately(path: Path, text: str) -> None:
    """In one step, and for its owner alone."""
    staged = path.with_name(f"{path.name}.{secrets.token_hex(4)}")
    staged.touch(mode=0o600, exist_ok=False)
    staged.write_text(text, "utf-8")
    staged.replace(path)


def lasting_token() -> str:
    """The same after a restart, so that an open page carries on."""
    path = own_folder() / "token"
    if not path.is_file() or not path.stat().st_size:
        write_privately(path, secrets.token_hex(24))
    return path.read_text("utf-8").strip()


def open_browser(address: str, port: int) -> None:
    """Through a file, since every account can read a program's command line."""
    link = html.escape(address)
    page = f'<!doctype html><meta http-equiv="refresh" content="0;url={link}"><a href="{link}">Open cardgen</a>'
    write_privately(path := own_folder() / f"open-{port}.html", page)
    webbrowser.open(path.as_uri())
