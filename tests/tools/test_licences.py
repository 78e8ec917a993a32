"""The built site's notices, against what its files really hold."""

import gzip
import json
import re
import sys
import tomllib
from zipfile import ZipFile

import pytest

from tools import ROOT
from tools.licences import IN_PYODIDE
from tools.node import MODULES

DIST = ROOT / "dist"
OWN_FOLDERS = {"Modules", "Objects", "Parser", "Python", "_ctypes", "cpython", "python3.13", "core"}
"""Those of Python's and Pyodide's own C."""
FOLDERS = {"_hacl": "HACL*", "demangle": "libcxxabi", "builtins": "compiler-rt"}
"""Folders that aren't named after their library."""


@pytest.fixture(scope="module")
def notices():
    return (DIST / "licences.txt").read_text("utf-8")


@pytest.fixture(scope="module")
def runtime():
    return b"".join(path.read_bytes() for path in DIST.glob("pyodide-*/*"))


def source_map(path):
    return json.loads(path.with_name(f"{path.name}.map").read_text("utf-8"))["sources"]


def bundled_packages():
    """What PyScript's source maps say went into the files that we ship."""
    for path in DIST.glob("pyscript-*/*"):
        for source in source_map(MODULES / "@pyscript/core/dist" / path.name):
            yield from re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", source)


def test_the_list_was_checked_against_this_pyodide(runtime):
    assert f'"{IN_PYODIDE["pyodide"]}"'.encode() in runtime


@pytest.mark.parametrize("part", IN_PYODIDE["parts"], ids=lambda part: part["name"])
def test_each_listed_part_is_shipped_with_its_notice(part, runtime, notices):
    assert runtime.count(part["mark"].encode()) > 0
    assert notices.count(f"{part['name']} (in Pyodide)\n{part['notice']}") == 1


def test_every_library_whose_source_the_runtime_names_has_a_notice(runtime, notices):
    found = re.findall(rb"/([\w.+-]+)(?:/src)?/[\w+-]+\.(?:c|h|cpp)\0", runtime)
    folders = {it.decode() for it in found} - OWN_FOLDERS
    vendored = (it for it in source_map(MODULES / "pyodide/pyodide.mjs") if "/vendor/" in it)
    names = {FOLDERS.get(it, it) for it in folders}
    names |= {it.rpartition("/")[2].removesuffix(".ts") for it in vendored}
    assert {"libmpdec", "error-stack-parser"} <= names
    assert [it for it in names if it not in notices] == []


def test_every_package_in_the_scripts_and_archives_has_a_notice(notices):
    packages = {*bundled_packages()}
    for name in ("parlour", "extras"):
        with gzip.open(next(DIST.glob(f"{name}-*.bin"))) as file, ZipFile(file) as archive:
            packages |= {it.partition("/")[0] for it in archive.namelist() if "/" in it}
    # The extras bring more of the standard library.
    packages -= {"parlour", *sys.stdlib_module_names}
    assert {"polyscript", "segno"} <= packages
    assert [it for it in packages if not re.search(rf"^{it} \d", notices, re.MULTILINE)] == []


def test_no_field_is_left_unfilled(notices):
    assert re.findall(r"<(?:year|owner|copyright)[^>]*>|\[(?:yyyy|name of)[^]]*]", notices) == []


@pytest.mark.parametrize("name", ["Pyodide", "@pyscript/core"])
def test_what_we_change_says_so_and_where_its_source_is(name, notices):
    [notice] = (it for it in notices.split("\n\n") if re.match(rf"{name} \d", it))
    assert "\nChanged: " in notice
    assert "\nSource: https://" in notice
    tools = re.findall(r"tools/\w+/", notice)
    assert tools
    assert all((ROOT / it).exists() for it in tools)


def test_the_wheel_declares_the_licence_of_everything_in_it():
    packages = ("pyodide", "@pyscript/core", *bundled_packages())
    shipped = {
        json.loads((MODULES / it / "package.json").read_bytes())["license"] for it in packages
    }
    shipped |= {it["licence"] for it in IN_PYODIDE["parts"]}
    shipped |= {"OFL-1.1", "BSD-3-Clause"}  # Nunito and segno
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["license"]
    assert {*declared.lower().split(" and ")} == {it.lower() for it in shipped}
