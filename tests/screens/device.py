"""The whole app with no browser: storage is a dict, and effects are only noted.

An unknown command or a crash raises, so that "nothing changed" can't pass on either.
"""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from itertools import count

from parlour.computer import answers
from parlour.computer.questions import UNHURRIED
from parlour.core import i18n, lazy
from parlour.games import registry
from parlour.match import Match
from parlour.screens.aids.hand import HandGuide
from parlour.screens.aids.voice import Narrator
from parlour.screens.app import App
from parlour.screens.play.play import Play
from parlour.ui.markup import Node, to_html
from tools import translations
from tools.readers import Memory

_ticks = count()
_remembered = cache(answers.answer)
catalogues = cache(translations.compiled)


class Device:
    site = "https://games.example/parlour/"
    can_share = erases_storage = asks_to_persist = False

    def __init__(self, storage=None):
        self.history = self.persistence = self.language = self.speech = self.sharing = (
            self.offline
        ) = self
        self.names = {"en": "English", "fr": "Français"}
        self.storage = Memory() if storage is None else storage
        self.address = "#/"
        self.announced = ""
        self.timeline = None
        # Later than any match that a test makes with the real clock.
        self.now = datetime(2126, 3, 14, 9, 30, tzinfo=UTC)
        self.status, self.update_ready = "ready", False
        self.pictures = {}
        self.voices, self.spoken, self.locales = [], [], ["en-GB"]
        self.speaking = self.pointed = ""
        self.reload()

    def reload(self):
        self.pending = []
        self.app = App(self, self.storage, self.address, clock=self.clock)
        self.aids, self.reminder = (Narrator(), HandGuide()), None

    def draw(self):
        to_html(self.app.view())
        for aid in self.aids:
            aid.follow(self.app.screen)

    def idle(self):
        """Do nothing until the reminder comes, if one is set."""
        self.draw()
        reminder, self.reminder = self.reminder, None
        if reminder:
            reminder()
            self.draw()

    def clock(self):
        """Each look finds it a little later, on any device."""
        moment = self.now + timedelta(milliseconds=next(_ticks))
        return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")

    def visit(self, address):
        self.address = address
        self.app.visit(address)

    def sit(self, position, seed=1):
        """Play from a position."""
        match = Match(registry.from_position(position), seed=seed)
        self.app.screen = Play(self.app.context, match)

    def settle(self):
        """Let time pass until nothing is waited for; return the computer's answers."""
        given = []
        while self.pending:
            question, then, wanted = self.pending.pop(0)
            if not wanted():
                continue
            answer = [question.read(self._answer(question))] if question else []
            self.app.attempt(partial(then, *answer))
            self.draw()
            given += answer
        return given

    def _answer(self, question):
        """An unhurried answer is the same on every device, so it is worked out once for all."""
        work = _remembered if question.seconds == UNHURRIED else answers.answer
        return work(replace(question, seconds=600).text(), registry)

    def do(self, *commands):
        for command in commands:
            self.app.run(*command.split())
            self.draw()

    def tap(self, *targets):
        self.do(*(f"tap {target}" for target in targets))

    def follow_the_pointer(self):
        for _tap in range(30):
            if not (pointed := self.find("data-pointed")):
                return
            self.do(pointed[0].attributes["data-do"])

    def type(self, *actions):
        for action in actions:
            self.app.run("command", action)

    @property
    def match(self):
        return self.app.screen.match

    @property
    def played(self):
        return [step.action for step in self.match.steps if step.mover != "chance"]

    @property
    def alert(self):
        return str(self.app.screen.alert or "")

    @property
    def text(self):
        return " ".join(part for part in walk(self.app.view()) if isinstance(part, str))

    def find(self, attribute, value=None):
        nodes = (node for node in walk(self.app.view()) if isinstance(node, Node))
        having = [node for node in nodes if attribute in node.attributes]
        return [node for node in having if value in (None, node.attributes[attribute])]

    def label(self, cell):
        [node] = self.find("data-cell", cell) + self.find("data-slot", cell)
        return node.attributes["aria-label"]

    # What the app asks of a browser.

    def report(self, error):
        raise error

    def go(self, address, *, replace=False, quietly=False):
        self.address = address
        if not replace and not quietly:
            self.visit(address)

    def back(self):
        self.visit("#/")

    def use(self, language):
        i18n.use(catalogues().get(language))
        self.code = language or "en"
        return self.code

    def fetch(self, language, done):
        done(True)

    def set_theme(self, theme):
        self.theme = theme

    def announce(self, text):
        self.announced = text() if callable(text) else text

    def speak(self, words, voice):
        self.speaking, self.voice = words, voice
        self.spoken.append(words)

    def hush(self):
        self.speaking = ""

    def point(self, command, edge, drag=None):
        self.pointed, self.edge, self.drag = command, edge, drag

    def once_shown(self, then):
        self.wait(0, then)

    def remind(self, delay, then):
        self.reminder = then

    def perform(self, timeline, *, sound):
        self.timeline, self.sound = timeline, sound

    def focus(self, selector):
        self.focused = selector

    def wait(self, delay, then):
        self.pending.append((None, then, lambda: True))

    def think(self, question, delay, then, *, wanted):
        self.question = question
        self.pending.append((question, then, wanted))

    def in_worker(self, function, text, then):
        self.wait(0, lambda: then(lazy.load(function)(text)))

    def fetch_extras(self, then):
        then()

    def prefetch_extras(self, then, *, wanted):
        then()

    def download(self, name, text):
        self.downloaded = text

    def save_picture(self, name, svg):
        self.pictures[name] = svg

    def persist(self):
        self.persisted = True

    def print(self):
        self.printed = True

    def copy(self, text, done):
        self.clipboard = text
        done(True)

    def send(self, text, done):
        self.shared, self.end_sharing = text, done

    def date(self, moment):
        return moment[:10]


def walk(node):
    yield node
    if isinstance(node, Node):
        for child in node.children:
            yield from walk(child)
