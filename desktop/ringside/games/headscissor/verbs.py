"""Headscissor's commands, and why each may be refused."""

from ringside.engine.command import Command, Verb
from ringside.games.headscissor import turns
from ringside.games.headscissor.moves import move_of
from ringside.games.headscissor.sheet import DIRTY, POWERS, SLOTS
from ringside.games.headscissor.state import Mat

_NOT_SEXUAL = "This match has no sexual moves."


def _open_turn(mat: Mat, command: Command) -> str | None:
    actor = mat.fighters[command.actor or 0]
    if mat.hold:
        return f"{mat.fighters[mat.hold.holder].name} must keep or release the hold."
    if mat.offer is not None:
        return f"{mat.fighters[mat.offer].name} must use a special or pass."
    if command.verb in ("sexual", "calm") and not mat.options.sexual:
        return _NOT_SEXUAL
    if command.verb in DIRTY and command.verb not in actor.sheet.dirty:
        return f"{DIRTY[command.verb]} is not on {actor.name}'s sheet."
    return f"{actor.name} has already drawn." if command.verb == "draw" and actor.card else None


def _on_offer(mat: Mat, command: Command) -> str | None:
    if mat.offer != command.actor:
        return "A special needs suit advantage, and an opponent under half HP."
    return _NOT_SEXUAL if command.verb == "sexspecial" and not mat.options.sexual else None


def _holding(mat: Mat, command: Command) -> str | None:
    actor = mat.fighters[command.actor or 0]
    if not mat.hold or mat.hold.holder != actor.seat:
        return f"{actor.name} has no hold."
    if command.verb != "tease":
        return None
    if move_of(mat.hold.move, actor.sheet, mat.options).kind != "choke":
        return "Only in a choke."
    return None if mat.options.sexual else _NOT_SEXUAL


def _held(mat: Mat, command: Command) -> str | None:
    return (
        None
        if mat.hold and mat.hold.holder != command.actor
        else f"{mat.fighters[command.actor or 0].name} is not held."
    )


def _pick(title: str, help: str, words: tuple[str, ...] = ()) -> Verb:
    return Verb(
        title,
        help,
        turns.pick,
        _open_turn,
        "|".join(words),
        move=True,
        words=words,
        needs_word=bool(words),
        secret=True,
    )


VERBS = {
    "draw": Verb("Draw", "Draw this turn's card.", turns.draw, _open_turn, move=True, passing=True),
    "strike": _pick("Strike", "Pick the strike of this power.", POWERS),
    "grapple": _pick("Grapple", "Pick the grapple of this power. A submission or choke starts a hold.", POWERS),
    "sexual": _pick("Sexual move", "Pick a sexual move. It starts a hold that lowers TOL each turn.", SLOTS),
    "calm": _pick("Calm", "If it lands, restores 1d12 TOL."),
    "headbutt": _pick("Headbutt", "Even: 8 HP and −3 SPD to the target. Odd: 6 HP and −3 SPD to the user."),
    "groin": _pick("Groin shot", "3 HP, and 2 more per eighth of TOL lost; the target regains half their TOL."),
    "gouge": _pick("Eye gouge", "Even: 3 HP and −10 SPD. Odd: the opponent's pick lands instead."),
    "special": Verb("Special", "Use the special that is on offer.", turns.answer_offer, _on_offer, move=True),
    "sexspecial": Verb(
        "Sexual special", "Use the sexual special, for up to six ticks.", turns.answer_offer, _on_offer, move=True
    ),
    "pass": Verb("Pass", "Decline the special, and play the picks.", turns.answer_offer, _on_offer, move=True),
    "keep": Verb("Keep", "Keep the hold for another turn.", turns.keep, _holding, move=True),
    "tease": Verb("Tease", "In a choke: lower TOL, at the price of an easier escape.", turns.keep, _holding, move=True),
    "release": Verb("Release", "Let go. It takes no turn.", turns.release, _holding, move=True),
    "submit": Verb("Submit", "The held fighter gives up.", turns.submit, _held, move=True),
}
