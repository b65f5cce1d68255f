"""A game that began on a board is bridged, and then its saved pages are imported and audited."""

from io import BytesIO

from ledger_app import open_database
from ledger_app.service.verify import verify
from tests.support.bridged import NAMES
from tests.support.exports import export_of


def test_the_story_has_each_post_once_whichever_way_it_came(game, board):
    game.connect_board(board, link=["ana"])
    old = board.new_topic()
    before = [f"On day {number}, Mei [i]walks[/i]. [roll]2d6[/roll]" for number in range(10)]
    for text in before:
        game.write("ana", text, old)
    game.api("POST", "/threads", platform="phpbb", thread=old)
    game.write("ana", "She arrives. [roll]3d8[/roll]", old)
    game.poll()

    pages = [(f"page-{n}.html", page) for n, page in enumerate(board.save_pages(old))]
    with open_database(game.host.settings.db) as database:
        campaign = database.campaign(game.table.name)
        counts = [
            campaign.import_thread(some, authors={NAMES["ana"]: "Mei"}, gm=board.moderator[0])
            for some in (pages[1:], pages, pages)
        ]
        story = campaign.recap(length="full").text
    assert [(one.imported, one.skipped) for one in counts] == [(1, 2), (10, 3), (0, 13)]
    told = ["The game begins", *(f"On day {number}," for number in range(10)), "She arrives"]
    assert [story.count(words) for words in told] == [1] * 12
    assert sorted(told, key=story.index) == told

    game.poll()
    assert len(game.table.campaign.events("rolls")) == len(game.replies(old)) == 1
    report = verify(BytesIO(export_of(game.table)), pages[1:])
    assert report.ok and not report.thread.findings and report.thread.results == 1
