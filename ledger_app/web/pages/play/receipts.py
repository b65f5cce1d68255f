"""What the receipt in a link proves, in plain words."""

from dataclasses import dataclass
from typing import Literal

from fastapi import Response

from ledger.persistence.campaign import StoredCampaign
from ledger.proof.checkpoints import Verifier
from ledger.proof.errors import ProofError
from ledger.proof.receipts import read_token, receipt_code
from ledger_app.formats.markup.result_line import SEPARATOR, write_fields
from ledger_app.formats.posts import result_line
from ledger_app.web.pages.caller import Caller
from projections.view import View

_KEEP = "Keep the post and this link, and show them to a moderator."


@dataclass(frozen=True, slots=True)
class Verdict:
    tone: Literal["good", "unsure", "bad"]
    heading: str
    text: str
    code: str = ""
    signed: bool = True


def verdict_on(campaign: StoredCampaign, seq: int, token: str) -> Verdict:
    try:
        size, root, signature = read_token(token)
    except ProofError:
        text = (
            "It is cut short or damaged, so it proves nothing. Copy the whole link from the post."
        )
        return Verdict("unsure", "This link’s receipt can’t be read.", text, signed=False)
    if not Verifier(campaign.state.key).verifies(size, root, signature):
        text = "It was altered, made up, or is another campaign’s. Compare the post with this page."
        return Verdict("bad", "This campaign did not sign this receipt.", text, signed=False)
    if size > campaign.state.seq:
        text = (
            f"The host signed a receipt for event #{size}, but the ledger now ends at "
            f"#{campaign.state.seq}. It may have been restored from an old backup. {_KEEP}"
        )
        return Verdict("bad", "Events are missing from the ledger.", text)
    if campaign.checkpoint(size).root != root:
        text = f"The host signed this receipt, and now holds other events up to #{size}. {_KEEP}"
        return Verdict("bad", "The history has been rewritten.", text)
    if size != seq:
        text = f"It is genuine, but it was given for event #{size}, and this page is #{seq}."
        return Verdict("unsure", "This receipt is for another event.", text)
    text = (
        "Nothing up to this event has changed since it was signed. The post should carry the code"
    )
    return Verdict("good", "The receipt is genuine.", text, receipt_code(size, root))


def receipt_alone(caller: Caller, campaign: str, seq: int) -> Response | None:
    """For a forum's reader: a private campaign's verdict on a signed link, and its result line."""
    found = caller.host.find(campaign)
    if not (found and found.state.settings.open_receipts):
        return None
    receipt = verdict_on(found, seq, caller.query.get("cp", ""))
    if not receipt.signed:
        return None
    line = result_line(View(found, at=seq), seq) if receipt.tone == "good" else None
    fields = write_fields(line) if line else []
    return caller.render("play/receipt.html", receipt=receipt, fields=fields, between=SEPARATOR)
