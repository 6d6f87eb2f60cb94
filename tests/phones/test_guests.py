"""A phone belongs to a player, from match to match."""

from ringside.phones.guests import invited
from ringside.storage.roster.fighter import RosterFighter
from tests.phones.client import tap_for
from tests.support import RASSLE


def enrol(night, **players):
    for name, player in players.items():
        night.store.roster.put("Add", RosterFighter(id=name.lower(), name=name, player=player))


def seat(night, *names, game="rassle"):
    night.sit_down("\n".join([f"!match {game}", *(f"!fighter {name}" for name in names)]))


def names_on(night, phone):
    return [scene.name for scene in night.table.updates()[phone].scenes]


def test_a_players_phone_follows_them_to_their_next_fighter_and_watches_in_between(night):
    enrol(night, Rose="Sam", Viper="Sam", Comet="Kit")
    seat(night, "Rose id=rose", "Comet id=comet")
    sam = night.phone("Rose")
    assert sam.guest.name == "Sam" and "Sam" not in night.wire("Rose")
    seat(night, "Comet id=comet", "Viper id=viper")
    assert names_on(night, sam) == ["Viper"]
    seat(night, "Comet id=comet", "Zed")
    (watching,) = night.table.updates()[sam].scenes
    assert watching.hand is None and watching.seat is None and len(watching.fighters) == 2


def test_a_player_with_two_fighters_in_a_match_has_both(night):
    enrol(night, Rose="Sam", Viper="Sam")
    seat(night, "Rose id=rose team=a", "Viper id=viper team=a", "Zed", game="bondage")
    assert names_on(night, night.phone("Rose")) == ["Rose", "Viper"]


def test_a_fighter_with_no_player_keeps_a_phone_and_a_sparring_partner_gets_none(night):
    seat(night, "Zed", "Bot sparring=on")
    zed = night.phone("Zed")
    assert [guest.name for guest, _ in invited(night.store.roster, night.match.state, [])] == ["Zed"]
    seat(night, "Ana", "ZED")
    assert names_on(night, zed) == ["ZED"]


def test_a_seat_is_on_one_phone_only(night):
    enrol(night, Rose="", Viper="Sam")
    seat(night, "Rose id=rose", "Viper id=viper")
    borrowed, sam = night.phone("Rose"), night.phone("Viper")
    enrol(night, Rose="Sam")
    assert names_on(night, sam) == ["Rose", "Viper"] and names_on(night, borrowed) == [""]


def test_a_name_that_may_mean_two_players_is_given_to_neither(night):
    enrol(night, Rose="Sam", Viper="Rose")
    seat(night, "Rose id=rose", "Viper id=viper")
    phones = night.phone("Rose"), night.phone("Viper")
    seat(night, "Rose", "Zed")
    assert [names_on(night, each) for each in phones] == [[""], [""]]


def test_a_limit_that_a_player_has_just_added_stops_a_pick_and_nobody_is_told_which(night):
    enrol(night, Rose="Sam", Viper="Kit")
    night.sit_down("!match headscissor\n!fighter Rose id=rose chokes=5\n!fighter Viper id=viper\n!start")
    tap = tap_for(night.update("Rose"), "Choke 5")
    night.store.roster.put("Limits", night.store.roster.fighters["viper"], ["choking"])
    reply = night.send("Rose", **tap)
    assert reply.outcome.value != "done" and "hok" not in reply.reason and not night.told
    assert not night.match.state.fighters[0].pick and "Choke 5" not in night.titles("Rose")


def test_a_move_that_the_referee_holds_up_is_refused_without_its_reason(night):
    enrol(night, Rosalind="Sam")
    night.sit_down(RASSLE.format(""))
    night.controller.send("!join Rosalinde")
    before, told = night.match.state, list(night.told)
    reply = night.send("Ana", **tap_for(night.update("Ana")))
    assert reply.outcome.value == "refused" and "Rosalind" not in reply.reason
    assert (night.match.state, night.told) == (before, told)
