"""One Foundry item as one move: its words, its roll, its results and its lists."""

import re

from moves.english import listed
from moves.errors import quoted
from moves.importers.foundry import sentences
from moves.importers.foundry.dungeon_world.entries import passage_of
from moves.importers.foundry.dungeon_world.rolls import read_roll
from moves.importers.foundry.items import FoundryItem
from moves.importers.foundry.markup import RichText, one_line
from moves.model import Move, Option, Outcome

UNPICKED = "its list is only shown, as no plain count says how many to pick."
UNAPPLIED_OPTION = "an option gives forward or ongoing, which the GM must apply."
_MAX_OPTIONS = 100
_TIERS = ("full", "partial", "miss")
_ON_A_HIT = re.compile(r"on a (?:hit\b|7 ?\+)", re.I)
_AMOUNT = r"\d{1,2} ?\+ ?(?:str|dex|con|int|wis|cha|level)|\d?d\d{1,2}"
_VARYING_HOLD = re.compile(rf"(?:you )?(?:hold ({_AMOUNT})|(?:gain|get) ({_AMOUNT}) hold)\W*", re.I)
_LABELS = {"full": "on a 10+", "partial": "on a 7-9", "miss": "on a miss", "use": "when used"}


def to_move(item: FoundryItem, stats: tuple[str, ...], notes: list[str]) -> Move:
    """The item as a move, without its kind or prerequisites. Warnings are added to `notes`."""
    return _Conversion(item, stats, notes).move()


