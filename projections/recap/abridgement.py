"""The fitting of a chapter's story and its “Changed” into a number of words."""

from dataclasses import replace

from projections.recap.cast import is_called
from projections.recap.changed import News, changed
from projections.recap.choice import Selection
from projections.recap.english import length_of
from projections.recap.lines import line_of
from projections.recap.material import Material, material_of
from projections.recap.mentions import call_names, foe_words, name_words
from projections.recap.model import Sentence
from projections.recap.writer import RecapWriter

BRIEF, LEAST, MOST = 100, 130, 395  # words; a standard chapter is between the last two
_SHARE = 0.45  # of the words that were written


def material_about(writer: RecapWriter, about: str | None) -> list[Material]:
    """All of it, or else the own beats of a character or a foe and the sentences that name them."""
    view, last = writer.view, writer.events[-1].seq
    foes = {one.id: one.name for one in view.state.npcs.values() if 0 < one.met <= last}
    cast = call_names(view)
    called = foe_words(view.names(foes.values()).values(), cast)
    materials = material_of(writer.beats, cast.names, called)
    if about is None:
        return materials
    name = " ".join(name_words(view, about)) if about in foes else writer.who(about)
    theirs = []
    for one in materials:
        if about not in one.beat.concerns:
            one.excerpts = [
                excerpt
                for excerpt in one.excerpts
                if any(is_called(name, word) for word in excerpt.names)
            ]
            one.beat.weight, one.beat.always = 0, False
        if about in one.beat.concerns or one.excerpts:
            theirs.append(one)
    return theirs


def standard_length(materials: list[Material]) -> int:
    written = sum(
        max(one.length, length_of(one.beat.told + (one.beat.after or "")))
        for one in materials
        if one.beat.weight or one.length
    )
    return max(LEAST, min(MOST, int(_SHARE * written)))


def abridge(
    writer: RecapWriter, materials: list[Material], news: list[News], limit: int, around: int
) -> list[Sentence]:
    """Mark what is told, and give the “Changed” that goes with it.

    `around` is how much of the limit the title, the opening and “Still open” take.
    """
    wanted = [one for one in materials if not one.beat.omitted]
    choice = Selection(limit - around)
    for one in wanted:
        if one.beat.always or one.beat.pinned or one.beat.rewording:
            choice.insist(one)

    def rest(news: list[News], words: int) -> list[Sentence]:
        # A roll's line doesn't say what it did to a sheet.
        told = {one.beat.seq for one in wanted if one.told and one.beat.after is None}
        return changed(writer, news, told, words - 1)

    pressing = [one for one in news if not one.routine]
    share = min(choice.left, limit // 8 + 12 * (limit > BRIEF))
    room = length_under_a_heading(rest(pressing, share))
    choice.left -= room
    choice.fill(wanted)
    return rest(news, room + choice.left)


def lines_left_out(untold: list[Material]) -> list[Sentence]:
    """Each as it would be told if it were pinned."""
    lines = {}
    for one in untold:
        Selection(0).insist(copy := replace(one))
        if copy.told or copy.chosen:
            lines[one.beat.seq] = line_of(copy)
    return list(lines.values())


def length_under_a_heading(sentences: list[Sentence]) -> int:
    return sum(length_of(one.text) for one in sentences) + 2 * bool(sentences)
