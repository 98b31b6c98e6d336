"""Which characters need more than Latin text does, and which bundled font has them."""

import re

RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
JOINING = re.compile("[\u0620-\u065f\u066e-\u08ff]")
# Scripts whose letters are reordered, stacked or joined.
COMPLEX = re.compile(
    "[\u0590-\u109f\u1780-\u18af\u1900-\u1c4f\ua800-\uaaff\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00011fff\U0001e800-\U0001efff]"
)
WITHOUT_SPACES = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")
_APART = re.compile("[\u0590-\u05ff\u0b80-\u0bff\u0e00-\u0eff]")  # Hebrew, Tamil, Thai and Lao.
_FAMILIES = {
    "arabic": "[\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc]",
    "hebrew": "[\u0590-\u05ff\ufb1d-\ufb4f]",
    "thai": "[\u0e00-\u0e7f]",
    "devanagari": "[\u0900-\u097f]",
    "bengali": "[\u0980-\u09ff]",
    "tamil": "[\u0b80-\u0bff]",
}
SCRIPT_FAMILIES = tuple(_FAMILIES)


def is_ascii_but_icons(text: str) -> bool:
    """Most texts are, and need none of the searches for other scripts."""
    return text.isascii() or text.replace("\ufffc", "").isascii()


def script_family(cluster: str) -> str | None:
    if cluster.isascii():
        return None
    return next((name for name, letters in _FAMILIES.items() if re.search(letters, cluster)), None)


def is_joined(text: str) -> bool:
    """Whether it has letters that overlap their neighbours, as those of Arabic and Devanagari do."""
    return not text.isascii() and bool(COMPLEX.search(_APART.sub("", text)))


def is_rtl_language(lang: str) -> bool:
    tag = lang.lower().split("-")
    return "arab" in tag or (
        tag[0] in ("ar", "fa", "he", "ur", "ps", "sd", "ug", "yi", "dv", "ckb") and "latn" not in tag
    )
