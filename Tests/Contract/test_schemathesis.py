"""Schemathesis can work from openapi.yaml alone."""


def test_it_finds_nothing(server, root, run_tool, tmp_path):
    settings = root / "Tests/Contract/schemathesis.toml"
    print(
        run_tool(
            "schemathesis", "--config-file", settings, "run", root / "openapi.yaml", "--url", server, folder=tmp_path
        )
    )
