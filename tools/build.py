"""Writes the whole site: `python -m tools.build [FOLDER]`.

Every file that a page loads is named after its content. So a page never mixes two builds, and an
update fetches only what changed.
"""

import base64
import gzip
import json
import re
import sys
import tomllib
from collections.abc import Mapping
from functools import cache, partial
from hashlib import sha256
from importlib import metadata, resources
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from parlour.cli.commands import prepare
from tools import ROOT, licences, node, page, runtime, translations, typeface
from tools.cache import cached
from tools.runtime import unreachable_code, unused_exports

_PYSCRIPT_FILES = ("core.js", "core-*.js", "error-*.js")
_PATCH_IMPORT = re.compile(r'import \{ \w+ \} from "\.\./(tools/runtime/\w+\.js)";')
_ARCHIVES = ("library", "parlour", "extras")
_ICON_SIZES = (180, 192, 512)


class _Site:
    """The files of a build, by their addresses."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: str | bytes) -> str:
        """Add a file under a name that includes its hash, and return that name."""
        content = content.encode() if isinstance(content, str) else content
        path = PurePosixPath(name)
        address = f"{path.stem}-{_digest(content)}{path.suffix}"
        self.files[address] = content
        return address

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        """Add files that refer to each other by name, in a folder that is named after them all."""
        folder = f"{name}-{_digest(b''.join(files.values()))}"
        self.files |= {f"{folder}/{file}": content for file, content in files.items()}
        return folder


def build(folder: Path) -> None:
    """Replace the site in `folder` with a fresh build."""
    node.install()
    upstream = runtime.upstream()
    for patch in runtime.PATCHES:
        runtime.check_anchors(patch, upstream)
    site, catalogues = _Site(), translations.compiled()
    pyscript = site.add_folder("pyscript", _pyscript())
    icons = {size: site.add(f"icon-{size}.png", _icon(size)) for size in _ICON_SIZES}
    fonts = {name: site.add(name, content) for name, content in typeface.files().items()}
    snapshot = site.add("snapshot.js", _read_patch("tools/runtime/snapshot.js"))
    addresses = {
        "assets/interpreter.js": _add_interpreter(site, snapshot),
        "assets/icon.png": icons[180],
        "css/parlour.css": site.add("parlour.css", page.relink(page.stylesheet(), fonts)),
    }
    languages = {
        page.catalogue_path(code): site.add(f"language-{code}.bin", _pack(catalogue))
        for code, catalogue in catalogues.items()
    }
    addresses |= languages
    for source in ("assets/shell.js", "assets/icon.svg", "py/worker.py"):
        addresses[source] = site.add(source, (ROOT / source).read_bytes())
    config = tomllib.loads(page.relink(_read("pyscript.toml"), addresses))
    modules = (it for it in site.files if it.endswith(".js"))
    preloads = [it for it in modules if it.startswith((pyscript, snapshot, "pyodide-"))]
    site.files["index.html"] = page.relink(
        page.render(catalogues, config, preloads), addresses
    ).encode()
    site.files["licences.txt"] = licences.notices().encode()
    manifest = page.relink(
        _read("assets/manifest.webmanifest"), {f"icon-{n}.png": it for n, it in icons.items()}
    )
    site.files["manifest.webmanifest"] = manifest.encode()
    hashes = {name: _integrity(content) for name, content in site.files.items()}
    optional = {name: hashes.pop(name) for name in languages.values()}
    worker = _fill(
        _read("assets/service-worker.js"),
        FILES=hashes,
        LANGUAGES=optional,
        BUILD=_digest(json.dumps(hashes).encode()),
    )
    _write(folder, site.files | {"service-worker.js": worker.encode(), ".nojekyll": b""})


def _icon(size: int) -> bytes:
    script = ROOT / "tools/icons.mjs"
    inputs = (node.PINS, script, ROOT / "assets/icon.svg")
    return cached(f"icon-{size}.png", inputs, lambda: node.run("node", script, size))


def _pyscript() -> dict[str, bytes]:
    source = node.MODULES / "@pyscript/core/dist"
    paths = (path for it in _PYSCRIPT_FILES for path in sorted(source.glob(it)))
    return {path.name: path.read_bytes() for path in paths}


def _pyodide() -> dict[str, bytes]:
    loader, script, wasm = (
        (node.MODULES / f"pyodide/pyodide.{it}").read_bytes()
        for it in ("mjs", "asm.js", "asm.wasm")
    )
    text, wasm = unused_exports.trim(script.decode(), wasm, loader.decode())
    inputs = (wasm, node.PINS, Path(unreachable_code.__file__))
    wasm = cached("pyodide.wasm", inputs, lambda: unreachable_code.prune(wasm))
    # Many hosts don't know `.mjs`, and a browser won't run a module of an unknown type.
    return {"pyodide.js": loader, "pyodide.asm.js": text.encode(), "pyodide.asm.wasm": wasm}


def _add_interpreter(site: _Site, snapshot: str) -> str:
    """Add Pyodide, the compiled Python, and the module that starts the one on the other."""
    pyodide = site.add_folder("pyodide", _pyodide())
    library, app, extras = (site.add(f"{name}.bin", it) for name, it in _archives().items())
    downloads = {"wasm": f"{pyodide}/pyodide.asm.wasm", "library": library, "app": app}
    lock = json.loads((node.MODULES / "pyodide/pyodide-lock.json").read_bytes())
    facts = {
        "pyodide": pyodide,
        **downloads,
        "extras": extras,
        "bytes": sum(len(site.files[address]) for address in downloads.values()),
        "lock": {"info": lock["info"], "packages": {}},
    }
    script = page.relink(_read("assets/interpreter.js"), {"../tools/runtime/snapshot.js": snapshot})
    # The small patches take the place of their imports, which saves a request for each.
    script = _PATCH_IMPORT.sub(lambda it: _read_patch(it[1]).replace("\nexport ", "\n"), script)
    return site.add("interpreter.js", _fill(script, BUILT=facts))


def _archives() -> dict[str, bytes]:
    @cache
    def zips() -> dict[str, bytes]:
        (ROOT / "build").mkdir(exist_ok=True)
        with TemporaryDirectory(dir=ROOT / "build") as scratch:
            _copy_qr_encoder(Path(scratch))
            node.under_pyodide("tools.archives", Path(scratch).relative_to(ROOT).as_posix())
            return {name: Path(scratch, f"{name}.zip").read_bytes() for name in _ARCHIVES}

    def packed(name: str) -> bytes:
        return _pack(zips()[name])

    found = (it for folder in ("assets", "css", "py", "tools") for it in (ROOT / folder).rglob("*"))
    sources = sorted(it for it in found if it.is_file() and it.suffix != ".pyc")
    names = f"{sources} segno {metadata.version('segno')}".encode()
    inputs: list[bytes | Path] = [names, node.PINS, *sources]
    return {it: cached(f"{it}.bin", inputs, partial(packed, it)) for it in _ARCHIVES}


def _copy_qr_encoder(folder: Path) -> None:
    """The rest of `segno` writes image files, and would bring a network library with it."""
    (folder / "segno").mkdir()
    (folder / "segno/__init__.py").touch()
    for name in ("consts.py", "encoder.py"):
        (folder / "segno" / name).write_bytes((resources.files("segno") / name).read_bytes())


def _pack(content: bytes) -> bytes:
    """Hosts don't compress binary files, so we do; the browser unpacks them natively."""
    return gzip.compress(content, mtime=0)


def _read(source: str) -> str:
    return (ROOT / source).read_text("utf-8")


def _read_patch(source: str) -> str:
    return runtime.ANCHOR.sub("", _read(source))


def _fill(script: str, **values: object) -> str:
    """Give values to a script's `const NAME = null; // Set by the build`."""
    return re.sub(
        r"const (\w+) = null; // Set by the build",
        lambda found: f"const {found[1]} = {json.dumps(values[found[1]])}; // Set by the build",
        script,
    )


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(sha256(content).digest()).decode()


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    prepare(folder)
    for address, content in files.items():
        (folder / address).parent.mkdir(exist_ok=True)
        (folder / address).write_bytes(content)


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist")
