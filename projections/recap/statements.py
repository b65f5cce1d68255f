"""A post's story as sentences, each known as narration, as someone's speech, or as neither."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, filterfalse, groupby, pairwise
from typing import NamedTuple

import sentencex

from projections.prose import Prose, Span
from projections.recap import lexicon
from projections.recap.english import length_of

# An apostrophe is no closing mark, and speech that runs into the next paragraph has none.
_SPEECH = re.compile(
    r"""“[^”]*”?|"[^"]*"?|„[^“”]*[“”]?|«[^»]*»?|「[^」]*」?"""
    r"""|(?<!\w)‘.*?(?:(?<=[.,!?…—–-])’(?!\w)|’(?!\w)(?![^‘]*[.,!?…—–-]’)|$)"""
    r"""|(?<!\S)'(?=\w)(?:(?!\s'\w).)*?(?:(?<=[.,!?…—–-])'|'(?=[.,!?]))(?!\w)"""
)
_LINE_BREAK = re.compile(r"""(?<=[.!?…”"’'*)])\n|\n(?=[—–“"‘]|\w+: )""")
_MARKS = "“”\"„«»「」‘’'"
_DASHED = re.compile(r"[—–―] ?")
_SCRIPTED = re.compile(r"([A-Z]\w+(?: [A-Z]\w+)?)(?: \([^()]*\))?: (?=[A-Z“\"])")
_TAG = re.compile(rf"(?:[A-Z]\w* ){{1,2}}(?:{'|'.join(sorted(lexicon.SAYING))})[.,]")
_LONGEST_TAG = 7  # words around speech that only say who spoke, and how
_SHORTEST_DOCUMENT = 20  # words in italics, unless a colon leads to them
_MOSTLY = 0.7
_ENGLISH = 0.12  # the least share of a post's words that are English grammar


class Deed(NamedTuple):
    """A verb's weight, and the stems that follow it where no name does."""

    weight: float
    done_to: tuple[str, ...]


class OwnWorth(NamedTuple):
    """What a sentence's own words and place say of it, while `given` stays the same."""

    given: object
    odds: float
    deeds: tuple[Deed, ...]


@dataclass(slots=True)
class Statement:
    """One sentence. Speech is held without its quotation marks, and `around` has the rest."""

    index: int
    paragraph: int
    text: str
    spoken: bool = False
    around: str = ""
    colour: str = ""
    label: str = ""  # the speaker, in a line written as in a script
    doubtful: bool = False  # thought, dreamt, rumoured, planned or taken back
    talk: bool = False  # about the game
    slanted: bool = False  # doubtful only for being in italics
    document: str = ""  # what it seems to be read out from: “The letter”
    plain: str = field(init=False)  # for patterns to be tried on
    words: list[str] = field(init=False)
    lower: list[str] = field(init=False)
    opening: str = field(init=False)  # its first word that is no mere connective
    gist: frozenset[str] = field(init=False)
    own_worth: OwnWorth | None = field(init=False, default=None, compare=False)  # see `salience`

    def __post_init__(self) -> None:
        self.plain = self.text.lower().replace("’", "'")
        self.words = lexicon.words_in(self.text)
        self.lower = [word.lower() for word in self.words]
        self.opening = lexicon.bare(next(filterfalse(lexicon.OPENERS.__contains__, self.lower), ""))
        self.gist = lexicon.gist_in(self.lower)

    def part(self, start: int, end: int | None = None) -> "Statement":
        return Statement(
            self.index,
            self.paragraph,
            self.text[start:end],
            self.spoken,
            self.around,
            self.colour,
            self.label,
            document=self.document,
        )


def statements_of(prose: Prose) -> list[Statement]:
    paragraphs = [line for spans in prose.story_spans for line in _lines(spans)]
    spans = [span for paragraph in paragraphs for span in paragraph]
    whole = sum(len(span.text) for span in spans) * _MOSTLY
    # Some write all their deeds in italics or in one colour, which then mark nothing.
    italics = sum(len(span.text) for span in spans if span.style.italic) < whole
    colours = sum(len(span.text) for span in spans if span.style.colour) < whole
    found: list[Statement] = []
    for number, paragraph in enumerate(paragraphs):
        fancied = False
        for one in _of_a_paragraph(paragraph, number, italics, colours):
            one.index, plain = len(found), one.plain
            one.talk = bool(lexicon.TABLE_TALK.search(plain))
            if not one.spoken:
                if fancied:
                    one.doubtful, one.slanted = True, False
                fancied = fancied or bool(lexicon.FANCIES.search(plain))
                if found and lexicon.RETRACTIONS.match(plain):
                    _take_back(found)
            found.append(one)
    _find_documents(found)
    return found


def is_english(statements: list[Statement]) -> bool:
    """A few words in our alphabet get the benefit of the doubt."""
    words = [lexicon.bare(word) for one in statements for word in one.lower]
    if len(words) < 12:
        return all(word.isascii() for word in words)
    # Words of one or two letters are common to many languages.
    grammar = sum(len(word) > 2 for word in words if word in lexicon.GRAMMAR)
    return grammar >= _ENGLISH * len(words)


