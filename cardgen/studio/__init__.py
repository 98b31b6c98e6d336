"""The local server, the file watcher and the page that `preview` shows."""
