"""Following a long chat, on the command line and in the window."""

import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from ringside.chat.paste import Paste, Room
from ringside.control.referee import Referee
from ringside.reports.story.parts import story_of
from tests.benchmarks.timing import fastest, report
from tests.chat.logs import CLIENTS, messages_of
from tests.support import RASSLE, enter, play

OPENING = RASSLE.format("").replace("!start", "!set @Ana hp 9999/9999\n!set @Bo hp 9999/9999\n!start")


def long_log(client, lines):
    """Strikes and heals, so that the match outlasts the log."""
    match, source = play(OPENING, "by fighter"), Random(lines)
    match.source = source
    for _ in range(lines // 4):
        for _ in range(match.state.fighters[match.state.turn].actions):
            enter(match, source.choice(("!punch", "!quick", "!recover", "!recover")))
        enter(match, "!end")
    return "\n".join("\n".join(messages_of(match, client)).splitlines()[:lines])


def play_on_the_command_line(folder, log):
    script, chat = Path(folder, "opening.txt"), Path(folder, "chat.txt")
    script.write_text(OPENING, "utf-8")
    chat.write_text(log, "utf-8")
    command = [sys.executable, "-m", "ringside", "play", str(script), "--chat", str(chat), "--json"]
    return fastest(lambda: subprocess.run(command, check=True, capture_output=True), 3)


def pasted(match, log):
    paste = Paste(match, Room())
    paste.add(match, log)
    return paste


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for client in CLIENTS:
            short, long = (play_on_the_command_line(folder, long_log(client, lines)) for lines in (5000, 50_000))
            report(f"5,000 lines of {client}", short, "budget", 1)
            report(f"50,000 lines of {client}", long, "5,000 lines", short)
    log, match = long_log("fchat", 5000), play(OPENING, "by fighter")
    first = fastest(lambda: pasted(match, log).preview(Referee(match)), 3)
    pasted(match, log.rsplit("\n", 10)[0]).play(Referee(match))
    again = fastest(lambda: pasted(match, log).preview(Referee(match)), 3)
    report("Preview of 5,000 lines, 10 of them new", again, "all new", first)
    report("The story of those lines", fastest(lambda: story_of(match), 3), "their preview", first)
