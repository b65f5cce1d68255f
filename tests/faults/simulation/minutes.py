"""The oracle: what callers were told, held against rows that are read without the product."""

import io
import json
import re
from dataclasses import dataclass, field

from ledger.core.event import evolve
from ledger.core.state import State
from ledger.core.tags import tags_of
from ledger.domain.campaign.rules import rulebook_at
from ledger.domain.codec import decode
from ledger.export import export_lines
from ledger.proof.merkle import leaf_hash, verify_inclusion
from projections.audit import audit
from projections.log import log
from projections.view import View
from tests.faults.simulation.copies import CAMPAIGN

WORD = re.compile(rb"word\d+x")


@dataclass
class Errand:
    """A request, which its sender repeats until it is answered."""

    actor: str
    command: object
    key: str | None
    words: set[bytes]
    wrote: list[int] = field(default_factory=list)  # as seen in the database, whatever was said


class Minutes:
    """Every event, each put down to the one request that can have written it."""

    def __init__(self, copy):
        self._copy = copy
        self.bodies, self.events, self.state, self._tags = [], [], State(), []
        self._live = {}  # the salt and value of each part that must be there
        self._erased = {}
        self._take(self._rows_after(0))

    def event(self, seq):
        return self.events[seq - 1]

    def rulebook(self, version):
        return rulebook_at(self, version)

    def _rows_after(self, seq):
        return self._copy.rows(
            "SELECT topic, state FROM stored_events"
            f" WHERE originator_id = '{CAMPAIGN}' AND originator_version > {seq}"
            " ORDER BY originator_version"
        )

    def _parts(self):
        rows = self._copy.rows("SELECT hash, salt, value FROM parts WHERE erased = 0")
        return {part: (salt, value) for part, salt, value in rows}

    def stored(self):
        """The events and the parts that the database holds now."""
        return [body for _, body in self._rows_after(0)], self._parts()

    def expected(self):
        return list(self.bodies), dict(self._live)

    def _take(self, rows):
        """Returns the words of the new parts."""
        stored, listed = self._parts(), {}
        for topic, body in rows:
            self.bodies.append(body)
            self.events.append(event := decode(topic, body))
            assert event.seq == len(self.bodies), "a gap in the events"
            evolve(self.state, event)
            self._tags.append(tags_of(self.state, event))
            plain = json.loads(body)
            listed |= {part["hash"]: stored.get(part["hash"]) for part in plain["parts"]}
            for part in plain["data"].get("erases", ()):
                listed.pop(part, None)
                if part in self._live:
                    self._erased[part] = self._live.pop(part)
        self._live |= listed
        assert stored == self._live, "the parts are not those that the events list and spare"
        return _words(listed.values())

    def attempted(self, errand):
        """After any attempt: it wrote nothing, or else it is the first of its errand to write."""
        rows = self._rows_after(len(self.bodies))
        assert not (rows and errand.wrote), f"doubled: it had written {errand.wrote}"
        first, known = len(self.bodies), _words(self._live.values()) if rows else set()
        assert self._take(rows) <= errand.words | known, "the words of another request"
        if rows:
            assert {one.actor for one in self.events[first:]} == {errand.actor}
            errand.wrote = [one.seq for one in self.events[first:] if one.type != "rules.revised"]
            assert errand.wrote, "a change of revision without the request that brought it"

    def acknowledged(self, errand, events):
        assert events, "an empty answer"
        assert list(events) == [self.event(seq) for seq in errand.wrote], "lost or doubled"

    def refused(self, errand):
        assert not errand.wrote, f"refused, though it wrote {errand.wrote}"

    def check_nothing_changed(self):
        assert self.stored() == self.expected()

    def check_files(self):
        """No erased salt or word is in any byte of the database."""
        files = self._copy.file_bytes()
        assert not self._gone() & set(WORD.findall(files)), "erased words are in the files"
        assert not any(salt in files for salt, _ in self._erased.values()), "an erased salt"

    def _gone(self):
        return _words(self._erased.values()) - _words(self._live.values())

    def check_reads(self, campaign, random):
        """A worker's state is a replay's, and its tree and indexes are whole."""
        assert campaign.state == self.state, "the state is not that of a replay"
        size, seq = len(self.bodies), random.randint(1, len(self.bodies))
        proof, root = campaign.inclusion(seq, size), campaign.checkpoint().root
        assert verify_inclusion(leaf_hash(self.bodies[seq - 1]), seq - 1, size, proof, root)
        tag = random.choice(sorted(self._tags[seq - 1]))
        tagged = [number for number, tags in enumerate(self._tags, 1) if tag in tags]
        assert [one.seq for one in campaign.events(tag)] == tagged, f"the index of {tag}"

    def check_search(self, campaign, random):
        reworded = {one.data.__dict__.get("original") for one in self.events}
        told = {
            word: one.seq
            for one in self.events
            if one.type == "story.narrated" and one.data.text in self._live.keys() - reworded
            for word in _words([self._live[one.data.text]])
        }
        for words in (told, self._gone()):
            for word in random.sample(sorted(words), min(3, len(words))):
                found = [one.seq for one in log(View(campaign, "gm"), search=word.decode()).items]
                assert told[word] in found if word in told else not found, f"a search for {word}"

    def check_export(self, campaign):
        export = b"".join(export_lines(campaign, "gm"))
        lines = [json.loads(line) for line in export.splitlines()[1:]]
        assert [line["event"] for line in lines] == list(map(json.loads, self.bodies))
        assert {part for line in lines for part in line["open"]} == self._live.keys()
        found = audit(io.BytesIO(export))
        assert (found.ok, found.faults, found.replayed) == (True, [], len(lines))


def _words(parts):
    return set(WORD.findall(b" ".join(value for _, value in parts)))
