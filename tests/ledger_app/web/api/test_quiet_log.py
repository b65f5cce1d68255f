from tests.support.server import Server, bearer


def test_the_first_use_of_a_route_with_a_body_logs_no_warning(sqlite_db):
    with Server(sqlite_db) as server:
        wish = {"name": "marsh", "rules": ["west-marches"]}
        made = server.client().post("/api/campaigns", json=wish, headers=bearer(server.host_key()))
        assert made.is_success
        assert "Warning" not in server.log
