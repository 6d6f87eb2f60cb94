"""Whatever the GM edits, imports, restores or undoes, no move is offered or played against anyone seated."""

from random import Random

import pytest
from msgspec.structs import replace

from ringside.control.controller import MatchController
from ringside.control.listeners import Listeners
from ringside.control.opening import open_match_or_script
from ringside.control.view import exported
from ringside.control.viewers import GM, ROOM, seat_viewer
from ringside.engine.commands.common_verbs.lineup import entry_line
from ringside.engine.consent.secrecy import is_reveal
from ringside.storage import archive
from ringside.storage.importing import import_session
from ringside.storage.roster import player_edits
from ringside.storage.roster.fighter import RosterFighter
from ringside.storage.roster.sharing import export_fighter, import_fighter, read_fighter
from ringside.storage.session_file import export_session, read_session
from ringside.storage.store import Store

NIGHTS, DEEDS = 12, 70
FIGHTERS = {"a1": "Marigold", "b2": "Thunder", "c3": "Quill", "d4": "Oxblood"}
SHEETS = {
    "rassle": {"throwname": "Foot stomp"},
    "headscissor": {
        "chokes": "5",
        "grapple5": "Rear naked choke",
        "strike3": "Foot stomp",
        "dirty": "groin",
        "tol": "90",
    },
}
# What a person means by each limit, written out here so as not to lean on the code that matches them.
MEANT = {
    "kicking": {"kick"},
    "no choking": {"grapple 5"},
    "feet": {"throw", "strike 3"},
    "groin shots": {"groin"},
    "nothing sexual": {"caress", "tease", "trap", "arouse", "rough", "sex", "strip", "sexspecial"}
    | {f"sexual {slot}" for slot in "1234"},
}


def move_of(command):
    return " ".join((command.verb, *command.words))


