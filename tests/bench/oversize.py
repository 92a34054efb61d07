"""A request body of 300 MB, of a stated length and in chunks, from a client that does not stop when refused."""

import socket
from contextlib import suppress
from urllib.parse import urlsplit

from harness import Service, report

MEGABYTES = 300


def status_for(service: Service, framing: str, piece: bytes) -> str:
    url = urlsplit(service.url)
    with socket.create_connection((url.hostname, url.port)) as client:
        client.sendall(f"POST {url.path}/sources/import HTTP/1.1\r\nHost: {url.netloc}\r\n{framing}\r\n\r\n".encode())
        with suppress(ConnectionError):
            for _ in range(MEGABYTES):
                client.sendall(piece)
        return client.recv(100).decode().split()[1]


def run() -> bool:
    megabyte = b"x" * 2**20
    with Service({"DATABASE_URL": "sqlite::memory:"}) as service:
        statuses = [
            status_for(service, f"Content-Length: {MEGABYTES * len(megabyte)}", megabyte),
            status_for(service, "Transfer-Encoding: chunked", b"%x\r\n%s\r\n" % (len(megabyte), megabyte)),
        ]
        peak = service.memory_mb()
    figure = f"{peak:.0f} MB; answered {' and '.join(statuses)}"
    return report("Peak memory", figure, "150 MB, 413", peak < 150 and set(statuses) == {"413"})
