#include <cstring>
#include <stdexcept>

#include "sim/runner.hpp"
#include "sim/training/trainee.hpp"

namespace tenfoot {
namespace {

constexpr std::size_t most_environments = 16'384;

Scenario fit_for_training(Scenario scenario) {
    if (scenario.retainers > 0)
        throw ContentValidationError("an environment's party is of a fixed size, with no retainers");
    if (!scenario.monsters && scenario.adventure && (scenario.adventure->land || scenario.adventure->dungeons.empty()))
        throw ContentValidationError("a delve takes an adventure that has a dungeon, and no hex map");
    if (scenario.rules.combat_mode != CombatMode::abstract)
        throw ContentValidationError("an environment's battles are in ranks, and not on a grid");
    // No bot plays, but this one wants no events made.
    scenario.play_as(BotKind::stand);
    return scenario;
}

}  // namespace

struct Environments::All {
    struct Episode {
        std::unique_ptr<Runner> runner;
        std::unique_ptr<training::Trainee> trainee;
        std::vector<std::int8_t> mask;
        int steps = 0;
        bool ended = true;
    };

    Stage stage;
    int most_steps;
    Spaces spaces;
    std::vector<Episode> episodes;
    Seed next_seed = 0;
    std::int64_t rounds = 0;
    std::vector<int> chosen;

    void require_room(const Observations& out) const {
        const std::size_t rows = episodes.size();
        if (out.features.size() != rows * spaces.features.size() ||
            out.masks.size() != rows * episodes[0].mask.size() || out.rewards.size() != rows ||
            out.terminated.size() != rows || out.truncated.size() != rows || out.won.size() != rows)
            throw std::invalid_argument("the observations are not of the environments' size");
    }

    void begin(std::size_t row, const Observations& out) {
        Episode& episode = episodes[row];
        episode.runner->begin(next_seed++);
        episode.trainee->begin();
        episode.steps = 0;
        episode.ended = out.terminated[row] = out.truncated[row] = out.won[row] = false;
        out.rewards[row] = 0;
        show(row, out);
    }

    void play(std::size_t row, std::span<const std::int64_t> actions, const Observations& out) {
        Episode& episode = episodes[row];
        for (std::size_t actor = 0; actor < actions.size(); ++actor) {
            const bool allowed =
                episode.mask[actor * spaces.actions.size() + static_cast<std::size_t>(actions[actor])] != 0;
            chosen[actor] = allowed ? static_cast<int>(actions[actor]) : 0;
        }
        // A battle may be over before the first order is given, and then it ends with the first step.
        if (!episode.runner->over()) episode.trainee->act(chosen);

        const bool over = episode.runner->over();
        episode.ended = ++episode.steps >= most_steps || over;
        const Run* run = over ? &episode.runner->finish() : nullptr;
        if (run) rounds += run->rounds;
        out.terminated[row] = run && run->outcome != Outcome::stalled;
        out.truncated[row] = episode.ended && !out.terminated[row];
        out.won[row] = run && run->outcome == Outcome::won;
        out.rewards[row] = episode.trainee->take_reward(episode.ended) + (out.won[row] ? 1.0F : 0.0F);
        show(row, out);
    }

    void show(std::size_t row, const Observations& out) {
        Episode& episode = episodes[row];
        const std::span<float> features = out.features.subspan(row * spaces.features.size(), spaces.features.size());
        std::memset(features.data(), 0, features.size_bytes());
        episode.trainee->observe(features);

        std::ranges::fill(episode.mask, std::int8_t{0});
        if (!episode.runner->over()) episode.trainee->allow(episode.mask);
        // Nobody is ever left without an action.
        for (std::size_t actor = 0; actor < spaces.actors; ++actor) episode.mask[actor * spaces.actions.size()] = 1;
        std::ranges::copy(episode.mask, out.masks.subspan(row * episode.mask.size()).begin());
    }
};

Environments::Environments(const Scenario& scenario, std::size_t count, int most_steps)
    : all_(new All{Stage(fit_for_training(scenario)), most_steps}) {
    if (count == 0 || most_steps < 1) throw std::invalid_argument("there must be an environment, and a step for it");
    if (count > most_environments)
        throw LimitError("past the limit of " + std::to_string(most_environments) + " environments");
    const Stage& stage = all_->stage;
    const std::size_t members = stage.new_game_on(0).party().size();
    all_->spaces = stage.monsters ? training::battle_spaces(members, *stage.catalog) : training::delve_spaces(members);
    all_->chosen.resize(spaces().actors);
    all_->episodes.resize(count);
    for (All::Episode& episode : all_->episodes) {
        episode.runner = make_runner(stage, Keep::nothing);
        episode.trainee = stage.monsters ? training::make_fighter(episode.runner->table(), members, *stage.catalog)
                                         : training::make_delver(episode.runner->table(), members);
        episode.mask.resize(spaces().actors * spaces().actions.size());
    }
}

Environments::Environments(Environments&&) noexcept = default;
Environments& Environments::operator=(Environments&&) noexcept = default;
Environments::~Environments() = default;

const Spaces& Environments::spaces() const { return all_->spaces; }
std::size_t Environments::size() const { return all_->episodes.size(); }
std::int64_t Environments::rounds() const { return all_->rounds; }

const PlayerView& Environments::view(std::size_t environment) const {
    return all_->episodes.at(environment).runner->table().view();
}

void Environments::reset(Seed first_seed, const Observations& out) {
    all_->require_room(out);
    all_->next_seed = first_seed;
    for (std::size_t row = 0; row < size(); ++row) all_->begin(row, out);
}

void Environments::step(std::span<const std::int64_t> actions, const Observations& out) {
    all_->require_room(out);
    const std::size_t actors = spaces().actors;
    if (actions.size() != size() * actors)
        throw std::invalid_argument("a step takes " + std::to_string(actors) + " action(s) for each environment");
    if (any_of(actions, [&](std::int64_t action) { return action < 0 || action >= std::ssize(spaces().actions); }))
        throw std::invalid_argument("an action is from 0 to " + std::to_string(spaces().actions.size() - 1));
    for (std::size_t row = 0; row < size(); ++row)
        all_->episodes[row].ended ? all_->begin(row, out) : all_->play(row, actions.subspan(row * actors, actors), out);
}

}  // namespace tenfoot
