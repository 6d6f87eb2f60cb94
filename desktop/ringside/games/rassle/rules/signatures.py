"""Which of an action's signature names a command uses: `!kick as=2`, or `as=0` for none."""

from msgspec.structs import replace

from ringside.engine.model.command import Command
from ringside.engine.model.state import seated
from ringside.engine.model.tagged import FOLLOW_UP, Tagged
from ringside.engine.model.text import whole_number
from ringside.errors import Malformed
from ringside.games.rassle.rules.moves import FOLLOW_UPS, TAGS
from ringside.games.rassle.rules.sheet import Sheet
from ringside.games.rassle.rules.state import Ring

KEY = "as"
PLAIN, FIRST = 0, 1


def named(command: Command, number: int) -> Command:
    return replace(command, pairs=(*command.pairs, (KEY, str(number))))


def every_naming(sheet: Sheet, command: Command) -> list[Command]:
    """The first name needs no saying."""
    return [command, *(named(command, number) for number in range(2, len(sheet.signatures(command.verb)) + 1))]


def number_in(sheet: Sheet, command: Command) -> int:
    text = dict(command.pairs).get(KEY)
    if text is None:
        return FIRST
    number, names = whole_number(text), sheet.signatures(command.verb)
    # A discreet export has the commands without the names.
    if number is None or number < PLAIN or (names and number > len(names)):
        raise Malformed(f"as= takes the number of a signature name, up to {len(names)}, or 0 for none.")
    return number


def tagged(ring: Ring, command: Command, title: str) -> Tagged | None:
    """A way out cannot be ruled out, but the name that a player gave it can."""
    sheet, verb = ring.fighters[seated(command.actor)].sheet, command.verb
    number = number_in(sheet, command)
    signature, description = sheet.signature(verb, number), "" if number == PLAIN else sheet.description(verb)
    if verb not in TAGS:
        return Tagged(signature or title, (), title, description, way_out=True) if signature or description else None
    if command.words == ("pleasure",):
        title = f"{title} for Pleasure"
        return Tagged(signature or title, (*TAGS[verb], "sexual"), title, description)
    if verb in FOLLOW_UPS and command.target != command.actor:
        return Tagged(signature or title, (*TAGS[verb], FOLLOW_UP), title, description)
    return Tagged(signature or title, TAGS[verb], title, description)


def alternatives(ring: Ring, command: Command) -> list[Command]:
    """For a command that names no name, should a limit stop the first."""
    if KEY in dict(command.pairs):
        return []
    others = every_naming(ring.fighters[seated(command.actor)].sheet, command)[1:]
    return others if command.verb in TAGS else [*others, named(command, PLAIN)]
