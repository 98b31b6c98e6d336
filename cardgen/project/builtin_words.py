"""The words that cardgen itself prints. A game overrides one with a `words:` entry named `cardgen_<key>`."""

_LANGUAGES = ("en", "ja", "zh-hant")
PHRASES = {
    "sheet": ("sheet {n} of {total}", "{n} / {total} 枚目", "第 {n} / {total} 張"),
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
    "contents": ("Contents", "目次", "目錄"),
    "rulebook": ("Rulebook", "ルールブック", "規則書"),
    "component": ("Component", "内容物", "配件"),
    "count": ("Count", "数", "數量"),
    "artist": ("Artist", "イラスト", "繪者"),
    "licence": ("Licence", "ライセンス", "授權"),
    "cards": ("Cards", "カード", "卡牌"),
}


def phrase(key: str, lang: str) -> str:
    tag = lang.lower()
    if tag in ("zh-tw", "zh-hk"):
        tag = "zh-hant"
    column = next((n for n, known in enumerate(_LANGUAGES) if f"{tag}-".startswith(f"{known}-")), 0)
    return PHRASES[key][column]
