"""A rulebook's Markdown, and what its insert buttons offer."""

from cardgen.core.paths import display_path
from cardgen.formats.editing.text_file import TextFile
from cardgen.pipeline.prepare import single_cards
from cardgen.project.lookup import CardIndex
from cardgen.project.model import Game
from cardgen.project.phrases import by_language
from cardgen.project.spec import RulebookSpec
from cardgen.rulebook.anatomy import element_boxes
from cardgen.studio.answers.texts import RulebookText
from cardgen.studio.snapshot import Snapshot

_TELLING_KEYS = {"text", "image", "icon", "cell_shape", "pieces"}


def rulebook_names(game: Game) -> dict[str, str]:
    """The files, by language."""
    given = game.spec.rulebook
    return by_language(given.text if isinstance(given, RulebookSpec) else given, game.languages) if given else {}


def rulebook_text(snapshot: Snapshot, asked: str) -> RulebookText:
    game, lang = snapshot.game, snapshot.language(asked)
    files = {own: TextFile(game.files.destination(name)) for own, name in rulebook_names(game).items()}
    file, first = files.get(lang), next(iter(files.values()), None)
    return {
        "version": snapshot.version,
        "lang": lang,
        "file": display_path(file.path) if file else "",
        "text": file.text if file else "",
        "is_own": bool(file and game.files.is_own(file.path)),
        "original": first.text if first and first is not file else None,
    }


def parts_of_card(snapshot: Snapshot, key: str) -> list[str]:
    """The elements that an anatomy can point at, from the top down. Frames and backgrounds are left out."""
    card = CardIndex(snapshot.game.sets.values()).one(key)
    if card.set not in snapshot.layouts.sets:
        return []
    face = single_cards(snapshot.layouts, snapshot.game.languages[0]).piece(card).face
    telling = {placed.source.path[-1] for placed in face.elements if placed.settings.keys() & _TELLING_KEYS}
    boxes = {name: box for name, box in element_boxes(face).items() if name in telling}
    return sorted(boxes, key=lambda name: (boxes[name].y, boxes[name].x))
