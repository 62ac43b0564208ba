#pragma once

#include "cli/inputs.hpp"
#include "tenfoot/sim/simulate.hpp"

namespace tenfoot::cli {

/// Who plays, and how: what `simulate` and `tune` share.
struct ScenarioOptions {
    GameOptions game;
    std::vector<std::string> classes;
    int level = 0;
    int retainers = 0;
    std::optional<std::string> bot;
    std::vector<std::string> avoid;
    std::optional<std::string> dungeon;
    int threads = 0;

    void declare(Usage& usage);
    /// `adventure` may be null for a battle.
    Scenario scenario(std::shared_ptr<const Adventure> adventure) const;
};

/// What `simulate battle` and `simulate adventure` share.
struct SimulateOptions : ScenarioOptions {
    std::int64_t runs = 0;
    std::optional<std::string> target_error;
    bool json = false;
    bool events = false;
    std::optional<std::string> report;
    std::optional<std::string> save_run;
    std::optional<std::string> output;
    bool force = false;

    void declare(Usage& usage);

    Batch batch() const;
    /// Whether any option was given that only a batch of runs could answer.
    bool asks_for_batch() const {
        return game.seed.digits || runs > 0 || target_error || threads > 0 || json || report;
    }
};

void add_simulate_campaign(Usage& simulate);

/// From words such as `goblin:6`, `ogre:1d3` or `wight`, which is as many as the book gives.
SpawnMonsters parse_monsters(const std::vector<std::string>& pieces, const Catalog& catalog);

}  // namespace tenfoot::cli
