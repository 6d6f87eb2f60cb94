"""How much a dirty move does to a gauge: a number, dice, or for TOL, half of the most."""

from ringside.dice.notation import parse_pool
from ringside.dice.pool import Pool
from ringside.engine.model.fields import Field
from ringside.engine.model.text import fold, whole_number
from ringside.errors import Malformed

Amount = int | str  # 4, "1d6" or "half". A TOL that is lost has a minus before it
HALF = "half"
MOST, MOST_DICE = 99, 6
_USUAL_TOL = 48


class AmountField(Field, frozen=True, kw_only=True):
    of_tol: bool = False  # which can go either way

    def read(self, text: str) -> Amount:
        plain = fold(text).replace("−", "-").replace(" ", "")
        size = plain.removeprefix("-" if self.of_tol and plain.startswith("-") else "+")
        sign = "-" if plain.startswith("-") else ""
        if (number := whole_number(plain or "0")) is not None:
            if abs(number) <= MOST and (self.of_tol or number >= 0):
                return number
        elif size == HALF and self.of_tol:
            return sign + HALF
        elif (pool := _pool(size)) and pool.dice <= MOST_DICE and pool.dice * pool.sides <= MOST:
            return f"{sign}{pool}"
        dice = f"up to {MOST_DICE} dice that total {MOST} at most, like 1d6"
        raise self._wrong(text, f"a number up to {MOST}, half, or {dice}" if self.of_tol else f"0 to {MOST}, or {dice}")


def _pool(text: str) -> Pool | None:
    try:
        return parse_pool(text)
    except Malformed:
        return None


def is_negative(amount: Amount) -> bool:
    return str(amount).startswith("-")


def size_of(amount: Amount) -> str:
    return str(amount).removeprefix("-")


def pool_of(amount: Amount) -> Pool | None:
    return None if isinstance(amount, int) or size_of(amount) == HALF else parse_pool(size_of(amount))


def mean_of(amount: Amount) -> float:
    if isinstance(amount, int):
        return amount
    pool = pool_of(amount)
    size = pool.mean if pool else _USUAL_TOL / 2
    return -size if is_negative(amount) else size
