"""How a roll of dice notation lies in the tray."""

from ringside.dice.notation import Roll, Term
from ringside.engine.model.display import Span
from ringside.engine.model.text import figure
from ringside.ui.tray.throw import Group, Throw

_MOST_SPELLED_OUT = 8  # dice


def free_throw(roll: Roll, colour: str, detail: tuple[Span, ...]) -> Throw:
    groups = tuple(_group(term, own, colour) for term, own in zip(roll.expression.terms, roll.faces, strict=True))
    if len(groups) == 1:
        groups = (groups[0]._replace(label=""),)
    if str(roll.expression) == "1d2":
        return Throw(groups, ("Heads", "Tails")[roll.total - 1], detail)
    short = sum(map(len, roll.faces)) <= _MOST_SPELLED_OUT
    return Throw(groups, roll.expression.working(roll.faces) if short else figure(roll.total), detail)


def _group(term: Term, faces: tuple[int, ...], colour: str) -> Group:
    label = f"−{term}" if term.sign < 0 else str(term)
    if len(faces) != term.pool.dice:  # the table gave only the total
        return Group(label, colour, token=str(faces[0]))
    group = Group(label, colour, term.pool.sides, faces, dropped=term.dropped(faces))
    if (term.sign, term.pool.sides, term.keep) == (1, 20, 1) and (natural := term.kept(faces)[0]) in (1, 20):
        return group._replace(flourish="critical" if natural == 20 else "fumble")
    return group
