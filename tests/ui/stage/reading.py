"""Judging the words in a picture made of parts."""

from itertools import combinations

from ringside.engine.presentation.log import plain
from ringside.ui.stage.drawing.parts import Arriving, Words


def words_in(parts):
    found = []
    for part in parts:
        if isinstance(part, Arriving):
            found += words_in(part.parts)
        elif isinstance(part, Words) and plain(part.spans):
            found.append(part)
    return found


def texts(parts):
    return [plain(part.spans) for part in words_in(parts)]


def faults(parts, widget):
    """Words that are cut, that leave their box or the widget, or that lie on others."""
    words, whole = words_in(parts), widget.rect().toRectF().adjusted(-1, -1, 1, 1)
    found = [("cut", plain(each.spans)) for each in words if each.lettering.cut]
    found += [("too high", plain(each.spans)) for each in words if each.lettering.height > each.box.height + 2]
    found += [("outside", plain(each.spans)) for each in words if not whole.contains(each.box.rect)]
    for one, other in combinations(words, 2):
        if one.box.inset(1, 1).rect.intersects(other.box.inset(1, 1).rect):
            found.append(("overlap", plain(one.spans), plain(other.spans)))
    return found
