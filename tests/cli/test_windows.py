"""What differs on Windows, as far as it can be shown on another system."""

import os
import re
import stat
import subprocess
import sys
from pathlib import Path

import cardgen
from cardgen.core.parallel import process_pool
from cardgen.pipeline.staging import Staging
from tests.support.games import passed, write


def test_staged_files_wait_in_a_folder_with_ordinary_permissions():
    with Staging(Path("output")) as staging:
        waiting = staging.path_for(Path("output/a.pdf")).parent
        assert stat.S_IMODE(waiting.stat().st_mode) == stat.S_IMODE(Path("output").stat().st_mode)


def test_no_more_workers_are_asked_for_than_windows_allows(monkeypatch):
    asked = []
    monkeypatch.setattr("loky.ProcessPoolExecutor", lambda count, **_: asked.append(count))
    process_pool(200)
    assert asked == [60]


def test_no_file_is_read_in_the_systems_code_page_and_a_narrow_console_is_no_fault():
    passed(cardgen.new("ゲーム"))
    write("ゲーム/game.yaml", Path("ゲーム/game.yaml").read_text("utf-8").replace("title: Picnic", "title: 遠足"))
    python = [sys.executable, "-X", "warn_default_encoding", "-W", "always::EncodingWarning", "-m", "cardgen"]
    for command in (["build"], ["check", "--games", "30", "--jobs", "2"], ["printed"], ["export", "--to", "tts"]):
        environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}
        done = subprocess.run([*python, *command, "ゲーム"], capture_output=True, env=environment)
        assert (done.returncode, b"Traceback" in done.stderr) == (0, False), done.stderr
        assert not re.search(rb"/cardgen/[\w/]+\.py:\d+: EncodingWarning", done.stderr)
