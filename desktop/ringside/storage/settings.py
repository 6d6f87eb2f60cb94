"""The settings, and the GM's sets of house rules."""

from typing import Annotated, Literal

from msgspec import Meta

from ringside.storage.files.documents import Document

SETTINGS, PRESETS = "settings.json", "presets.json"


class Settings(Document, tag="ringside-settings"):
    adults_told: bool = False
    open_matches: list[str] = []  # the one on the table first
    dice_speed: Annotated[float, Meta(ge=0, le=10)] = 1.0
    secret_picks: bool = True
    theme: Literal["system", "dark", "light", "contrast"] = "system"
    text_size: Annotated[int, Meta(ge=80, le=200)] = 100  # per cent
    discreet: bool = False
    odds: bool = True
    odds_for_players: bool = False
    sparring_level: Literal["easy", "fair", "strong"] = "strong"
    chat: Literal["plain", "discord", "fchat"] = "plain"
    chat_speakers: dict[str, Literal["bot", "gm", "spectator"]] = {}  # by a checksum of the name
    safewords: list[str] = []  # that pause a match when a chat says them, beside the usual ones
    geometry: bytes = b""  # the window's, as Qt writes it. It is saved apart, on this computer alone


class Presets(Document, tag="ringside-presets"):
    games: dict[str, dict[str, dict[str, str]]] = {}  # by game and name, the keys of `!match`
