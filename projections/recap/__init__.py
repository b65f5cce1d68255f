"""The story of a campaign, told from its events for a player who was away.

`recap` gives one page, of at most 1,000 events and cut between sessions where it can be; its
`next` is the `cursor` of the page after. `recap_pages` streams them all. A recap is made for
pasting, so whoever asks for it, it holds only what the whole table knows. To render one: each
chapter's title, dates and opening, a paragraph a scene, its `changed`, and lastly `still_open`.
"""

from projections.recap.memo import lately, news_since
from projections.recap.model import Chapter, Length, Recap, Scene, Sentence
from projections.recap.scope import length_named, recap, recap_pages

__all__ = [
    "Chapter",
    "Length",
    "Recap",
    "Scene",
    "Sentence",
    "lately",
    "length_named",
    "news_since",
    "recap",
    "recap_pages",
]
