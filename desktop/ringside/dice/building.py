"""Putting notation together a die at a time."""

from ringside.dice.notation import Expression, Term
from ringside.dice.pool import Pool

NOTHING = Expression((), 0)


def count(expression: Expression, sides: int) -> int:
    return sum(term.pool.dice for term in expression.terms if term.pool.sides == sides)


def with_die(expression: Expression, sides: int) -> Expression:
    """One die more, which is added to the total: it joins no term that is subtracted or drops dice."""
    for place, term in enumerate(expression.terms):
        if term == _plain(term.pool.dice, sides):
            return _replaced(expression, place, _plain(term.pool.dice + 1, sides))
    return _replaced(expression, len(expression.terms), _plain(1, sides))


def without_die(expression: Expression, sides: int) -> Expression:
    for place, term in reversed(list(enumerate(expression.terms))):
        if term.pool.sides == sides:
            left = term.pool.dice - 1
            fewer = [term._replace(pool=Pool(left, sides), keep=min(term.keep, left))] if left else []
            return _replaced(expression, place, *fewer)
    return expression


def _plain(dice: int, sides: int) -> Term:
    return Term(1, Pool(dice, sides), dice, False)


def _replaced(expression: Expression, place: int, *terms: Term) -> Expression:
    return expression._replace(terms=(*expression.terms[:place], *terms, *expression.terms[place + 1 :]))
