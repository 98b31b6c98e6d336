"""The words that cardgen itself prints. A game overrides one with a `words:` entry named `cardgen_<key>`."""

from cardgen.core.names import serves_language
from cardgen.project.publishing_words import PUBLISHING_PHRASES

_LANGUAGES = ("en", "ja", "zh-hant")
PHRASES = {
    "sheet": ("sheet {n} of {total}", "{n} / {total} 枚目", "第 {n} / {total} 張"),
    "version": ("version {version}", "バージョン {version}", "版本 {version}"),
    "fronts": ("fronts", "表面", "正面"),
    "backs": ("backs", "裏面", "背面"),
    "actual_size": ("print at 100%", "倍率100%で印刷", "請以 100% 列印"),
    "none": ("one-sided", "片面印刷", "單面列印"),
    "duplex": ("two-sided, flip on the long edge", "両面印刷・長辺とじ", "雙面列印，長邊翻頁"),
    "duplex_short": ("two-sided, flip on the short edge", "両面印刷・短辺とじ", "雙面列印，短邊翻頁"),
    "fold": ("fold on the dashed line, glue, then cut", "点線で折り、貼ってから切る", "沿虛線對摺黏合後再裁切"),
    "stickers": ("Stickers for blank dice", "無地ダイス用シール", "空白骰貼紙"),
    "nets": ("Paper dice", "紙のダイス", "紙骰"),
    "net_help": ("cut solid lines, fold dashed ones", "実線を切り、点線を折る", "沿實線剪下，沿虛線摺起"),
    "glue": ("glue", "のり", "黏貼"),
    "box": ("Tuck box", "収納箱", "收納盒"),
    "two_piece_box": ("Box", "箱", "遊戲盒"),
    "lid": ("Box lid", "箱のふた", "盒蓋"),
    "tray": ("Box tray", "箱の身", "盒底"),
    "count_of": ("{n} × {name}", "{name} {n}個", "{name} {n} 個"),
    "box_contents": ("{n} × {name}", "{name} {n}枚", "{name} {n} 張"),
    "box_help": (
        "score between the dashed ticks, cut the solid line, glue the white flap",
        "点線の印を結んで折り筋を付け、実線を切り、白いのりしろを貼る",
        "對齊虛線記號壓出摺痕，沿實線剪下，黏合白色黏貼邊",
    ),
    "standee_help": (
        "fold at the top, glue, and turn the feet outwards",
        "上で折って貼り合わせ、足を外に開く",
        "從頂端對摺黏合，再把底座向外摺",
    ),
    "map": ("Assembly map", "貼り合わせ図", "拼貼圖"),
    "overlap_help": (
        "Cut each tile at its ticks, but leave the hatched strips on. From A1, glue each tile onto those strips.",
        "各ページを目印に沿って切ります。斜線ののりしろは残します。A1から順に、隣ののりしろに重ねて貼ります。",
        "沿記號裁切每一頁，保留斜線黏貼邊。從 A1 開始，把每一頁貼在相鄰頁的黏貼邊上。",
    ),
    "butt_help": (
        "Cut each tile at its ticks. Lay the tiles edge to edge, and tape them from behind.",
        "各ページを目印に沿って切り、端を合わせて裏からテープで留めます。",
        "沿記號裁切每一頁，邊緣對齊後從背面貼上膠帶。",
    ),
    "contents": ("Contents", "目次", "目錄"),
    "rulebook": ("Rulebook", "ルールブック", "規則書"),
    "component": ("Component", "内容物", "配件"),
    "count": ("Count", "数", "數量"),
    "artist": ("Artist", "イラスト", "繪者"),
    "licence": ("Licence", "ライセンス", "授權"),
    "icons": ("Icons", "アイコン", "圖示"),
    "drawings": ("Colour drawings", "カラーイラスト", "彩色插圖"),
    "cards": ("Cards", "カード", "卡牌"),
    **PUBLISHING_PHRASES,
}


def _column(lang: str) -> int | None:
    return next((n for n, known in enumerate(_LANGUAGES) if serves_language(known, lang)), None)


def has_phrases(lang: str) -> bool:
    return _column(lang) is not None


def phrase(key: str, lang: str) -> str:
    return PHRASES[key][_column(lang) or 0]
