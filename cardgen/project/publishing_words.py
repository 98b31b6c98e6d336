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
}
