"""The flow of blocks into pages."""

from collections.abc import Iterable

from ringside.reports.typeset import Block, Printable

PageBlocks = list[tuple[float, Block]]  # each with its top
_SHRINKS = (1.0, 0.94, 0.88, 0.82, 0.76, 0.7, 0.6)
_FILLS = (1.0, 0.95, 1.05, 0.9, 1.1, 0.85, 1.16, 0.8)  # the nearest to life size first
_FULL_ENOUGH, _MOST_SPREAD, _MOST_FILLED = 0.85, 16, 8


def laid_out(part: Printable, width: float, height: float) -> tuple[list[PageBlocks], float]:
    """Its pages, and their scale."""
    if not (part.fills_pages or part.one_page):
        return paginate(part.blocks(width), height), 1
    tried, scales = [], _FILLS if part.fills_pages else _SHRINKS
    for scale in scales:
        pages = paginate(part.blocks(width / scale), height / scale)
        emptiest = min(_used(page) for page in pages) * scale / height
        tried.append((emptiest, scale, pages))
        if part.one_page and len(pages) == 1:
            break
        if part.fills_pages and (emptiest >= _FULL_ENOUGH or len(pages) > _MOST_FILLED):
            break
    _, scale, pages = max(tried, key=lambda each: each[0]) if part.fills_pages else tried[-1]
    return [_spread(page, height / scale) for page in pages], scale


def paginate(blocks: Iterable[Block], height: float) -> list[PageBlocks]:
    pages: list[PageBlocks] = [[]]
    used = 0.0
    together: list[Block] = []
    for block in blocks:
        together.append(block)
        if block.keep_with_next:
            continue
        if used and used + sum(each.height for each in together) > height:
            pages.append([])
            used = 0
            if head := together[0].head:
                together.insert(0, head)
        for each in together:
            pages[-1].append((used, each))
            used += each.height
        together = []
    return pages


def _used(page: PageBlocks) -> float:
    return sum(block.height for _, block in page)


def _spread(page: PageBlocks, height: float) -> PageBlocks:
    """With some of the spare room shared among its sections."""
    sections = sum(block.spreads for _, block in page[1:])
    gap = max(0, min(_MOST_SPREAD, (height - _used(page)) / max(1, sections)))
    spread, added = page[:1], 0.0
    for top, block in page[1:]:
        if block.spreads:
            added += gap
        spread.append((top + added, block))
    return spread
