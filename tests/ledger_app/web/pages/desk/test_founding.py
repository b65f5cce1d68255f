import pytest

from ledger.access import Access
from tests.support.forms import forms_of, said, send

PACK = 'id = "tides"\nextends = "west-marches"\n[moves.wade]\nname = "Wade à gué"\nstat = "force"\n'


@pytest.fixture
def key(host):
    return Access(host.ledger).issue_host_key()


def test_a_link_survives_previews_signs_the_founder_in_and_stays_out_of_the_log(host, key):
    assert host.client().get(f"/new/{key}").status_code == 200
    page = send(
        host.client(), f"/new/{key}", "found", title="Méi’s Marsh!", built_in="west-marches"
    )
    assert page.url.path == "/c/meis-marsh/desk"
    assert "First steps" in said(page)
    assert "/new/pbph_[hidden]" in host.server.log
    assert key not in host.server.log


def test_a_form_sent_twice_starts_one_campaign(host, key):
    browser = host.client()
    form = browser.get(f"/new/{key}")
    for _ in range(2):
        page = send(browser, form, "found", title="Twice", built_in="west-marches")
        assert (page.status_code, page.url.path) == (200, "/c/twice/desk")


def test_a_wrong_key_is_refused_and_what_was_typed_is_kept(host):
    typed = {"host_key": "pbph_no", "title": "Kept", "built_in": "hope-and-shadow"}
    page = send(host.client(), "/new", "found", **typed)
    assert page.status_code == 403
    assert forms_of(page.text, "found", typed)
    assert "kept" not in host.ledger.campaigns()
    assert host.client().get("/new/pbph_no").status_code == 403


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_uploaded_pack_brings_what_it_extends(host, key, encoding):
    files = {"pack": ("tides.toml", PACK.replace("\n", "\r\n").encode(encoding))}
    pasted = f" {host.url}/new/{key} "
    send(host.client(), "/new", "found", None, files, host_key=pasted, title=encoding)
    campaign = host.ledger.campaign(encoding)
    assert list(campaign.state.packs) == ["west-marches", "tides"]
    assert campaign.rulebook(campaign.state.rules).moves["wade"].move.name == "Wade à gué"


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ({"title": "No rules"}, "Tick at least one game"),
        ({"title": "塩の荒野", "built_in": "west-marches"}, "Fill in the address"),
        (
            {"title": "A path", "built_in": "moves/packs/builtin/west-marches.toml"},
            "no built-in pack",
        ),
    ],
)
def test_what_is_missing_is_named(host, key, typed, advice):
    page = send(host.client(), f"/new/{key}", "found", **typed)
    assert page.status_code == 422
    assert advice in said(page)
