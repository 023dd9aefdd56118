"""A built site on a loopback server of its own, under a sub-path, which a test can break or switch off."""

import socket
import threading
from contextlib import suppress

from gamester_playground.hosting.server import SiteHandler, SiteServer
from gamester_playground.runtime import prepare_for_saving
from scripts.link import Link

BASE = "/school/year8/"


class Handler(SiteHandler):
    def setup(self):
        super().setup()
        self.server.site.connections.add(self.connection)

    def finish(self):
        self.server.site.connections.discard(self.connection)
        super().finish()

    def do_GET(self):
        self.server.site.requests.append(self.path)
        super().do_GET()

    def send_file(self, file):
        for ending, fault in list(self.server.site.faults.items()):
            if file.name.endswith(ending):
                return fault(self, file)
        return super().send_file(file)

    def send_body(self, body):
        self.server.site.link.send(body, self.wfile.write)


class Site:
    """`faults` maps the end of a file's name to a function (handler, file) that answers in its place."""

    def __init__(self, folder):
        self.warnings = None
        self.requests = []
        self.link = Link()
        self.faults = {}
        self.connections = set()
        self._start(folder, port=0)
        self.url = self.server.url

    @property
    def folder(self):
        return self.server.folder

    def asset(self, path):
        """The address of one of our own files, such as "engine/client.js", in the build being served."""
        (assets,) = self.folder.glob("assets/gamester*")
        return f"{self.url}assets/{assets.name}/{path}"

    def publish(self, folder):
        """Serve a build that was made for another address, listing its pages as at this one."""
        pages = sorted(page.relative_to(folder).as_posix() for page in folder.rglob("index.html"))
        entries = "".join(
            f"<url><loc>{self.url}{page.removesuffix('index.html')}</loc></url>" for page in pages
        )
        (folder / "sitemap.xml").write_text(f"<urlset>{entries}</urlset>", "utf-8")
        prepare_for_saving(folder)
        self.server.folder = folder.resolve()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def restart(self):
        self._start(self.folder, self.server.server_port)

    def _start(self, folder, port):
        self.server = SiteServer(folder, port, BASE, Handler)
        self.server.site = self
        threading.Thread(target=self.server.serve_forever, args=(0.05,), daemon=True).start()
