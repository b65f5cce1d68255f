"""Posts: documents for `ledger_app.formats.markup`, and the text to paste.

    played(written, audience, format, base_url).post          # whatever a member just did
    posted(campaign, sheet_post(view, "Mei"), format, base_url, view.seq).post

A post is public. Whichever reader's view it is given, it shows only what the table may see.
"""

from ledger_app.formats.posts.accounts import recap_post, story_post, waiting_post
from ledger_app.formats.posts.lines import result_line
from ledger_app.formats.posts.npcs import fight_post, npc_post
from ledger_app.formats.posts.play import Played, Receipted, play_post, played, receipted
from ledger_app.formats.posts.post import Post, posted
from ledger_app.formats.posts.receipts import EventReceipt, Links, receipt
from ledger_app.formats.posts.regions import region_post
from ledger_app.formats.posts.sheets import sheet_post

__all__ = [
    "EventReceipt",
    "Links",
    "Played",
    "Post",
    "Receipted",
    "fight_post",
    "npc_post",
    "play_post",
    "played",
    "posted",
    "recap_post",
    "receipt",
    "receipted",
    "region_post",
    "result_line",
    "sheet_post",
    "story_post",
    "waiting_post",
]
