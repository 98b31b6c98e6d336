"""All that Pets & Dice says at the table, in the rulebook's terms. Stored copies of the game have no words of play."""

from cardgen.engine import Option

# Options. The rules and the bot know each by its words.
END_STEP, END_TURN, NO_RESPONSE = Option("end this step"), Option("end your turn"), Option("do not respond")
DRAW, USE, AWAKEN = "draw {}", "use the skill of {}", "play {} on {}"
ATTACK, RECOVER = "attack with {}", "recover cards with {}"
LET_GO, CHOOSE_ORBS = "let orbs go ({}), and end this step", "choose orbs to let go, and end this step"
DECK_OF, GUARD, BLOCK = "{}'s deck", "guard with {}", "block with {}"
DEPLOY, LEAD, TAKE_BACK = "deploy {} at Lv {}", "make {} the leader", "take {} back into your hand"
LEVEL_UP, RANK_UP = "raise the Lv of {}", "raise your Rank with {}"

_ORBS = {"fire": "火", "water": "水", "wood": "木", "light": "光", "dark": "暗", "heart": "心"}

# These texts are their own English.
_CHINESE = {
    **_ORBS,
    END_STEP.words: "結束這個階段",
    END_TURN.words: "結束回合",
    NO_RESPONSE.words: "不應對",
    DRAW: "抽 {} 張",
    USE: "使用{}的技能",
    AWAKEN: "對{1}使用{0}",
    ATTACK: "用{}攻擊",
    RECOVER: "用{}回復牌庫",
    LET_GO: "捨棄寶珠（{}），並結束這個階段",
    CHOOSE_ORBS: "自選要捨棄的寶珠，並結束這個階段",
    DECK_OF: "{}的牌庫",
    GUARD: "由{}防禦",
    BLOCK: "由{}阻擋",
    DEPLOY: "讓{}以 Lv {} 出擊",
    LEAD: "讓{}擔任隊長",
    TAKE_BACK: "把{}收回手牌",
    LEVEL_UP: "提升{}的 Lv",
    RANK_UP: "花費{}的行動力提升 Rank",
    # Zones and counters. One that begins with a Latin letter has the space that follows its owner.
    "line": "隊列",
    "discards": "棄牌區",
    "orbs": "寶珠",
    "spent dice": "已用寶珠",
    "eggs": "蛋龍",
    "awakenings": "覺醒卡",
    "out": "落敗",
    "Rank": " Rank",
    "action points": "行動力",
    "cooldown": "冷卻指示物",
    "damage": "傷害",
    "poison": "中毒",
    "sleep": "睡眠",
    "Action owed": "待付 Action",
    "skill used": "已使用技能",
    # The log.
    "Player {}": "玩家{}",
    "{} (no. {})": "{}（第 {} 位）",
    "{} uses its skill": "{}使用技能",
    "{} plays {} on {}": "{0}對{2}使用{1}",
    "{}: {} {} → {}": "{}：{} {} → {}",
    "{} is poisoned": "{}中毒了",
    "{} is cured of poison": "{}解毒了",
    "{} falls asleep": "{}陷入睡眠",
    "{} wakes up": "{}醒來了",
    "{} changes {} to {}": "{}將{}變換為{}",
    "{} lets {} go": "{}捨棄寶珠（{}）",
    "{} rerolls {}": "{}重擲{}",
    "{} attacks {} with Atk {}": "{0}以 Atk {2} 攻擊{1}",
    "{} guards (action points: {})": "{}進行防禦（行動力：{}）",
    "{} blocks (action points: {})": "{}出面阻擋（行動力：{}）",
    "damage from poison": "中毒傷害",
    "{} takes {} {}, and has {} HP left": "{}受到 {} 點{}，HP 剩下 {}",
    "{} takes {} {}, and is defeated": "{}受到 {} 點{}，被擊倒了",
    "{}'s deck takes {} damage, and is down to {}": "{}的牌庫受到 {} 點傷害，剩下 {} 張",
    "{} recovers with Rec {}": "{}以 Rec {} 進行回復",
    "{} deploys {} at Lv {}, for {}": "{0}花費寶珠（{3}），讓{1}以 Lv {2} 出擊",
    "{} reaches Lv {} with {}": "{0}墊入{2}，升到 Lv {1}",
    "{} reaches Rank {} with {} and the action point of {}": "{0}花費{3}的行動力並打出{2}，升到 Rank {1}",
    "{} becomes the leader": "{}成為隊長",
    "{} takes back {}": "{}收回{}",
    "{} pays Action {} (action points: {})": "{}支付 Action {}（行動力：{}）",
    "{} has no deck left, and is out": "{}的牌庫耗盡而落敗",
}

