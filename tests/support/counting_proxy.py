"""Stands in front of a server on loopback, and counts the bytes that pass either way."""

import socket
from contextlib import contextmanager, suppress
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


@contextmanager
def counting_proxy(port):
    """Gives its own address, and a list that grows by the size of each piece that it passes on."""
    sizes = []

    class Relay(BaseRequestHandler):
        def handle(self):
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)) as server:
                other_end = {self.request: server, server: self.request}
                while data := (source := select(other_end, [], [])[0][0]).recv(65_536):
                    sizes.append(len(data))
                    other_end[source].sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads = True
        Thread(target=proxy.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_address[1]}", sizes
        finally:
            proxy.shutdown()
