import json
import re
from pathlib import Path

import pytest

import ledger_app.web.pages
from ledger.domain.catalogue import COMMANDS
from projections.regions import secrets
from projections.rolls import roll
from projections.waiting import waiting
from tests.support import discord, discourse
from tests.support.forms import box, forms_of, said, send
from tests.support.stand_in import eventually
from tests.support.table import ANA, BO

GM_PAGES = [
    *(f"/desk{path}" for path in ("", "/rolls", "/sessions", "/world-turn", "/secrets")),
    *(f"/desk/{path}" for path in ("disputes", "members", "bridges", "settings", "export/gm")),
    *("/rules/write", "/rules/load"),
]


def owed(game):
    return [debt.kind for debt in waiting(game.view("gm")).owed]


def test_every_command_is_offered_by_some_page():
    pages = Path(ledger_app.web.pages.__file__).parent
    source = "".join(one.read_text() for one in pages.rglob("*.html"))
    named = set(re.findall(r"""(?:form|action)\(\s*["']([a-z-]+)["']""", source))
    by_action = {"load-pack": "load-rules", "seat": "add-member", "change-belonging": "adjust-gear"}
    by_action["make-choices"] = "make-choice"
    offered = {by_action.get(name, name) for name in named}
    # A debt names the first two for its form, a script sends the third, and `edit` the last.
    assert COMMANDS.keys() - offered <= {"choose", "ask", "finish-roll", "summarise"}


def test_the_desk_is_for_gms_alone(host, game):
    game.do("configure", public=True)
    ana, anyone = host.client(game.name, ANA), host.client()
    for path in GM_PAGES:
        found = [one.get(game.at + path).status_code for one in (game.gm, ana, anyone)]
        assert found == [200, 403, 401], path
    assert game.gm.get(f"{game.at}/desk/secrets?as={ANA}").status_code == 403


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/desk/members", {"_do": "seat", "name": "Cy", "role": "gm"}),
        ("/desk/members", {"_do": "invite", "member": "m1"}),
        ("/desk/bridges", {"_do": "remove-discord"}),
        ("/rules/write", {"_do": "write-move", "name": "Win", "kind": "basic"}),
        ("/rules/load", {"_do": "load-pack", "built_in": "hope-and-shadow"}),
    ],
)
def test_a_player_cannot_send_the_gms_forms(host, game, path, fields):
    ana, before = host.client(game.name, ANA), game.state.seq
    csrf = forms_of(ana.get(f"{game.at}/sign-out").text, "sign-out")[0]["_csrf"]
    assert ana.post(game.at + path, data=fields | {"_csrf": csrf}).status_code == 403
    assert game.state.seq == before


def test_all_that_the_gm_owes_is_settled_in_place(game):
    desk = f"{game.at}/desk"
    game.do("add-region", name="Marsh")
    game.play("roll go into battle", 1, 1)
    game.play("roll steel yourself", 1, 1, who="Orrin")
    game.play("roll push through danger")
    game.do("suggest", actor=BO, region="Marsh", text="Bells")
    assert owed(game) == ["harm", "gm-move", "dangers", "suggestion"]
    send(game.gm, desk, "enter-harm", taken="2")
    send(game.gm, desk, "narrate", text="It gets in.")
    send(game.gm, desk, "name-dangers", text="The flood")
    page = send(game.gm, desk, "review-suggestion", accept="true")
    assert (owed(game), game.mei.tracks["harm"]) == (["roll"], 2)
    assert "You owe nothing" in said(page)
    send(game.gm, page, "withdraw-request")
    assert owed(game) == []


@pytest.mark.parametrize("first", ["true", "false"])
def test_exactly_one_answer_after_a_miss_is_false(game, first):
    game.play("roll ask around", 1, 1)
    game.play("spend 1 2")
    page = send(game.gm, f"{game.at}/desk", "answer", text="North", false=first)
    assert ("must be true" if first == "true" else "must be false") in said(page)
    send(game.gm, page, "answer", text="Salt")
    marks = [one.details[-1] for one in secrets(game.view("gm")).items]
    assert sorted(marks) == ["Sealed mark: false", "Sealed mark: true"]
    assert marks[-1].endswith("false" if first == "true" else "true")


@pytest.mark.parametrize(
    ("verdict", "typed", "stands"),
    [
        ("uphold", {}, "partial"),
        ("correct", {"modifier": "−3"}, "miss"),
        ("shift", {"outcome": "full"}, "full"),
        ("reroll", {}, "void"),
        ("void", {}, "void"),
    ],
)
def test_each_verdict_settles_a_dispute(game, verdict, typed, stands):
    seq = game.play("roll steel yourself", 4, 4).events[0].seq
    game.do("dispute", actor=ANA, roll=seq, text="Wrong")
    where = {"verdict": verdict}
    send(game.gm, f"{game.at}/desk/disputes", "ruling", where, text="Because", **typed)
    now = roll(game.view(), seq)
    assert ("void" if now.status == "void" else now.result.outcome) == stands
    assert not game.state.disputes


