"""The socket that the studio, the preview or the table listens on, and the server behind it."""

import errno
import socket
import threading
from typing import Any

import uvicorn
from starlette.applications import Starlette
from uvicorn.protocols.websockets.wsproto_impl import WSProtocol
from wsproto.utilities import LocalProtocolError

from cardgen.core.diagnostics import InputError, quoted
from cardgen.studio.access import open_browser

LOOPBACK = "127.0.0.1"


class _WebSocket(WSProtocol):
    def shutdown(self) -> None:
        """Uvicorn fails if it says goodbye to a page that has just closed, which would spoil a Ctrl-C."""
        try:
            super().shutdown()
        except LocalProtocolError:
            self.transport.close()


def listening(port: int, host: str = LOOPBACK) -> socket.socket:
    try:
        listener = socket.create_server((host, port))
    except OSError as fault:
        if fault.errno == errno.EADDRNOTAVAIL:
            hint = "use --host 0.0.0.0, which stands for all of its addresses"
            raise InputError("bad-host", f"{quoted(host)} is not an address of this computer", hint) from fault
        hint = "stop the other studio, preview or table, or choose another port with --port"
        raise InputError("port-in-use", f"port {port} cannot be used: {fault.strerror}", hint) from fault
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each answer waits 40 ms between head and body.
    return listener


def run_server(application: Starlette, listener: socket.socket, address_to_open: str | None, **settings: Any) -> None:
    if address_to_open:  # Some browsers do not return until they are closed.
        threading.Thread(target=open_browser, args=(address_to_open, listener.getsockname()[1]), daemon=True).start()
    uvicorn.Server(uvicorn.Config(application, log_level="warning", ws=_WebSocket, **settings)).run([listener])
