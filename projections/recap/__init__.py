"""The story of a campaign, told from its events for a player who was away.

`recap` gives one page, of at most 2,000 events and cut between sessions where it can be; its
`next` is the `cursor` of the page after. `recap_pages` streams them all. A recap is made for
pasting, so whoever asks for it, it holds only what the whole table knows. To render one: each
chapter's title and dates, a paragraph for each scene, its `changed`, and at the end `still_open`.
"""

from projections.recap.model import Recap, Sentence
from projections.recap.scope import recap, recap_pages

__all__ = ["Recap", "Sentence", "recap", "recap_pages"]
