"""A stand-in for a server of tables, on this computer."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@contextmanager
def sheets_server():
    """`answers` has a status, headers and body for each path, or a function that writes them. `asked` lists them."""
    answers, asked = {}, []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            answer = answers.get(self.path.partition("?")[0], (404, {}, b"Not found"))
            with suppress(OSError):
                if callable(answer):
                    return answer(self.wfile)
                status, headers, body = answer
                self.send_response(status)
                for name, value in {"Content-Length": len(body), **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)
            return None

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"

        def share(table):
            """As a sheet's export answers: with a redirect to the file."""
            answers["/spreadsheets/d/1aB-c_/export"] = 307, {"Location": "/files/1"}, b""
            answers["/files/1"] = (
                200,
                {"Content-Type": "text/csv"},
                table if isinstance(table, bytes) else table.encode(),
            )

        link = f"{url}/spreadsheets/d/1aB-c_/edit?usp=sharing#gid=77"
        try:
            yield SimpleNamespace(url=url, link=link, answers=answers, asked=asked, share=share)
        finally:
            server.shutdown()
