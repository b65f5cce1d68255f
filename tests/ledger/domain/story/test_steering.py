"""The GM's steering of recaps, as events that can be taken back."""

from ledger.errors import Forbidden, NotFound, Unusable
from projections.log.steering import introductions, steerings
from tests.support.refusals import refused
from tests.support.table import ANA, GM


def steered(table, seq, audience="table", at=None):
    found = steerings(table.view(audience, at), [seq]).get(seq)
    return found and (found.how, found.text)


def test_the_latest_steering_that_stands_wins(table):
    post = table.do("narrate", text="Rain.").seq
    pin = table.do("steer-recap", event=post, how="pin").seq
    with refused(table, "already did that"):
        table.do("steer-recap", event=post, how="pin")
    line = table.do("steer-recap", event=post, how="reword", text="It rains.").seq
    assert steered(table, post) == ("reword", "It rains.")
    assert steered(table, post, at=pin) == ("pin", None)
    table.do("correct", event=line, text="No.")
    table.ledger.rebuild("game")
    assert steered(table, post) == ("pin", None)


def test_steering_is_the_gms_and_only_a_rewording_has_words(table):
    with refused(table, "Only a GM", Forbidden):
        table.do("steer-recap", actor=ANA, event=1, how="omit")
    for fields in ({"how": "reword"}, {"how": "omit", "text": "Why"}):
        with refused(table, "new words", Unusable):
            table.do("steer-recap", event=1, **fields)


def test_what_no_recap_tells_cannot_be_steered_or_summed_up(table):
    talk, slip = table.do("ooc", text="Away.").seq, table.do("narrate", text="A slip.").seq
    table.do("correct", event=slip, text="No.")
    for seq, why in ((talk, "out of character"), (slip, "taken back")):
        with refused(table, why):
            table.do("steer-recap", event=seq, how="pin")
        with refused(table, why):
            table.do("summarise", event=seq, text="A line.")


def test_a_line_about_a_secret_is_as_secret(table):
    table.do("add-region", name="Marsh")
    lore = table.do("add-lore", region="Marsh", kind="secret", text="A door.").seq
    table.do("steer-recap", event=lore, how="reword", text="The bell is a door.")
    assert (steered(table, lore), steered(table, lore, GM)[0]) == (None, "reword")
    table.do("add-clock", region="Marsh", name="Tide", hidden=True)
    for wordless in (table.do("retire-lore", event=lore), table.do("remove-clock", clock="Tide")):
        with refused(table, "about a secret"):
            table.do("steer-recap", event=wordless.seq, how="reword", text="It is gone.")


def test_a_sessions_opening_can_be_replaced_edited_and_erased(table):
    def opening():
        return {n: one.text for n, one in introductions(table.view(), [1, 2]).items()}

    with refused(table, "no session 1", NotFound):
        table.do("introduce-recap", session=1, text="Too soon.")
    table.do("open-session")
    table.do("introduce-recap", session=1, text="First.")
    second = table.do("introduce-recap", session=1, text="Second.").seq
    table.do("edit", event=second, text="Third.")
    assert opening() == {1: "Third."}
    table.do("erase", event=second)
    assert opening() == {}