def _lines(spans: list[Span]) -> Iterator[list[Span]]:
    """Some start a paragraph with one line break, and others break lines within a sentence."""
    text = "".join(span.text for span in spans)
    if "\n" not in text:
        yield spans
        return
    speech = [found.span() for found in _SPEECH.finditer(text)]
    breaks = [
        found.end()
        for found in _LINE_BREAK.finditer(text)
        if not any(start < found.start() < end for start, end in speech)
    ]
    starts = [0, *accumulate(len(span.text) for span in spans)]
    for a, b in pairwise([0, *breaks, len(text)]):
        yield [
            Span(words.replace("\n", " "), span.style)
            for span, start in zip(spans, starts, strict=False)
            if (words := span.text[max(0, a - start) : max(0, b - start)])
        ]


def _take_back(found: list[Statement]) -> None:
    for one in found:
        if one.paragraph == found[-1].paragraph:
            one.doubtful, one.slanted = True, False


def _find_documents(found: list[Statement]) -> None:
    """A passage in italics is a thought, unless it comes straight after a mention of writing."""
    runs = [list(run) for _, run in groupby(found, lambda one: one.slanted)]
    for before, run in pairwise(runs):
        lead = before[-2:]
        if not run[0].slanted or run[0].text.startswith(("(", "[")):
            continue
        short = sum(len(one.words) for one in run) < _SHORTEST_DOCUMENT
        if short and not lead[-1].text.endswith(":"):
            continue
        if any(one.doubtful or lexicon.FANCIES.search(one.plain) for one in lead):
            continue
        if any(lexicon.MUSING.search(one.plain) for one in (*lead, run[0])):
            continue
        words = {word for one in lead for word in one.lower}
        names = words & lexicon.DOCUMENTS
        if names or words & lexicon.WRITING:
            name = names.pop() if len(names) == 1 else "writing"
            for one in run:
                one.document = f"The {name}"


def _of_a_paragraph(
    spans: list[Span], number: int, italics: bool, colours: bool
) -> Iterator[Statement]:
    text = "".join(span.text for span in spans)
    styles = [style for span in spans for style in [span.style] * len(span.text)]
    italics = italics and any(span.style.italic for span in spans)
    scripted = _SCRIPTED.match(text)
    scripted = None if scripted and scripted[1].lower() in lexicon.HEADINGS else scripted
    speech = [found.span() for found in _SPEECH.finditer(text)]
    # The library keeps a quotation whole, so it is shown the text without the marks.
    unmarked = list(text)
    for start, end in speech:
        unmarked[start] = " "
        if text[end - 1] in _MARKS:
            unmarked[end - 1] = " "
    if not speech and (opening := scripted or _DASHED.match(text)):
        speech = [(opening.end(), len(text))]
    elif not speech and colours:
        speech = list(_coloured(spans))
    bared = "".join(unmarked)
    for start, end in _sentences(bared, speech):
        inside = [(max(a, start), min(b, end)) for a, b in speech if a < end and b > start]
        said = [(a, words) for a, b in inside if (words := " ".join(bared[a:b].split()))]
        edges = [start, *(edge for pair in inside for edge in pair), end]
        around = " ".join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)).strip()
        if said and _only_a_tag(around):
            words = " ".join(words for _, words in said)
            colour, label = styles[said[0][0]].colour, scripted[1] if scripted else ""
            yield Statement(0, number, words, True, around, colour, label)
        else:
            slanted = sum(style.italic for style in styles[start:end]) if italics else 0
            words = _requoted(bared, edges) if said else " ".join(bared[start:end].split())
            mostly = slanted > (end - start) / 2
            yield Statement(0, number, words, doubtful=mostly, slanted=mostly)


def _coloured(spans: list[Span]) -> Iterator[tuple[int, int]]:
    """Whole clauses in colour are speech, where no marks say so. A coloured name is not."""
    start = 0
    for span in spans:
        if span.style.colour and span.text.rstrip().endswith((*".,!?…",)):
            yield start, start + len(span.text)
        start += len(span.text)


def _sentences(text: str, speech: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Where each starts and ends. “Who?” she asked, is one."""
    found: list[tuple[int, int]] = []
    end = 0
    for piece in sentencex.segment("en", text):
        if words := piece.strip():
            start = text.index(words, end)
            after_speech = any(end <= stop <= start for _, stop in speech)
            end = start + len(words)
            if found and after_speech and (words[0].islower() or _TAG.match(words)):
                start = found.pop()[0]
            found.append((start, end))
    return found


def _only_a_tag(around: str) -> bool:
    words = around.lower().replace(",", " ").replace(".", " ").split()
    says = not lexicon.SAYING.isdisjoint(words)
    return length_of(around) <= (_LONGEST_TAG if says else 2)


def _requoted(text: str, edges: list[int]) -> str:
    """Narration with speech in it, whose marks are closed even if the speech runs on."""
    parts = [text[a:b] for a, b in pairwise(edges)]
    quoted = (f"“{one.strip()}”" if n % 2 and one.strip() else one for n, one in enumerate(parts))
    return " ".join("".join(quoted).split())
