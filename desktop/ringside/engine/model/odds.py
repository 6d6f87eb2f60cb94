"""What one action can come to, in figures and in words."""

from msgspec import Struct

from ringside.engine.model.text import listed, percent


class Odds(Struct, frozen=True):
    lands: float
    critical: float
    finishes: float  # its target
    backfires: float  # finishes its user
    target: dict[str, float]  # by gauge, the mean change
    user: dict[str, float]
    if_it_lands: bool = False  # all but `lands` take it that it does

    @property
    def briefest(self) -> str:
        if self.finishes or self.backfires:
            return (
                f"ends {percent(self.finishes)}"
                if self.finishes >= self.backfires
                else f"risk {percent(self.backfires)}"
            )
        if self.target and sum(map(abs, self.user.values())) > sum(map(abs, self.target.values())):
            return f"own {_sizes(self.user)}"
        return (
            percent(self.lands)
            if self.if_it_lands
            else "≈" * bool(self.target or self.user) + _sizes(self.target or self.user)
        )

    @property
    def brief(self) -> str:
        """The one line that a tile has room for."""
        parts = [percent(self.lands)] * self.if_it_lands
        parts += [f"avg {_sizes(self.target or self.user)}"] * bool(self.target or self.user)
        parts += [f"own {_sizes(self.user)}"] * bool(self.target and self.user)
        parts += [f"ends {percent(self.finishes)}"] * (self.finishes > 0) + [f"risk {percent(self.backfires)}"] * (
            self.backfires > 0
        )
        return " · ".join(parts)

    @property
    def in_full(self) -> str:
        lines = [
            f"Lands {self.lands:.1%}"
            + (", over all cards and all the opponent's moves. If it does:" if self.if_it_lands else ".")
        ]
        for whose, means in (("Target", self.target), ("User", self.user)):
            changes = listed(f"{mean:+.1f} {title}".replace("-", "−") for title, mean in means.items())
            lines += [f"{whose}: {changes} on average."] * bool(means)
        chances = {"Critical": self.critical, "Finishes the target": self.finishes, "Finishes its user": self.backfires}
        return "\n".join(lines + [f"{title}: {chance:.1%}." for title, chance in chances.items() if chance])


def _sizes(means: dict[str, float]) -> str:
    return ", ".join(f"{abs(mean):.1f}" for mean in means.values())
