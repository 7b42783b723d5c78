"""Tools, arguments, result fields, flags, routes and library names are added to, and never taken away."""

import json

import pytest

from mcp_server.referee import Referee, open_store
from tests.compatibility import surface
from tests.compatibility.probing import names_not_taken, values_not_taken
from tests.compatibility.recorded import RECORDED, serving

RELEASES = {
    path.parent.name: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted(RECORDED.parent.glob("recorded-*/surface.json"))
}
LISTED = ("tools", "prompts", "resources", "results", "commands", "variables", "library")
PARTS = [(name, part) for name, then in RELEASES.items() for part in (*LISTED, "kit") if part in then]


@pytest.fixture(scope="module")
def now():
    return surface.present()


def still_holds(key, old, new):
    if key == "required":
        return old or not new
    if isinstance(old, list):
        # Without an enum, any value will do.
        return (key == "enum" and new is None) or set(old) <= set(new or ())
    return old == new


def owner(path):
    return path[: max(path.rfind(mark) for mark in ".( ")]


@pytest.fixture(params=RELEASES)
def then(request):
    return RELEASES[request.param]


@pytest.mark.parametrize(("release", "part"), PARTS)
def test_nothing_is_gone_or_narrower(release, part, now):
    then = RELEASES[release]
    assert then[part].keys() - now[part].keys() == set()
    narrower = [
        (path, key, old, now[part][path].get(key))
        for path, row in then[part].items()
        for key, old in row.items()
        if not still_holds(key, old, now[part][path].get(key))
    ]
    assert narrower == []


@pytest.mark.parametrize("part", ["tools", "prompts", "commands", "library"])
def test_what_was_there_requires_nothing_new(part, then, now):
    added = now[part].keys() - then[part].keys()
    assert [path for path in added if now[part][path].get("required") and owner(path) in then[part]] == []


@pytest.mark.parametrize("not_taken", [values_not_taken, names_not_taken])
def test_every_argument_is_read_up_to_its_bounds_and_under_its_other_names(not_taken):
    # Most are the same in every release, and are asked about once.
    arguments = {json.dumps(each): each for then in RELEASES.values() for each in then["arguments"].items()}
    with open_store(":memory:") as store:
        referee = Referee(store)
        referee.call("open_campaign", {"campaign": "2"})
        lost = [(path, not_taken(referee, path, argument)) for path, argument in arguments.values()]
    assert [(path, each) for path, each in lost if each] == []


@pytest.mark.parametrize("command", ["serve --http", "table"])
def test_every_route_is_served(command, tmp_path):
    routes = dict.fromkeys(route for then in RELEASES.values() for route in then["routes"][command])
    with open_store(tmp_path) as store:
        Referee(store).call("open_campaign", {"campaign": "crypt"})
    with serving(*command.split(), "--database", tmp_path) as client:
        statuses = {route: client.request(*route.split()).status_code for route in routes}
        assert client.get("/table/nowhere").status_code == 404
    assert [route for route, status in statuses.items() if status in (404, 405) or status >= 500] == []
