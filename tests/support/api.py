"""A campaign played over HTTP, by a GM and two players who each joined with an invite."""

from tests.support.server import bearer


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def problem(response, status, kind):
    """The body of an RFC 9457 error, once its status and type are as expected."""
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    body = response.json()
    assert (body["type"], body["status"]) == (f"urn:pbp-ledger:problem:{kind}", status)
    return body


class Caller:
    """Sends one token, or none, to the addresses of one campaign."""

    def __init__(self, client, campaign, token=None):
        self.client, self.base, self.token = client, f"/api/campaigns/{campaign}", token

    def send(self, method, path, key=None, **options):
        headers = bearer(self.token) | ({"Idempotency-Key": key} if key else {})
        return self.client.request(method, self.base + path, headers=headers, **options)

    def get(self, path, **params):
        return self.send("GET", path, params=params)

    def read(self, path, **params):
        return ok(self.get(path, **params))

    def post(self, path, /, key=None, **fields):
        return self.send("POST", path, key, json=fields)

    def attempt(self, command, /, key=None, **fields):
        return self.post(f"/commands/{command}", key, **fields)

    def do(self, command, /, key=None, **fields):
        return ok(self.attempt(command, key, **fields))


class Game:
    """Ana (m2) plays Mei and Bo (m3) plays Orrin. `anyone` has no token."""

    def __init__(self, client, host_key, name="game", rules=("west-marches",), public=False):
        self.client, self.name = client, name
        wish = {"name": name, "rules": rules, "public": public}
        founded = ok(client.post("/api/campaigns", json=wish, headers=bearer(host_key)), 201)
        self.key = founded["key"]
        self.anyone, self.gm = self.caller(None), self.caller(founded["token"])
        self.ana, self.bo = self._join("Ana", "Mei"), self._join("Bo", "Orrin")

    def caller(self, token):
        return Caller(self.client, self.name, token)

    def _join(self, member, character):
        self.gm.do("add-member", name=member)
        invite = ok(self.gm.post("/invites", member=member), 201)
        player = self.caller(ok(self.anyone.post("/join", invite=invite["link"]), 201)["token"])
        player.do("create-character", name=character)
        return player

    @property
    def size(self):
        return self.gm.read("/checkpoint")["size"]

    def enter(self, line, *faces, who="Mei"):
        return self.gm.do("play", character=who, line=line, faces=faces)
