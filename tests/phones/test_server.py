"""The protocol, over real sockets on loopback."""

import base64
import socket
import time
from concurrent.futures import Future
from contextlib import ExitStack, suppress

import pytest

from ringside.phones import gate, routes
from ringside.phones.addresses import Network
from ringside.phones.guests import Guest
from ringside.phones.messages import Outcome, Reply, Signal, Update
from ringside.phones.passes import AWAY_AFTER, Passes
from ringside.phones.server import PhoneServer
from tests.phones.client import PATIENCE, Client

X_CARD = {"kind": "card", "card": "xcard"}


class Hall:
    """A server whose host takes every tap, and keeps what it was given."""

    def __init__(self):
        self.taps, self.clients = [], []
        self.server = PhoneServer(Network("127.0.0.1", "loopback", 0), Passes(), self)

    def joined(self):
        pass

    def take(self, phone, tap):
        return self._taken((phone.guest.name, tap))

    def take_anonymous(self, tap):
        return self._taken(tap)

    def _taken(self, tap):
        self.taps.append(tap)
        (reply := Future()).set_result(Reply(Outcome.DONE))
        return reply

    def link(self, name):
        return self.server.link(self.server.passes.code_for(Guest(name, name)))

    def stranger(self):
        self.clients.append(Client(self.server.authority))
        return self.clients[-1]

    def phone(self, name):
        client = self.stranger()
        assert client.join(self.link(name)).status == 204
        return client

    def socket(self):
        address, port = self.server.authority.split(":")
        return socket.create_connection((address, int(port)), PATIENCE)

    def show(self, **texts):
        phones = self.server.passes.phones
        self.server.publish({phones[name]: Update(signal=Signal(text, 1)) for name, text in texts.items()})


@pytest.fixture
def hall():
    made = Hall()
    yield made
    made.server.stop()
    for client in made.clients:
        client.close()


def is_closed(connection):
    with suppress(ConnectionError):
        while connection.recv(65536):
            pass
    return True  # a connection that stayed open would have timed out


def test_a_code_has_128_bits_works_once_and_is_not_the_token(hall):
    link = hall.link("Ana")
    code = link.partition("#")[2]
    assert len(base64.urlsafe_b64decode(code + "==")) == 16 and link == hall.link("Ana") != hall.link("Bo")
    first = hall.stranger()
    cookie = first.join(link).headers["Set-Cookie"]
    token = first.cookie.partition("=")[2]
    assert "HttpOnly" in cookie and "SameSite=Strict" in cookie
    assert token != code and len(base64.urlsafe_b64decode(token + "==")) == 16
    assert hall.stranger().join(link).status == 410
    assert first.join(link).status == 410 and first.tap(**X_CARD) == "done"


@pytest.mark.parametrize("cookie", ["", "ringside=", "ringside=wrong", "ringside=é", 'ringside="; ;='])
def test_without_a_token_there_is_only_the_empty_page(hall, cookie):
    hall.phone("Ana")
    hall.show(Ana="news")
    stranger = hall.stranger()
    stranger.cookie = cookie
    assert stranger.ask("GET", "/").read() == routes.page_files()["/"][0]
    for path in ("/events", "/../__init__.py", "/%2e%2e/icon.svg", "/fighters/viper.json"):
        response = stranger.ask("GET", path)
        assert (response.status, response.read()) == (401, b"")
    assert stranger.tap(**X_CARD) == 401 and not hall.taps


def test_each_phone_gets_only_its_own_screen_and_a_late_one_the_latest(hall):
    ana, bo = hall.phone("Ana"), hall.phone("Bo")
    ana.listen()
    hall.show(Ana="one", Bo="first")
    assert ana.next_event()["signal"]["text"] == "one"
    hall.show(Ana="one", Bo="second")
    hall.show(Ana="two", Bo="third")
    assert ana.next_event()["signal"]["text"] == "two"
    bo.listen()
    assert bo.next_event()["signal"]["text"] == "third"


def test_a_revoked_phone_is_cut_off_and_so_is_its_unused_code(hall):
    ana, unused = hall.phone("Ana"), hall.link("Bo")
    ana.listen()
    for name in ("Ana", "Bo"):
        hall.server.passes.revoke(name)
    hall.show()
    assert [ana.next_event(), ana.next_event()] == ["revoked", "closed"]
    assert ana.tap(**X_CARD) == 401 and hall.stranger().join(unused).status == 410
    assert hall.phone("Ana").tap(**X_CARD) == "done"


def test_a_phone_that_scans_anothers_code_gives_up_its_own_place(hall):
    hall.phone("Ana").join(hall.link("Bo"))
    assert list(hall.server.passes.phones) == ["Bo"]


def test_another_host_or_origin_is_refused(hall):
    ana, body = hall.phone("Ana"), {"id": "1", **X_CARD}
    assert ana.ask("GET", "/", Host="elsewhere.example").status == 421
    assert ana.ask("GET", "/events", Origin="http://elsewhere.example").status == 403
    for origin in ("http://elsewhere.example", "null", None):
        assert ana.ask("POST", "/tap", body, Origin=origin).status == 403
    assert ana.ask("POST", "/tap", body, **{"Content-Type": "text/plain"}).status == 415
    assert not hall.taps


