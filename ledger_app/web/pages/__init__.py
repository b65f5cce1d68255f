"""The web pages: rendered on the server, and whole without scripts.

Adding a page
-------------
    @page(router, "/c/{campaign}/regions/{region}")         # from ledger_app.web.pages.routes
    def region(visit: Visit, region: str) -> Response:      # `{seq:seq}` gives an int
        return visit.render("campaign/region.html", region=region_of(visit.view, region))

The function runs in a worker thread. Any ledger error that it raises becomes an error page. Pages
outside `/c/{campaign}` are given a `Caller`, which `Visit` extends. In templates either is `visit`.

| `Caller` | |
|---|---|
| `host`, `request`, `query`, `number(name)` | `number` reads a whole number from the query |
| `site("/audit", **query)`, `static("x.js")`, `base_url` | addresses that work behind a proxy |
| `here(**changes)` | this page with its query changed; None removes a value |
| `render(template, status=200, **values)`, `redirect(url)` | |
| `sign_in(campaign, token)`, `format` | `format` is the remembered forum format |

| `Visit` | |
|---|---|
| `view`, `names`, `title`, `campaign` | read only through `view`: it follows `?as=` and `?at=` |
| `member`, `is_gm`, `can_play`, `characters`, `plays(id)` | of whoever the page is seen as |
| `cast` | every character in play |
| `reader`, `require_member()`, `require_gm("open the desk")` | `reader` is who is really there |
| `url("/log", kind="roll")`, `event_url(seq)` | within the campaign, carrying `as` and `at` |
| `url("", seen_as="m2")`, `url("/world", at=None)` | set or drop those two |
| `post(document)` | the pieces for `copy_post`, with a receipt |

A template
----------
    {% extends "base.html" %}{% import "ui.html" as ui with context %}
    {% set section = "world" %}      {# home, characters, world, log, recaps, desk or me #}
    {% block title %}The world{% endblock %}
    {% block content %}<h1>The world</h1>…{% endblock %}

Other blocks are `head` (for `<script type="module" src="{{ visit.static('x.js') }}">`) and
`preview`. `{% set wide = true %}` widens the page. Undefined names are errors. The policy allows no
inline script, `<style>` or `style=`: draw with classes, SVG attributes, `<meter>` or `<progress>`.

A form
------
    {% call(f) ui.form("tick-clock", {"clock": clock.id}, submit="Tick") %}
      {{ ui.number(f, "by", "Segments", 1) }}{{ ui.textarea(f, "text", "Why") }}
    {% endcall %}

That is all: any command of the catalogue, from any page. A form posts to its own page with a
CSRF token and a fresh idempotency key. Then the page is shown again with what was done and its
post, or, if refused, with the message in that form and all that was typed. The dict holds fixed
fields, and tells apart forms of one command. Blank fields are left out; `stats.force` and
`gear.0.name` nest; repeated names make a list. `ui.action(command, fields, label)` is a lone
button. `summary="Add a clock"` folds a form away, and `then=visit.url(…)` goes elsewhere after it
(`then="event"`: to the new event's page). Forms are disabled under `?as=` and `?at=`.

For anything else, name an action: `@page(router, path, actions={"invite": invite})`, with
`invite(visit, sent: Submission, **path_values)` and `ui.form("invite")`. It returns a command, a
list of commands (all or none), or a `Response`. It refuses by raising a ledger error. `Submission`
has `get`, `all`, `files`, `key`, `fields(Model)` and `command(Class, **more)`. Larger uploads need
an entry in `router.BODY_LIMITS`, and a `limit=` on their page.

`templates/ui.html` lists the macros, and `static/base.css` opens with the classes. Filters are
`prose`, `rule_text`, `signed`, `ago`, `day`, `moment` and `plural` (`3 | plural("question")`).

Addresses
---------
| package | pages |
|---|---|
| `play` | `/`, `/c/C`, `/c/C/join/SECRET`, `/c/C/sign-out`, `/c/C/play?character=ID`, |
| | `/c/C/play/MOVE?character=ID`, `/c/C/request/SEQ`, `/c/C/e/SEQ` |
| `campaign` | `/c/C/characters`, `/c/C/characters/new`, `/c/C/characters/ID`, `/c/C/world`, |
| | `/c/C/regions/ID`, `/c/C/log`, `/c/C/recaps`, `/c/C/dice`, `/c/C/me`, `/c/C/e/SEQ/card.png` |
| `desk` | `/new`, `/c/C/desk` and below, `/c/C/rules`, `/audit`, `/odds` |

For a GM, `/c/C/e/SEQ` includes `desk/_ruling.html` (given `roll`, a `RollView`) on a roll's page,
and `desk/_correct.html` (given `entry`, a log `Entry`) on every event's. They import `ui`.
"""
