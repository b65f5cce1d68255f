"""The writer of a recap, which collects its sentences and remembers what has been told."""

from collections import Counter

from ledger.core.event import AnyEvent, only
from ledger.core.sheet import Item
from ledger.domain.rolls.record import RollRecord
from ledger.domain.rolls.ruling_events import EventCorrected
from projections.changes import playbook_name
from projections.log.context import LogContext
from projections.names import Names
from projections.recap.english import ended, inside, series, the, thing, trimmed
from projections.recap.model import Scene, Sentence, Voice
from projections.records import words_of
from projections.view import View

QUOTATION = 220
NARRATION = 480
FULL_SCENE = 520  # characters, after which the next deed starts a paragraph
SHORT_SCENE = 140


class RecapWriter(LogContext):
    """The writer of one page, on which nothing is told twice. Its view is the table's."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.told: set[int] = set()
        self.counted: set[int] = set()  # rulings and corrections already in some “Changed”
        self.begin([])

    def begin(self, events: list[AnyEvent]) -> None:
        """Start a chapter."""
        self.events = events
        self.seqs = {event.seq for event in events}
        self.amendments: dict[int, AnyEvent] = {}  # rulings on, and corrections of, what it tells
        self.then = self.view
        self.subject: str | None = None  # who or what the last sentence was about
        self._scenes: list[list[Sentence]] = [[]]
        self._turns: Counter[tuple[str, ...]] = Counter()
        self.view.prefetch(part.hash for event in events for part in event.parts)

    def reach(self, event: AnyEvent | None) -> None:
        """From here on, call things by the names that they had at that event, or have now."""
        self.then = self.view.under_rules_of(event) if event else self.view
        self.names = Names(self.then)

    def scenes(self) -> list[Scene]:
        return [Scene(sentences=sentences) for sentences in self._scenes if sentences]

    def new_scene(self, longer_than: int = 0) -> None:
        if sum(len(sentence.text) for sentence in self._scenes[-1]) > longer_than:
            self._scenes.append([])
            self.subject = None

    def say(
        self,
        seq: int,
        text: str,
        voice: Voice = "told",
        *,
        by: str | None = None,
        link: str | None = None,
    ) -> None:
        self._scenes[-1].append(Sentence(seq=seq, text=text, voice=voice, link=link))
        self.subject = by

    def after_a_quotation(self) -> bool:
        return bool(self._scenes[-1]) and self._scenes[-1][-1].text.endswith("”")

    def narrate(self, seq: int, part: str | None, link: str | None = None) -> None:
        if prose := self.words(part, NARRATION):
            self.say(seq, ended(prose), "narration", link=link)

    def vary(self, *ways: str) -> str:
        """Each way in turn, so that a chapter reads the same however much play follows it."""
        self._turns[ways] += 1
        return ways[(self._turns[ways] - 1) % len(ways)]

    def once(self, phrase: str, character: str | None) -> str:
        """A phrase that would wear thin: nothing after its first use in a chapter."""
        self._turns["once", phrase, character or ""] += 1
        return phrase if self._turns["once", phrase, character or ""] == 1 else ""

    def first_time(self, seq: int) -> bool:
        new = seq not in self.told
        self.told.add(seq)
        return new

    def correction(self, seq: int) -> AnyEvent | None:
        corrections = only(EventCorrected, self.later(seq))
        return next((one for one in corrections if one.data.event == seq), None)

    def words(self, part: str | None, most: int = QUOTATION) -> str:
        """Empty where they are sealed or erased: the story goes on without them."""
        return trimmed(self.view.text(part) or "", most)

    def prose(self, record: RollRecord) -> str:
        texts = map(self.view.text, words_of(self.view, record))
        return trimmed("\n\n".join(filter(None, texts)), QUOTATION)

    def who(self, character: str | None) -> str:
        return self.names.character(character).name if character else "The GM"

    def party(self, characters: tuple[str, ...]) -> str:
        return series(map(self.who, characters))

    def place(self, region: str) -> str:
        return inside(self.names.region(region).name)

    def gear(self, item: Item) -> str:
        return thing(item.label or self.words(item.name), common=bool(item.label)) or "some gear"

    def is_item(self, move: str) -> bool:
        rule = self.then.rules.moves.get(move)
        return rule is not None and rule.move.kind == "item"

    def move(self, key: str) -> str:
        name = self.names.move(key).name
        return the(name) if self.is_item(key) else name

    def playbook(self, key: str) -> str:
        return the(playbook_name(self.then, key))
