"""Connections that stall, or crowd others out."""

import itertools
import select
import socket
from contextlib import ExitStack, suppress

import psutil
import pytest
from serving import ENTER, UNLIMITED, Server, setting

GET = b"GET /api/adventures HTTP/1.1\r\nHost: test\r\n\r\n"
POST = b"POST /api/games HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\nContent-Length: 900000\r\n\r\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("home"), *UNLIMITED, prelude=setting("connections", PATIENCE_SECONDS=1)
    ) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=60)


def is_dropped(client, dribble=b""):
    """Reads until the server hangs up, with a little more to send whenever it is silent."""
    with suppress(ConnectionError):
        for _ in range(600):
            if not select.select([client], [], [], 0.1)[0]:
                client.sendall(dribble)
            elif not client.recv(1 << 16):
                break
        else:
            return False
    return True


@pytest.mark.parametrize(
    ("opening", "dribble"),
    [
        (b"", b""),
        (b"GET / HTTP/1.1\r\n", b""),
        (b"GET / HTTP/1.1\r\n", b"A: b\r\n"),
        (GET, b""),
        (GET + b"G", b"E"),
        (POST, b""),
        (POST, b" "),
        (POST.replace(b"games", b"imports"), b" "),
    ],
    ids=["silent", "half a head", "slow head", "idle", "slow second head", "no body", "slow body", "refused body"],
)
def test_a_connection_that_stalls_is_dropped(server, opening, dribble):
    with connect(server) as client:
        client.sendall(opening)
        assert is_dropped(client, dribble)


def test_a_stream_outlasts_the_servers_patience(server, game):
    with game.following() as messages:
        for _ in range(3):
            with connect(server) as silent:
                assert is_dropped(silent)
        game.play(ENTER)
        assert next(messages)["revision"] == 1


def test_a_connection_that_reads_nothing_is_dropped(server):
    def is_held(client):
        held = psutil.Process(server.process.pid).net_connections()
        return client.getsockname() in [one.raddr for one in held]

    with connect(server) as client:
        client.sendall(GET.replace(b"/api/adventures", b"/openapi.json") * 100)
        assert client.recv(12) == b"HTTP/1.1 200"
        for _ in range(60):
            with connect(server) as silent:
                is_dropped(silent)
            if not is_held(client):
                break
        assert not is_held(client)


def test_an_endless_head_is_refused_and_not_logged(server):
    with connect(server) as client, pytest.raises(ConnectionError):
        client.sendall(b"GET / HTTP/1.1\r\nA: ")
        for _ in range(1000):
            client.sendall(b"b" * 65536)
    assert "Invalid" not in server.log.read_text()


def test_requests_may_be_sent_ahead_but_not_without_end(tmp_path):
    with Server(tmp_path, *UNLIMITED, prelude=setting("connections", PATIENCE_SECONDS=600)) as server:
        with connect(server) as client, client.makefile("rb") as replies:
            client.sendall(GET * 2 + GET.replace(b"\r\n\r\n", b"\r\nConnection: close\r\n\r\n"))
            assert replies.read().count(b"200 OK") == 3
        # Each of these has the server read on, while it works in a thread.
        small = POST.replace(b"games", b"parties").replace(b"900000", b"2") + b"{}"
        with connect(server) as client, pytest.raises(ConnectionError):
            for _ in range(100):
                client.sendall(small * 10_000)


def test_when_it_is_full_the_longest_idle_make_room(tmp_path):
    prelude = setting("connections", MOST_CONNECTIONS=20, PATIENCE_SECONDS=600)
    with Server(tmp_path, *UNLIMITED, prelude=prelude) as server, ExitStack() as held:
        game = server.new_game()
        with game.following() as messages:
            idle = [held.enter_context(connect(server)) for _ in range(60)]
            assert all(map(is_dropped, itertools.islice(idle, 40)))
            idle[-1].sendall(GET)
            assert idle[-1].recv(12) == b"HTTP/1.1 200"
            game.play(ENTER)
            assert next(messages)["revision"] == 1
