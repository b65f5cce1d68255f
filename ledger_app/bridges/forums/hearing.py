"""Deals with a forum's post once, however often and by whichever way it arrives."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass

from pydantic import ValidationError

from ledger.application import Written
from ledger.core import times
from ledger.errors import KeyReused, LedgerError
from ledger_app.bridges import accounts
from ledger_app.bridges.forums import edits, watch
from ledger_app.bridges.forums.forum import Topic
from ledger_app.bridges.forums.post import TypedPost
from ledger_app.bridges.forums.post_text import PostText, read_post
from ledger_app.bridges.notes import Reasons, add_note, close_note, open_note
from ledger_app.bridges.records import (
    Alert,
    AskedToShow,
    HeardPost,
    Note,
    Party,
    Records,
    post_place,
)
from ledger_app.formats.forums.posts import ForumPost
from ledger_app.service.errors import TooFast
from ledger_app.service.faults import fault_of
from ledger_app.service.host import Host
from moves.errors import RulesError
from projections.view import View

_REFUSALS = (LedgerError, RulesError, ValidationError)
_CARRIED_OUT = "Carried out."
_WORDS_KEPT = "Nothing was rolled. Your words are in the story, so post only the line again."


@dataclass(frozen=True, slots=True)
class Hearing:
    """One topic of one campaign. Each method may raise `TooFast`, and can then be called again."""

    host: Host
    reasons: Reasons
    campaign: str
    topic: Topic
    party: Party
    every_post: bool

    @property
    def records(self) -> Records:
        return Records(self.host.ledger.store, self.campaign)

    def known(self, post: int) -> HeardPost | None:
        return self.records.get(HeardPost, post_place(self.topic.key, post))

    def hear(
        self, post: ForumPost, hard_move: bool = True, play: bool = True
    ) -> tuple[HeardPost, str]:
        """A new post. Returns what became of it, and that in words for a log of deliveries."""
        if self.topic.forum.is_own(post):
            return self.watch(post), "Ignored: the bridge's own post."
        typed = self._typed(post, hard_move)
        reading, written, outcome = typed.reading, None, "Ignored: no play line."
        if reading.lines and play:
            written, outcome = self._answer(typed)
        elif self.every_post or reading.lines:
            with suppress(KeyReused):
                written = typed.keep_words()
            outcome = "Kept in the story." if written else outcome
        before = None if written else typed.written_before()
        heard = HeardPost(
            address=post.address,
            member=typed.member,
            body=0 if before else edits.body_of(post),  # it may have been edited since then
            parts=len(reading.parts),
            lines=edits.checksum(reading),
            answered=len(reading.lines) if before or outcome == _CARRIED_OUT else 0,
        )
        return self.watch(post, edits.located(heard, reading, written or before)), outcome

    def follow(self, post: ForumPost, heard: HeardPost) -> None:
        """A post that is read again. Its words are brought up to date, and nothing is rolled."""
        # How a post reads depends on the game's names and moves. A change in those is no edit.
        if (body := edits.body_of(post)) == heard.body and not heard.gone:
            return
        now, typed = heard, None if self.topic.forum.is_own(post) else self._typed(post, False)
        if typed and heard.member and typed.member == heard.member and not heard.watched_only:
            now = edits.followed(typed, heard)
            parts = len(typed.reading.parts)
            if parts > heard.parts and (self.every_post or heard.answered):
                typed.key += f":after-{heard.parts}"
                more = self._keep_words(typed, heard.parts)
                now = edits.located(now, PostText([], ""), more).but(parts=parts)
            # Whoever mends a refused line, or adds one, is waiting for an answer.
            lines = edits.checksum(typed.reading)
            if lines != heard.lines and len(typed.reading.lines) > heard.answered:
                note = self._note(typed).but(asks=(AskedToShow(what="edited"),))
                add_note(self.records, self.topic.key, note)
            now = now.but(lines=lines)
        self.watch(post, now.but(gone=False, body=body), heard)

    def watch(
        self, post: ForumPost, heard: HeardPost | None = None, stored: HeardPost | None = None
    ) -> HeardPost:
        """Compares the post's results with those that it had, and keeps the record of it."""
        campaign = self.host.ledger.campaign(self.campaign)
        if heard is None:
            member = accounts.member_of(self.host, campaign, self.topic.platform, post.user)
            body = edits.body_of(post)
            heard = HeardPost(address=post.address, member=member, body=body, watched_only=True)
        own = self.topic.forum.is_own(post)
        heard, alerts = watch.compared(campaign, post, heard, own, self._now())
        watch.raise_alerts(self.records, self.topic.key, post.id, alerts)
        key = post_place(self.topic.key, post.id)
        if stored is None and (heard.results or not heard.watched_only):
            self.records.add(heard, key)
        elif stored not in (None, heard):
            self.records.change(HeardPost, key, lambda old: heard if old == stored else None)
        return heard

    def lose(self, post: int, heard: HeardPost, hidden: bool) -> None:
        """A post that the topic no longer shows."""
        alerts = watch.lost(heard, "hidden" if hidden else "deleted", self._now())
        watch.raise_alerts(self.records, self.topic.key, post, alerts)
        key = post_place(self.topic.key, post)
        # Its checksum could confirm a guess at words that are now nowhere else.
        self.records.change(HeardPost, key, lambda old: old.but(gone=True, body=0))

    def pass_over(self, post: ForumPost) -> None:
        """A post that can't be read must not hold up those after it."""
        key = post_place(self.topic.key, post.id)
        alert = Alert(at=self._now(), what="unread", address=post.address)
        watch.raise_alerts(self.records, self.topic.key, post.id, [alert])
        self.records.add(HeardPost(address=post.address, watched_only=True), key)
        self.records.change(
            HeardPost, key, lambda old: old.but(body=edits.body_of(post), gone=False)
        )

    def _now(self) -> str:
        return times.stamp(self.host.ledger.clock())

    def _typed(self, post: ForumPost, hard_move: bool) -> TypedPost:
        host, topic = self.host, self.topic
        campaign, site = host.ledger.campaign(self.campaign), topic.site
        table = View(campaign) if self.every_post else None
        forum = hashlib.sha256(site.url.encode()).hexdigest()[:16]
        return TypedPost(
            host,
            campaign,
            topic.platform,
            self.party,
            post,
            read_post(post.text, site.username, post.markup, table),
            f"{topic.platform}:{forum}:{post.id}",
            accounts.member_of(host, campaign, topic.platform, post.user),
            hard_move,
        )

    def _note(self, typed: TypedPost) -> Note:
        post = typed.post
        note = Note(id=post.id, at=self._now(), reply_to=post.number)
        return note if post.number else note.but(address=post.address, member=typed.member)

    def _answer(self, typed: TypedPost) -> tuple[Written | None, str]:
        """Carries out the lines, and leaves word for the reply."""
        records, key, note, written = self.records, self.topic.key, self._note(typed), None
        if not open_note(records, key, note):
            return None, "Already carried out."
        try:
            written, asks = typed.carry_out()
            span = written and (written.events[0].seq, written.seq)
            note = self._note(typed).but(span=span, asks=asks)
        except KeyReused:
            pass  # carried out before the topic was mapped afresh
        except TooFast:
            raise
        except _REFUSALS as error:
            typed.hard_move = False  # the line was to come first
            written = self._keep_words(typed) if self.every_post else None
            reason = (
                f"{fault_of(error).detail} {_WORDS_KEPT if written else 'Nothing was recorded.'}"
            )
            self.reasons.remember(typed.campaign, key, note.id, reason)
            note = note.but(refused_by=self.reasons.worker)
        if self.every_post and note.asks and not written:
            written = self._keep_words(typed)
        close_note(records, key, note)
        return written, "Refused: the reply says why." if note.refused_by else _CARRIED_OUT

    def _keep_words(self, typed: TypedPost, start: int = 0) -> Written | None:
        try:
            return typed.keep_words(start)
        except TooFast:
            raise
        except _REFUSALS:
            return None
