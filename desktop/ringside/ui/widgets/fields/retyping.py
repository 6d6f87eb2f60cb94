"""Carrying what is typed in a page's boxes over to the same page built again."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from ringside.engine.model.discretion import ours
from ringside.games import discreetly

Typed = dict[tuple[str, int], str]  # by a box's name, and its place among those of that name


def typing_in(page: QWidget) -> Typed:
    return {key: text for key, box in _boxes(page) if (text := _text(box))}


def retype_in(page: QWidget, typed: Typed) -> None:
    for key, box in _boxes(page):
        if key not in typed or _text(box) == typed[key]:
            continue
        box.selectAll()
        if isinstance(box, QLineEdit):
            box.insert(typed[key])  # as typing does, so that whatever follows the box hears of it
        else:
            box.insertPlainText(typed[key])


def _boxes(page: QWidget) -> Iterator[tuple[tuple[str, int], QLineEdit | QPlainTextEdit]]:
    seen: Counter[str] = Counter()
    for box in page.findChildren(QWidget):
        if isinstance(box, QLineEdit | QPlainTextEdit) and not box.isReadOnly():
            with discreetly(True):  # the same name in either wording
                name = ours(box.accessibleName())
            yield (name, seen[name]), box
            seen[name] += 1


def _text(box: QLineEdit | QPlainTextEdit) -> str:
    return box.text() if isinstance(box, QLineEdit) else box.toPlainText()