# These have a short name in the rules, and longer words in each language.
_BOTH = {
    "deck-out": ("only one deck is left", "只剩一位玩家還有牌庫"),
    "rank eggs": ("Rank eggs", " Rank 蛋龍"),
    "resolving": ("awakening in effect", "結算區"),
    "boost": ("extra Atk this turn", "本回合 Atk 加成"),
    "shield": ("protection this turn", "本回合減傷"),
    "ward": ("deck protection this turn", "牌庫本回合減傷"),
    **{f"{orb} shield": (f"protection from {orb} this turn", f"本回合對{own}減傷") for orb, own in _ORBS.items()},
    **{
        f"{orb} ward": (f"deck protection from {orb} this turn", f"牌庫本回合對{own}減傷") for orb, own in _ORBS.items()
    },
    # Questions.
    "mulligan": (
        "Which cards do you swap, if any? They go under your deck in the order that you pick them.",
        "要換掉哪些牌？它們會依你選的順序放回牌庫底。",
    ),
    "draw": ("Draw step: how many cards do you draw?", "抽牌階段：要抽幾張牌？"),
    "skill": ("{}'s skill step: what do you use?", "{}的技能階段：你要使用什麼？"),
    "attack": ("Attack step: how do you spend an orb?", "攻擊階段：要怎麼花費寶珠？"),
    "let go": (
        "Which orbs do you let go? You roll them again as your turn ends.",
        "要捨棄哪些寶珠？回合結束前會重擲這些骰子。",
    ),
    "deploy": ("Deploy step: which pet do you deploy?", "出擊階段：要讓哪隻寵物出擊？"),
    "line up": ("Line-up step: what do you do?", "列隊階段：要做什麼？"),
    "target": ("What does {} attack, with Atk {}?", "{}（Atk {}）要攻擊哪個目標？"),
    "respond": ("{} attacks {} with Atk {}. How do you respond?", "{0}以 Atk {2} 攻擊{1}，要如何應對？"),
    "discard": ("Your deck took {} damage. Discard that many cards.", "你的牌庫受到 {} 點傷害，請棄掉同樣張數的手牌。"),
    "recover": (
        "Which discarded card goes back under your deck? ({} left to pick)",
        "要把哪張棄牌放回牌庫底？（還有 {} 張）",
    ),
    "choose a pet": ("{}: choose a pet {}.", "{}：選擇一隻寵物，{}。"),
    "choose an opponent": ("{}: choose an opponent {}.", "{}：選擇一位對手，{}。"),
    "choose a line": ("{}: choose an opponent's pets {}.", "{}：選擇一位對手的所有寵物，{}。"),
    "choose orbs": ("{}: choose the orbs {}.", "{}：選擇寶珠，{}。"),
    # What each verb does to what is chosen. The blanks are its amount and its orb.
    "to damage": ("to take {} damage", "造成 {} 點傷害"),
    "to bind": ("whose action points fall by {}", "使行動力 −{}"),
    "to poison": ("to poison", "使其中毒"),
    "to sleep": ("to put to sleep", "使其陷入睡眠"),
    "to shield": ("to take {} less damage", "使受到的傷害減少 {} 點"),
    "to heal": ("to heal by {}", "移除 {} 點傷害"),
    "to boost": ("to get Atk +{}", "使 Atk +{}"),
    "to rouse": ("to regain an action point", "回復 1 點行動力"),
    "to charge": ("whose cooldown counters rise by {}", "放上 {} 個冷卻指示物"),
    "to strike": ("whose deck takes {} damage", "對其牌庫造成 {} 點傷害"),
    "to mill": ("to discard {} from the top of their deck", "棄掉其牌庫頂的 {} 張牌"),
    "to convert": ("to change to {1} (up to {0})", "變換為{1}（至多 {0} 顆）"),
    "to reroll": ("to reroll (up to {})", "重擲（至多 {} 顆）"),
}

WORDS = {
    **{text: {"zh-Hant": chinese} for text, chinese in _CHINESE.items()},
    **{name: {"en": english, "zh-Hant": chinese} for name, (english, chinese) in _BOTH.items()},
}
