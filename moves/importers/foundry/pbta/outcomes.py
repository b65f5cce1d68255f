"""What follows from a move: its results' words, counts, lists and effects."""

import re

from moves.importers.foundry import sentences
from moves.importers.foundry.markup import RichText
from moves.importers.foundry.pbta.phrases import Phrases, joined
from moves.importers.foundry.pbta.values import Table, filled

_THEIR_CHOICE = re.compile(r"^they (?:must )?(?=(?:choose|pick) )", re.IGNORECASE)
_INLINE_LIST = re.compile(r"(.*\b(?:choose|pick) \w+): (.+,.+\bor\b.+?)\.?", re.IGNORECASE)
_BRANCH = re.compile(r"(for|if) [^.]*:", re.IGNORECASE)  # "For NPCs:"
_TRIGGER = re.compile(r"when(?:ever)? [^,]+, (.+)", re.IGNORECASE)
_GM_MOVE = re.compile(r"\b(GM|MC|keeper) (will )?makes? an? (hard )?move", re.IGNORECASE)
_HIGHER = re.compile(r"(\w+: )?on an? 1[1-9]\+", re.IGNORECASE)
_ANOTHERS_CHOICE = re.compile(r"\b(chooses|picks|asks|holds) ")
_MOST_OPTIONS = 100


class OutcomeReader:
    """A reader of one move's results, which remembers what it had to leave to the table."""

    def __init__(self, key: str, phrases: Phrases, shared: tuple[str, ...]) -> None:
        self.key, self.phrases, self.shared = key, phrases, shared
        self.shared_is_offered = self.by_hand = False

    def used(self, body: RichText) -> Table:
        """The outcome of a move with no roll. Only an opening like "When you…, mark XP" counts."""
        first, *others = [*sentences.sentences(body), ""]
        if not (opening := _TRIGGER.fullmatch(first)):
            self.passes_over(body.text())
            return {}
        follows = body.lists and body.blocks[:2] == (first, body.lists[0])
        self.shared = body.lists[0] if follows else ()
        outcome = self.outcome(RichText((opening[1],)))
        self.passes_over(" ".join(others), *(() if self.shared_is_offered else body.lists))
        return {name: value for name, value in outcome.items() if name != "text"}

    def passes_over(self, text: str, *lists: tuple[str, ...]) -> None:
        lines = [text, *(line for one in lists for line in one)]
        self.by_hand |= any(map(self.phrases.changes_a_sheet, lines))

    def outcome(self, passage: RichText) -> Table:
        """One result. What it goes on to say of a 12+ is only shown."""
        higher = (at for at, one in enumerate(passage.blocks) if at and _HIGHER.match(str(one)))
        if not (cut := next(higher, None)):
            return self._outcome(passage)
        outcome, self.by_hand = self._outcome(RichText(passage.blocks[:cut])), True
        return outcome | {
            "text": f"{outcome.get('text', '')}\n{RichText(passage.blocks[cut:]).text()}"
        }

    def _outcome(self, passage: RichText) -> Table:
        plain = filled(text=passage.text(), gm_move=bool(_GM_MOVE.search(passage.prose)))
        if any(map(_BRANCH.fullmatch, passage.paragraphs)) or len(passage.lists) > 1:
            self.by_hand = True
            return plain
        effects: Table = {}
        own, rest, theirs = next(iter(passage.lists), ()), [], False
        for sentence in sentences.sentences(passage):
            if not own and len(sentence) < 400 and (inline := _INLINE_LIST.fullmatch(sentence)):
                sentence = inline[1]
                own = tuple(re.split("; (?:or )?" if ";" in inline[2] else ", (?:or )?", inline[2]))
            theirs |= bool(_THEIR_CHOICE.match(sentence))
            reading = self.phrases.read(_THEIR_CHOICE.sub("", sentence), self.key)
            effects = joined(effects, reading.effects)
            rest.append(reading.rest)
        meaning = sentences.read_counts(RichText(tuple(rest)))
        picks = {} if _ANOTHERS_CHOICE.search(passage.prose) else self._picks(meaning.counts, own)
        self.by_hand |= bool(meaning.unclear or (meaning.counts and not picks))
        self.passes_over(re.sub(r"(?i)\bhold\b", "", " ".join(rest)), () if picks else own)
        if picks and passage.lists:
            plain["text"] = passage.text(without=own)
        return plain | effects | picks | filled(chooser=theirs and "choose" in picks and "target")

    def _picks(self, counts: dict[str, int], own: tuple[str, ...]) -> Table:
        lines = own or self.shared
        if len(counts) != 1 or len(lines) > _MOST_OPTIONS:
            return {}
        [(kind, count)] = counts.items()
        if kind == "hold" and not lines:
            return {"hold": count, "options": [{"text": "Spend 1 hold as the move describes."}]}
        if kind == "forward" or count < 1 or (kind != "hold" and count > len(lines)):
            return {}
        self.shared_is_offered |= [*map(str.lower, lines)] == [*map(str.lower, self.shared)]
        return {kind: count, "options": [self._option(line, kind) for line in lines]}

    def _option(self, line: str, kind: str) -> Table:
        reading = self.phrases.read(line, self.key)
        self.passes_over(reading.rest)
        asks = kind != "ask" and line.endswith("?")
        return {"text": line[0].upper() + line[1:], **reading.effects, **filled(asks=asks)}
