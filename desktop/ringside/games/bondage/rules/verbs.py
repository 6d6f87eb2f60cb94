"""The commands of Bondage Battles."""

from ringside.engine.model.command import Verb, VerbKind, Visibility
from ringside.games.bondage.rules import bonds, planning
from ringside.games.bondage.rules.state import BONDS

VERBS = {
    "attack": Verb(
        "Attack",
        "Pick this round's target. The last pick rolls the round.",
        planning.attack,
        planning.pick_refusal,
        "[@Name]",
        kind=VerbKind.MOVE,
        target="opponent",
        visibility=Visibility.SECRET,
    ),
    "plan": Verb(
        "Plan",
        "Pick this round's target, and leave the reveal and the roll to the GM.",
        planning.pick,
        planning.pick_refusal,
        "[@Name]",
        kind=VerbKind.MOVE,
        target="opponent",
        visibility=Visibility.SECRET,
    ),
    "reveal": Verb("Reveal", "Lay the plan open.", planning.reveal, planning.reveal_refusal, kind=VerbKind.WAY_ON),
    "resolve": Verb("Round", "Roll the round as planned.", planning.roll, planning.plan_refusal, kind=VerbKind.WAY_ON),
    "restraint": Verb(
        "Restraint",
        "Record what a restraint is.",
        bonds.record,
        bonds.refusal,
        f"@Name {'|'.join(BONDS)} [NOTE]",
        bonds.tagged,
        phase="any",
        target="actor",
        words=None,
        own_keys=(bonds.ANYWAY[0],),
        prose_from=1,
        prose_fact="note",
        aside=True,
    ),
}
