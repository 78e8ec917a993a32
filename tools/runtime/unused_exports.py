"""Takes from Pyodide the names that it offers to compiled packages. Parlour loads none.

Buys start time and download: there are nearly ten thousand, and every start would link each one.
"""

# Expects 3605 in pyodide.asm.js: "]=wasmExports["

import re
from collections.abc import Container, Iterator
from io import BytesIO

from tools.runtime import PatchError

_HEADER, _IMPORTS, _EXPORTS = 8, 2, 7
_ALIAS = re.compile(r'var (_\w+)=Module\["\1"\]=wasmExports\["\w+"\];')
_WORD = re.compile(r"\w+")


def trim(script: str, wasm: bytes, loader: str) -> tuple[str, bytes]:
    """Keep what Pyodide's script or its loader mentions, or the WebAssembly itself imports."""
    aliases, matched = script.count('"]=wasmExports["'), len(_ALIAS.findall(script))
    if not 0 < matched == aliases:
        raise PatchError(__file__, f"only {matched} of {aliases} aliases have the known form")
    used = {*_WORD.findall(_ALIAS.sub("", script) + loader)}
    script = _ALIAS.sub(lambda alias: alias[0] if alias[1] in used else "", script)
    sections = [*_sections(wasm)]
    mentioned, imports = {*_WORD.findall(script + loader)}, dict(sections)[_IMPORTS]
    exports = _exports(dict(sections)[_EXPORTS], mentioned, imports)
    trimmed = ((kind, exports if kind == _EXPORTS else content) for kind, content in sections)
    return script, wasm[:_HEADER] + b"".join(bytes([kind]) + _sized(it) for kind, it in trimmed)


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    stream = BytesIO(wasm[_HEADER:])
    while kind := stream.read(1):
        yield kind[0], stream.read(_read_number(stream))


def _exports(section: bytes, mentioned: Container[str], imports: bytes) -> bytes:
    stream, kept = BytesIO(section), []
    for _export in range(_read_number(stream)):
        name, kind = stream.read(_read_number(stream)), stream.read(1)
        index = _read_number(stream)
        if name.decode() in mentioned or _sized(name) in imports:
            kept.append(_sized(name) + kind + _number(index))
    return _number(len(kept)) + b"".join(kept)


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content


def _number(value: int) -> bytes:
    """WebAssembly's numbers have seven bits to a byte, and an eighth that says more follow."""
    rest, low = divmod(value, 128)
    return bytes([low + 128]) + _number(rest) if rest else bytes([low])


def _read_number(stream: BytesIO) -> int:
    more, low = divmod(stream.read(1)[0], 128)
    return low + 128 * _read_number(stream) if more else low