class _Conversion:
    def __init__(self, item: FoundryItem, stats: tuple[str, ...], notes: list[str]) -> None:
        self.item, self.stats, self.notes = item, stats, notes
        self.description, self.choices = (
            passage_of(item, "description"),
            passage_of(item, "choices"),
        )
        self.body = self.description + self.choices
        lists = self.choices.lists or self.description.lists
        self.shared = lists[0] if len(lists) == 1 else ()  # with several, which is meant is a guess
        self.lists: dict[str, tuple[Option, ...]] = {}  # by the move's field that offers them
        self.shared_is_offered = False

    def results(self) -> dict[str, RichText]:
        results = dict.fromkeys(_TIERS, RichText())
        stored = self.item.fields.get("moveResults")
        for key in stored if isinstance(stored, dict) else ():
            passage = passage_of(self.item, "moveResults", key)
            if tier := sentences.tier_named(str(key)):
                results[tier] += passage
            elif passage:
                self.body += RichText((f"{one_line(str(key))}:",)) + passage
                self.notes.append(f"its result {quoted(str(key))} is no tier, and is kept as text.")
        # Foundry has no field for any hit, so its authors write that under the best result.
        full = results["full"]
        for at, block in enumerate(full.blocks):
            said = sentences.sentences(RichText((block,)))
            if hit := " ".join(one for one in said if _ON_A_HIT.match(one)):
                below = RichText(full.blocks[at + 1 : at + 2])
                listing = below if hit.endswith(":") and below.lists else RichText()
                if not any(map(_ON_A_HIT.match, sentences.sentences(results["partial"]))):
                    results["partial"] = RichText((hit,)) + listing + results["partial"]
        return results

    def move(self) -> Move:
        results = self.results()
        set_apart = any(results.values())
        has_results = set_apart or sentences.mentions_results(self.body.prose)
        roll = read_roll(self.item, self.body.prose, has_results, self.stats, self.notes)
        if not self.body:
            self.notes.append("it has no description.")
        extra = []
        if roll:
            on = self.rolled(results if set_apart else self.results_in_prose(), set_apart)
        else:
            on = {"use": used} if (used := self.used()) != Outcome() else {}
            extra = [f"{_LABELS[t].capitalize()}: {r.text()}" for t, r in results.items() if r]
        rolls_formula = roll and self.item.text("rollType").lower() == "formula"
        if (dice := one_line(self.item.text("rollFormula"))) and not rolls_formula:
            extra.append(f"Dice: {dice[:200]}")
        text = self.body.text(without=self.shared if self.shared_is_offered else ())
        if self.body.lists and not self.shared_is_offered and (self.choices or not roll):
            self.notes.append(UNPICKED)
            if self.choices.lists and self.shared:
                self.lists["options"] = tuple(Option(text=line) for line in self.shared)
        return Move(
            name=self.item.name,
            text="\n".join([text, *extra]).strip(),
            stat=roll.stat,
            stats=roll.stats,
            roll=roll.formula,
            options=self.lists.get("options", ()),
            questions=self.lists.get("questions", ()),
            spends=self.lists.get("spends", ()),
            on=on,
        )

    def results_in_prose(self) -> dict[str, RichText]:
        results, strange = sentences.split_results(self.description)
        if results:
            self.notes.append("its results were cut out of its description. Check where each ends.")
        if strange:
            self.notes.append(
                f"what happens on a {listed(strange[:5], 'and')} is kept as text only."
            )
        return results

    def rolled(self, results: dict[str, RichText], set_apart: bool) -> dict[str, Outcome]:
        on = {}
        for tier in _TIERS:
            if passage := results.get(tier):
                on[tier] = self.outcome(tier, passage, sentences.read_counts(passage))
            elif tier == "miss":
                on[tier] = Outcome(text="The GM makes a move.", gm_move=True)
            else:
                on[tier] = Outcome(text="As the move describes.")
                self.notes.append(f"nothing says what happens {_LABELS[tier]}.")
        taken = " ".join(passage.prose for passage in results.values()).lower()
        for sentence in sentences.sentences(self.body):
            unread = set_apart or sentence.lower()[-20:] not in taken
            if unread and sentences.mentions_bonus(sentence):
                self.note_unclear("", sentence)
        if self.description.lists and not (self.choices or self.shared_is_offered):
            self.notes.append("the list in its description is kept as text.")
        return on

    def used(self) -> Outcome:
        """The outcome of a move with no roll. Only an opening like "When you…, hold 2" counts."""
        meaning = sentences.read_counts(self.body)
        first = next(sentences.sentences(self.body), "")
        opening = sentences.read_counts(RichText((first,))).counts
        triggered = re.match(r"when\b", first, re.I) and not sentences.mentions_results(first)
        if self.body.lists and self.body.blocks[:2] != (first, self.shared):
            opening = {}  # the list may be about something else
        plain = {k: n for k, n in meaning.counts.items() if triggered and opening.get(k) == n}
        for sentence in sentences.sentences(self.body):
            if sentences.read_counts(RichText((sentence,))).counts.keys() - plain.keys():
                meaning.unclear.append(sentence)
        return self.outcome("use", RichText(), sentences.Meaning(plain, meaning.unclear))

    def outcome(self, tier: str, passage: RichText, meaning: sentences.Meaning) -> Outcome:
        counts = dict(meaning.counts)
        forward = counts.pop("forward", 0)
        unclear, varying = dict.fromkeys(meaning.unclear), None
        holds = [*filter(None, map(_VARYING_HOLD.fullmatch, unclear))]
        if len(holds) == 1 and not counts and tier != "use":
            varying, counts = (holds[0][1] or holds[0][2]).lower().replace(" ", ""), {"hold": 1}
            del unclear[holds[0].string]
        for sentence in unclear:
            self.note_unclear("" if tier == "use" else f"{_LABELS[tier]}, ", sentence)
        own = passage.lists[0] if len(passage.lists) == 1 else ()
        offered = own or self.shared
        options: tuple[Option, ...] = ()
        if len(counts) > 1:
            self.notes.append(f"{_LABELS[tier]} it has several counts, which are kept as text.")
            counts = {}
        for kind, count in list(counts.items()):
            if not (options := self.options(tier, kind, count, offered)):
                del counts[kind]
            elif offered == self.shared or not offered:
                field = {"choose": "options", "ask": "questions", "hold": "spends"}[kind]
                self.lists[field], options = options, ()
                self.shared_is_offered |= bool(offered)
        return Outcome(
            text=passage.text(without=own if counts else ()),
            forward=forward,
            choose=counts.get("choose", 0),
            ask=counts.get("ask", 0),
            hold=varying or counts.get("hold", 0),
            options=options,
        )

    def options(
        self, tier: str, kind: str, count: int, lines: tuple[str, ...]
    ) -> tuple[Option, ...]:
        if kind == "hold" and not lines:
            self.notes.append("it lists nothing to spend hold on, so it has one general option.")
            spending = (
                s for s in sentences.sentences(self.body) if re.search(r"(?i)spend.*hold", s)
            )
            return (Option(text=next(spending, "Spend 1 hold as the move describes.")),)
        if not 0 < count <= (_MAX_OPTIONS if kind == "hold" else len(lines)):
            self.notes.append(
                f'{_LABELS[tier]}, "{kind} {count}" has no one list that fits, and is kept as text.'
            )
            return ()
        if any(sentences.mentions_bonus(line) for line in lines):
            self.notes.append(UNAPPLIED_OPTION)
        return tuple(Option(text=line, asks=kind != "ask" and line.endswith("?")) for line in lines)

    def note_unclear(self, where: str, sentence: str) -> None:
        self.notes.append(f"{where}kept as text, for the table to apply: {quoted(sentence, 160)}")
