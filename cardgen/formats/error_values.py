"""What spreadsheets and converters leave in a cell in place of its value."""

import re

from cardgen.core.diagnostics import Doubt, Fault
from cardgen.core.remedies import Hint, Remedy

FORMULA_HINT = "text that starts with +, - or = is taken for a formula: type an apostrophe before it, as in '+1 Action"
ENGLISH_ERRORS = frozenset({"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!"})
_ERROR_NAMES = frozenset(
    """ERROR CALC FIELD BLOCKED CONNECT BUSY UNKNOWN PYTHON EXTERNAL GETTING_DATA FMT DIV/0 REF NUM NULL NAME VALUE
    NV WERT BEZUG ZAHL ÜBERLAUF KALK FEHLER VALEUR NOM NOMBRE NUL EPARS PROPAGATION ERREUR N/D VALOR NULO DESBORDAMIENTO
    NÚM NOME VALORE RIF NULLO ERRO ERRORE N/B WAARDE VERW NAAM GETAL DEEL/0 LEEG ARG ADR NAZWA LICZBA DZIEL/0 SAKNAS
    VÄRDEFEL REFERENS NAMN DIVISION/0 I/T VÆRDI VERDI NAVN PUUTTUU ARVO VIITTAUS NIMI JAKO/0 HODNOTA ODKAZ NÁZEV YOK
    DEĞER BAŞV SAYI/0 ÉRTÉK HIV NÉV HIÁNYZIK Н/Д ЗНАЧ ССЫЛКА ИМЯ ЧИСЛО ДЕЛ/0 ПУСТО""".split()  # noqa: SIM905
)
# These are compiled only when a cell needs them.
_ERROR_SHAPE = r"#[¡¿]?(?P<name>[^\W\d]+(?:/\w+)?)(?P<end> ?[!?])?"
_NUMBERED_ERROR = r"(Err|Fehler|Fout|Error|Erro|Errore|Błąd|Ошибка|エラー|错误|錯誤|오류) ?[:：] ?5\d\d"
_STAND_INS = (
    ("#{3,}", "a number too wide for its column", "widen the column, and save the table again"),
    (
        r"(Loading|Wird geladen|Chargement|Cargando|Caricamento|Загрузка|読み込んでいます) ?(\.\.\.|…)",
        "a formula that had not finished",
        "wait for the sheet to load, and save it again",
    ),
    (r"=([A-Z][A-Z.]+\(.*\)|\$?[A-Z]{1,2}\$?\d+.*)", "a formula, not its result", "save the values"),
    (r"\d[.,]\d+E\+\d\d", "a long number that lost its digits", "format the column as text"),
)
_GARBLED = "[\0\ufffd\ufdd0-\ufdd3]|Ã[\xa1-\xbf]|â€"
# All that `not_a_value` finds has one of these. One class at the start lets the search skip ahead.
MAY_BE_NO_VALUE = re.compile(r"[#=…\0\ufffd\ufdd0-\ufdd3Ãâ.E:：](?:(?<![.E:：])|(?<=\.)\.\.|(?<=E)\+|(?<=[:：]) ?5)")


def _or_blank(advice: str, text: str) -> Hint:
    return Hint(f"{advice}; or, if it stands for no value, treat it as blank", Remedy("table", "blank", text))


def error_hint(text: str) -> Hint:
    return _or_blank(FORMULA_HINT if text.endswith("?") or "ERR" in text.upper() else "mend its formula", text)


def not_a_value(text: str) -> Fault | None:
    """A `Doubt` where it could also be real text."""
    if garbled := re.search(_GARBLED, text):
        what = "a NUL character" if garbled[0] == "\0" else f"{garbled[0]}, which a wrong encoding leaves for a letter"
        return Doubt("bad-cell", f"holds {what}", "type the cell again, or save the table as UTF-8")
    if len(text) > 200:
        return None
    if (shape := re.fullmatch(_ERROR_SHAPE, text)) and shape["name"].isupper():
        is_hashtag = not (shape["end"] or "/" in text or "_" in text or shape["name"] == "NV")
        if shape["name"] in _ERROR_NAMES and not is_hashtag:
            return Fault("bad-cell", f"holds the spreadsheet error {text}", error_hint(text))
        if shape["name"] in _ERROR_NAMES or not is_hashtag:
            return Doubt("bad-cell", f"holds {text}, which looks like a spreadsheet error", error_hint(text))
    if re.fullmatch(_NUMBERED_ERROR, text):
        kind = Doubt if text.startswith("Error") else Fault
        return kind("bad-cell", f"holds the spreadsheet error {text}", _or_blank(FORMULA_HINT, text))
    for pattern, what, hint in _STAND_INS:
        if re.fullmatch(pattern, text):
            return Doubt("bad-cell", f"holds {text}, which looks like {what}", hint)
    return None
