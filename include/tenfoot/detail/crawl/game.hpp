#pragma once

#include <variant>

#include "tenfoot/detail/core/scene.hpp"
#include "tenfoot/detail/crawl/campaign_state.hpp"
#include "tenfoot/detail/crawl/company.hpp"
#include "tenfoot/detail/crawl/dungeon_state.hpp"
#include "tenfoot/detail/crawl/encounter_state.hpp"
#include "tenfoot/detail/crawl/journey.hpp"
#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/protocol/encounter_events.hpp"

/// The state of a crawl is in three parts, which have three lifetimes.
namespace tenfoot {

struct Adventure;
struct Policies;
struct Square;
struct Town;

/// What goes wherever the party goes: its members and their goods, what lasts on them, the clock and the dice.
struct PartyState : Scene {
    using Scene::Scene;

    std::optional<int> columns;  ///< The most who stand abreast.
    Expedition expedition;
    std::optional<Journey> journey;  ///< Absent unless it is on a hex map.
    Shared<Absences> absences;
    int founders = 1;  ///< How many it began with.
};

struct InTown {};
/// On the journey's hex.
struct Outdoors {};
using Location = std::variant<InTown, Position, Outdoors>;

struct Account {
    TF_RECORD(Account, "What one member has at the bank.");
    TF_FIELD(Id, id, "The member.");
    TF_FIELD(Goods, goods, "Never empty.");
};

/// What a town keeps for the party, and remembers of it.
struct TownState {
    Id town_id;  ///< Empty for that of an adventure that is played alone, with no map.
    Shared<std::vector<Account>> bank;
    Shared<Hiring> hiring;
};

/// What belongs to the world around the adventures. Its own `TownState` is of the town that the party was last in.
struct SettingState : TownState {
    Location location;
    Shared<std::vector<TownState>> other_towns;
    Shared<Wilds> wilds;

    bool in_town() const { return std::holds_alternative<InTown>(location); }
    bool outdoors() const { return std::holds_alternative<Outdoors>(location); }
    /// Null unless the party is in a dungeon.
    const Position* position() const { return std::get_if<Position>(&location); }
};

/// Why play has stopped. The party is `returning` to an adventure that it left, which has yet to be resumed.
TF_ENUM(Ending, none, game_over, victory, left, returning);

/// What play has made of one adventure. Copies of a game share each piece until one changes it.
struct AdventureState {
    std::shared_ptr<const Adventure> adventure;
    Id key;  ///< What a campaign calls it.
    Shared<DungeonState> dungeon;
    Shared<Story> story;
    Shared<std::vector<Lair>> lairs;  ///< Keyed encounters that have survivors.
    Shared<Comings> comings;
    Remains remains;
    Ending ending = Ending::none;
};

/// The whole state of a crawl, as a plain value: a copy is another game. It changes only through `Session::execute`.
/// Programs read it through the views, since how it lies in memory may change with any version.
struct Game : PartyState, SettingState, AdventureState {
    using PartyState::PartyState;

    Shared<CampaignState> campaign;      ///< Empty unless the adventure is in one.
    std::optional<Encounter> encounter;  ///< With any chase or battle.
    /// The square that the party last arrived on, which spares looking it up. It is not saved.
    struct {
        Spot spot{.level = open_air_level};
        const Square* square = nullptr;
    } underfoot;
    /// How the last encounter closed, for a simulation that reads no events. No rule reads it, and it is not saved.
    EncounterOutcome last_outcome = EncounterOutcome::victory;
    /// The traps that have sprung and reset, and the alarms that have rung, in the command that is running.
    SmallVector<int, 2> just_sprung;
    int just_rung = 0;
    /// The action policies in force while a command runs, or null for the defaults.
    const Policies* policies = nullptr;

    /// It is worked out and not stored, so it cannot disagree with the rest.
    Mode mode() const {
        if (ending != Ending::none) [[unlikely]]
            return ending == Ending::game_over ? Mode::game_over
                   : ending == Ending::victory ? Mode::victory
                   : ending == Ending::left    ? Mode::left
                                               : Mode::returning;
        if (encounter) return !encounter->battle ? Mode::encounter : encounter->on_grid ? Mode::tactical : Mode::battle;
        return position() ? Mode::exploring : in_town() ? Mode::town : Mode::traveling;
    }
    /// The party's cell, or its true hex. Nothing in town.
    std::optional<Spot> spot() const {
        if (outdoors()) return spot_of(journey->at);
        return in_town() ? std::nullopt : std::optional<Spot>(*position());
    }
};

/// A game in town at round 0. Members without an id are numbered. `catalog` is the adventure's, or one that extends it
/// with what the party brought. Throws `ContentValidationError` if the party is empty or repeats an id.
Game new_game(std::shared_ptr<const Adventure> adventure, std::vector<Creature> party, Seed seed,
              const Ruleset& rules = {}, std::shared_ptr<const Catalog> catalog = nullptr);

/// The town that the party is in; or if it is in none, its home.
const Town& town_here(const Game& game);
/// Puts away what the last town keeps for the party, and brings out what this one does.
void switch_town(Game& game, const Id& town_id);

/// Puts a fighter of the first level in the pay of the likeliest employer, on the usual terms and with no roll. False
/// if nobody's CHA allows another.
bool hire_a_fighter(Game& game);

// The groups of the open encounter.

inline const Group& group_at(const Game& game, int place) {
    TF_ASSERT(game.encounter && static_cast<std::size_t>(place) < game.encounter->groups.size());
    return game.encounter->groups[static_cast<std::size_t>(place)];
}
inline Group& group_at(Game& game, int place) {
    TF_ASSERT(game.encounter && static_cast<std::size_t>(place) < game.encounter->groups.size());
    return game.encounter->groups[static_cast<std::size_t>(place)];
}
inline int place_of(const Game& game, const Group& group) {
    return static_cast<int>(&group - game.encounter->groups.data());
}
inline const Group& group_of(const Game& game, const Creature& foe) { return group_at(game, foe.group); }
inline Group& group_of(Game& game, const Creature& foe) { return group_at(game, foe.group); }

}  // namespace tenfoot
