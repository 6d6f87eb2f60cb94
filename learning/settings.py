"""The even matches in which each player is measured."""

from ringside.control.scripts import play_script
from ringside.engine.match.match import Match
from ringside.games import game_named


def _rassle(terms: str = "", sheet: str = "", teams: str = "ab", then: str = "") -> str:
    fighters = "".join(f"!fighter F{seat} team={team} {sheet}\n" for seat, team in enumerate(teams))
    return f"!match rassle {terms}\n{fighters}{then}"


def _headscissor(terms: str = "", sheet: str = "", then: str = "") -> str:
    sheet = f"submissions=5 chokes=7 twoway=3,4 dirty=headbutt,gouge {sheet}"
    return f"!match headscissor {terms}\n!fighter Ana {sheet}\n!fighter Bo {sheet}\n{then}"


def _bondage(terms: str = "", first: str = "", second: str = "") -> str:
    fighters = "".join(
        f"!fighter {team}1 team={team} {first}\n!fighter {team}2 team={team} {second}\n" for team in "AB"
    )
    return f"!match bondage {terms}\n{fighters}"


SETTINGS = {
    "rassle-singles": {
        "Usual terms": _rassle(),
        "3-count pins": _rassle("pin=3"),
        "10-count pins, technical knockouts": _rassle("pin=10 tko=on"),
        "Technical knockouts, no referee": _rassle("tko=on referee=off"),
        "4 ranks on HP, −2 on Pleasure": _rassle(sheet="hpranks=4 pleasureranks=-2"),
        "The limit “sexual”": _rassle(then="!limit sexual"),
    },
    "rassle-house": {
        "Odd House dice, 2 climaxes": _rassle("roughdamage=3d8 sexsecond=1d3 sexown=2d10 climaxes=2"),
        "Other House dice": _rassle("sexdamage=2d9 sexown=1d2 roughsecond=2d5"),
    },
    "rassle-melee": {
        "2v2": _rassle(teams="aabb"),
        "2v2, pins and technical knockouts": _rassle("pin=3 tko=on", teams="aabb"),
        "3v3": _rassle(teams="aaabbb"),
        "Three sides of one": _rassle(teams="abc"),
    },
    "headscissor": {
        "Usual terms": _headscissor(),
        "Referee, 0 HP loses": _headscissor("referee=on knockout=on", "dirty=groin,headbutt"),
        "The limit “sexual”": _headscissor(then="!limit sexual"),
        "Odd House numbers": _headscissor("powercost=2 sexualcost=6 atkdivisor=2 failures=5 specialpower=18"),
    },
    "bondage": {
        "2v2 with handicaps": _bondage(first="hp=10 traits=regen", second="traits=minus1"),
        "2v2 with others": _bondage("capcapture=off", "traits=plus1,drain", "hp=6 traits=minimum"),
    },
}


def matches_for(name: str) -> dict[str, Match]:
    return {title: list(play_script(game_named, script))[-1][1] for title, script in SETTINGS[name].items()}
