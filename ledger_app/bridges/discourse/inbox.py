"""A webhook's delivery from the forum: check it, carry it out once, and leave word for a reply."""

import hashlib
import hmac

from pydantic import BaseModel, Field, ValidationError

from ledger.core import times
from ledger.errors import KeyReused, LedgerError
from ledger_app.bridges.discourse.post import TypedPost, carry_out
from ledger_app.bridges.discourse.post_text import read_post
from ledger_app.bridges.notes import close_note, open_note
from ledger_app.bridges.records import Note, Party, Records, Site, place
from ledger_app.bridges.sender import Sender
from ledger_app.service.errors import Malformed, Unauthenticated
from ledger_app.service.faults import fault_of
from moves.errors import RulesError

_REGULAR = 1  # not a whisper among staff, nor a moderator's notice
_LONGEST_POST = 150_000


class _Payload(BaseModel):
    class Fields(BaseModel):
        id: int = Field(ge=1, lt=2**63)
        topic_id: int
        post_number: int = Field(ge=1, lt=2**31)
        user_id: int
        username: str
        raw: str = Field(max_length=_LONGEST_POST)
        post_type: int = _REGULAR
        version: int = 1

    post: Fields


def receive(sender: Sender, campaign: str, event: str, signature: str, body: bytes) -> str:
    """Returns what became of it, for the forum's log of deliveries."""
    host = sender.host
    records = Records(host.ledger.store, campaign)
    site = _signed_by(records.get(Site), signature, body)
    if event != "post_created":
        return "Ignored: not a new post."
    try:
        sent = _Payload.model_validate_json(body).post
    except ValidationError:
        raise Malformed("This is not a post. Set the webhook's content type to JSON.") from None
    key = place("discourse", sent.topic_id)
    party = records.get(Party, key)
    if party is None:
        return "Ignored: the topic is not mapped to this campaign."
    own = sent.username.casefold() == site.username.casefold()
    if own or sent.post_type != _REGULAR or sent.version != 1:
        return "Ignored: the bridge's own post, a whisper or an edit."
    reading = read_post(sent.raw, site.username)
    if not reading.lines:
        return "Ignored: no play line."

    note = Note(id=sent.id, at=times.stamp(host.ledger.clock()), reply_to=sent.post_number)
    if not open_note(records, key, note):
        return "Already carried out."
    stored = host.ledger.campaign(campaign)
    address = f"{site.url}/t/{sent.topic_id}/{sent.post_number}"
    once = f"discourse:{hashlib.sha256(site.url.encode()).hexdigest()[:16]}:{sent.id}"
    post = TypedPost(sent.user_id, sent.username, reading, address, once)
    try:
        note = carry_out(host, stored, party, post, note)
    except KeyReused:
        pass  # carried out before the topic was mapped afresh
    except (LedgerError, RulesError, ValidationError) as error:
        sender.remember(stored, key, note.id, f"{fault_of(error).detail} Nothing was recorded.")
        note = note.but(refused_by=sender.id)
    close_note(records, key, note)
    sender.wake(campaign, key)
    return "Refused: the reply says why." if note.refused_by else "Carried out."


def _signed_by(site: Site | None, signature: str, body: bytes) -> Site:
    """The same refusal whether or not there is such a campaign, or such a bridge."""
    digest = hmac.new((site.secret if site else "").encode(), body, hashlib.sha256).hexdigest()
    matches = hmac.compare_digest(f"sha256={digest}".encode(), signature.encode(errors="replace"))
    if site is None or not matches:
        raise Unauthenticated("The signature is wrong. Check the webhook's address and secret.")
    return site
