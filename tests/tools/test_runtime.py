import traceback

import pytest

from tools import build, runtime
from tools.runtime import (
    PatchError,
    bytecode,
    stand_ins,
    trimmed_library,
    unreachable_code,
    unused_exports,
)


@pytest.fixture(scope="module")
def upstream():
    return runtime.upstream()


@pytest.mark.parametrize("patch", runtime.PATCHES, ids=lambda it: it.name)
def test_a_patch_names_itself_when_any_anchor_is_changed_or_repeated(patch, upstream):
    runtime.check_anchors(patch, upstream)
    for _count, script, text in runtime.ANCHOR.findall(patch.read_text("utf-8")):
        changed = upstream[script].replace(text, f"{text[:-1]}~{text[-1]}", 1)
        for altered in (changed, upstream[script] + text):
            with pytest.raises(PatchError, match=f"tools/runtime/{patch.name} no longer fits"):
                runtime.check_anchors(patch, upstream | {script: altered})


def test_a_patch_without_an_anchor_is_refused(tmp_path, upstream):
    (patch := tmp_path / "loose.js").write_text("// Expects one in pyodide.mjs: a typo\n")
    with pytest.raises(PatchError, match=r"loose\.js"):
        runtime.check_anchors(patch, upstream)


def test_the_build_stops_before_it_writes_anything(tmp_path, upstream, monkeypatch):
    altered = upstream["pyscript"].replace("import pyscript as _pyscript", "import pyscript")
    monkeypatch.setattr(runtime, "upstream", lambda: upstream | {"pyscript": altered})
    with pytest.raises(PatchError, match="pyscript_setup_skipped"):
        build.build(tmp_path / "site")
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("wanted", "gone", "problem"),
    [({"json", "logging"}, "", "our code imports logging"), ({"json"}, "socket", "has no socket")],
)
def test_stand_ins_replace_only_what_upstream_has_and_we_never_import(wanted, gone, problem):
    with pytest.raises(PatchError, match=f"stand_ins.*{problem}"):
        stand_ins.check(wanted, stand_ins.REPLACED.keys() - {gone})


def test_a_stand_in_notices_a_constant_that_has_gone(monkeypatch):
    monkeypatch.delattr("socket.AI_PASSIVE")
    with pytest.raises(PatchError, match=r"stand_ins.*AI_PASSIVE"):
        stand_ins.source("socket")


def test_trimming_notices_a_module_of_the_runtime_that_has_gone(monkeypatch):
    left = (it for it in trimmed_library.STARTED_BY_THE_RUNTIME if it != "pyodide.code")
    library = {it.replace(".", "/") + ".py": b"" for it in left}
    monkeypatch.setattr(trimmed_library, "_stock_library", lambda: library)
    monkeypatch.setattr(trimmed_library, "_loaded_after", set)
    monkeypatch.setattr(stand_ins, "REPLACED", {})
    with pytest.raises(PatchError, match=r"trimmed_library.*has no pyodide\.code"):
        trimmed_library.needed_by(set(), {})


def test_a_bug_report_still_has_its_line():
    with pytest.raises(ZeroDivisionError) as caught:
        exec(bytecode._compile("sums.py", b"one = 1\n\none / 0\n"), {})
    assert 'File "sums.py", line 3' in "".join(traceback.format_exception(caught.value))


def sized(content):
    return bytes([len(content)]) + content


def module(*exports):
    imported = b"\x01" + sized(b"GOT.func") + sized(b"own") + b"\x03\x7f\x01"
    # Function 300, whose number takes two bytes.
    exported = bytes([len(exports)]) + b"".join(sized(it) + b"\x00\xac\x02" for it in exports)
    code = b"\x0a\xc8\x01" + bytes(200)
    return b"\0asm\1\0\0\0\x02" + sized(imported) + b"\x07" + sized(exported) + code


def alias(name):
    return f'var _{name}=Module["_{name}"]=wasmExports["{name}"];'


def test_only_the_names_that_something_uses_are_kept():
    rest = 'wasmExports["direct"]();_called();'
    script = alias("called") + alias("idle") + alias("loaded") + rest
    wasm = module(b"called", b"idle", b"unnamed", b"loaded", b"direct", b"own")
    assert unused_exports.trim(script, wasm, "module._loaded()") == (
        alias("called") + alias("loaded") + rest,
        module(b"called", b"loaded", b"direct", b"own"),
    )


@pytest.mark.parametrize("script", ["", alias("one") + alias("two").replace("var ", "let ")])
def test_aliases_of_another_form_are_noticed(script):
    with pytest.raises(PatchError, match="unused_exports"):
        unused_exports.trim(script, module(b"one", b"two"), "")


def constants(*values):
    """A module with a function that returns each value. Only the last is exported."""
    count = bytes([len(values)])
    sections = {
        1: b"\x01\x60\x00\x01\x7f",
        3: count + bytes(len(values)),
        7: b"\x01" + sized(b"last") + bytes([0, len(values) - 1]),
        10: count + b"".join(sized(bytes([0, 0x41, it, 0x0B])) for it in values),
    }
    return b"\0asm\1\0\0\0" + b"".join(bytes([kind]) + sized(it) for kind, it in sections.items())


def test_code_that_no_export_reaches_is_dropped():
    assert unreachable_code.prune(constants(5, 6, 7)) == constants(7)
