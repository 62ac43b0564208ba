"""Learns to fight six goblins, by policy gradients with NumPy alone, and is then compared with the simulator's bots.

`learning.py [UPDATES]`. It needs `tenfoot[gym]`.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import tenfoot
from tenfoot.gym import BattleVectorEnv

FOES = {"goblin": 6}
GAMES = 64
LEARNING_RATE = 1.0
TEST_SEED, TEST_GAMES = 10**9, 256  # Training never comes to these seeds.

Array = NDArray[Any]
chance = np.random.default_rng(0)


def play(envs: BattleVectorEnv, weights: Array, seed: int) -> tuple[Array, Array]:
    """One battle in each environment. Returns which were won, and how the weights should move."""
    features, info = envs.reset(seed=seed)
    going, won, returns = np.ones(envs.num_envs, bool), np.zeros(envs.num_envs, bool), np.zeros(envs.num_envs)
    seen, surprises = [], []
    while going.any():
        # Each member has a linear score for each action, and picks among those allowed by softmax.
        scores = np.where(info["action_mask"], np.tensordot(features, weights, 1), -np.inf)
        odds = np.exp(scores - scores.max(-1, keepdims=True))
        odds /= odds.sum(-1, keepdims=True)
        actions = (odds.cumsum(-1) > chance.random((*odds.shape[:-1], 1))).argmax(-1)
        seen.append(features[going])
        surprises.append((np.flatnonzero(going), (np.eye(odds.shape[-1])[actions] - odds)[going]))

        features, rewards, terminated, truncated, info = envs.step(actions)
        returns += rewards * going
        won |= info["won"] & going
        going &= ~(terminated | truncated)

    # What was done in the battles that went better than most is made more likely.
    advantage = returns - returns.mean()
    credit = np.concatenate([surprise * advantage[games, None, None] for games, surprise in surprises])
    return won, np.tensordot(np.concatenate(seen).T, credit, 1) / envs.num_envs


def main(updates: int) -> None:
    training, testing = BattleVectorEnv(GAMES, FOES, max_steps=30), BattleVectorEnv(TEST_GAMES, FOES, max_steps=30)
    features, info = training.reset()
    weights = np.zeros((features.shape[1], *info["action_mask"].shape[1:]))
    untrained = play(testing, weights, TEST_SEED)[0].mean()
    for update in range(updates):
        # Environments that finish early go on to further seeds, so each update has a range of its own.
        weights += LEARNING_RATE * play(training, weights, update * 10_000)[1]
    trained = play(testing, weights, TEST_SEED)[0].mean()

    print(f"untrained wins {untrained:.0%}\ntrained wins {trained:.0%}")
    rivals = {
        bot: tenfoot.simulate(monsters=FOES, bot=bot, runs=TEST_GAMES, seed=TEST_SEED, threads=1).win_rate
        for bot in ("random", "careful")
    }
    print(*(f"{bot} wins {rate:.0%}" for bot, rate in rivals.items()), sep="\n")
    assert updates == 0 or trained > max(untrained, rivals["random"])


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 30)
