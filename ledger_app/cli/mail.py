"""The commands for a member's e-mail, and the host's test of it."""

from typing import Annotated

import typer

from ledger.errors import Refused, Unusable
from ledger_app.cli import output
from ledger_app.cli.base import PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.options import CampaignName

app = PbpTyper("E-mail")


@app.command()
def mail(
    call: Call,
    campaign: CampaignName,
    address: Annotated[
        str | None, typer.Argument(metavar="ADDRESS", help="It gets a link to confirm it.")
    ] = None,
    notices: Annotated[
        bool | None, typer.Option("--start/--stop", help="Notices. The address stays.")
    ] = None,
) -> None:
    """Ask for e-mail when something waits on you, or see how yours stands.

    pbp mail wastes ana@example.org
    pbp mail wastes --stop
    """
    if address is not None and notices is not None:
        raise Unusable("Give an address, or --start or --stop, but not both.")
    playing = call.campaign(campaign)
    if address is not None:
        status = playing.ask_for_mail(address)
    else:
        status = playing.mail() if notices is None else playing.set_notices(notices)
    call.tell(status, *filter(None, (status.text, status.trouble)))


@app.command()
def erase_address(
    call: Call,
    campaign: CampaignName,
    member: Annotated[str | None, typer.Argument(metavar="MEMBER", help="Else yourself.")] = None,
) -> None:
    """Delete your e-mail address for good or, as a GM, a member's.

    pbp erase-address wastes
    """
    call.campaign(campaign).erase_address(member)
    call.tell({"ok": True}, "No address is kept for that seat now.")


@app.command(rich_help_panel="Host")
def test_mail(
    call: Call, address: Annotated[str, typer.Argument(metavar="ADDRESS", help="Your own.")]
) -> None:
    """Send one message through PBP_SMTP_URL, to try the settings.

    pbp test-mail ana@example.org
    """
    from ledger.core import times
    from ledger_app.mail.letters import trial_letter
    from ledger_app.mail.smtp import Postman, Unsent
    from ledger_app.mail.subscriptions import MailWish, require_mail
    from ledger_app.service.settings import Settings

    if call.server is not None:
        raise Unusable("This tries the host's own settings. Run it on the host, with no --server.")
    settings, to = Settings.from_environment(db=""), MailWish(address=address).address
    require_mail(settings)
    settings.check_mail()
    try:
        Postman(settings).send(trial_letter(to, settings.public_url), times.now())
    except Unsent as error:
        raise Refused(f"{error} It said: {error.said}" if error.said else str(error)) from None
    call.tell({"sent": to}, f"The mail server took a message for {to}.")
    if not call.json:
        output.note("If it doesn't arrive, look in the spam folder and in that server's log.")
