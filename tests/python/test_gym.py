import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import SyncVectorEnv

import tenfoot
from tenfoot.gym import BattleEnv, BattleVectorEnv, DelveEnv

NAMES = ["tenfoot/Battle-v0", "tenfoot/Delve-v0"]


def any_allowed(mask, chance):
    return (chance.random(mask.shape) * mask).argmax(-1)


def first_allowed(env, mask, *names):
    wanted = [env.action_names.index(name) for name in names]
    return np.take(wanted, mask[..., wanted].argmax(-1))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", NAMES)
def test_it_passes_gymnasiums_checker(name):
    check_env(gymnasium.make(name).unwrapped)


@pytest.mark.parametrize("name", NAMES)
def test_the_native_vector_is_gymnasiums_own_over_single_ones(name):
    native = gymnasium.make_vec(name, 3, max_steps=20)
    plain = SyncVectorEnv([lambda: gymnasium.make(name, max_steps=20)] * 3)
    assert type(native).__module__ == "tenfoot.gym"
    assert (native.observation_space, native.action_space) == (plain.observation_space, plain.action_space)
    ours, theirs = native.reset(seed=5), plain.reset(seed=5)
    chance, going = np.random.default_rng(1), np.ones(3, bool)
    while going.any():
        assert np.array_equal(ours[0][going], theirs[0][going])
        assert np.array_equal(ours[-1]["action_mask"][going], theirs[-1]["action_mask"][going])
        actions = any_allowed(ours[-1]["action_mask"], chance)
        ours, theirs = native.step(actions), plain.step(actions)
        assert all(np.allclose(ours[part][going], theirs[part][going]) for part in (1, 2, 3))
        assert ours[-1].keys() == theirs[-1].keys()
        going &= ~(ours[2] | ours[3])


def test_striking_in_reach_wins_what_the_simulators_stand_does():
    trial = {"monsters": {"goblin": 6}, "distance_feet": 5, "classes": ["fighter"] * 2, "level": 2}
    env, outcomes = BattleEnv(**trial), []
    for seed in range(30):
        _, info = env.reset(seed=seed)
        over = False
        while not over:
            in_reach = env.view().encounter and env.view().encounter.groups[0].in_reach
            _, reward, over, _, info = env.step(
                first_allowed(env, info["action_mask"], "strike 0", "hold") * bool(in_reach)
            )
        dead = sum(member.current_hp <= 0 for member in env.view().party)
        assert reward == pytest.approx(info["won"] - dead / 2)
        outcomes.append((info["won"], dead))
    rows = tenfoot.simulate(**trial, bot="stand", runs=30, seed=0).rows
    assert outcomes == [(row["outcome"] == "won", row["deaths"]) for row in rows]
    assert {won for won, _ in outcomes} == {True, False}


def test_a_spell_is_offered_while_it_is_in_memory_and_is_cast():
    party = tenfoot.Party.load(b"Odo: magic-user 1, hp 4, spells sleep\nBrun: fighter 9, plate mail, sword")
    env = BattleEnv({"zombie": 1, "kobold": 4}, party=party, distance_feet=100)
    sleep = env.action_names.index("cast sleep")
    features, info = env.reset(seed=1)
    assert info["action_mask"][:, sleep].tolist() == [1, 0]
    assert np.array_equal(env.action_masks(), info["action_mask"].ravel())
    assert env.action_space.sample(tuple(info["action_mask"])) in env.action_space
    seen = dict(zip(env.feature_names, features, strict=True))
    assert (seen["group 0: undead"], seen["group 1: threats"], seen["group 2: present"]) == (1, np.float32(0.2), 0)
    features, _, _, _, info = env.step([sleep, 0])
    assert not info["action_mask"][:, sleep].any()
    assert features[env.feature_names.index("group 1: threats")] < 0.2


def test_hidden_hit_points_change_no_observation():
    party = tenfoot.Party.ready(seed=1)
    env = BattleEnv({"ogre": 2}, party=party, distance_feet=120)
    by_view = {}
    for seed in range(20):
        features, info = env.reset(seed=seed)
        by_view.setdefault(repr(env.view()), set()).add(features.tobytes() + info["action_mask"].tobytes())
    assert len(by_view) < 10
    assert all(len(observations) == 1 for observations in by_view.values())


def test_a_sensible_delve_explores_fights_and_earns_on_coming_home():
    env = DelveEnv(level=4)
    _, info = env.reset(seed=1)
    modes, earned, over = set(), [], False
    while not over:
        onward = ["take", "explore"] if len(earned) < 150 else []
        dark = [] if env.view().supplies.lit else ["light"]
        action = first_allowed(env, info["action_mask"], "fight", *dark, *onward, "homeward", "leave", "wait")
        features, reward, over, cut_short, info = env.step(action)
        assert features in env.observation_space and not cut_short
        modes.add(env.view().mode)
        earned.append(reward)
    assert modes >= {"exploring", "battle", "town"}
    assert earned[-1] > 0 and sum(reward == pytest.approx(0.02) for reward in earned) > 3


@pytest.mark.parametrize(
    ("name", "options"),
    [
        (NAMES[0], {"monsters": {"troll": 1, "ghoul": 2, "harpy": 1, "orc": 3, "medium": 2}, "level": 7}),
        (NAMES[1], {}),
        (NAMES[1], {"adventure": tenfoot.bundled_adventure("the-wedding-breakfast")}),
    ],
)
def test_any_actions_keep_to_the_spaces_and_episodes_begin_again(name, options):
    envs, chance = gymnasium.make_vec(name, 4, max_steps=40, **options), np.random.default_rng(1)
    features, info = envs.reset(seed=1)
    ended, endings = np.zeros(4, bool), 0
    for step in range(120):
        mask = info["action_mask"]
        features, rewards, terminated, truncated, info = envs.step(any_allowed(mask | (step % 9 == 0), chance))
        assert features in envs.observation_space and mask.any(-1).all()
        assert not (rewards[ended].any() or (terminated | truncated)[ended].any())
        ended = terminated | truncated
        endings += ended.sum()
    assert endings >= 8


def test_bad_input_is_an_error_that_changes_nothing():
    envs = BattleVectorEnv(2, classes=["fighter"])
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([[0], [0]])
    envs.reset(seed=1)
    before = envs.view(0)
    for actions in [[5], [999]], [[5], [-1]], [5, 5], [[0.5], [1]]:
        with pytest.raises(ValueError, match=r"action|whole"):
            envs.step(actions)
    assert envs.view(0) == before
    with pytest.raises(tenfoot.ContentValidationError, match="goblin"):
        BattleEnv({"gobiln": 2})
    with pytest.raises(tenfoot.ContentValidationError, match="hex map"):
        DelveEnv(tenfoot.bundled_adventure("the-salt-road"))
    with pytest.raises(ValueError, match="above 0"):
        BattleVectorEnv(0)
