"""One match from two that were played apart. The longer history is taken; where they part, both are kept."""

from collections.abc import Sequence

from ringside.engine.match.match import Match
from ringside.engine.presentation.log import match_title
from ringside.errors import BadFile
from ringside.storage.files.folder import Folder, Merged, Notice
from ringside.storage.files.names import id_in
from ringside.storage.matches import histories
from ringside.storage.matches.match_file import encoded, parse_match
from ringside.storage.matches.saved_matches import SavedMatches, scrubbing


def merge_matches(folder: Folder, saved: SavedMatches, name: str, contents: Sequence[bytes]) -> Merged:
    """Whichever computer does this, the same history keeps the match's place and the same branch is made."""
    match, *others = (parse_match(content, folder.folder / name) for content in contents)
    for each in (match, *others):
        each.id = id_in(name)
    for other in (*others, *others):  # twice, so that the first has what the last brought
        histories.share_consent(match, other)
    for other in others:
        match = _one_of(folder, saved, match, other)
    saved.touched.add(name)
    return Merged(encoded(match), scrubbing(match.struck) if match.struck else None)


def following(saved: SavedMatches, at_table: Match) -> Match:
    """The open match as its file now has it. If the table's own history has become a branch, it is that branch."""
    match = saved.open(at_table.id)
    limits = match.limits
    histories.share_consent(match, at_table)
    ours, theirs = histories.keys_of(at_table), histories.keys_of(match)
    common = histories.in_common(ours, theirs)
    if common < min(len(ours), len(theirs)):
        branch_id = histories.branch_id(match.id, ours, common)
        if saved.exists(branch_id):
            match = saved.open(branch_id)
            limits = match.limits
            histories.share_consent(match, at_table)
    if match.limits != limits:
        saved.save(match)
    return match


def _one_of(folder: Folder, saved: SavedMatches, one: Match, other: Match) -> Match:
    keys = {one: histories.keys_of(one), other: histories.keys_of(other)}
    common = histories.in_common(keys[one], keys[other])
    if common == min(map(len, keys.values())):
        longer, shorter = sorted((one, other), key=_length, reverse=True)
        histories.carry_over(shorter, longer, common)
        return longer
    main, branch = sorted((one, other), key=lambda each: (not each.state.over, repr(keys[each][common])))
    histories.carry_over(branch, main, common)
    histories.make_branch(branch, histories.branch_id(main.id, keys[branch], common))
    _keep_branch(folder, saved, branch)
    return main


def _length(match: Match) -> tuple[int, bool, int]:
    return match.history.cursor, match.pending is not None, len(match.history.steps)


def _keep_branch(folder: Folder, saved: SavedMatches, branch: Match) -> None:
    try:
        known = saved.open(branch.id)
    except BadFile:
        saved.save(branch)
        text = (
            f"{match_title(branch.state)} was played on in two places, and went two ways. Both are under Matches: one "
            "counts, and the other is an exhibition."
        )
        folder.notices.append(Notice(text))
        return
    before = encoded(known)
    histories.share_consent(known, branch)
    branch.billing = known.billing
    longer = _one_of(folder, saved, known, branch)
    if encoded(longer) != before:
        saved.save(longer)
