"""The commands of Bondage Battles."""

from ringside.engine.model.command import Verb, VerbKind, Visibility
from ringside.games.bondage.rules import bonds, rounds
from ringside.games.bondage.rules.state import BONDS

VERBS = {
    "attack": Verb(
        "Attack",
        "Pick this round's target. The last pick rolls the round.",
        rounds.pick,
        rounds.pick_refusal,
        "[@Name]",
        kind=VerbKind.MOVE,
        target="opponent",
        visibility=Visibility.SECRET,
    ),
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
        prose_from=1,
        prose_fact="note",
        aside=True,
    ),
}
