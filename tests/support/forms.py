"""Sends a page's form as a browser would, with all that it is filled in with. No browser needed."""

import re
from html import unescape
from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.forms, self._within = [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self.forms.append({})
        elif tag == "option" and ("selected" in given or not self.forms[-1][self._within]):
            self.forms[-1][self._within] = [given["value"]]
        elif self.forms and tag in ("input", "select", "textarea", "button") and "name" in given:
            values = self.forms[-1].setdefault(given["name"], [])
            self._within = given["name"]
            unticked = given.get("type") in ("checkbox", "radio") and "checked" not in given
            if tag == "textarea":
                values.append("")
            elif tag == "input" and not unticked and given.get("type") != "file":
                values.append(given.get("value", ""))

    def handle_data(self, data):
        if self.lasttag == "textarea" and self._within:
            self.forms[-1][self._within][-1] += data.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag in ("textarea", "select", "form"):
            self._within = None


def forms_of(html, do, where=None):
    """Each form for a command or an action, as lists of values by name."""
    wanted = {"_do": do, **(where or {})}.items()
    found = _Forms(html).forms
    return [one for one in found if all(one.get(k, [None])[:1] == [str(v)] for k, v in wanted)]


def send(client, page, do, where=None, files=None, /, **typed):
    """`page` is a path or a response. Only fields that the form has can be typed in."""
    page = client.get(page) if isinstance(page, str) else page
    form = forms_of(page.text, do, where)[0]
    assert typed.keys() | (files or {}).keys() <= form.keys()
    return client.post(page.url, data=form | typed, files=files, follow_redirects=True)


def said(response):
    """The words on a page."""
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def box(response, id):
    """The text in a box that is there to be copied."""
    found = re.search(rf'<textarea id="{id}"[^>]*>\n(.*?)</textarea>', response.text, re.DOTALL)
    return unescape(found[1])
