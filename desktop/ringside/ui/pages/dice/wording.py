"""Chances and verdicts in plain words."""

from collections.abc import Sequence

from ringside.dice.fairness import FEWEST, Finding, Verdict
from ringside.engine.model.text import counted


def die_name(sides: int) -> str:
    return "coin" if sides == 2 else f"d{sides}"


def percent(part: int, whole: int) -> str:
    """Never rounded to impossible or to certain."""
    if part in (0, whole):
        return f"{part // whole:.0%}"
    if part * 10_000 < whole:
        return "<0.01%"
    if (whole - part) * 1000 < whole:
        return ">99.9%"
    return f"{part / whole:.{2 if part * 100 < whole else 1}%}"


def one_in(chance: float) -> str:
    return "under 1 in a million" if chance < 1e-6 else f"about 1 in {float(f'{1 / chance:.2g}'):,.0f}"


def verdict(finding: Finding, rolls: int) -> tuple[str, str]:
    """What is made of one die, and why."""
    luck = f"Odds on a fair die: {one_in(finding.chance)}"
    match finding.verdict:
        case Verdict.TOO_FEW:
            return "Too few to tell", f"{counted(FEWEST - rolls, 'more roll')} needed"
        case Verdict.STREAK:
            return f"{finding.way.capitalize()}, but within luck", luck
        case Verdict.UNUSUAL:
            return f"Unusually {finding.way}", luck
    return "Nothing unusual", "Fair dice often look like this"


def overall(findings: Sequence[Finding], sources: Sequence[str]) -> tuple[str, str]:
    """What is made of all the dice on view, given whether each is the app's or the table's."""
    verdicts = [finding.verdict for finding in findings]
    odd = {source for each, source in zip(verdicts, sources, strict=True) if each is Verdict.UNUSUAL}
    if not verdicts:
        return "No dice yet", "Faces are counted here as they are rolled."
    if odd:
        advice = {
            "table": "For table dice, try another die, and check that good and bad rolls alike are typed as faces.",
            "app": "App dice have one source for everyone, so suspect chance, or rolls that were undone.",
        }
        return f"{counted(verdicts.count(Verdict.UNUSUAL), 'die looks', 'dice look')} unusual", " ".join(
            ["Fair dice stray this far in at most about 1 look in 100.", *(advice[each] for each in sorted(odd))]
        )
    if set(verdicts) == {Verdict.TOO_FEW}:
        return (
            "Too few rolls to tell",
            f"A die needs {FEWEST} rolls for any verdict, and hundreds to show a slight bias.",
        )
    if Verdict.STREAK in verdicts:
        return "Streaks, but no sign of a curse", "Among several dice, some run hot or cold by chance alone."
    return "No sign of a curse", "These rolls are what fair dice give. A slight bias would take hundreds more to show."