def test_every_answer_forbids_caching_and_outside_content(hall):
    ana = hall.phone("Ana")
    for client, path in ((ana, "/"), (ana, "/app.js"), (ana, "/events"), (ana, "/none"), (hall.stranger(), "/events")):
        headers = client.ask("GET", path).headers
        assert headers["Cache-Control"] == "no-store" and "default-src 'none'" in headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"!set @Bo hp 0", 400),
        (b"\xff\xfe", 400),
        (b'{"kind": "card", "card": "xcard", "id": "\xff"}', 400),
        (b"[" * 500, 400),
        ({"id": "1", "kind": "card", "card": "undo"}, 400),
        ({"id": "1", "kind": "move", "seat": 0, "ticket": 1, "move": "punch"}, 400),
        ({"id": "1", "kind": "card", "card": "xcard", "seat": 1}, 400),
        (b" " * (routes.MOST_BODY_BYTES + 1), 413),
    ],
)
def test_only_a_well_formed_tap_reaches_the_window(hall, body, status):
    assert hall.phone("Ana").ask("POST", "/tap", body).status == status and not hall.taps


def test_a_card_arrives_without_its_phone_and_a_tap_that_comes_twice_arrives_once(hall):
    ana = hall.phone("Ana")
    heard = hall.server.passes.phones["Ana"].heard
    assert ana.tap(id="same", **X_CARD) == ana.tap(id="same", **X_CARD) == "done"
    assert ana.tap(kind="agree", seat=0, ticket=1) == "done"
    assert hall.taps[0].card == "xcard" and hall.taps[1][0] == "Ana" and len(hall.taps) == 2
    assert hall.server.passes.phones["Ana"].heard == heard


def test_a_phone_that_reports_is_connected_and_keeps_its_line_open(hall):
    ana = hall.phone("Ana")
    phone, line = hall.server.passes.phones["Ana"], ana.connect()
    phone.heard -= AWAY_AFTER
    assert not phone.connected
    assert ana.ask("POST", "/here", {}, line).read() == b"" and phone.connected
    assert ana.tap(line, **X_CARD) == "done"


def test_too_many_requests_are_refused_but_never_an_x_card(hall, monkeypatch):
    ana, bo, stranger = hall.phone("Ana"), hall.phone("Bo"), hall.stranger()
    monkeypatch.setattr(gate, "PER_SECOND", 0)
    assert [ana.tap(kind="card", card="ocard") for _ in range(gate.BURST + 1)][-2:] == ["done", 429]
    assert [stranger.ask("GET", "/").status for _ in range(gate.BURST)][-1] == 429
    assert ana.tap(**X_CARD) == bo.tap(kind="card", card="slow") == "done"


def test_silent_and_half_sent_connections_keep_no_x_card_out(hall):
    ana = hall.phone("Ana")
    ana.listen()
    with ExitStack() as stack:
        idle = []
        for _ in range(gate.MOST_STRANGERS * 2):
            idle.append(stack.enter_context(hall.socket()))
            idle[-1].sendall(b"POST /tap HTTP/1.1\r\nHo")
            time.sleep(0.001)  # or the system's own queue fills, and connecting waits a second
        assert ana.tap(**X_CARD) == "done" and is_closed(idle[0])
        hall.show(Ana="still here")
        assert ana.next_event()["signal"]["text"] == "still here"


def test_a_phones_own_connections_are_limited_too(hall):
    ana = hall.phone("Ana")
    connections = [ana.connect() for _ in range(gate.MOST_FOR_A_PHONE + 1)]
    assert {ana.tap(connection, **X_CARD) for connection in connections} == {"done"}
    assert is_closed(connections[0].sock) and ana.tap(connections[-1], **X_CARD) == "done"


def test_a_slow_request_is_given_up_on(hall, monkeypatch):
    ana = hall.phone("Ana")
    monkeypatch.setattr(gate, "STRANGER_SECONDS", 0.05)
    with hall.socket() as silent:
        assert is_closed(silent)
    monkeypatch.undo()
    monkeypatch.setattr(routes, "BODY_SECONDS", 0.05)
    assert ana.ask("POST", "/tap", b"{", **{"Content-Length": "50"}).status == 408


def test_a_phone_that_stops_reading_holds_up_no_other(hall):
    ana, bo = hall.phone("Ana"), hall.phone("Bo")
    ana.listen()
    bo.listen()
    for number in range(20):
        hall.show(Ana=str(number) * 1_000_000, Bo=str(number))
        assert bo.next_event()["signal"]["text"] == str(number)
    assert bo.tap(**X_CARD) == "done"


def test_a_malformed_request_is_closed_and_logs_no_token(hall, caplog, capfd):
    ana = hall.phone("Ana")
    caplog.set_level("DEBUG")
    for request in (b"\x16\x03\x01\x02\x00", f"GET / HTTP/1.1\r\nCookie: {ana.cookie}{'a' * 9000}\r\n\r\n".encode()):
        with hall.socket() as connection:
            connection.sendall(request)
            assert is_closed(connection)
    assert ana.cookie not in caplog.text + "".join(capfd.readouterr()) and ana.tap(**X_CARD) == "done"


def test_stopping_tells_the_phones_and_frees_the_port(hall):
    ana = hall.phone("Ana")
    ana.listen()
    hall.server.stop()
    assert ana.next_event() == "revoked"
    socket.create_server(("127.0.0.1", int(hall.server.authority.split(":")[1]))).close()


def test_a_port_that_is_taken_is_passed_over(hall):
    second = PhoneServer(Network("127.0.0.1", "loopback", int(hall.server.authority.split(":")[1])), Passes(), hall)
    second.stop()
    assert second.authority != hall.server.authority
