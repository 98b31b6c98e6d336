"""LibreOffice, which shares no code with cardgen, as the judge of what a workbook shows."""

import csv
import os
import subprocess
from pathlib import Path

_AS_SHOWN = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true"


def converted(path, kind):
    folder = Path(path).absolute().parent / "converted"
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder, path]
    subprocess.run(command, check=True, capture_output=True, env={**os.environ, "LC_ALL": "C.UTF-8"})
    return folder / f"{Path(path).stem}.{kind.partition(':')[0]}"


def shown_rows(path):
    with converted(path, _AS_SHOWN).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))
