"""The words of patch notes, update packs, bundles and sell sheets, in English, Japanese and Traditional Chinese."""

PUBLISHING_PHRASES = {
    "notes": ("Patch notes", "更新内容", "更新說明"),
    "notes_since": (
        "What has changed since version {version}.",
        "バージョン {version} からの変更点です。",
        "以下是自版本 {version} 以來的變更。",
    ),
    "notes_first": ("This is the first release.", "これが最初のリリースです。", "這是第一次發布。"),
    "notes_same": (
        "No piece and no rule has changed.",
        "内容物にもルールにも変更はありません。",
        "配件與規則都沒有變更。",
    ),
    "changed": ("Changed", "変更", "變更"),
    "added": ("Added", "追加", "新增"),
    "removed": ("Removed", "削除", "移除"),
    "new_look": ("A new look", "見た目の変更", "外觀變更"),
    "renamed": ("Renamed", "名前の変更", "名稱變更"),
    "renamed_column": (
        "“{old}” is now called “{new}”.",
        "「{old}」は「{new}」という名前になりました。",
        "「{old}」已改名為「{new}」。",
    ),
    "new_picture": ("new picture", "新しいイラスト", "新的插圖"),
    "new_back": ("new back", "新しい裏面", "新的背面"),
    "before": ("Before", "変更前", "變更前"),
    "after": ("After", "変更後", "變更後"),
    "blank": ("(blank)", "（空欄）", "（空白）"),
    "copies": ("copies", "枚数", "數量"),
    "new_order": ("in a new order", "順序を変更", "順序變更"),
    "update": ("Update pack", "更新パック", "更新包"),
    "update_for": (
        "This pack brings a printed copy of version {version} up to date.",
        "バージョン {version} を印刷済みの方向けの差分です。",
        "這個更新包適用於已列印版本 {version} 的玩家。",
    ),
    "pull_out": ("Take these out of your game", "ゲームから取り除くもの", "請從遊戲中取出"),
    "put_in": ("Print these, and put them in", "印刷して加えるもの", "請列印並加入"),
    "new_rules": (
        "The rulebook has changed too, in these sections:",
        "ルールブックも次の項目が変わりました。",
        "規則書的下列章節也有變更：",
    ),
    "print_and_play": ("Print and play", "プリント＆プレイ", "列印即玩"),
    "in_the_game": ("In the game", "内容物", "遊戲內容"),
    "players": ("{n} players", "{n}人用", "{n} 人"),
    "one_player": ("1 player", "1人用", "1 人"),
    "colour": ("colour", "カラー", "彩色"),
    "low_ink": ("low ink", "インク節約", "省墨"),
    "what_to_print": ("What to print", "印刷するページ", "列印內容"),
    "print_help": (
        "Print at 100%, not “fit to page”. The ruler at the edge of each sheet must then be 50 mm long. "
        "Print each row of this table by itself, and leave this page out.",
        "「用紙に合わせる」ではなく倍率100%で印刷してください。各ページの端の目盛りが50 mmになれば正しい大きさです。"
        "表の行ごとに分けて印刷します。このページの印刷は不要です。",
        "請以 100% 列印，不要選「符合頁面大小」。每頁邊緣的尺規長度應為 50 mm。請依下表逐列分開列印，本頁不必列印。",
    ),
    "two_sided_help": (
        "Try one two-sided sheet first, to see that the backs lie behind the fronts. If your printer cannot print on "
        "both sides, print the odd pages, turn the stack over, and print the even ones.",
        "両面印刷は、まず1枚試して表と裏が合うか確かめてください。"
        "両面印刷できないプリンターでは、奇数ページを印刷してから紙を裏返し、偶数ページを印刷します。",
        "請先試印一張雙面頁，確認正反面對齊。印表機若無法雙面列印，請先印奇數頁，把紙翻面後再印偶數頁。",
    ),
    "rulebook_help": (
        "The rules are in the folder “rulebook”. Read them on a screen, or print the booklet on plain paper, "
        "two-sided with a flip on the short edge, and fold it.",
        "ルールブックは「rulebook」フォルダーにあります。画面で読むか、"
        "冊子版（booklet）を普通紙に両面印刷（短辺とじ）して二つ折りにしてください。",
        "規則書在「rulebook」資料夾中。可以在螢幕上閱讀，或用一般紙張雙面列印小冊子版（booklet，短邊翻頁）後對摺。",
    ),
    "blank_page": (
        "This page is blank, so that each front is an odd page and its back is the next.",
        "表面が奇数ページ、裏面がその次のページになるよう、このページは空白です。",
        "本頁留白，讓正面都在奇數頁，背面緊接在下一頁。",
    ),
    "pages": ("Pages", "ページ", "頁碼"),
    "sides": ("Sides", "印刷面", "列印方式"),
    "stock": ("Stock", "用紙", "紙張"),
    "sheets": ("Sheets", "枚数", "張數"),
    "in_all": ("In all", "合計", "合計"),
    "stock_card": ("card, 200–300 gsm", "厚紙（200〜300 g/m²）", "卡紙（200～300 g/m²）"),
    "stock_mounted": ("card, the thicker the better", "なるべく厚い紙", "卡紙，越厚越好"),
    "stock_labels": ("sticker paper, uncut", "シール用紙（ノーカット）", "整張貼紙"),
    "tokens": ("Tokens", "トークン", "指示物"),
    "boards": ("Boards", "ボード", "圖板"),
    "standees": ("Standees", "立ちコマ", "立牌"),
    "boxes": ("Boxes", "箱", "紙盒"),
    "dice": ("Dice", "ダイス", "骰子"),
    "you_need": ("What else you need", "ほかに必要なもの", "其他需要準備的東西"),
    "need_scissors": ("Scissors, or a craft knife and a ruler", "はさみ、またはカッターと定規", "剪刀，或美工刀和直尺"),
    "need_glue": ("Glue", "のり", "膠水"),
    "need_dice": (
        "Blank dice for the stickers: {n}, larger than {size} mm",
        "シールを貼る無地ダイス {n}個（{size} mmより大きいもの）",
        "貼貼紙用的空白骰 {n} 顆（大於 {size} mm）",
    ),
    "need_dice_or_nets": (
        "Blank dice for the stickers: {n}, larger than {size} mm. If you have none, make the paper dice instead",
        "シールを貼る無地ダイス {n}個（{size} mmより大きいもの）。ない場合は、代わりに紙のダイスを作ります",
        "貼貼紙用的空白骰 {n} 顆（大於 {size} mm）。若沒有，可改做紙骰",
    ),
}
