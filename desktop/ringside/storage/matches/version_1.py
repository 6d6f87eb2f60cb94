"""The JSON of a version 1 match, changed to what version 2 has."""

import re
from typing import Any

from ringside.engine.model.syntax import Line, spell

Json = dict[str, Any]


def without_chances(old: Json) -> Json:
    """Its chances of winning came from weak tactics. They are dropped, and worked out again when wanted."""
    for holder in (old, *old.get("amended", ()), *old.get("unamended", ())):
        for step in holder.get("steps", ()):
            step.pop("chances", None)
    return old


def with_plan_pending(old: Json) -> Json:
    """The picks of a Bondage Battles plan were a draft. They become commands, which are played on opening."""
    draft = old.get("draft", {})
    picks = {key: target for key, target in draft.items() if re.fullmatch(r"pick \d+", key)}
    if not picks and "revealed" not in draft:
        return old
    upgraded = old | {"draft": {key: text for key, text in draft.items() if key not in (*picks, "revealed")}}
    if not old.get("pending"):  # or else they have been sent already
        names = _names_by_seat(old["steps"][: int(old["cursor"])])
        pairs = ((names.get(key.split()[1]), names.get(str(target))) for key, target in picks.items())
        lines = [spell(Line("plan", actor=actor, target=target)) for actor, target in pairs if actor and target]
        if "revealed" in draft:
            lines.append("!reveal")
        upgraded["pending"] = {"lines": lines}
    return upgraded


def _names_by_seat(steps: list[Json]) -> dict[str, str]:
    names = {}
    for event in (event for step in steps for event in step.get("events", ())):
        for path, value in event.get("changes", {}).items():
            if path.isdigit():
                names[path] = value["name"]
            elif path.endswith(".name"):
                names[path.removesuffix(".name")] = value
    return names
