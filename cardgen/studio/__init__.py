"""The editor in the browser: its server, file watcher and page. `preview` is the same with editing off."""
