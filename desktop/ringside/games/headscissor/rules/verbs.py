"""Headscissor's commands, and why each may be refused."""

from ringside.engine.model.command import Command, Verb, VerbKind, Visibility
from ringside.engine.model.discretion import ours
from ringside.engine.model.state import seated
from ringside.engine.model.tagged import Tagged
from ringside.games.headscissor.rules import turns
from ringside.games.headscissor.rules.dirty_moves import OFFICIAL
from ringside.games.headscissor.rules.moves import SEXUAL, move_of, pick_of, suits, tagged
from ringside.games.headscissor.rules.sheet import CUSTOM_SLOTS, DIRTY, POWERS, SLOTS
from ringside.games.headscissor.rules.state import Mat

_NOT_SEXUAL = "This match has no sexual moves."


def _open_turn(mat: Mat, command: Command) -> str | None:
    actor = mat.fighters[seated(command.actor)]
    if mat.hold:
        return f"{mat.fighters[mat.hold.holder].name} must keep or release the hold."
    if mat.offer is not None:
        return f"{mat.fighters[mat.offer].name} must use a special or pass."
    if command.verb in ("sexual", "calm") and not mat.options.sexual:
        return ours(_NOT_SEXUAL)
    if command.verb == "draw":
        return f"{actor.name} has already drawn." if actor.card else None
    if pick_of(command) not in actor.sheet.picks:
        return f"{ours(DIRTY.get(command.verb, 'That move'))} is not on {actor.name}'s sheet."
    return _unsuited(mat, command)


def _unsuited(mat: Mat, command: Command) -> str | None:
    actor = mat.fighters[seated(command.actor)]
    move = move_of(pick_of(command), actor.sheet, mat.options)
    return None if suits(move, actor.sheet, mat.other(actor).sheet) else f"{move.name} needs a feature that is missing."


def _tagged(mat: Mat, command: Command) -> Tagged | None:
    sheet = mat.fighters[seated(command.actor)].sheet
    if command.verb not in ("keep", "tease"):
        return tagged(move_of(pick_of(command), sheet, mat.options), sheet)
    hold = tagged(move_of(mat.hold.move, mat.fighters[mat.hold.holder].sheet, mat.options), sheet) if mat.hold else None
    return (
        hold
        if command.verb == "keep"
        else Tagged("Tease", (*SEXUAL, "teasing", *((hold.name, *hold.tags) if hold else ())))
    )


def _on_offer(mat: Mat, command: Command) -> str | None:
    if mat.offer != command.actor:
        return "A special needs suit advantage, and an opponent under half HP."
    if command.verb != "sexspecial":
        return None
    return _unsuited(mat, command) if mat.options.sexual else ours(_NOT_SEXUAL)


def _holding(mat: Mat, command: Command) -> str | None:
    actor = mat.fighters[seated(command.actor)]
    if not mat.hold or mat.hold.holder != actor.seat:
        return f"{actor.name} has no hold."
    if command.verb != "tease":
        return None
    if move_of(mat.hold.move, actor.sheet, mat.options).kind != "choke":
        return "Only in a choke."
    return None if mat.options.sexual else ours(_NOT_SEXUAL)


def _held(mat: Mat, command: Command) -> str | None:
    return (
        None
        if mat.hold and mat.hold.holder != command.actor
        else f"{mat.fighters[seated(command.actor)].name} is not held."
    )


def _pick(title: str, help: str, words: tuple[str, ...] = ()) -> Verb:
    return Verb(
        title,
        help,
        turns.pick,
        _open_turn,
        "|".join(words),
        _tagged,
        kind=VerbKind.MOVE,
        words=words,
        needs_word=bool(words),
        visibility=Visibility.SECRET,
    )


def _offered(title: str, help: str) -> Verb:
    return Verb(title, help, turns.answer_offer, _on_offer, tagged=_tagged, kind=VerbKind.MOVE)


def _kept(title: str, help: str) -> Verb:
    return Verb(title, help, turns.keep, _holding, tagged=_tagged, kind=VerbKind.MOVE)


VERBS = {
    "draw": Verb(
        "Draw", "Draw this turn's card.", turns.draw, _open_turn, kind=VerbKind.PASSING, visibility=Visibility.SECRET
    ),
    "strike": _pick("Strike", "Pick the strike of this power.", POWERS),
    "grapple": _pick("Grapple", "Pick the grapple of this power. A submission or choke starts a hold.", POWERS),
    "sexual": _pick("Sexual move", "Pick a sexual move. It starts a hold that lowers TOL each turn.", SLOTS),
    "calm": _pick("Calm", "If it lands, restores 1d12 TOL."),
    **{verb: _pick(move.name, move.description) for verb, move in OFFICIAL.items()},
    "dirty": _pick("Dirty move", "Pick a custom dirty move from the sheet.", CUSTOM_SLOTS),
    "special": _offered("Special", "Use the special that is on offer."),
    "sexspecial": _offered("Sexual special", "Use the sexual special, for up to six turns."),
    "pass": Verb("Pass", "Decline the special, and play the picks.", turns.answer_offer, _on_offer, kind=VerbKind.MOVE),
    "keep": _kept("Keep", "Keep the hold for another turn."),
    "tease": _kept("Tease", "In a choke: lower TOL, at the price of an easier escape."),
    "release": Verb("Release", "Let go. It takes no turn.", turns.release, _holding, kind=VerbKind.MOVE),
    "submit": Verb("Submit", "The held fighter gives up.", turns.submit, _held, kind=VerbKind.MOVE),
}
