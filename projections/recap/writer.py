"""The writer of a recap, which collects a chapter's beats and knows what things are called."""

import re
from collections import Counter
from functools import cached_property

from ledger.core.event import AnyEvent, only
from ledger.core.sheet import Item
from ledger.domain.characters.vitals import vitals_of
from ledger.domain.rolls.ruling_events import EventCorrected
from projections.changes import playbook_name
from projections.log.context import LogContext
from projections.names import Names
from projections.prose import Prose
from projections.recap.beats import Beat
from projections.recap.english import capital, counted, inside, series, the, thing, trimmed
from projections.recap.foe_names import FoeName, foe_name
from projections.view import View
from projections.waiting import Owings

_NAME = 120  # characters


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
        self.beats: list[Beat] = []
        self.journey: Beat | None = None  # the last setting out or coming to a place
        self.reached: set[str] = set()  # characters who have arrived, and regions come to
        self.costs = Counter[tuple[str, str]]()  # harm that fights' lines tell, by sheet and track
        self._foes: dict[str, FoeName] = {}
        self.view.prefetch(part.hash for event in events for part in event.parts)
        self.view.read_ahead(self.seqs)

    def reach(self, event: AnyEvent | None) -> None:
        """From here on, call things by the names that they had at that event, or have now."""
        self.then = self.view.under_rules_of(event) if event else self.view
        self.names = Names(self.then)

    def add(self, beat: Beat, part: str | None = None) -> Beat:
        """With the words of a part. The story goes on without any that are sealed or erased."""
        if words := self.view.text(part):
            beat.words, beat.summary = words, self.summary(part)
        if beat.told or beat.words:
            self.beats.append(beat)
        return beat

    def summary(self, part: str | None) -> Prose | None:
        given = self.view.summary(part)
        return given if given and given.story else None

    def narrate(self, seq: int, part: str | None) -> Beat:
        """Words that stand by themselves, as the GM's narration does."""
        return self.add(Beat(seq), part)

    def first_time(self, seq: int) -> bool:
        new = seq not in self.told
        self.told.add(seq)
        return new

    def correction(self, seq: int) -> AnyEvent | None:
        corrections = only(EventCorrected, self.later(seq))
        return next((one for one in corrections if one.data.event == seq), None)

    @cached_property
    def owings(self) -> Owings:
        return Owings(LogContext(self.view))

    def words(self, part: str | None) -> str:
        """A name or a title, or the start of other words, on one line."""
        words = self.view.text(part)
        return trimmed(" ".join(words.story) if words else "", _NAME)

    def name(self, part: str | None) -> str:
        return " ".join((self.view.name(part) or "").split())

    def who(self, character: str | None) -> str:
        """A character or a foe, to open a sentence."""
        if character in self.view.state.npcs:
            return capital(self.foe(character).text)
        return self.names.character(character).name if character else "The GM"

    def whom(self, character: str) -> str:
        """As the name stands within a sentence."""
        is_foe = character in self.view.state.npcs
        name = self.foe(character).text if is_foe else self.who(character)
        return inside(name) if character in self.view.state.crews else name

    def is_plural(self, character: str) -> bool:
        return character in self.view.state.npcs and self.foe(character).plural

    def was(self, character: str) -> str:
        return "were" if self.is_plural(character) else "was"

    def foe(self, key: str) -> FoeName:
        if key not in self._foes:
            name = " ".join(self.names.npc(key).name.split())
            self._foes[key] = foe_name(name, lambda: self._is_a_kind(key, name))
        return self._foes[key]

    def _is_a_kind(self, key: str, name: str) -> bool:
        """It is a group or one of a pack's, or the chapter's own posts put “the” before it."""
        view = self.view
        vitals = vitals_of(view, view.state.npcs[key])
        if (vitals and vitals.count is not None) or name in (
            one.name for one in view.rules.npcs.values()
        ):
            return True
        phrase = f"the {name}".lower()
        used = re.compile(rf"\b{re.escape(phrase)}\b")
        texts = ((view.text(one.data.common.text) or "").lower() for one in self.events)
        return any(phrase in text and used.search(text) for text in texts)

    def party(self, characters: tuple[str, ...]) -> str:
        return series(map(self.who, characters))

    def place(self, region: str) -> str:
        return inside(self.names.region(region).name)

    def gear(self, item: Item) -> str:
        return thing(item.label or self.name(item.name), common=bool(item.label)) or "some gear"

    def so_many(self, item: Item, count: int) -> str:
        """“a torch”, “3 torches”, or “one of the torches” where the name is plural."""
        one = self.gear(item)
        if count > 1:
            return counted(count, item.label or self.name(item.name) or "thing")
        several = item.quantity and re.search("[^su]s$", one.partition(" of ")[0])
        return f"one of {the(one)}" if several else one

    def is_item(self, move: str) -> bool:
        rule = self.then.rules.moves.get(move)
        return rule is not None and rule.move.kind == "item"

    def move(self, key: str) -> str:
        name = self.names.move(key).name
        return the(name) if self.is_item(key) else name

    def playbook(self, key: str) -> str:
        return the(playbook_name(self.then, key))
