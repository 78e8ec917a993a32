from tools import linking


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
    assert linking.trim(script, wasm, "module._loaded()") == (
        alias("called") + alias("loaded") + rest,
        module(b"called", b"loaded", b"direct", b"own"),
    )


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
    assert linking.prune(constants(5, 6, 7)) == constants(7)
