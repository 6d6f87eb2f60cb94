"""Whose choice it is, and their moves with the keys that make them."""

from functools import lru_cache

from ringside.control.table.menu import menu_at_table
from ringside.engine.model.display import Offer, Span
from ringside.engine.presentation.log import plain, spans_of
from ringside.ui import theme
from ringside.ui.scenes.picture import Frame, Picture, named
from ringside.ui.scenes.view import PublicView
from ringside.ui.stage.card_rows import Item, flow, text_width
from ringside.ui.stage.drawing.box import Box
from ringside.ui.stage.drawing.parts import Part, Plate, words
from ringside.ui.tray.drawing.lettering import SIZES, Style, line_height, type_size
from ringside.ui.widgets.basics import keys_shown
from ringside.ui.widgets.paint import CENTRE


def choice(view: PublicView, frame: Frame, box: Box) -> Picture:
    return question(*_question(view), frame, box)


def question(prompt: list[Span], offers: list[Offer], frame: Frame, box: Box) -> Picture:
    if not prompt:
        return Picture([], [])
    line, rest = box.take_top(48 * frame.unit, 6 * frame.unit)
    parts: list[Part] = [words(line, prompt, frame.style(34))]
    moves = tuple((keys_shown(offer.key).replace("Return", "Enter"), offer.title) for offer in offers)
    parts += _moves(moves, rest, type_size(24 * frame.unit), theme.TEXT)
    return Picture(parts, [plain(prompt), ", ".join(f"{key}: {title}" for key, title in moves)])


def _question(view: PublicView) -> tuple[list[Span], list[Offer]]:
    match = view.match
    if not (match.state.running or match.wait):
        return [], []
    if match.wait:
        due = [face for seat, face in view.faces.items() if any(each.seat == seat for each in match.wait.due)]
        return [Span("Waiting for "), *(named(due) or [Span("the GM")])], []
    menu = menu_at_table(match)
    return spans_of(menu.prompt, match.state), [offer for offer in menu.offers if not offer.reason]


@lru_cache(maxsize=32)
def _moves(moves: tuple[tuple[str, str], ...], box: Box, largest: int, theme_text: str) -> list[Part]:
    """Each move is a key and a title. The colour of text stands for the theme."""
    for size in reversed(SIZES[: SIZES.index(largest) + 1]):
        pitch = round(line_height(size) * 1.7)
        items, gap = [_move(key, title, size) for key, title in moves], size * 0.5
        rows = flow(items, [], box.width, gap)
        if len(rows) * pitch <= box.height:
            break
    # Rows of about one length look better than a full one and a stub.
    even_width = sum(item.width + gap for item in items) / max(len(rows), 1) + 6 * size
    if len(evened := flow(items, [], min(even_width, box.width), gap)) == len(rows):
        rows = evened
    parts: list[Part] = []
    for place, row in enumerate(rows):
        left = box.x + (box.width - _length(row)) / 2
        for x, item in row:
            parts += item.parts(
                Box(round(left + x), round(box.y + place * pitch), item.width, round(pitch - gap * 0.7))
            )
    return parts


def _length(row: list[tuple[float, Item]]) -> float:
    x, last = row[-1]
    return x + last.width


def _move(key: str, title: str, size: int) -> Item:
    title_style, key_style = Style(size, theme.TEXT), Style(size, theme.FOCUS, True, CENTRE)
    key_width = text_width(key, key_style) + size if key else size // 2

    def parts(box: Box) -> list[Part]:
        key_box, title_box = box.take_left(key_width)
        plate = Plate(box, theme.RAISED, size * 0.4)
        return [plate, words(key_box, key, key_style), words(title_box, title, title_style)]

    return Item(key_width + text_width(title, title_style) + round(size * 0.6), parts)
