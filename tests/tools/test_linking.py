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
