"""The outcome that a passage of a move's prose describes.

Whatever hangs on a condition, or is only allowed, stays text with the rest of its paragraph.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from moves.importers.datasworn.clauses import (
    COUNTS,
    MOVE,
    Vocabulary,
    clauses_of,
    effects_of,
    is_mechanical,
    suffered,
)
from moves.importers.datasworn.markup import BULLET, heading, one_line, plain
from moves.importers.datasworn.sheet import RANKS
from moves.model import Effects, Option, Outcome
from moves.packs.outcomes import ClashError, merged

Shaped = TypeVar("Shaped", bound=Effects)

_SENTENCE_END = re.compile(r"(?<=[^.][.!?])\s+(?=[A-Z\[_])")
_CONDITIONAL = re.compile(
    r"^(?:(?:then|however|in addition),? )?(?:when|whenever|once|otherwise|until|on|for|to)\b"
    r"|(?<!add \+\d )\bif\b|\b(?:unless|instead|for each|for every|up to|equal to|either)\b"
)
_SUPPOSES = re.compile(r"(?:if|when|whenever|once|otherwise|until|on|you may)\b")
_ALLOWS = re.compile(r"\b(?:may|can)\b")
_CHOOSES = re.compile(
    r"(?:& your allies may each )?choose (one|two|three)(?: (?:from|to) [a-z ]+)?"
)
_SUBHEADING = re.compile(r"\s*__[^_]+__\s*")
_RANK_LINE = re.compile(rf"\W*(?:{'|'.join(RANKS)})\b", re.IGNORECASE)
_IF_MARKED = re.compile(r"if you are ([a-z ]+), clear the impact and (.+)")
_MAY_CLEAR = re.compile(r"^if you have the (\w+) condition, you may clear it$")
_DEGREES = re.compile(r"suffer -1 (\w+) for ([\w ]+), -2 for ([\w ]+), or -3 for ([\w ]+)")


def sentences_of(paragraph: str) -> list[str]:
    return _SENTENCE_END.split(paragraph.strip())


def shaped(kind: type[Shaped], effects: Effects, **more: object) -> Shaped:
    """The same effects as an option, an outcome or plain effects."""
    given = effects.model_dump(include=set(Effects.model_fields), exclude_defaults=True)
    return kind.model_validate(given | more)


@dataclass
class SwornPassage:
    """One passage, as it is read. `whole` is false once a mechanic has been left as text."""

    words: Vocabulary
    whole: bool = True
    effects: Outcome = field(default_factory=Outcome)
    choose: int = 0
    options: list[Option] = field(default_factory=list)

    def outcome(self, text: str) -> Outcome:
        lines = [line for line in text.splitlines() if line.strip()]
        listed = [line for line in lines if BULLET.match(line)]
        for line in (line for line in lines if line not in listed):
            self._paragraph(sentences_of(line), len(listed))
        items = [BULLET.sub("", line) for line in listed]
        if self.choose and not self.options:
            self.options = [self._option(item) for item in items]
            lines = [one for one in lines if one not in listed and not _SUBHEADING.fullmatch(one)]
        else:
            self._leave([item for item in items if not _RANK_LINE.match(item)])
        said = one_line("\n".join(lines)) if not listed else plain("\n".join(lines))
        return shaped(
            Outcome,
            self.effects,
            text=said[:1].upper() + said[1:],
            choose=self.choose,
            options=self.options,
        )

    def _option(self, text: str) -> Option:
        """Its condition is the player's to heed, who picks it."""
        inner = SwornPassage(self.words)
        label, colon, rest = re.split(r"(:(?:__)? |$)", text, maxsplit=1)
        sentences = sentences_of(rest if colon and "." not in label else text)
        if not any(one.startswith("Otherwise") for one in sentences):
            sentences[0] = re.sub(r"^(?:If|When) [^,]*, ", "", sentences[0])
        inner._paragraph(sentences, 0)
        self.whole &= inner.whole and not inner.choose
        return shaped(Option, inner.effects, text=one_line(text))

    def _paragraph(self, sentences: list[str], listed: int) -> None:
        while sentences:
            coded = [self.words.coded(one) for one in sentences[:2]]
            if coded[1:] and coded[1].startswith("otherwise, ") and self._either(sentences, coded):
                sentences = sentences[2:]
            elif self._choice(coded[0]) or self._sentence(coded[0], listed):
                sentences = sentences[1:]
            elif not is_mechanical(coded[0]) and (
                not _SUPPOSES.match(coded[0]) or coded[-1].startswith("then, choose")
            ):
                sentences = sentences[1:]  # it only tells the story
            else:
                self._leave(sentences)
                return

    def _leave(self, texts: Sequence[str]) -> None:
        self.whole &= not any(is_mechanical(self.words.coded(text)) for text in texts)

    def _sentence(self, coded: str, listed: int) -> bool:
        """False if what follows may hang on it."""
        coded = _MAY_CLEAR.sub(r"clear \1", coded)
        if _CONDITIONAL.search(coded):
            return False
        clauses = clauses_of(coded)
        read = [effects_of(clause, self.words) for clause in clauses]
        unread = [clause for clause, effects in zip(clauses, read, strict=True) if not effects]
        choices = [found for clause in unread if (found := _CHOOSES.fullmatch(clause))]
        unread = [clause for clause in unread if not _CHOOSES.fullmatch(clause)]
        if any(_ALLOWS.search(clause) or clause.startswith("or ") for clause in unread):
            return False
        for found in choices:
            if self.choose or COUNTS[found[1]] > listed:
                self.whole = False
            else:
                self.choose = COUNTS[found[1]]
        self.whole &= " & " not in coded and not any(map(is_mechanical, unread))
        for effects in filter(None, read):
            self._add(effects)
        return True

    def _add(self, effects: Effects) -> None:
        # An `otherwise` would answer to the bounds of the other tracks too.
        both = (self.effects, effects)
        if all(one.tracks for one in both) and any(one.otherwise for one in both):
            self.whole = False
            return
        try:
            self.effects = merged(both)
        except ClashError:
            self.whole = False

    def _exactly(self, coded: str) -> Effects | None:
        """The effects of words that hold nothing else."""
        inner = SwornPassage(self.words)
        read = inner._sentence(coded, 0) and inner.whole and inner.effects != Outcome()
        return shaped(Effects, inner.effects) if read else None

    def _either(self, sentences: Sequence[str], coded: Sequence[str]) -> bool:
        """Reads “If …. Otherwise, ….”, where it turns on an impact or on the player's own will."""
        usual = self._exactly(coded[1].removeprefix("otherwise, "))
        if usual and (found := _IF_MARKED.fullmatch(coded[0])):
            marked = self._exactly(f"clear {found[1]} and {found[2]}")
            conditions = self.words.sheet.conditions
            # A track that is blocked counts as being at its bound.
            if marked and marked.clears and conditions[marked.clears[0]].blocks == (*usual.tracks,):
                self._add(usual.model_copy(update={"otherwise": marked}))
                return True
        found = re.fullmatch(rf"if you {MOVE}[^,]*, (.+)", coded[0])
        willing = found and self._exactly(f"<{found[1]}>, {found[2]}")
        if not (usual and willing) or self.choose:
            return False
        pairs = zip((willing, usual), sentences, strict=False)
        self._offer([shaped(Option, effects, text=one_line(text)) for effects, text in pairs])
        return True

    def _choice(self, coded: str) -> bool:
        """Reads a sentence that offers a choice with no list."""
        options = [] if self.choose else list(self._offered(coded))
        if options:
            self._offer(options)
        return bool(options)

    def _offered(self, coded: str) -> Iterator[Option]:
        words = self.words
        if (found := re.fullmatch(r"make a suffer move \(-(\d)\)", coded)) and words.suffering:
            for key, how in words.suffering.items():
                effects = suffered(key, int(found[1]), words)
                yield shaped(Option, effects, text=f"{how.name} (-{found[1]})")
            yield Option(text=f"Another suffer move (-{found[1]})")
        elif (found := _DEGREES.fullmatch(coded)) and found[1] in words.meters:
            for loss, degree in enumerate(found.groups()[1:], 1):
                text = f"{heading(degree)}: -{loss} {found[1]}"
                yield Option(text=text, tracks={words.meters[found[1]]: -loss})
        elif re.match(r"roll on the following table\b", coded) and len(words.tables) > 1:
            yield from (Option(text=name, owes=(key,)) for key, name in words.tables.items())
        elif not _CONDITIONAL.search(coded) and not _ALLOWS.search(coded):
            lead = r"^choose one: |^[a-z' ,]*\bbut you must | \(your choice\)$"
            ways = [self._exactly(one) for one in re.sub(lead, "", coded).split(" or ")]
            if len(ways) > 1 and all(one and one.tracks and not one.owes for one in ways):
                for one in filter(None, ways):
                    key, amount = next(iter(one.tracks.items()))
                    yield shaped(Option, one, text=f"{amount:+} {key}")

    def _offer(self, options: list[Option]) -> None:
        self.choose, self.options = 1, options