class Night:
    """A GM who does anything at all, beside a plain record of whose limits are whose."""

    def __init__(self, folder, rng):
        self.folder, self.rng = folder, rng
        self.store = Store(folder / "data")
        self.controller = MatchController(self.store, Listeners())
        self.owed = {name: set() for name in FIGHTERS.values()}
        self.backups = []
        for (key, name), player in zip(FIGHTERS.items(), ("Sam", "Sam", "Lee", ""), strict=True):
            self.roster.put("New", RosterFighter(id=key, name=name, player=player, sheets=SHEETS))
        self.type_a_match()

    @property
    def roster(self):
        return self.store.roster

    def any_fighter(self):
        return self.roster.fighters[self.rng.choice(list(FIGHTERS))]

    def any_player(self):
        return player_edits.player_called(self.roster, self.rng.choice(("Sam", "Samantha", "Lee", "Kit")))

    def entry(self, verb, game, fighter):
        known_by = {"id": fighter.id} if self.rng.random() < 0.5 else {}
        return entry_line(verb, self.rng.choice((fighter.name, fighter.name.upper())), SHEETS[game] | known_by)

    def line_up(self):
        game = self.rng.choice(list(SHEETS))
        fighters = [self.roster.fighters[key] for key in self.rng.sample(list(FIGHTERS), 2)]
        return [f"!match {game}", *(self.entry("fighter", game, fighter) for fighter in fighters)]

    def ring_the_bell(self):
        while questions := self.controller.open_questions():
            self.controller.reply(questions[0], questions[0].replies[0])
        self.controller.send("!start")

    def type_a_match(self):
        if self.controller.is_open:
            self.controller.type_in(self.line_up())
        else:
            self.open_a_script()
        self.ring_the_bell()

    def open_a_script(self):
        (path := self.folder / "script.txt").write_text("\n".join(self.line_up()))
        self.controller.begin(open_match_or_script(path, self.rng, self.controller.limits_of))
        self.ring_the_bell()

    def rematch(self):
        self.controller.rematch()
        self.ring_the_bell()

    def join(self):
        self.controller.send(self.entry("join", self.controller.match.game.info.key, self.any_fighter()))

    def add_a_limit(self):
        fighter, limit = self.any_fighter(), self.rng.choice(list(MEANT))
        self.roster.put("Limits", fighter, limits=(*self.roster.limits_of(fighter), limit))
        player = self.roster.player_of(fighter)
        for key in player.fighters:
            self.owed[FIGHTERS[key]].add(limit)

    def hand_over_a_fighter(self):
        player_edits.assign(self.roster, self.any_fighter(), self.rng.choice((self.any_player(), None)))

    def rename_or_merge_a_player(self):
        player, other = self.roster.player_of(self.any_fighter()), self.any_player()
        if player and player.id != other.id and self.roster.players.by_id(other.id):
            player_edits.merge(self.roster, player, other)
        elif player and player.id != other.id:
            player_edits.rename(self.roster, player, other.name)

    def replace_a_fighter_from_a_file(self):
        fighter, path = self.any_fighter(), self.folder / "fighter.json"
        path.write_bytes(export_fighter(replace(fighter, id="from-elsewhere"), b"", None))
        import_fighter(self.roster, read_fighter(path), "", replacing=fighter)

    def send_the_session_round(self):
        self.store.saver.flush()
        path = self.folder / "session.json"
        path.write_bytes(export_session(self.store, self.store.sessions.tonight(), exported))
        import_session(self.store, read_session(path))
        self.controller.reopen()

    def back_up(self):
        self.backups.append(path := self.folder / f"{len(self.backups)}.zip")
        path.write_bytes(archive.back_up(self.store))

    def restore(self):
        if self.backups:
            archive.restore(self.store, self.rng.choice(self.backups))
            self.store.reload()
            self.controller.reopen()

    def go_back_or_on(self):
        self.controller.type_in([self.rng.choice(("!undo", "!undo", "!redo", "!finish", "!xcard", "!resume"))])

    def try_any_move(self):
        """Whether or not it is on offer, as typing would."""
        match = self.controller.match
        moves = [
            move for fighter in match.state.present for move in match.game.rules.legal_moves(match.state, fighter.seat)
        ]
        against = [move for move in moves if move_of(move) in self.forbidden()]
        if moves:
            move = self.rng.choice(against if against and self.rng.random() < 0.5 else moves)
            taken = self.controller.command(move)
            if taken and is_reveal(match.game, match.history.steps[-1].events):
                picks = match.game.rules.picks(match.history.states[-2])
                assert not {move_of(pick) for pick in picks if pick.actor != move.actor} & self.forbidden()
            assert not (taken and move in against), move

    def forbidden(self):
        seated = [fighter.name.capitalize() for fighter in self.controller.match.state.present]
        return {move for name in seated for limit in self.owed[name] for move in MEANT[limit]}

    def check_what_is_offered(self):
        match = self.controller.match
        for seat in match.game.rules.to_act(match.state):
            for viewer in (GM, ROOM, seat_viewer(seat)):
                limit_filter = self.controller.view_for(viewer).limit_filter
                on_tiles = [command for offer in limit_filter.menu(seat).offers for command in offer.choices.values()]
                assert not {move_of(each) for each in (*on_tiles, *limit_filter.moves(seat))} & self.forbidden()

    def do_anything(self):
        deeds = (
            *[self.try_any_move] * 10,
            *[self.go_back_or_on] * 4,
            *[self.add_a_limit, self.join] * 2,
            self.type_a_match,
            self.open_a_script,
            self.rematch,
            self.hand_over_a_fighter,
            self.rename_or_merge_a_player,
            self.replace_a_fighter_from_a_file,
            self.send_the_session_round,
            self.back_up,
            self.restore,
        )
        self.rng.choice(deeds)()
        self.check_what_is_offered()


@pytest.mark.parametrize("seed", range(NIGHTS))
def test_no_move_is_offered_or_played_against_a_limit_of_anyone_seated(seed, tmp_path):
    night = Night(tmp_path, Random(seed))
    try:
        night.add_a_limit()
        for _ in range(DEEDS):
            night.do_anything()
    finally:
        night.store.saver.close()
    assert any(night.owed.values())
