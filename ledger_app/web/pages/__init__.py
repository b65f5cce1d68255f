"""The web pages: rendered on the server, and whole without scripts.

A page is a function under `routes.page`. It runs in a worker thread, and a ledger error that it
raises becomes an error page. It is given a `Visit` below `/c/{campaign}` and a `Caller` elsewhere;
templates know either as `visit`. Read only through `visit.view`, which follows `?as=` and `?at=`.
`visit.reader` is who is really there. Make addresses with `visit.url` or `visit.site`, which work
behind a proxy.

A template extends `base.html`. `templates/ui.html` lists the macros, and `static/base.css` opens
with the classes. The policy allows no inline script, `<style>` or `style=`: draw with classes, SVG
attributes, `<meter>` or `<progress>`.

Any page can have a form for any command of the catalogue, with no Python:

    {% call(f) ui.form("tick-clock", {"clock": clock.id}, submit="Tick") %}
      {{ ui.number(f, "by", "Segments", 1) }}{{ ui.prose_box(f, "text", "Why") }}
    {% endcall %}

It posts to its own page, which is shown again with what was done or, if refused, with the message
and all that was typed. The dict holds fixed fields, and tells apart forms of one command. Blank
fields are left out, `stats.force` and `gear.0.name` nest, and repeated names make a list.
`static/drafts.js` keeps what is typed until it is sent, except in a text field whose name holds
`key`, `token`, `secret`, `password` or `invite`. Name a button that only previews with an
underscore, so that the draft stays.

Take prose with `ui.prose_box`, which adds the writer's markup and a preview. Show it with
`ui.words` or the filter `prose`; in a title or a label use `gist`, which hides spoilers.

For anything else, name an action: `@page(router, path, actions={"invite": invite})`, with
`invite(visit, sent: Submission, **path_values)` and `ui.form("invite")`. It returns a command, a
list of commands (all or none), or a `Response`, and refuses by raising a ledger error. Larger
uploads need an entry in `router.BODY_LIMITS`.

A page that may take long, or takes such uploads, is marked `@heavy` (`service/weights.py`).
"""
