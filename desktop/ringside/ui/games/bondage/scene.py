"""Bondage Battles on the player screen: the two teams, and an arrow for each attack once the plan is public."""

from math import copysign

from msgspec.structs import replace

from ringside.control.view import View
from ringside.engine.model.display import Chip, Phrase, Span, Tone
from ringside.engine.model.state import seated
from ringside.engine.model.text import signed
from ringside.engine.presentation.log import plain, spans_of
from ringside.engine.presentation.wording import seats
from ringside.games.bondage.presentation.plans import next_to_pick, secret_plans
from ringside.games.bondage.presentation.wording import POSITIONS
from ringside.games.bondage.rules.events import DuelEvent
from ringside.games.bondage.rules.results import Plan, attackers, modifiers
from ringside.games.bondage.rules.state import FACE_DOWN, Duel
from ringside.ui import theme
from ringside.ui.scenes.choice import choice, question
from ringside.ui.scenes.picture import Frame, Picture, named, readings
from ringside.ui.scenes.play import cards, chances
from ringside.ui.scenes.view import PublicView
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.figures import arrow
from ringside.ui.stage.drawing.parts import Part, words
from ringside.ui.stage.faces import Face, sides


def scene(view: PublicView, frame: Frame) -> Picture:
    duel = view.match.state
    assert isinstance(duel, Duel)
    if view.rolling or (_attacks_told(view) and not _is_planning(duel)):
        return _round_played(view, frame, duel)
    return _plan(view, frame, duel)


def _is_planning(duel: Duel) -> bool:
    return any(fighter.pick is not None for fighter in duel.standing)


def _attacks_told(view: PublicView) -> Plan:
    events = (told.entry.event for told in view.told)
    return {seated(event.who): seated(event.target) for event in events if event.kind == DuelEvent.ATTACK}


def _public_plan(view: PublicView, duel: Duel) -> Plan:
    """Empty for as long as any pick is secret or still to make."""
    for told in view.told:
        if view.match.wait and told.entry.event.kind == DuelEvent.PLAN and isinstance(told.after, Duel):
            duel = told.after
    plan = duel.plan()
    return plan if len(plan) == len(duel.standing) and FACE_DOWN not in plan.values() else {}


def _round_played(view: PublicView, frame: Frame, duel: Duel) -> Picture:
    unit = frame.unit
    foot, above = frame.inner.take_bottom(104 * unit, 14 * unit)
    tray, top = above.take_bottom(320 * unit, 44 * unit)
    places = _places(duel, top, 16 * unit)
    plan = _public_plan(view, duel) if view.rolling else _attacks_told(view)
    asked = _who_is_awaited(view, frame, foot)
    faces = _with_positions(view, duel, plan) if view.rolling else view.faces
    parts = _cards(faces, places) + _arrows(duel, plan, places, unit) + asked.parts + chances(view, frame)
    return Picture(parts, readings(list(view.faces.values())) + asked.spoken, tray)


def _plan(view: PublicView, frame: Frame, duel: Duel) -> Picture:
    unit, plan = frame.unit, _public_plan(view, duel)
    title, rest = frame.inner.take_top(110 * unit, 30 * unit)
    foot, middle = rest.take_bottom(156 * unit, 36 * unit)
    places = _places(duel, middle, 90 * unit)
    faces = _with_positions(view, duel, plan)
    heading = f"Round {duel.round}: the plan" if plan else f"Round {duel.round}: choose your targets"
    parts = [words(title, heading, frame.style(62, bold=True)), *_cards(faces, places)]
    parts += _arrows(duel, plan, places, unit) + chances(view, frame)
    if plan:
        said = _sentence(duel, plan)
        asked = Picture([words(foot, said, frame.style(50))], [plain(said)])
    else:
        asked = _who_is_awaited(view, frame, foot)
    attacks = [f"{duel.fighters[seat].name} attacks {duel.fighters[target].name}" for seat, target in plan.items()]
    return Picture(parts + asked.parts, [heading, *readings(list(faces.values())), *attacks, *asked.spoken])