def test_a_2d20_outcome_is_shifted_with_its_complication(start):
    game = start("hope-and-shadow")
    seq = game.play("roll test +strength", 15, 15).events[0].seq
    typed = {"text": "Mercy", "outcome": "success", "complication": "false"}
    send(game.gm, f"{game.at}/e/{seq}", "ruling", {"verdict": "shift"}, **typed)
    result = roll(game.view(), seq).result
    assert (result.outcome, result.complication) == ("success", False)


def test_voiding_shows_what_rests_on_the_roll_before_it_is_done(game):
    seq = game.play("roll ask around", 6, 6).events[0].seq
    game.play("spend 1")
    page = send(game.gm, f"{game.at}/e/{seq}", "ruling", {"verdict": "void"}, text="Too early")
    assert "Later events rest on this" in said(page)
    send(game.gm, page, "ruling", {"verdict": "void"}, later="undo")
    assert (roll(game.view(), seq).status, owed(game)) == ("void", [])


def test_a_slip_is_taken_back_from_its_page(game):
    seq = game.do("adjust-track", character="Mei", track="xp", by=3).seq
    send(game.gm, f"{game.at}/e/{seq}", "correct", text="Wrong sheet")
    assert game.mei.tracks["xp"] == 0


def test_a_request_gives_its_link_and_its_post(host, game):
    typed = {"character": "c1", "move": "push-through-danger", "dangers": "Ice", "modifier": "+1"}
    page = send(game.gm, f"{game.at}/desk/rolls", "request-roll", **typed)
    link = box(page, "fresh-link")
    assert link == f"{host.url}{game.at}/request/{game.state.seq}"
    assert "Ice" in box(page, "done-post-1")
    assert "Ice" in said(host.client(game.name, ANA).get(link))


def test_an_expedition_and_its_session_run_from_start_to_end(game):
    path = f"{game.at}/desk/sessions"
    game.do("add-region", name="Marsh")
    send(game.gm, path, "start-expedition", party="c1", name="The climb")
    send(game.gm, path, "open-session", expedition="e1")
    send(game.gm, path, "change-party", join="c2")
    send(game.gm, path, "travel", region="r1")
    assert game.state.region_of("c2") == "r1"
    assert game.state.session_of("c2").number == 1
    send(game.gm, path, "close-session")
    send(game.gm, path, "end-expedition")
    assert not game.state.sessions
    assert not game.state.expeditions


def test_each_kind_of_secret_is_opened_from_the_list(game):
    path = f"{game.at}/desk/secrets"
    game.do("add-region", name="Vault", hidden=True)
    game.do("add-clock", region="Vault", name="Doom", hidden=True)
    send(game.gm, path, "roll-hidden", formula="1d6")
    page = send(game.gm, path, "narrate", text="The abbot did it")
    assert "Reveal Vault first" in said(page)
    for command in ("reveal-region", "reveal-clock", "open-secret", "open-secret"):
        page = send(game.gm, page, command)
    assert secrets(game.view("gm")).items == []


@pytest.fixture
def world(game):
    for region, clock, hidden in (("Marsh", "Flood", False), ("Wood", "Plot", True)):
        game.do("add-region", name=region)
        game.do("add-clock", region=region, name=clock, size=4, hidden=hidden)
    return game


def test_a_world_turn_is_one_commit_whose_post_keeps_secrets(world):
    flood, plot = world.state.clocks
    typed = {f"{flood}.by": "2", f"{plot}.by": "1", f"{plot}.text": "Knives", "r1.text": "It rains"}
    before = world.state.seq
    page = send(world.gm, f"{world.at}/desk/world-turn", "world-turn", **typed)
    events = world.campaign.events(after=before)
    assert [one.type for one in events] == ["clock.ticked", "clock.ticked", "lore.added"]
    assert len({one.at for one in events}) == 1
    assert world.state.clocks[flood].filled == 2
    assert "It rains" in box(page, "done-post-1")
    assert not re.search("Knives|Plot", box(page, "done-post-1"))


def test_a_world_turn_that_fails_in_one_place_changes_nothing(world):
    flood, plot = world.state.clocks
    page = world.gm.get(f"{world.at}/desk/world-turn")
    before = world.do("remove-clock", clock=plot).seq
    typed = {f"{flood}.by": "2", "r1.text": "It rains"}
    page = send(world.gm, page, "world-turn", **typed, **{f"{plot}.by": "1"})
    assert page.is_client_error
    assert world.state.seq == before
    assert forms_of(page.text, "world-turn", typed)


