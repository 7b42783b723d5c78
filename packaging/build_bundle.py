"""Build the MCP bundle: `python packaging/build_bundle.py [FOLDER]` writes rulekeeper-VERSION.mcpb.

A bundle is a zip file with a manifest. This one holds the source, and its host installs the
dependencies with uv, in the versions that uv resolves now. What pyproject.toml and the tool list say
is filled into the manifest here.
"""

import json
import os
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path
from typing import Any

import tomlkit

ROOT = Path(__file__).resolve().parent.parent


def read(name: str) -> str:
    return (ROOT / name).read_text(encoding="utf-8")


def manifest(project: dict[str, Any]) -> dict[str, Any]:
    written: dict[str, Any] = json.loads(read("packaging/manifest.json"))
    written["compatibility"]["runtimes"] = {"python": project["requires-python"]}
    tools = json.loads(read("mcp_server/tools/catalog.json"))["tools"]
    return {
        **{key: project[key] for key in ("name", "version", "description", "keywords", "license")},
        **written,
        "tools": [{"name": tool["name"], "description": tool["description"]} for tool in tools],
    }


def resolved_versions() -> list[str]:
    """For every platform and Python. A lock file would also tie the host to the builder's package index."""
    options = ("--no-dev", "--no-emit-project", "--no-hashes", "--no-header", "--no-annotate")
    command = [os.environ.get("UV", "uv"), "export", "--quiet", *options]
    return subprocess.run(
        command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True
    ).stdout.splitlines()


def pinned_project(pins: list[str]) -> str:
    document: Any = tomlkit.parse(read("pyproject.toml"))
    document["project"]["dependencies"] = tomlkit.item(pins).multiline(True)
    # The host's uv would resolve these too, although it installs none of them.
    del document["dependency-groups"], document["project"]["optional-dependencies"]
    return tomlkit.dumps(document)


def contents(project: dict[str, Any], pins: list[str]) -> dict[str, bytes]:
    names = [project["readme"], *project["license-files"]]
    for path in sorted((ROOT / "mcp_server").rglob("*")):
        relative = path.relative_to(ROOT)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in relative.parts):
            names.append(relative.as_posix())
    files = {name: (ROOT / name).read_bytes() for name in names}
    files["pyproject.toml"] = pinned_project(pins).encode()
    return {"manifest.json": json.dumps(manifest(project), indent=2).encode()} | files


def build(folder: Path, pins: list[str]) -> Path:
    project = tomllib.loads(read("pyproject.toml"))["project"]
    folder.mkdir(parents=True, exist_ok=True)
    bundle = folder / f"{project['name']}-{project['version']}.mcpb"
    with zipfile.ZipFile(bundle, "w") as archive:
        for name, content in contents(project, pins).items():
            # Without dates, the same source gives the same bytes, and so the same published hash.
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return bundle


if __name__ == "__main__":
    print(build(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "dist", resolved_versions()))
