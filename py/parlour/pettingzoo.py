"""The games as PettingZoo environments, and their policies as bots. The page never loads this."""

from collections.abc import Callable, Mapping
from operator import index
from random import Random
from typing import Any, SupportsIndex, TypeAlias

try:
    import numpy as np
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(
        f'parlour.pettingzoo needs {error.name}: pip install "parlour[pettingzoo]"', name=error.name
    ) from error

from parlour.computer.arena.referee import LONGEST_GAME, LONGEST_TURN
from parlour.core.options import only, whole
from parlour.errors import BadOption, IllegalAction, quote
from parlour.game import State
from parlour.games import registry
from parlour.games.encoding import OPEN

Observation: TypeAlias = dict[str, np.ndarray[Any, Any]]

_MOST_TURNS = 10**9


class Decision:
    """A state as numbers, and the way back from a number to an action.

    >>> decision = Decision(registry.from_position("gype south=Bc1 north=Ed5"))
    >>> decision.pick(decision.observe()["action_mask"].argmax())
    'c1-c2'
    """

    def __init__(self, state: State) -> None:
        game = registry.find(state.game)
        if not game.encoding:
            raise BadOption("no-encoding", "{game} has no action numbers", game=game.name)
        self.state, self._encoding, self._begun = state, game.encoding(), ""
        self.choices: Mapping[int, str] = {}
        """Each legal number's action."""
        if isinstance(state.to_move, int):
            self.choices = self._encoding.choices(state, "")

    def observe(self, seat: int | None = None) -> Observation:
        """Return what a seat sees, by default the mover. Only the mover's mask allows anything."""
        seat = self.state.seat if seat is None else seat
        width, drawn, marks, facts = self._encoding.planes(self.state, seat, self._begun)
        planes = np.zeros((width, width, drawn + len(facts)), np.float32)
        for place, value in marks.items():
            planes[place] = value
        planes[:, :, drawn:] = np.array(facts, np.float32)
        mask = np.zeros(self._encoding.count(self.state), np.int8)
        if seat == self.state.seat:
            mask[[*self.choices]] = 1
        return {"observation": planes, "action_mask": mask}

    def pick(self, number: SupportsIndex) -> str | None:
        """Return the action, or None if it takes a further pick. Raises `IllegalAction`."""
        try:
            action = self.choices[index(number)]
        except (KeyError, TypeError):
            why = "{number} is not one of the numbers that action_mask allows"
            raise IllegalAction("masked", why, number=quote(number)) from None
        if OPEN not in action:
            return action
        self._begun, self.choices = action, self._encoding.choices(self.state, action)
        return None


class Policy:
    """A bot, made from a function that takes an observation and returns an action number."""

    def __init__(self, function: Callable[[Observation], SupportsIndex]) -> None:
        self._function = function

    def choose(self, state: State) -> str:
        decision, action = Decision(state), None
        while action is None:
            action = decision.pick(self._function(decision.observe()))
        return action


class Environment(AECEnv):  # type: ignore[misc]
    """An agent for each seat. Chance moves by itself."""

    metadata: dict[str, Any] = {  # noqa: RUF012 - as the base class declares it
        "render_modes": ["ansi", "human", "svg"],
        "is_parallelizable": False,
    }

    def __init__(self, start: State, max_turns: int | None, render_mode: str | None) -> None:
        super().__init__()
        players = start.options.players
        if render_mode is not None:
            only(self.metadata["render_modes"], [render_mode])
        if max_turns is None:
            max_turns = LONGEST_GAME * players
        self._max_turns = whole("max_turns", max_turns, 1, _MOST_TURNS)
        self._start, self._luck, self.render_mode = start, Random(), render_mode
        self.metadata = self.metadata | {"name": f"{start.game}_v0"}
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.decision = Decision(start)
        seen = self.decision.observe()
        self.observation_spaces = {
            agent: spaces.Dict(
                {name: spaces.Box(0, 1, it.shape, it.dtype.type) for name, it in seen.items()}
            )
            for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(seen["action_mask"])) for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Without a seed, the luck goes on from the last game's. `options` are not used."""
        if seed is not None:
            self._luck.seed(index(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._decisions = 0
        self._go_to(self._start)

    def observe(self, agent: str) -> Observation:
        return self.decision.observe(self.possible_agents.index(agent))

    def step(self, action: SupportsIndex) -> None:
        """Raises `IllegalAction`, and changes nothing, unless the mask allows the action."""
        agent, before = self.agent_selection, self.decision.state
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if chosen := self.decision.pick(action):
            self._go_to(before.play(chosen))
        after = self.decision.state
        self._decisions = self._decisions + 1 if after.turn == before.turn else 0
        if after.winners:
            self.terminations = dict.fromkeys(self.agents, True)
        elif after.turn > self._max_turns or self._decisions >= LONGEST_TURN:
            self.truncations = dict.fromkeys(self.agents, True)
        self._cumulative_rewards[agent] = 0
        self.rewards = dict(zip(self.agents, _rewards(before, after), strict=True))
        self._accumulate_rewards()

    def render(self) -> str | None:
        state = self.decision.state
        if self.render_mode is None:
            logger.warn("render() needs a render_mode, which env() takes")
        elif self.render_mode == "human":
            print(state, end="\n\n")
        else:
            return State.draw_svg(state) if self.render_mode == "svg" else str(state)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _go_to(self, state: State) -> None:
        while state.awaited_chance:
            state = state.play(state.sample(self._luck))
        self.decision = Decision(state)
        self.agent_selection = self.possible_agents[state.seat]
        if self.render_mode == "human":
            self.render()


def _rewards(before: State, after: State) -> list[float]:
    players, winners = after.options.players, after.winners
    if after.as_team or players == 1:
        # Nobody can lose, and the aim is to take few turns.
        return [float(before.turn - after.turn - bool(winners))] * players
    if len(winners) in (0, players):
        return [0.0] * players
    return [1.0 if seat in winners else -1.0 for seat in range(players)]


def env(
    game: str, *, max_turns: int | None = None, render_mode: str | None = None, **options: object
) -> AECEnv:
    """Return a game, with its own `options`, as an AEC environment. Raises `BadOption`."""
    start = registry.new_game(game, **options)
    return OrderEnforcingWrapper(Environment(start, max_turns, render_mode))