def test_seating_gives_one_invite_however_often_it_is_sent_and_it_can_be_revoked(host, game):
    form = game.gm.get(f"{game.at}/desk/members")
    first, again = (send(game.gm, form, "seat", name="Cy") for _ in range(2))
    link = box(first, "invite-link")
    assert (box(again, "invite-link"), len(game.state.members)) == (link, 4)
    assert "Cy" in said(host.client().get(link))
    send(game.gm, again, "revoke", {"kind": "invite"})
    assert host.client().get(link).status_code == 404


def test_members_are_managed(host, game):
    path, bo = f"{game.at}/desk/members", host.client(game.name, BO)
    send(game.gm, path, "assign-player", character="c2", player=ANA)
    send(game.gm, path, "set-role", {"member": ANA}, role="gm")
    send(game.gm, path, "leave", {"member": BO})
    send(game.gm, path, "erase", {"member": BO})
    assert game.state.characters["c2"].player == ANA
    assert game.state.is_gm(ANA)
    assert bo.get(game.at).status_code == 401
    assert not re.search(r"\bBo\b", said(game.gm.get(path)))


def test_only_the_gms_export_holds_secrets(host, game):
    game.do("narrate", text="The abbot did it", secret=True)
    send(game.gm, f"{game.at}/desk/settings", "configure", public="true")
    table = host.client().get(f"{game.at}/desk/export/table")
    assert json.loads(table.text.splitlines()[0])["audience"] == "table"
    assert "abbot" not in table.text
    assert "abbot" in game.gm.get(f"{game.at}/desk/export/gm").text


def test_a_forum_is_connected_and_a_failed_message_is_shown_and_retried(forum, game):
    path = f"{game.at}/desk/bridges"
    page = send(game.gm, path, "discourse", url=forum.url, api_key=discourse.API_KEY)
    secret, endpoint = box(page, "webhook-secret"), box(page, "discourse-endpoint")
    page = send(game.gm, page, "map", thread=f"{forum.url}/t/the-dyke/7")
    assert secret not in page.text
    assert discourse.API_KEY not in page.text
    forum.faults.append((403, {"errors": ["Topic is closed."]}, {}))
    post = forum.write("stranger", "@ledger roll go into battle")
    assert forum.deliver(game.gm, endpoint, post, secret=secret).is_success
    eventually(lambda: "Topic is closed." in said(game.gm.get(path)))
    send(game.gm, path, "retry")
    eventually(forum.replies)
    assert "bridge is gone" in said(send(game.gm, path, "remove-discourse"))


def test_discord_is_set_up_played_in_and_taken_down_from_the_pages(host, chat, game):
    path, ana = f"{game.at}/desk/bridges", host.client(game.name, ANA)
    application = {"application_id": discord.APPLICATION, "public_key": chat.public_key}
    page = send(game.gm, path, "discord", api_url=chat.api_url, **application)
    endpoint = box(page, "discord-endpoint")
    refused = send(game.gm, page, "register", bot_token="a-token-that-is-wrong")
    assert "Not done" in said(refused) and "a-token-that-is-wrong" not in refused.text
    page = send(game.gm, refused, "register", bot_token=discord.BOT_TOKEN)
    page = send(game.gm, page, "map", thread=f"https://discord.com/channels/1/{discord.CHANNEL}")
    assert f"Discord channel {discord.CHANNEL}" in said(page)

    def slash(name, **options):
        return chat.interact(ana, endpoint, "ana", 2, chat.command_data(name, options))["content"]

    slash("link", code=box(send(ana, f"{game.at}/me", "link"), "secret").rpartition(":")[2])
    assert "Go Into Battle" in slash("roll", move="go into battle")

    page = send(game.gm, path, "webhook", url=chat.webhook_url)
    assert discord.WEBHOOK_TOKEN not in page.text and discord.BOT_TOKEN not in page.text
    game.play("roll 1d6: for the channel", 4)
    eventually(lambda: any("for the channel" in one["content"] for one in chat.announced))

    assert "Nobody has linked" in said(send(game.gm, path, "unlink"))
    assert "No thread is mapped" in said(send(game.gm, path, "unmap"))
    assert "Connect an application" in said(send(game.gm, path, "remove-discord"))


def test_a_whisper_reaches_its_player_alone(host, game):
    send(game.gm, f"{game.at}/desk", "narrate", text="A key turns", to=BO)
    assert "A key turns" in said(host.client(game.name, BO).get(game.at))
    assert "A key turns" not in said(host.client(game.name, ANA).get(game.at))
