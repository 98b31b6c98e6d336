"""What cardgen reads from a workbook's cell is what LibreOffice shows there, or it says that it cannot tell."""

import openpyxl
import pytest

from cardgen.core.diagnostics import Report
from cardgen.formats.workbooks.cell_formats import shown_text
from cardgen.formats.workbooks.reader import read_workbook
from tests.formats.number_formats import COMMON, ODD, VALUES, random_formats
from tests.support.libreoffice import converted, shown_rows
from tests.support.tables import cells_of, load, save

FORMATS = [*COMMON, *ODD, *random_formats(150)]


@pytest.fixture(scope="module")
def workbook(tmp_path_factory):
    """A row for each format, and a column for each value."""
    book = openpyxl.Workbook()
    for row, number_format in enumerate(FORMATS, 1):
        for column, value in enumerate(VALUES, 1):
            book.active.cell(row, column, value).number_format = number_format
    book.save(path := tmp_path_factory.mktemp("formats") / "formats.xlsx")
    return path


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_every_cell_agrees_with_libreoffice_or_has_a_warning(workbook, kind):
    path = workbook if kind == "xlsx" else converted(workbook, kind)
    rows = read_workbook(path, None, report := Report())
    doubted = {(each.line, int(each.message.rpartition(" ")[2])) for each in report if each.code == "cell-format"}
    # ODS cannot hold every format, so its cells are held to what showed when it was saved.
    reference = shown_rows(workbook if kind == "ods" else path)
    judged = [
        (FORMATS[number - 1], VALUES[column - 1], ours, theirs)
        for (number, cells), shown in zip(rows, reference, strict=True)
        for column, (ours, theirs) in enumerate(zip(cells, shown, strict=True), 1)
        # LibreOffice shows General to more digits than it saves, at sizes that no card has.
        if (number, column) not in doubted and VALUES[column - 1] not in (1e15, 1e20, 1.5e-12)
    ]
    # Spaces that line digits up in a column are of no use on a card.
    assert [each for each in judged if "".join(each[2].split()) != "".join(each[3].split())] == []
    assert len(judged) > 0.7 * len(FORMATS) * len(VALUES)


@pytest.mark.parametrize("number_format", COMMON)
def test_common_formats_need_no_warning(number_format):
    assert None not in [shown_text(float(value), number_format) for value in (0, 1, 2.5, 12, 1500)]


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
def test_a_format_in_doubt_prints_the_plain_number_with_one_warning(kind):
    path = save(f"cards.{kind}", [["name", "value"], ["Owl", (12, "[DBNum1]0")], ["Fox", (3, "[DBNum1]0")]])
    assert [each["value"] for each in cells_of(path, "cell-format")] == ["12", "3"]
    assert load(path)[1][0].line == 2
