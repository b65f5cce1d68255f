"""The wording of what was chosen from a beat, with every cut marked."""

from itertools import groupby

from projections.prose import unspoiled
from projections.recap.english import aside, ended, full_stop, quoted
from projections.recap.excerpts import NARRATOR, Extract, in_order
from projections.recap.lexicon import SECOND_PERSON, words_in
from projections.recap.material import Material
from projections.recap.model import Sentence

CUT = "…"


def line_of(material: Material, after: Material | None = None) -> Sentence:
    """`after` is what was told just before it, in the same paragraph."""
    beat = material.beat
    quotes = sum(len(one.extracts) for one in material.chosen)
    all_of_it = material.whole and bool(quotes) and not beat.summary
    return Sentence(
        seq=beat.seq,
        text=text_of(material, after),
        voice=beat.voice if material.told and not beat.rewording else "narration",
        link=beat.link,
        imported=beat.imported,
        cut=bool(material.length) and not (all_of_it or _is_entire(material)),
        pinned=beat.pinned,
        reworded=beat.rewording is not None,
        omitted=beat.omitted,
    )


def text_of(material: Material, after: Material | None = None) -> str:
    beat, extracts = material.beat, in_order(material.chosen)
    if beat.rewording:
        return " ".join(unspoiled(beat.rewording).split())
    told = beat.told
    if beat.shorter and after and after.beat.seq == beat.shorter[0] and not after.chosen:
        told = beat.shorter[1]
    if material.attached and extracts:
        words = _run(material, extracts, marked=True)
        if beat.after is None:
            parts = [f"{told}: {quoted(words)}"]
        else:
            label = "the attempt: " if beat.attempt else ""
            parts = [full_stop(f"{told}{aside(words, label)}{beat.after}")]
    else:
        parts = [full_stop(told + (beat.after or ""))] if material.told else []
        for _, run in groupby(extracts, lambda one: (one.by, one.spoken)):
            parts.append(_attributed(material, list(run)))
    return " ".join([*parts, *filter(None, [beat.tail if material.told or beat.summary else ""])])


def _attributed(material: Material, extracts: list[Extract]) -> str:
    beat, first = material.beat, extracts[0]
    words, by = _run(material, extracts), first.by
    if beat.claim and not beat.summary:
        by = by or beat.speaker or ""
    if first.spoken:
        return f"{by} said: {quoted(words)}"
    if beat.to and by in ("", NARRATOR) and SECOND_PERSON & {*words_in(words.lower())}:
        by = f"{NARRATOR}, to {beat.to}"
    if not by:
        return ended(words)
    return f"{by}: {quoted(words)}"


def _run(material: Material, extracts: list[Extract], *, marked: bool = False) -> str:
    """With `marked`, speech keeps marks of its own, to tell it from the narration."""
    if material.whole:
        return extracts[0].text
    text, following = "", 0
    for one in extracts:
        gap = one.index != following or not one.starts
        words = f"“{one.text}”" if marked and one.spoken else one.text
        if gap:
            text = f"{_broken_off(text)} " if text else CUT
        elif text:
            text = f"{ended(text)} "
        text += words.lstrip(".… ") if gap else words
        following = one.index + 1 if one.ends else -1
    return text if following == material.sentences else _broken_off(text)


def _broken_off(text: str) -> str:
    text = text.rstrip(".,;:—– " + CUT)
    return f"{text} {CUT}" if text.endswith((*"!?”",)) else text + CUT


def _is_entire(material: Material) -> bool:
    kept = [one for one in in_order(material.chosen) if one.starts and one.ends]
    return len(kept) == material.sentences and not material.beat.summary