def _who_is_awaited(view: PublicView, frame: Frame, box: Box) -> Picture:
    duel = view.match.state
    if view.rolling:
        return Picture([], [])
    if view.match.wait or not duel.running or not isinstance(duel, Duel):
        return choice(view, frame, box)
    if not (pickers := next_to_pick(duel)):
        return question([Span("Everyone has a target")], [], frame, box)
    prompt = [*named(view.faces[each.seat] for each in pickers), Span(" to choose")]
    return question(prompt, secret_plans(duel, pickers) if view.secret_picks else [], frame, box)


def _cards(faces: dict[int, Face], places: dict[int, Box]) -> list[Part]:
    """Everyone acts at once, and the bar's marks show where the next restraint goes on."""
    plainer = {
        seat: face._replace(role="", pips=tuple(pips for pips in face.pips if pips.lasting))
        for seat, face in faces.items()
    }
    return cards(plainer, places, ringed=True)


def _places(duel: Duel, box: Box, gap: float) -> dict[int, Box]:
    places: dict[int, Box] = {}
    for team, side in zip(sides(duel), box.columns(2, box.width * 0.2), strict=True):
        tallest = side.centred(side.width, min(side.height, side.width * 0.62 * len(team)))
        places.update(zip(team, tallest.rows(len(team), gap), strict=True))
    return places


def _with_positions(view: PublicView, duel: Duel, plan: Plan) -> dict[int, Face]:
    return {seat: _with_position(view.match, face, duel, plan, seat) for seat, face in view.faces.items()}


def _with_position(match: View, face: Face, duel: Duel, plan: Plan, seat: int) -> Face:
    """The arrows say who attacks whom, so the card says what that does to the roll."""
    if seat not in plan:
        return face
    position = modifiers(plan, duel.fighters[seat]).position
    tones: dict[int, Tone] = {0: "good", 1: "plain", 2: "bad"}
    chip = Chip(f"{POSITIONS[position].capitalize()}: {signed(position)}", tones[attackers(plan, seat)])
    card = match.game.presentation.card_at(match.history, replace(duel.fighters[seat], pick=None))
    return face._replace(role="", chips=(chip, *card.chips))


def _arrows(duel: Duel, plan: Plan, places: dict[int, Box], unit: float) -> list[Part]:
    parts: list[Part] = []
    middle = sum(place.middle.imag for place in places.values()) / len(places)
    for seat, target in plan.items():
        if seat not in places or target not in places:  # one of them has left since
            continue
        origin, goal = places[seat], places[target]
        # Each arrow has its own spot on both cards, so that no two meet at an end.
        start = origin.middle.imag + _lane(origin, goal, middle, leaving=True) * origin.height
        end = goal.middle.imag + _lane(goal, origin, middle, leaving=False) * goal.height
        if origin.x < goal.x:
            ends = complex(origin.right + 24 * unit, start), complex(goal.x - 14 * unit, end)
        else:
            ends = complex(origin.x - 24 * unit, start), complex(goal.right + 14 * unit, end)
        parts.append(arrow(*ends, theme.legible(duel.fighters[seat].colour, theme.WINDOW), 14 * unit))
    return parts


def _lane(own: Box, other: Box, middle: float, leaving: bool) -> float:
    """How far from a card's middle an arrow meets it, as a share of its height."""
    rightward = (own.x < other.x) == leaving
    lane = -0.12 if rightward else 0.12
    drop, off_middle = other.middle.imag - own.middle.imag, own.middle.imag - middle
    if abs(drop) > 1:
        return lane + copysign(0.33, drop)
    return lane + copysign(0.16, off_middle) if abs(off_middle) > 1 else lane


def _sentence(duel: Duel, plan: Plan) -> list[Span]:
    sentences = []
    for target in dict.fromkeys(plan.values()):
        if attackers(plan, target) > 1:
            pair = [seat for seat in plan if plan[seat] == target]
            sentences.append(f"{seats(pair)} go for {seats([target])}.")
    return spans_of(Phrase(" ".join([*sentences, "Roll your d10s."])), duel)
