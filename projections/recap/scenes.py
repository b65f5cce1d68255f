"""A chapter's paragraphs: of the lines that were chosen, or of every post in full."""

from collections import Counter
from collections.abc import Iterator, Sequence

from projections.prose import Prose, Span, unspoiled, without_notes
from projections.recap.beats import Beat
from projections.recap.english import aside, ended, full_stop, is_short, length_of, quoted
from projections.recap.excerpts import in_order
from projections.recap.lines import CUT, line_of
from projections.recap.material import Material
from projections.recap.model import Scene, Sentence

_SHORTEST, _LONGEST = 45, 95  # words, before a new scene or any other line starts a paragraph


def scenes_of(materials: Sequence[Material]) -> list[Scene]:
    told = [one for one in materials if one.told or one.chosen]
    doubts = _doubts([one.beat for one in told], [one.beat for one in materials])
    left = sum(length_of(line_of(one).text) for one in told)
    several = left > _LONGEST
    scenes: list[list[Sentence]] = []
    length, starts, last = 0, {"thread"}, None
    for material in materials:
        starts.add(material.beat.place)
        if not (material.told or material.chosen):
            continue
        enough: float = _SHORTEST if "scene" in starts else _LONGEST
        # What a post led to stays in its paragraph.
        enough *= 1.4 if material.told and material.beat.place == "within" else 1
        if "thread" in starts or (several and length >= enough and left >= _SHORTEST / 2):
            scenes.append([])
            length, last = 0, None
        line = line_of(material, last)
        if last and line.text.startswith(CUT):
            scenes[-1][-1] = _before_a_cut(scenes[-1][-1], last)
            if scenes[-1][-1].text.endswith(CUT) and CUT in line.text[1:]:
                line = line.model_copy(update={"text": line.text[1:]})
        scenes[-1] += [line, *doubts.get(material.beat, ())]
        length, left = length + length_of(line.text), left - length_of(line.text)
        starts, last = set(), material
    return [Scene(sentences=sentences) for sentences in scenes]


def _before_a_cut(line: Sentence, material: Material) -> Sentence:
    """The next line's mark does for a cut between two sentences, where this has another."""
    extracts, text = in_order(material.chosen), line.text
    if text.endswith(CUT) and CUT in text[:-1] and extracts and extracts[-1].ends:
        return line.model_copy(update={"text": ended(text[:-1].rstrip())})
    return line


def whole_scenes(beats: Sequence[Beat]) -> list[Scene]:
    """Each post starts one, and the short lines that follow belong to it."""
    told = [beat for beat in beats if not beat.omitted]
    doubts = _doubts(told, beats)
    scenes: list[list[Sentence]] = []
    for beat in told:
        for at, line in enumerate(_in_full(beat)):
            if line.prose or not scenes or (beat.place != "within" and not at):
                scenes.append([])
            scenes[-1].append(line)
        if beat in doubts:
            scenes[-1] += doubts[beat]
    return [Scene(sentences=sentences) for sentences in scenes]


def _in_full(beat: Beat) -> Iterator[Sentence]:
    """A deed's words come before its result, and any others after what they are about."""
    words = without_notes(beat.words) if beat.words else Prose("")
    line = Sentence(seq=beat.seq, text="", voice=beat.voice, link=beat.link, pinned=beat.pinned)
    note = bool(beat.told) and not beat.result and is_short(words) and _is_plain(words)
    post = []
    if words and not note:
        by = f"{beat.speaker or 'GM'} ({beat.imported.text})" if beat.imported else beat.speaker
        text = f"{by}: {unspoiled(words)}" if by else unspoiled(words)
        fields = {"text": str(text), "voice": "narration", "prose": words, "speaker": beat.speaker}
        post = [line.model_copy(update=fields | {"imported": beat.imported})]
    told = []
    if beat.told and (beat.weight or beat.always or beat.pinned or words):
        text = _told_in_full(beat, " ".join(words.split()) if note else "")
        told = [line.model_copy(update={"text": text, "reworded": bool(beat.rewording)})]
    yield from told + post if beat.after is None else post + told


def _is_plain(words: Prose) -> bool:
    paragraphs = words.story_spans
    return (
        len(words.blocks) < 2
        and all(span == Span(span.text) for one in paragraphs for span in one)
        and words.story == [*filter(None, [str(words)])]
    )


def _told_in_full(beat: Beat, note: str) -> str:
    if beat.rewording:
        return " ".join(unspoiled(beat.rewording).split())
    if beat.after is None and note:
        told = f"{beat.told}: {quoted(note)}"
    else:
        result = f" ({beat.result})" if beat.result else ""
        told = full_stop(f"{beat.told}{aside(note)}{beat.after or ''}{result}")
    return f"{told} {beat.tail}".rstrip()


def _doubts(told: Sequence[Beat], beats: Sequence[Beat]) -> dict[Beat, list[Sentence]]:
    """The warning that follows the last answer told, of a roll that gave a false one."""
    given = Counter(beat.doubt for beat in beats)
    shown = Counter(beat.doubt for beat in told)
    lasts = {beat.doubt: beat for beat in told if beat.doubt}
    found = {}
    for doubt, beat in lasts.items():
        some = "That may be false." if shown[doubt] == 1 else "One of those may be false."
        whole = shown[doubt] == given[doubt] and (given[doubt] > 1 or doubt[1].startswith("That"))
        found[beat] = [Sentence(seq=doubt[0], text=doubt[1] if whole else some)]
    return found
