"""The trimmed library is enough for all our code, and for the day that it goes wrong."""

from tools.driving import in_python

IMPORT_EVERYTHING = """
import importlib, zipimport
paths = [it for name in ("/parlour.zip", "/extras.zip") for it in zipimport._read_directory(name)]
names = [it.removesuffix(".pyc").removesuffix("/__init__") for it in paths if it.endswith(".pyc")]
imported = [importlib.import_module(it.replace("/", ".")).__name__ for it in names]
"""
GO_WRONG = """
import asyncio, io, socket, sys, traceback, warnings
sys.stderr = printed = io.StringIO()

async def fail():
    socket.create_connection

async def wait_too_long():
    await asyncio.wait_for(asyncio.gather(asyncio.sleep(9), asyncio.Event().wait()), 0.01)

async def cancel():
    task = asyncio.create_task(asyncio.sleep(9))
    await asyncio.sleep(0)
    task.cancel()
    print(await asyncio.gather(task, return_exceptions=True), task, file=printed)

def report(task):
    traceback.print_exception(task.exception())

asyncio.create_task(fail())
asyncio.create_task(cancel())
asyncio.create_task(wait_too_long()).add_done_callback(report)
asyncio.get_event_loop().call_soon(lambda: asyncio.slep)
warnings.warn("mind the cat")
fail()
"""
SAID = (
    "Unhandled exception in event loop",
    "the page has no socket.create_connection",
    "Task cancelled",
    'File "asyncio/timeouts.py", line',
    "TimeoutError",
    "Did you mean: 'sleep'?",
    "UserWarning: mind the cat",
    "'fail' was never awaited",
)


def test_every_module_imports_and_every_kind_of_error_is_told(newcomer):
    page = newcomer.open().page
    imported = in_python(page, IMPORT_EVERYTHING, "imported")
    assert {"parlour.screens.editor.editor", "html.entities", "segno.encoder"} <= set(imported)
    in_python(page, GO_WRONG, "None")
    for _try in range(100):
        printed = in_python(page, "import gc; gc.collect()", "printed.getvalue()")
        if not (missing := [it for it in SAID if it not in printed]):
            break
    assert not missing, printed
