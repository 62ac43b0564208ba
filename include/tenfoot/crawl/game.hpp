#pragma once

#include "tenfoot/core/scene.hpp"
#include "tenfoot/crawl/dungeon_state.hpp"
#include "tenfoot/crawl/encounter_state.hpp"
#include "tenfoot/crawl/story.hpp"
#include "tenfoot/protocol/command.hpp"
#include "tenfoot/protocol/encounter_events.hpp"

namespace tenfoot {

struct Adventure;
struct Policies;

TF_ENUM(Ending, none, game_over, victory);

/// The whole state of a crawl, as a plain value: a copy is another game. It changes only through `Session::execute`.
struct Game : Scene {
    TF_RECORD(Game, "The whole state of a crawl.");
    TF_EXTENDS(Scene);
    TF_SPARSE(std::optional<Position>, position, "Where the party stands; absent in town.");
    TF_DEFAULTED(DungeonState, dungeon, "What play has changed in the dungeons, and what the party knows of them.");
    TF_DEFAULTED(Expedition, expedition, "The counts that time and travel keep.");
    TF_DEFAULTED(Story, story, "Flags, triggers, quests and the journal.");
    TF_SPARSE(std::optional<Encounter>, encounter, "The open encounter, with any chase or battle.");
    TF_SPARSE(std::vector<Lair>, lairs, "Keyed encounters that have survivors.");
    TF_SPARSE(Ending, ending, "How the game ended, if it has.") = Ending::none;
    TF_FIELD(int, founders, "How many the party began with.", .min = 1) = 1;

    std::shared_ptr<const Adventure> adventure;
    /// How the last encounter closed, for a simulation that reads no events. No rule reads it, and it is not saved.
    EncounterOutcome last_outcome = EncounterOutcome::victory;
    /// The action policies in force while a command runs, or null for the defaults.
    const Policies* policies = nullptr;

    using Scene::Scene;

    /// It is worked out and not stored, so it cannot disagree with the rest.
    Mode mode() const {
        if (ending != Ending::none) return ending == Ending::victory ? Mode::victory : Mode::game_over;
        if (encounter) return encounter->battle ? Mode::battle : Mode::encounter;
        return position ? Mode::exploring : Mode::town;
    }
};

/// A game in town at round 0. Members without an id are numbered. `catalog` is the adventure's, or one that extends it
/// with what the party brought. Throws `ContentValidationError` if the party is empty or repeats an id.
Game new_game(std::shared_ptr<const Adventure> adventure, std::vector<Creature> party, Seed seed,
              const Ruleset& rules = {}, std::shared_ptr<const Catalog> catalog = nullptr);

}  // namespace tenfoot
