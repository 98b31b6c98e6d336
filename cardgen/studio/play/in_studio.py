"""The rooms of the studio's Play tab, one for each game."""

from cardgen.studio.listening import LOOPBACK
from cardgen.studio.play.links import Reach
from cardgen.studio.play.room import Room
from cardgen.studio.play.routes import Rooms
from cardgen.studio.play.shelf import Shelf
from cardgen.studio.workspace import Workspace


def studio_rooms(workspace: Workspace, token: str) -> Rooms:
    """The studio's token makes a page the host. No game's Python runs until the host has allowed it."""

    def open_room(game_id: str, port: int) -> Room:
        game = workspace.game(game_id)
        shelf = Shelf(lambda: game.place, workspace.out, "", may_run_code=False)
        return Room(shelf, token, Reach(f"http://{LOOPBACK}:{port}/play/index.html"))

    return Rooms(token, open_room)
