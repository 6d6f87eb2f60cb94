"""The sparring partner at the table is handed no secret but its own, and keeps to the limits."""

from random import Random

from ringside.analysis import sparring
from ringside.analysis.learnt.player import LearntPlayer
from ringside.engine.consent.limits import Limits
from tests.support import HEADSCISSOR, RASSLE, play

PICKED = HEADSCISSOR.format("") + "!set @Bo sparring\nBo: !draw card=7D\nAna: !groin card=KS"


def secrets_in(state):
    return {each.card for each in state.fighters} | {each.pick for each in state.fighters}


def test_the_table_hands_the_partner_its_own_seats_view(gm, monkeypatch):
    handed = []
    monkeypatch.setattr("ringside.ui.table.sparring.partner_move", lambda game, state, *others: handed.append(state))
    gm.sit_down(PICKED)
    gm.menu("GM", "Let the sparring partner move")
    assert secrets_in(handed[0]) & {"7D", "KS", "groin"} == {"7D"}


def test_the_tactics_are_handed_no_secret_even_from_a_whole_state(monkeypatch):
    handed, match = [], play(PICKED)
    monkeypatch.setattr(LearntPlayer, "tactics", lambda *_: lambda state, seat: handed.append(state))
    sparring.partner_move(match.game, match.state, 1, Limits(), Random(1))
    assert secrets_in(handed[0]) & {"7D", "KS", "groin"} == {"7D"}


def test_the_partner_chooses_among_the_moves_that_the_limits_leave(gm):
    refusals = []
    gm.window.context.signals.refused.connect(refusals.append)
    gm.sit_down(RASSLE.format("") + "!set @Ana sparring\n!limit sexual, holds, strikes, throws")
    before = gm.match.history.cursor
    gm.menu("GM", "Let the sparring partner move")
    assert gm.match.history.cursor > before and not refusals
