"""The phones of the `phones` benchmark. It prints when each tap was sent, and when the last phone had heard of it."""

import json
import socket
import sys
from contextlib import suppress
from itertools import cycle, islice
from multiprocessing import Process
from time import perf_counter, sleep

from tests.phones.client import Client, tap_for, tiles_of

TAPS, REST = 200, 0.1
_MOVES = ("Punch", "Kick", "End turn")


def send_nonsense(authority):
    address, port = authority.split(":")
    while True:
        with suppress(OSError), socket.create_connection((address, int(port)), 1) as connection:
            connection.sendall(b"NONSENSE\r\n\r\n")
            connection.recv(1024)


def ticket_of(screen):
    return screen["scenes"][0]["hand"]["ticket"]


def main(links):
    phones = [Client(link.split("/")[2]) for link in links]
    for phone, link in zip(phones, links, strict=True):
        phone.join(link)
        phone.listen()
    screens = [phone.next_event() for phone in phones]
    lines = [phone.connect() for phone in phones]  # kept open, as a browser keeps them
    for phone, line in zip(phones, lines, strict=True):
        phone.ask("POST", "/here", {}, line).read()
    times = []
    for wanted in islice(cycle(_MOVES), TAPS):
        sleep(REST)
        place = next(place for place, screen in enumerate(screens) if screen["scenes"][0]["hand"].get("due"))
        titles = [tile["title"] for tile in tiles_of(screens[place]["scenes"][0])]
        sent = perf_counter()
        outcome = phones[place].tap(lines[place], **tap_for(screens[place], wanted if wanted in titles else "End turn"))
        assert outcome == "done", outcome
        for number, phone in enumerate(phones):
            before = ticket_of(screens[number])
            while ticket_of(screens[number]) == before:  # odds come on the same ticket
                screens[number] = phone.next_event()
        times.append((round(sent, 5), round(perf_counter(), 5)))
    return times


if __name__ == "__main__":
    given = json.load(sys.stdin)
    if "nonsense" in sys.argv:
        Process(target=send_nonsense, args=(given[0].split("/")[2],), daemon=True).start()
    print(json.dumps(main(given)))
