"""What one action can come to, in figures and in words."""

from msgspec import Struct

from ringside.engine.model.discretion import ours
from ringside.engine.model.text import listed, percent


class Odds(Struct, frozen=True):
    lands: float
    critical: float
    finishes: float  # its target
    backfires: float  # finishes its user
    target: dict[str, float]  # by the gauge's plain title, the mean change
    user: dict[str, float]
    over: str = ""  # what is unknown, and so averaged over
    if_it_lands: bool = False  # all but `lands` take it that it does
    by_card: bool = False  # they follow the picker's card, and so would give it away
    costly: bool = False  # it has no target, and harms its user
    house: bool = False  # the House's answers stand in for the GM's rulings

    @property
    def briefest(self) -> str:
        return self._marked(self._foremost())

    @property
    def brief(self) -> str:
        """The one line that a tile has room for."""
        parts = [percent(self.lands)] if self.over else []
        if self.costly:
            parts.append(f"costs you {_sizes(self.user)} on average")
        elif self.target or self.user:
            parts.append(f"{_sizes(self.target or self.user)} on average")
        if self.target and self.user:
            parts.append(f"costs you {_sizes(self.user)}")
        if self.finishes:
            parts.append(f"ends {percent(self.finishes)}")
        if self.backfires:
            parts.append(f"risk {percent(self.backfires)}")
        return self._marked(" · ".join(parts))

    @property
    def in_full(self) -> str:
        lines = [f"Lands {self.lands:.1%}, over {self.over}." if self.over else f"Lands {self.lands:.1%}."]
        if self.if_it_lands:
            lines.append("If it does:")
        for whose, means in (("Target", self.target), ("User", self.user)):
            if means:
                changes = listed(f"{mean:+.1f} {ours(title)}".replace("-", "−") for title, mean in means.items())
                lines.append(f"{whose}: {changes} on average.")
        chances = {"Critical": self.critical, "Finishes the target": self.finishes, "Finishes its user": self.backfires}
        lines += (f"{title}: {chance:.1%}." for title, chance in chances.items() if chance)
        if self.house:
            lines.append("House: these odds take every ruling to be Ringside's own answer.")
        return "\n".join(lines)

    def _foremost(self) -> str:
        if self.finishes and self.finishes >= self.backfires:
            return f"ends {percent(self.finishes)}"
        if self.backfires:
            return f"risk {percent(self.backfires)}"
        costs_more = self.target and sum(map(abs, self.user.values())) > sum(map(abs, self.target.values()))
        if self.costly or costs_more:
            return f"costs {_sizes(self.user)}"
        if self.if_it_lands:
            return percent(self.lands)
        return f"≈{_sizes(self.target or self.user)}" if self.target or self.user else ""

    def _marked(self, figures: str) -> str:
        return f"House {figures}" if self.house and figures else figures


def _sizes(means: dict[str, float]) -> str:
    return ", ".join(f"{abs(mean):.1f}" for mean in means.values())
