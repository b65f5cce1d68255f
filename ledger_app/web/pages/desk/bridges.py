"""The page that connects a campaign to a forum or to Discord, and retries failed messages."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel

from ledger_app.bridges import accounts, forms, setup, status
from ledger_app.bridges.discord import setup as discord_setup
from ledger_app.service.operations import Context
from ledger_app.web.pages.routes import Action, page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.table import table

router = APIRouter()

_TO = "manage the bridges"


def _unmap(context: Context, form: forms.ThreadRef) -> None:
    setup.unmap_thread(context, form.platform, form.thread)


# Each form's name, with what it calls, what it is filled into, and what the GM is then told.
_FORMS: dict[str, tuple[Callable[..., Any], type[BaseModel] | None, str]] = {
    "phpbb": (setup.set_up_phpbb, forms.PhpbbSite, "The bridge has signed in. Now map a topic."),
    "remove-phpbb": (setup.remove_phpbb, None, "The phpBB bridge is gone."),
    "discourse": (setup.set_up_discourse, forms.DiscourseSite, "The forum’s details are saved."),
    "remove-discourse": (setup.remove_discourse, None, "The Discourse bridge is gone."),
    "discord": (
        discord_setup.set_up_discord,
        forms.DiscordApplication,
        "The application is saved.",
    ),
    "remove-discord": (discord_setup.remove_discord, None, "The Discord application is gone."),
    "register": (
        discord_setup.register_discord_commands,
        forms.DiscordCommands,
        "The commands are registered.",
    ),
    "webhook": (
        discord_setup.add_discord_webhook,
        forms.DiscordWebhook,
        "Rolls will be announced there.",
    ),
    "map": (setup.map_thread, forms.ThreadMap, "The thread is mapped."),
    "unmap": (_unmap, forms.ThreadRef, "The bridge has left that thread."),
    "retry": (status.retry_message, forms.ThreadRef, "It will be tried again now."),
    "skip": (
        status.skip_message,
        forms.ThreadRef,
        "That message is given up, and the next will be sent.",
    ),
    "unlink": (accounts.unlink_account, forms.AccountRef, "That account is no longer linked."),
}


def _action(name: str) -> Action:
    call, form, _ = _FORMS[name]

    def act(visit: Visit, sent: Submission) -> Response:
        visit.require_gm(_TO)
        made = call(visit.context, *([sent.command(form)] if form else []))
        if isinstance(made, setup.Endpoint) and made.secret:
            return bridges(visit, made.secret)
        return visit.redirect(visit.url("/desk/bridges", did=name))

    return act


@page(router, "/c/{campaign}/desk/bridges", actions={name: _action(name) for name in _FORMS})
def bridges(visit: Visit, secret: str = "") -> Response:
    visit.require_gm(_TO)
    found = status.get_bridges(visit.context)
    did = _FORMS.get(visit.query.get("did", ""))
    return visit.render(
        "desk/bridges.html",
        status=found,
        connected={one.platform: one for one in found.connections},
        table=table(visit.view),
        secret=secret,
        said=did[2] if did and visit.request.method == "GET" else "",
    )
