"""Whatever stops a build, the earlier output stays whole and nothing is left behind."""

import errno
import os
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest

import cardgen
from cardgen.pipeline.staging import Staging
from tests.support.games import make_game, only_error, passed, write
from tests.support.pdfs import text_of


def output():
    return {str(path): path.is_file() and path.read_bytes() for path in Path("output").rglob("*")}


@pytest.fixture
def earlier():
    """Two PDFs from a game that has since been edited."""
    passed(cardgen.build(make_game("name,name_ja\nOwl,Ho\n", languages=["en", "ja"])))
    write("game/units.csv", "name,name_ja\nFox,Kon\n")
    return output()


def failing(monkeypatch, owner, name, fault, when=lambda *_: True):
    """Permissions cannot make these faults, since tests may run as root."""
    real = getattr(owner, name)

    def call(*arguments, **options):
        if when(*map(str, arguments)):
            raise fault
        return real(*arguments, **options)

    monkeypatch.setattr(owner, name, call)


def os_error(code):
    return OSError(code, os.strerror(code))


def is_second_pdf(source, target):
    return source.endswith(".pdf") and target.endswith("-ja.pdf")


def test_a_build_replaces_every_file_and_leaves_nothing_else(earlier):
    passed(cardgen.build("game"))
    assert output().keys() == earlier.keys()
    assert "Kon" in text_of("output/game/game-cards-ja.pdf")


def test_a_fault_in_the_second_language(earlier):
    write("game/units.csv", "name,name_ja\nFox," + "Kon " * 500)
    assert only_error(cardgen.build("game")).lang == "ja"
    assert output() == earlier


def test_a_disk_that_fills_while_writing(earlier, monkeypatch):
    failing(monkeypatch, Path, "open", os_error(errno.ENOSPC), lambda path, *_: path.endswith("2.pdf"))
    fault = only_error(cardgen.build("game"))
    assert (fault.file, "disk space" in fault.hint) == ("output/game/game-cards-ja.pdf", True)
    assert output() == earlier


def test_a_disk_that_fills_while_files_are_moved_into_place(earlier, monkeypatch):
    failing(monkeypatch, os, "replace", os_error(errno.ENOSPC), is_second_pdf)
    assert "disk space" in only_error(cardgen.build("game")).hint
    assert output() == earlier


@pytest.mark.parametrize("code", [errno.EACCES, errno.EROFS])
def test_a_read_only_folder(earlier, monkeypatch, code):
    failing(monkeypatch, os, "mkdir", os_error(code))
    fault = only_error(cardgen.build("game"))
    assert (fault.file, "a folder that you may write to" in fault.hint) == ("output", True)
    assert output() == earlier


def test_a_lock_that_cannot_be_taken(earlier, monkeypatch):
    failing(monkeypatch, os, "open", os_error(errno.EROFS), lambda path, *_: path.endswith(".lock"))
    assert only_error(cardgen.build("game")).code == "file-error"
    assert output() == earlier


def test_builds_to_many_folders_do_not_fill_the_temporary_folder(monkeypatch):
    (temporary := Path("temporary").resolve()).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    for out in ("first", "second", "third"):
        passed(cardgen.build(make_game(), out=out))
    assert len(list(temporary.iterdir())) <= 1


def test_a_pdf_that_a_viewer_has_locked(earlier, monkeypatch):
    failing(monkeypatch, os, "replace", os_error(errno.EACCES), lambda _, target: target.endswith("-ja.pdf"))
    fault = only_error(cardgen.build("game"))
    assert (fault.file, "viewer" in fault.hint) == ("output/game/game-cards-ja.pdf", True)
    assert output() == earlier


@pytest.mark.parametrize("name", ["output", "output/game", "output/game/game-cards-en.pdf/inside"])
def test_a_file_where_a_folder_goes_or_a_folder_where_a_file_goes(name):
    path = write(name, "mine")
    assert only_error(cardgen.build(make_game())).code == "file-error"
    assert path.read_text() == "mine"


def test_ctrl_c_between_two_files(earlier, monkeypatch):
    failing(monkeypatch, os, "replace", KeyboardInterrupt(), is_second_pdf)
    with pytest.raises(KeyboardInterrupt):
        cardgen.build("game")
    assert output() == earlier


def test_ctrl_c_at_the_command_line(earlier):
    # The process signals itself once it has written a file aside, so that no timing is involved.
    script = f"""
import signal
from cardgen.export.pdf.objects import Objects
from cardgen.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
finish = Objects.finish
Objects.finish = lambda *given: (finish(*given), signal.raise_signal({signal.SIGINT:d}))
main()
"""
    done = subprocess.run([sys.executable, "-c", script, "build", "game"], capture_output=True, encoding="utf-8")
    assert (done.returncode, "Traceback" in done.stderr) == (130, False)
    assert output() == earlier


def test_two_builds_at_once_leave_the_files_of_one(earlier):
    make_game("name,name_ja\nBat,Bat\n", folder="other/game", languages=["en", "ja"])
    command = [sys.executable, "-m", "cardgen", "build"]
    builds = [subprocess.Popen([*command, game], stdout=subprocess.DEVNULL) for game in ("game", "other/game")]
    assert [build.wait() for build in builds] == [0, 0]
    assert output().keys() == earlier.keys()
    assert [text_of(path)[:3] for path in sorted(Path("output/game").iterdir())] in (["Fox", "Kon"], ["Bat", "Bat"])


def test_a_commit_waits_for_one_that_is_under_way(monkeypatch):
    def land(text):
        with Staging(Path("output")) as staging:
            for name in "ab":
                staging.path_for(Path("output", name)).write_text(text)
            staging.commit()

    real, rival = os.replace, threading.Thread(target=land, args=["second"])

    def replace(source, target):
        real(source, target)
        if not rival.ident:
            rival.start()
            rival.join(0.3)  # Without the lock it would finish here, and `b` would end as the first's.

    monkeypatch.setattr(os, "replace", replace)
    land("first")
    rival.join()
    assert output() == {"output/a": b"second", "output/b": b"second"}
