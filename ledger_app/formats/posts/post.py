"""A document rendered as the text to paste, closed with a receipt."""

from ledger.persistence.campaign import StoredCampaign
from ledger_app.formats.markup import Document, Format, render
from ledger_app.formats.posts.receipts import receipt
from projections.model import Shown


class Post(Shown):
    receipt: str
    link: str
    post: str
    pieces: list[str]  # the post, cut to the forum's limit


def pieces_of(document: Document, format: Format | str) -> list[str]:
    # Plain text spells out each link, which would bury the words. Only the receipt keeps its own.
    return render(document, Format(format), links=format != Format.TEXT)


def posted(
    campaign: StoredCampaign,
    document: Document,
    format: Format | str = Format.TEXT,
    base_url: str = "",
    seq: int | None = None,
) -> Post:
    """A sheet, a recap or the like, closed with the receipt of the event `seq` that it is as of."""
    proof = receipt(campaign, seq or campaign.state.seq, base_url)
    pieces = pieces_of([*document, proof.block], format)
    return Post(receipt=proof.code, link=proof.url, post="\n\n".join(pieces), pieces=pieces)
