"""A build, served from a sub-path as GitHub Pages would."""

from threading import Thread

from parlour.cli.server import Handler, server


class Site:
    def __init__(self, origin, build, handler=Handler):
        self._handler = handler
        self._link = origin / "parlour"
        self._origin = origin
        self.port = 0
        self.requests = []
        self.publish(build)

    def publish(self, build):
        self._link.unlink(missing_ok=True)
        self._link.symlink_to(build)

    def beside(self, name, folder):
        """Serve another folder on the same origin, and return its address."""
        if not (link := self._origin / name).exists():
            link.symlink_to(folder)
        return self.url.replace("parlour", name)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/parlour/"

    def __enter__(self):
        requests = self.requests

        class Noting(self._handler):
            def send_head(self):
                requests.append(self.path)
                # Two builds made within a second look equally new.
                del self.headers["If-Modified-Since"]
                return super().send_head()

        self._server = server(self._origin, port=self.port, handler=Noting)
        self.port = self._server.server_port
        Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
