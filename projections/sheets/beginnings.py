"""The choices that a new character has to make, laid out for a form."""

from collections.abc import Mapping

from ledger.domain.characters.late_choices import open_choices
from moves.model import Offer, StartingChoice
from moves.packs.rulebook import Rulebook
from projections.model import Named, Shown
from projections.names import Names
from projections.table.rulebook import gear_in_words
from projections.view import View


class OfferInfo(Shown):
    """`gives` is what it puts on the sheet, where its name doesn't say so already."""

    number: int
    name: str
    text: str
    gives: list[str]


class StartingChoiceInfo(Shown):
    """`pick` of the `options`, or `up_to` so many; or else one of `numbers` for each of `among`."""

    id: str
    name: str
    text: str
    pick: int
    up_to: bool
    options: list[OfferInfo]
    numbers: list[int]
    among: list[Named]


def choices_left(view: View, character: str) -> list[StartingChoiceInfo]:
    sheet = view.state.characters[Names(view).find_character(character)]
    return choices_in_words(view.rules, open_choices(view, view.rules, sheet))


def choices_in_words(
    book: Rulebook, choices: Mapping[str, StartingChoice]
) -> list[StartingChoiceInfo]:
    return [
        StartingChoiceInfo(
            id=key,
            name=one.name,
            text=one.text,
            pick=one.pick,
            up_to=one.up_to,
            options=[_offer(book, number, offer) for number, offer in enumerate(one.options, 1)],
            numbers=list(one.numbers),
            among=[Named(id=name, name=book.numbers[name].name) for name in one.among],
        )
        for key, one in choices.items()
    ]


def _offer(book: Rulebook, number: int, offer: Offer) -> OfferInfo:
    moves = [book.moves[key].move for key in offer.moves]
    gives = [f"{by:+} {book.numbers[key].name}" for key, by in (offer.stats | offer.tracks).items()]
    text = offer.text or (moves[0].text or moves[0].trigger if moves else "")
    gives += [move.name for move in moves if not (offer.text and move.text == offer.text)]
    if not text and [one.name for one in offer.gear] == [offer.name]:
        text = gear_in_words(offer.gear[0]).removeprefix(offer.name).lstrip(": ")
    else:
        gives += map(gear_in_words, offer.gear)
    return OfferInfo(
        number=number, name=offer.name, text=text, gives=[one for one in gives if one != offer.name]
    )
