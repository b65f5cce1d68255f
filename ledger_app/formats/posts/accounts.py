"""Who owes what, a recap and a roll's story, as posts."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import groupby

from ledger_app.formats.markup import (
    Block,
    Bold,
    Document,
    Heading,
    Inline,
    Italic,
    Paragraph,
    written,
)
from ledger_app.formats.posts.notes import joined
from ledger_app.formats.posts.receipts import Links
from ledger_app.formats.posts.sections import listed
from projections.recap import Chapter, Recap, Sentence
from projections.rolls import story
from projections.view import View
from projections.waiting import waiting


def waiting_post(
    view: View, member: str | None = None, base_url: str = "", now: datetime | None = None
) -> Document:
    owing, links = waiting(view.for_table(), member, now), Links(view.campaign, base_url)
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
        *listed("Away", [one.text for one in owing.away]),
        *listed("Hold to spend", [hold.text for hold in owing.may_spend]),
    ]


def recap_post(recap: Recap | Iterable[Recap], base_url: str = "") -> Document:
    """One page of a recap, or all of `recap_pages`. A recap holds only what the table knows."""
    pages = [recap] if isinstance(recap, Recap) else recap
    return [block for page in pages for block in _page(page, Links(page.campaign, base_url))]


def _page(recap: Recap, links: Links) -> Iterator[Block]:
    if recap.about and any(one.title != recap.about.name for one in recap.chapters):
        yield Heading(f"{recap.about.name}: the story so far")
    if recap.nothing:
        yield Paragraph(recap.nothing)
    for chapter in recap.chapters:
        yield from (_in_full if recap.length == "full" else _in_short)(chapter, links)
        ends = recap.still_open if chapter is recap.chapters[-1] else []
        yield from _summing_up(chapter.changed, ends)
    if not recap.chapters:
        yield from _summing_up([], recap.still_open)


def _in_short(chapter: Chapter, links: Links) -> Iterator[Block]:
    """The title runs into the first paragraph."""
    told: list[Inline] = [_scene(scene.sentences, links) for scene in chapter.scenes]
    title: Inline = [Bold(chapter.title), f" ({chapter.caption})."]
    if chapter.opening:
        yield Paragraph(title)
        yield from written(chapter.opening.prose or chapter.opening.text)
    else:
        yield Paragraph(joined([title, *told[:1]], " "))
        del told[:1]
    yield from map(Paragraph, told)


def _in_full(chapter: Chapter, links: Links) -> Iterator[Block]:
    yield Heading(f"{chapter.title} ({chapter.caption})")
    if chapter.opening:
        yield from written(chapter.opening.prose or chapter.opening.text)
    for scene in chapter.scenes:
        for is_post, group in groupby(scene.sentences, lambda one: one.prose is not None):
            if not is_post:
                yield Paragraph(Italic(" ".join(one.text for one in group)))
                continue
            for post in group:
                origin = f", imported, {post.imported.text}" if post.imported else ""
                yield Paragraph(
                    Bold(post.speaker or "GM"), " (", links.cite(post.seq), f"{origin})"
                )
                yield from written(post.prose or "")


def _scene(sentences: Sequence[Sentence], links: Links) -> Inline:
    """Its one link leads to the rest of the first excerpt that was cut, or else to its start."""
    cited = next((one for one in sentences if one.cut), sentences[0])
    told = [Italic(one.text) if one.voice == "note" else one.text for one in sentences]
    return joined([*told, ["(", links.cite(cited.seq), ")"]], " ")


def _summing_up(changed: Sequence[Sentence], still_open: Sequence[Sentence]) -> Iterator[Block]:
    lines: list[Inline] = [
        [Bold(label), " ", " ".join(one.text for one in sentences)]
        for label, sentences in (("Changed:", changed), ("Still open:", still_open))
        if sentences
    ]
    if lines:
        yield Paragraph(joined(lines, "\n"))


def story_post(view: View, seq: int) -> Document:
    told = story(view.for_table(), seq)
    paragraphs = (Paragraph(Bold(f"{one.heading}. "), one.text) for one in told.paragraphs)
    return [Heading(told.title), *paragraphs]
