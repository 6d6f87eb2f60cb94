"""A phone as the protocol knows it, with no browser."""

import json
import secrets
from http.client import HTTPConnection

PATIENCE = 10  # seconds


class Client:
    def __init__(self, authority):
        self.authority, self.cookie = authority, ""
        self._connections = []

    def connect(self):
        self._connections.append(connection := HTTPConnection(self.authority, timeout=PATIENCE))
        return connection

    def close(self):
        for connection in self._connections:
            connection.close()

    def ask(self, method, path, body=None, connection=None, **headers):
        """A header that is given as None is left out."""
        usual = {"Cookie": self.cookie, "Origin": f"http://{self.authority}", "Content-Type": "application/json"}
        headers = {name: value for name, value in (usual | headers).items() if value}
        connection = connection or self.connect()
        connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers)
        return connection.getresponse()

    def join(self, link):
        response = self.ask("POST", "/join", {"code": link.partition("#")[2]})
        if response.status == 204:
            self.cookie = response.headers["Set-Cookie"].partition(";")[0]
        return response

    def tap(self, connection=None, **tap):
        """The outcome, or the status of a refusal."""
        connection = connection or HTTPConnection(self.authority, timeout=PATIENCE)
        response = self.ask("POST", "/tap", {"id": secrets.token_hex(8), **tap}, connection)
        body = response.read()
        if connection not in self._connections:
            connection.close()
        return json.loads(body)["outcome"] if response.status == 200 else response.status

    def listen(self):
        self._stream = self.ask("GET", "/events")
        assert self._stream.status == 200

    def next_event(self):
        """The next screen, or the name of any other event but a beat."""
        while line := self._stream.readline().decode():
            if line.startswith("data: {"):
                return json.loads(line.removeprefix("data: "))
            if line.startswith("event: ") and line != "event: beat\n":
                return line.split()[1]
        return "closed"


def tiles_of(scene):
    tiles = [tile for group in scene["hand"].get("groups", []) for tile in group["tiles"]]
    return [member for tile in tiles for member in tile.get("members", [tile])]


def tap_for(update, title=None):
    """The tap on a tile of the first scene; by default, on the first."""
    scene = update["scenes"][0]
    tile = next(each for each in tiles_of(scene) if title in (None, each["title"]))
    return {
        "kind": "move",
        "seat": scene["seat"],
        "ticket": scene["hand"]["ticket"],
        "move": tile["choices"][0]["move"],
    }
