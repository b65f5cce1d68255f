"""The host's settings, TLS, and a real server with a real browser."""

from dataclasses import replace

import pytest

from ledger.core import times
from ledger.errors import Unusable
from ledger_app import connect
from ledger_app.mail.letters import trial_letter
from ledger_app.mail.smtp import Postman, Unsent
from ledger_app.service.settings import Settings
from tests.support.command import Pbp
from tests.support.pages import Site
from tests.support.smtp import Smtp, certified, free_port
from tests.support.table import ANA, Table

PASSWORD, IN_A_URL = "hunter/2@#", "hunter%2F2%40%23"


def send_as_if_afar(url):
    postman = Postman(Settings(db="", smtp_url=url, mail_from="ledger@example.org"))
    postman.server = replace(postman.server, on_loopback=False)
    return postman.send(trial_letter("ana@example.org", ""), times.now())


@pytest.mark.parametrize(("scheme", "option"), [("smtp", "tls_context"), ("smtps", "ssl_context")])
def test_a_distant_server_needs_a_trusted_certificate_of_its_own_name(
    tmp_path, monkeypatch, scheme, option
):
    with Smtp(**{option: certified(tmp_path / "own.pem")}) as smtp:
        with pytest.raises(Unsent, match="can't be trusted"):
            send_as_if_afar(f"{scheme}://localhost:{smtp.port}")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "own.pem"))
        with pytest.raises(Unsent, match="can't be trusted"):
            send_as_if_afar(f"{scheme}://127.0.0.1:{smtp.port}")
        assert send_as_if_afar(f"{scheme}://localhost:{smtp.port}") and len(smtp.take()) == 1


def test_nothing_goes_in_the_clear_to_a_distant_server():
    with Smtp() as smtp, pytest.raises(Unsent, match="no STARTTLS"):
        send_as_if_afar(smtp.url)


def test_settings_are_checked_without_repeating_the_password():
    for url in (
        "mail.example.org",
        "http://u:hunter@x:80",
        "smtp://u:hunter/2@x",
        "smtp://u:hünter@x",
    ):
        with pytest.raises(Unusable, match="PBP_SMTP_URL must") as refusal:
            Settings.from_environment({"PBP_SMTP_URL": url}, db="")
        assert "nter" not in str(refusal.value)
    settings = Settings(db="", smtp_url="smtp://u:hunter@x", mail_from="Ledger <l@example.org>")
    assert "hunter" not in repr(settings)
    with pytest.raises(Unusable, match="set PBP_PUBLIC_URL"):
        settings.check_mail()


@pytest.mark.filterwarnings("ignore:Session.login_data")
def test_the_host_can_send_a_test_message(tmp_path):
    pbp = Pbp(tmp_path)
    pbp = pbp.but(PBP_MAIL_FROM="The Lédger <ledger@example.org>")
    pbp = pbp.but(PBP_PUBLIC_URL="https://ledger.example.org")
    with Smtp(PASSWORD, tls_context=certified(tmp_path / "own.pem")) as smtp:
        pbp = pbp.but(PBP_SMTP_URL=f"smtp://u:{IN_A_URL}x@127.0.0.1:{smtp.port}")
        refusal = pbp("test-mail ana@example.org", status=1).err
        assert "refused the user and password" in refusal and "hunter" not in refusal
        pbp = pbp.but(PBP_SMTP_URL=f"smtp://u:{IN_A_URL}@127.0.0.1:{smtp.port}")
        pbp("test-mail ana@example.org")
        assert smtp.take()[0].headers["From"] == "The Lédger <ledger@example.org>"
        pbp("new wastes --rules west-marches")
        assert pbp.json("mail wastes gm@example.org")["unconfirmed"] == "gm@example.org"
        assert "no confirmed address" in pbp("mail wastes --stop", status=1).err
        pbp("erase-address wastes")
        assert "no address" in pbp("mail wastes").out


def test_a_player_follows_each_link_on_a_phone(browser, tmp_path):
    port = free_port()
    with Smtp() as smtp, Table(tmp_path / "ledger.db"):
        mail = {"smtp_url": smtp.url, "mail_from": "ledger@example.org"}
        site = Site(browser, tmp_path, False, public_url=f"http://127.0.0.1:{port}", **mail)
        site.server.port = port
        with site, connect(site.url, site.secret("game", ANA)) as server:
            server.campaign("game").ask_for_mail("ana@example.org")
            page = site.open(smtp.take(1)[0].links[0])
            page.click("text=Yes, that is me")
            page.click("text=Go to the game")
            page.click("text=Sign in by e-mail")
            page.get_by_label("Your e-mail address").fill("ana@example.org")
            page.click("text=Send me a link")
            sign_in, stop = smtp.take(1)[0].links
            page.goto(sign_in)
            page.click("text=Take my seat")
            page.click("text=Sign it out")
            page.wait_for_selector("text=Notices go to a***@example.org")
            page.goto(stop)
            page.click("text=Stop them")
            page.wait_for_selector("text=Notices are stopped")
            assert not server.campaign("game").mail().notices
            assert server.campaign("game").set_notices(True).notices
            assert site.server.log == ""
