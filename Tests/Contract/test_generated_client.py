"""A client that openapi-python-client generates can call every route."""

import importlib
import io
import json
import sys
from types import SimpleNamespace

import pytest


@pytest.fixture(scope="module")
def api(server, root, run_tool, tmp_path_factory):
    folder = tmp_path_factory.mktemp("client")
    options = ["--path", root / "openapi.yaml", "--config", root / "examples/openapi-python-client.yaml"]
    run_tool("openapi-python-client", "generate", *options, "--meta", "none", folder=folder)
    sys.path.insert(0, str(folder))
    package, models, types = (importlib.import_module("keyroom_client" + name) for name in ("", ".models", ".types"))
    routes = {path.stem: path.parent.name for path in folder.glob("keyroom_client/api/*/[a-z]*.py")}

    def call(name, *path, **arguments):
        route = importlib.import_module(f"keyroom_client.api.{routes[name]}.{name}")
        return route.sync_detailed(*path, client=client, **arguments)

    with package.Client(base_url=server, raise_on_unexpected_status=True) as client:
        yield SimpleNamespace(
            routes=routes,
            models=models,
            call=call,
            ask=lambda *route, **arguments: call(*route, **arguments).parsed,
            file=lambda name: types.File(io.BytesIO((root / "examples" / name).read_bytes())),
            example=lambda name: json.loads((root / f"examples/{name}.json").read_text()),
        )
    sys.path.remove(str(folder))


def test_no_route_is_left_out(api, spec):
    assert len(api.routes) == sum(len(methods) for methods in spec["paths"].values())


@pytest.mark.parametrize("name", ["login", "inset", "transform", "constraint", "auto", "chat"])
def test_it_reads_the_whole_of_each_answer(api, name):
    reply = api.call("adjust", body=api.models.AdjustRequest.from_dict(api.example(name)))
    assert isinstance(reply.parsed, api.models.Answer)
    assert reply.parsed.to_dict() == json.loads(reply.content)


def test_adjust_lifts_the_login_button(api):
    request = api.models.AdjustRequest.from_dict(api.example("login"))
    assert api.ask("adjust", body=request).adjustments[0].content_offset.y == 233
    lift = api.ask("adjust_with_strategy", api.models.Strategy.TRANSFORM, body=request).adjustments[0].transform
    assert (lift.d, lift.ty) == (1, -233)


def test_adjust_takes_a_file(api):
    answer = api.ask(
        "adjust", body=api.file("Login.storyboard"), focus="Password", keep=["Log In"], keyboard_height=300
    )
    assert answer.keyboard.overlap == 300
    assert [(view.view, view.after) for view in answer.visibility] == [("password", "visible"), ("login", "visible")]


def test_a_fault_is_a_problem(api):
    problem = api.ask("adjust", body=api.file("Login.storyboard"), focus="pasword")
    assert problem.status == 422
    assert 'Did you mean "password"?' in problem.detail


def test_replay(api):
    request = api.example("replay")
    request["events"].insert(1, {"caret": [0, 0, 2, 20]})
    steps = api.ask("replay", body=api.models.ReplayRequest.from_dict(request)).steps
    assert (steps[1].visibility[0].caret, steps[-1].action) == ("visible", "dismiss")


def test_navigation(api):
    for body in [api.file("Login.storyboard"), api.models.ScreenRequest.from_dict(api.example("transform"))]:
        assert [field.return_key for field in api.ask("navigation", body=body).fields] == ["next", "done"]


def test_parse(api):
    assert api.ask("parse", body=api.file("keyboard.log")).notifications[0].frame_end.height == 216


def test_import_and_audit(api):
    layout = api.ask("import_screens", body=api.file("Login.storyboard"), device="iphone-se-3").layouts[0].layout
    assert layout.device == "iphone-se-3"
    for body in [layout, api.file("Login.storyboard")]:
        assert api.ask("audit", body=body, devices="iphone-se-3").summary.fields == 2


def test_check(api, root):
    assert not api.ask("check", body=api.file("dumps/login.xcuitest.txt")).summary.passed
    files = {"files": {"Login.storyboard": (root / "examples/Login.storyboard").read_text()}}
    assert len(api.ask("check", body=api.models.CheckJsonBody.from_dict(files)).coverage) == 1


def test_the_routes_that_take_no_body(api, root):
    assert api.ask("rules", rule="lock-out").rules[0].id == "lock-out"
    assert "iphone-se-3" in [device.id for device in api.ask("devices").devices]
    assert api.ask("health").status == "ok"
    assert "keyroom_" in api.ask("metrics")
    assert "<html" in api.ask("playground")
    assert api.call("specification").content == (root / "openapi.yaml").read_bytes()
