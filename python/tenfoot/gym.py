"""Gymnasium environments for a battle and a delve. They need the extra: `pip install "tenfoot[gym]"`."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, TypedDict, Unpack

try:
    import gymnasium
    import numpy as np
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError('tenfoot.gym needs its extra: pip install "tenfoot[gym]"', name=missing.name) from missing
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _core
from .documents import Party, bundled_adventure
from .model import Adventure, PlayerView, Ruleset
from .packs import Content
from .simulation import Scenario

__all__ = ["BattleEnv", "BattleVectorEnv", "DelveEnv", "DelveVectorEnv", "Options"]

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, Any]

_USUAL_FOES = {"goblin": 6}


class Options(TypedDict, total=False):
    """What an episode is played with. Each means what it does to `simulate`."""

    party: Party
    classes: Sequence[str]
    level: int
    ruleset: Ruleset
    content: Content
    dungeon: str
    distance_feet: int


class _Games:
    """The engine's environments, and their spaces."""

    def __init__(self, scenario: Scenario, count: int, max_steps: int) -> None:
        if count < 1 or max_steps < 1:
            raise ValueError("num_envs and max_steps must be above 0")
        self.engines = _core.Environments(scenario.staged(), count, max_steps)
        self.feature_names, self.action_names, actors = self.engines.spaces()
        width = len(self.action_names)
        self.observation_space = spaces.Box(0, 1, (len(self.feature_names),), np.float32)
        self.action_space: spaces.Space[Any] = (
            spaces.MultiDiscrete([width] * actors) if scenario.spawn else spaces.Discrete(width)
        )
        self._count = count
        self._action_shape = (count, actors) if scenario.spawn else (count,)
        self._mask: NDArray[np.int8] | None = None

    def _room(self) -> tuple[Floats, NDArray[np.int8], Floats, Flags, Flags, Flags]:
        """New arrays each time, since a learner keeps what it has seen."""
        return (
            np.empty((self._count, len(self.feature_names)), np.float32),
            np.empty((*self._action_shape, len(self.action_names)), np.int8),
            np.empty(self._count, np.float32),
            np.empty(self._count, np.bool_),
            np.empty(self._count, np.bool_),
            np.empty(self._count, np.bool_),
        )

    @property
    def mask(self) -> NDArray[np.int8]:
        if self._mask is None:
            raise gymnasium.error.ResetNeeded("call reset first")
        return self._mask

    def reset(self, seed: int | None, chance: np.random.Generator) -> tuple[Floats, Info]:
        features, mask, _, _, _, won = room = self._room()
        self.engines.reset(str(int(chance.integers(1 << 62)) if seed is None else seed), room)
        self._mask = mask
        return features, {"action_mask": mask, "won": won}

    def step(self, actions: NDArray[Any]) -> tuple[Floats, Floats, Flags, Flags, Info]:
        if actions.shape != self.mask.shape[:-1] or actions.dtype.kind not in "iu":
            raise ValueError(f"expected whole numbers, of which each environment takes {self.action_space}")
        features, mask, rewards, terminated, truncated, won = room = self._room()
        self.engines.step(np.ascontiguousarray(actions, np.int64), room)
        self._mask = mask
        return features, rewards, terminated, truncated, {"action_mask": mask, "won": won}


class _Single(gymnasium.Env[Floats, Any]):
    feature_names: list[str]
    action_names: list[str]

    def _play(self, scenario: Scenario, max_steps: int) -> None:
        self._games = games = _Games(scenario, 1, max_steps)
        self.feature_names, self.action_names = games.feature_names, games.action_names
        self.observation_space, self.action_space = games.observation_space, games.action_space

    @staticmethod
    def _first(info: Info) -> Info:
        return {"action_mask": info["action_mask"][0], "won": bool(info["won"][0])}

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """With a `seed`, it begins as that run of `simulate` does."""
        super().reset(seed=seed)
        features, info = self._games.reset(seed, self.np_random)
        return features[0], self._first(info)

    def step(self, action: ArrayLike) -> tuple[Floats, float, bool, bool, Info]:
        """An action that is masked counts as the first, which is to hold or to wait."""
        features, rewards, terminated, truncated, info = self._games.step(np.asarray(action)[None])
        return features[0], float(rewards[0]), bool(terminated[0]), bool(truncated[0]), self._first(info)

    def action_masks(self) -> Flags:
        """The latest `action_mask`, in one row, as maskable learners ask for it."""
        return self._games.mask.ravel().astype(np.bool_)

    def view(self) -> PlayerView:
        """All that the players know, from which the observation was made."""
        return self._games.engines.view(0)


