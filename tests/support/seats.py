"""A seat at the table without a browser: a plain WebSocket client that keeps all that it is sent."""

import json
import socket
from collections import deque
from urllib.parse import urlsplit

from wsproto import ConnectionType, WSConnection
from wsproto.events import CloseConnection, RejectConnection, Request, TextMessage


class Closed(Exception):
    """Its argument is the code with which the server closed or refused the connection."""


def seat(player="here", name="", deck=""):
    """`player` is `here`, `link`, or a bot's name."""
    is_bot = player not in ("here", "link")
    return {"player": "bot" if is_bot else player, "bot": player if is_bot else "", "name": name, "deck": deck}


class Client:
    """`address` is the host's, or a seat's link. `traffic` has the text of every message, and `news` the last one."""

    def __init__(self, address, origin=None, game=""):
        parts = urlsplit(address)
        self.address, self.traffic, self.news = address, [], {}
        self._socket = socket.create_connection((parts.hostname, parts.port), timeout=30)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._protocol, self._events = WSConnection(ConnectionType.CLIENT), deque()
        headers = [(b"origin", (origin or f"http://{parts.netloc}").encode())]
        secret = parts.fragment.partition("=")[2]
        self._send(Request(parts.netloc, f"/play/socket?game={game}", [], headers, ["cardgen", secret]))
        try:
            self.receive()
        except Closed:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._socket.close()

    def _send(self, event):
        self._socket.sendall(self._protocol.send(event))

    def receive(self):
        text = ""
        while True:
            while not self._events:
                self._protocol.receive_data(self._socket.recv(1 << 16) or None)
                self._events.extend(self._protocol.events())
            event = self._events.popleft()
            if isinstance(event, CloseConnection | RejectConnection):
                raise Closed(event.code if isinstance(event, CloseConnection) else event.status_code)
            if isinstance(event, TextMessage):
                text += event.data
                if event.message_finished:
                    self.traffic.append(text)
                    self.news = json.loads(text)
                    return self.news

    def until(self, holds):
        """The last message if that holds of it, or else the next of which it does."""
        while not holds(self.news):
            self.receive()
        return self.news

    def send_text(self, text):
        self._send(TextMessage(text))

    def send(self, do, **values):
        self.send_text(json.dumps({"do": do, "table": (self.news["table"] or {}).get("id"), **values}))

    def notice(self):
        """The next one."""
        self.receive()
        return self.until(lambda news: "notice" in news)["notice"]

    def start(self, seats, kind="rules", lang="en", variants=()):
        """Gives the links of the seats that have one."""
        earlier = self.news["table"]
        self.send("start", setup={"kind": kind, "lang": lang, "variants": list(variants), "seats": seats})
        self.receive()
        news = self.until(lambda news: "notice" in news or (news["table"] or {}).get("id") != (earlier or {}).get("id"))
        assert "notice" not in news, news["notice"]
        return [link["address"] for link in news["table"]["links"]]
