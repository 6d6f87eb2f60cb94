"""A played match written out as the chat that it might have been, in each client's form."""

from random import Random

from ringside.engine.commands.common_verbs import verbs_of
from ringside.engine.model.syntax import parse, spell_pairs

CLIENTS = ("chatfighters", "fchat", "club", "discord", "exporter")
PROSE = (
    "{me} circles to the left, keeping the ropes at a distance.",
    "The crowd falls quiet as {me} studies {you}, looking for the smallest opening.",
    "{me} shakes out one arm and grins. “Is that all you brought, {you}?”",
    "A bead of sweat runs down; {me} ignores it and comes forward again.",
    "{me} feints high, drops a shoulder, and waits to see whether {you} will bite.",
    "For a moment nothing moves but the referee's shadow. Then {me} goes.",
    "{me} has been here before, and knows that the next minute will decide the night.",
    "The boards creak. {me} plants a heel and turns, all weight and patience.",
)
_SITE_NAMES = {"hpescape": "escape", "hpreverse": "reverse", "recover": "heal", "grab": "hold"}
_DAYS = ("Today at {}", "Yesterday at {}", "heute um {} Uhr", "03/01/2027 {}", "今日 {}", "{}")


class Log:
    def __init__(self, client, source):
        self.client, self.source, self.messages, self.minute = client, source, [], 19 * 60

    @property
    def clock(self):
        self.minute += self.source.random() < 0.4
        return f"{self.minute // 60 % 24}:{self.minute % 60:02}"

    def say(self, name, text):
        handle = name.lower().replace(" ", "_")
        badge = self.source.choice(("", "", "\nOP\n"))
        day = self.source.choice(_DAYS)
        self.messages.append(
            {
                "chatfighters": f"{name}: {text}",
                "club": f"{name}: {text}",
                "fchat": f"[{self.clock}] {name}: {text}",
                "discord": f"{name}{badge} — {day.format(self.clock)}\n{text}",
                "exporter": f"[1/3/2027 {self.clock}] {handle}\n{text}\n",
            }[self.client]
        )

    def roll(self, name, dice, faces, total):
        if self.client == "fchat":
            self.messages.append(f"[{self.clock}] [user]{name}[/user] rolls {dice}: [b]{total}[/b]")
        elif self.client == "club":
            listed = f"{','.join(map(str, faces))} = " if len(faces) > 1 else ""
            self.messages.append(f"({name} rolls {dice.upper()}. The result is: {listed}{total}.)")
        else:
            self.say(name, f"!dice {dice}")
            self.say(name, f"Roll the dice... {_glyphs(dice, faces, total)}")


def _glyphs(dice, faces, total):
    count, sides = map(int, dice.split("d"))
    faces = faces or [total // count + (place < total % count) for place in range(count)]
    shown = " + ".join(f"{'⚀⚁⚂⚃⚄⚅'[face - 1] if sides == 6 else '☒'} {face}" for face in faces)
    return f"{shown} = {total}" if count > 1 else shown


def set_up(script):
    return script[: script.index("!start")] + "!start\n"


def messages_of(match, client, seed=0, fouls=True):
    """From the start on. Fouls and a spectator are mixed in, and none of them should count."""
    source, history, verbs = Random(seed), match.history, verbs_of(match.game)
    log = Log(client, source)
    for step, before in zip(history.played, history.states, strict=False):
        if not before.round or step.verb == "dice":
            continue
        if step.verb == "xcard":
            log.say(before.fighters[0].name, "!xcard")
            continue
        actor = before.fighters[step.actor]
        other = next(each for each in before.fighters if each.side != actor.side)
        if source.random() < 0.5 and not verbs[step.verb].passing:
            log.say(actor.name, source.choice(PROSE).format(me=actor.name, you=other.name))
        if fouls and source.random() < 0.1:
            log.say("Zed", source.choice(("what a match", "just !end it", f"try !{step.verb} @{other.name}")))
        if fouls and source.random() < 0.1 and (foul := _foul(match.game.info.key, before, actor, other)):
            log.say(*foul)
        _move(log, step, before)
    return log.messages


def _foul(game, state, actor, other):
    if game == "rassle" and state.turn == actor.seat and actor.actions and other.standing:
        return other.name, f"!kick @{actor.name} chance=1 damage=9"
    if game == "bondage":
        return actor.name, f"!attack @{actor.name} attack=10"
    return (actor.name, "!special") if game == "headscissor" and state.offer is None else None


def _move(log, step, before):
    line, name = parse(step.line), before.fighters[step.actor].name
    words = "".join(f" {word}" for word in line.words)
    target = f" @{line.target}" if line.target else ""
    own = [roll for roll in step.rolls if roll.seat == step.actor]
    if log.client in ("discord", "exporter"):
        log.say(name, f"**!{line.verb}**{words}{target}{spell_pairs((roll.label, roll.text) for roll in own)}")
        for roll in step.rolls:
            if roll.seat != step.actor:
                log.say(before.fighters[roll.seat].name, f"!dice {roll.label}={roll.text}")
    elif log.client == "chatfighters" and "chance" in [request.label for request in step.rolls] + _sure(line.verb):
        log.say(name, f"!{_SITE_NAMES.get(line.verb, line.verb)}{words}{target}\n{_reply(line.verb, own)}")
    else:
        cards = spell_pairs((roll.label, roll.text) for roll in own if roll.kind == "card")
        log.say(name, f"!{line.verb}{words}{target}{cards}")
        for roll in step.rolls:
            if roll.kind != "card":
                total = roll.value or (1 if roll.hit else 100)
                log.roll(before.fighters[roll.seat].name, roll.dice, roll.faces, total)


def _sure(verb):
    return ["chance"] if verb in ("damage", "arouse", "recover", "rough", "sex") else []


def _reply(verb, rolls):
    dice = [_glyphs(roll.dice, roll.faces, roll.value) for roll in rolls if roll.label != "chance"]
    if dice:
        return f"My {verb} connected and did {' and '.join(dice)} damage."
    if verb in ("hpescape", "hpstand", "hpreverse"):
        return "I manage to break free." if rolls[0].hit else "I struggle but fail to free myself."
    return "You manage to break free of my hold." if verb == "grab" else f"My {verb} missed"