class _Vector(VectorEnv[Floats, ArrayLike, NDArray[Any]]):
    metadata: ClassVar[Info] = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # type: ignore[misc]
    feature_names: list[str]
    action_names: list[str]

    def _play(self, scenario: Scenario, num_envs: int, max_steps: int) -> None:
        self._games = games = _Games(scenario, num_envs, max_steps)
        self.num_envs, self.feature_names, self.action_names = num_envs, games.feature_names, games.action_names
        self.single_observation_space, self.single_action_space = games.observation_space, games.action_space
        self.observation_space = batch_space(games.observation_space, num_envs)
        self.action_space = batch_space(games.action_space, num_envs)

    def _for_all(self, info: Info) -> Info:
        """Gymnasium wants to be told which environments each entry is of."""
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """Episodes take their seeds in turn, from `seed` up."""
        if options:
            raise ValueError("they are all reset together, and take no options")
        super().reset(seed=seed)
        features, info = self._games.reset(seed, self.np_random)
        return features, self._for_all(info)

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, Info]:
        """One whose episode has ended ignores its action, and begins another."""
        features, rewards, terminated, truncated, info = self._games.step(np.asarray(actions))
        return features, rewards, terminated, truncated, self._for_all(info)

    def view(self, index: int) -> PlayerView:
        """All that the players of one environment know."""
        return self._games.engines.view(range(self.num_envs)[index])

    @property
    def rounds(self) -> int:
        """Those of battle that have been fought, in episodes that have terminated."""
        return self._games.engines.rounds()


def _battle(monsters: Mapping[str, int | str], adventure: Adventure | None, options: Options) -> Scenario:
    if not monsters:
        raise ValueError("give monsters to fight")
    return Scenario.of(adventure, monsters=monsters, **options)


def _delve(adventure: Adventure | None, options: Options) -> Scenario:
    if "distance_feet" in options:
        raise ValueError("distance_feet is for a battle")
    return Scenario.of(adventure or bundled_adventure(), **options)


class BattleEnv(_Single):
    """One battle, with an action for each member in each round. It is `tenfoot/Battle-v0`."""

    def __init__(
        self,
        monsters: Mapping[str, int | str] = _USUAL_FOES,
        *,
        adventure: Adventure | None = None,
        max_steps: int = 100,
        **options: Unpack[Options],
    ) -> None:
        self._play(_battle(monsters, adventure, options), max_steps)


class DelveEnv(_Single):
    """One trip into a dungeon, by default The Long Shift's, with one action at a time. It is `tenfoot/Delve-v0`."""

    def __init__(
        self, adventure: Adventure | None = None, *, max_steps: int = 2_000, **options: Unpack[Options]
    ) -> None:
        self._play(_delve(adventure, options), max_steps)


class BattleVectorEnv(_Vector):
    """Many battles, stepped in one call to the engine."""

    def __init__(
        self,
        num_envs: int,
        monsters: Mapping[str, int | str] = _USUAL_FOES,
        *,
        adventure: Adventure | None = None,
        max_steps: int = 100,
        **options: Unpack[Options],
    ) -> None:
        self._play(_battle(monsters, adventure, options), num_envs, max_steps)


class DelveVectorEnv(_Vector):
    """Many delves, stepped in one call to the engine."""

    def __init__(
        self, num_envs: int, adventure: Adventure | None = None, *, max_steps: int = 2_000, **options: Unpack[Options]
    ) -> None:
        self._play(_delve(adventure, options), num_envs, max_steps)


for _name in ("Battle", "Delve"):
    gymnasium.register(
        f"tenfoot/{_name}-v0", f"{__name__}:{_name}Env", vector_entry_point=f"{__name__}:{_name}VectorEnv"
    )
