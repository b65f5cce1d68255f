"""Who owes what, a recap and a roll's story, as posts."""

from collections.abc import Iterable, Iterator, Sequence

from ledger_app.formats.markup import Block, Bold, Document, Heading, Inline, Italic, Paragraph
from ledger_app.formats.posts.receipts import Links
from ledger_app.formats.posts.rolls import joined
from ledger_app.formats.posts.sheets import listed
from projections.recap import Recap, Sentence
from projections.rolls import story
from projections.view import View
from projections.waiting import waiting


def waiting_post(view: View, member: str | None = None, base_url: str = "") -> Document:
    owing, links = waiting(view.for_table(), member), Links(view.campaign, base_url)
    by_member: dict[str, list[Inline]] = {}
    for debt in owing.owed:
        since: Inline = [" (", links.cite(debt.seq), f", since {debt.since[:10]})"]
        by_member.setdefault(debt.member.name if debt.member else "The GM", []).append(
            [debt.text, since]
        )
    return [
        Heading(f"Waiting on {owing.member.name}" if owing.member else "Who owes what"),
        *([] if owing.owed else [Paragraph("Nothing is owed.")]),
        *(block for name, debts in by_member.items() for block in listed(name, debts)),
        *listed("Hold to spend", [hold.text for hold in owing.may_spend]),
    ]


def recap_post(recap: Recap | Iterable[Recap], base_url: str = "") -> Document:
    """One page of a recap, or all of `recap_pages`. A recap holds only what the table knows."""
    pages = [recap] if isinstance(recap, Recap) else recap
    return [block for page in pages for block in _page(page, Links(page.campaign, base_url))]


def _page(recap: Recap, links: Links) -> Iterator[Block]:
    if recap.nothing:
        yield Paragraph(recap.nothing)
    for chapter in recap.chapters:
        yield Heading(f"{chapter.title} ({chapter.dates})")
        yield from (Paragraph(_cited(scene.sentences, links)) for scene in chapter.scenes)
        if chapter.changed:
            yield Paragraph(Bold("Changed: "), _cited(chapter.changed, links))
    if recap.still_open:
        yield Paragraph(Bold("Still open: "), _cited(recap.still_open, links))


def _cited(sentences: Sequence[Sentence], links: Links) -> list[Inline]:
    """Sentences about one event share one link, after the last of them."""
    told: list[Inline] = []
    for sentence, following in zip(sentences, [*sentences[1:], None], strict=False):
        told.append(Italic(sentence.text) if sentence.voice == "note" else sentence.text)
        if following is None or following.seq != sentence.seq:
            told.append(["(", links.cite(sentence.seq), ")"])
    return joined(told, " ")


def story_post(view: View, seq: int) -> Document:
    told = story(view.for_table(), seq)
    paragraphs = (Paragraph(Bold(f"{one.heading}. "), one.text) for one in told.paragraphs)
    return [Heading(told.title), *paragraphs]
