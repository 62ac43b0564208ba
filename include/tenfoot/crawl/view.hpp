#pragma once

#include <string>

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/detail/core/rejection.hpp"
#include "tenfoot/detail/crawl/view/campaign.hpp"
#include "tenfoot/detail/crawl/view/encounter.hpp"
#include "tenfoot/detail/crawl/view/party.hpp"
#include "tenfoot/detail/crawl/view/quests.hpp"
#include "tenfoot/detail/crawl/view/room.hpp"
#include "tenfoot/detail/crawl/view/town.hpp"
#include "tenfoot/detail/crawl/view/travel.hpp"

namespace tenfoot {

struct BattleDeclaration;

/// All that the players know, and nothing more: enough for a client or a bot that has nothing else.
///
///     const PlayerView view(session.game());
///     if (const auto room = view.room(); room && room->stairs()) session.execute(UseStairs{});
///
/// It points at the game, and each method works out its answer when it is called. The view follows the game, but what
/// its methods return is good only until the next command. Each `TF_SHOWN` is both a method and a field of the JSON.
class PlayerView : public Window<Game> {
public:
    PlayerView() = default;
    explicit PlayerView(const Game& game) : Window(game, game) {}
    using CacheIds = SmallVector<Id, 2>;

    TF_RECORD(PlayerView, "All that the players know.");
    TF_SHOWN(const Text&, adventure_name, "The adventure's name.") { return adventure().name; }
    TF_SHOWN(const Text&, adventure_description, "Its description.") { return adventure().description; }
    TF_SHOWN_IF_ANY(std::vector<Text>, credits, "Its author, source, edition and licence, each as a line.");
    TF_SHOWN(const std::vector<Text>&, hooks, "Its rumours.") { return adventure().hooks; }
    TF_SHOWN(const Text&, town_name, "That of the town that the party is in, or else of its home.") {
        return town_here(game()).name;
    }
    TF_SHOWN(const Text&, town_description, "Its description.");
    TF_SHOWN(const std::vector<Text>&, town_services, "Its colour.") { return town_here(game()).services; }
    TF_SHOWN(Mode, mode, "Which commands apply.") { return game().mode(); }
    TF_SHOWN(Rounds, clock_rounds, "Rounds since the game began: 60 to a turn, 8,640 to a day.") {
        return game().clock;
    }
    TF_SHOWN(int, start_hour, "The time of day at round 0.") { return adventure().start_hour; }
    TF_SHOWN(Period, period, "Day or night.") { return adventure().period(game().clock); }
    TF_SHOWN(PartyLocation, location, "Where the party is.");
    TF_SHOWN(std::optional<TownView>, town, "Null unless the party is in one.");
    TF_SHOWN(std::optional<RoomView>, room, "Null unless it is in a dungeon.");
    TF_SHOWN_IF_ANY(std::optional<TravelView>, travel, "Absent unless the game has a hex map.") {
        return game().journey ? std::optional(TravelView(game(), *game().journey)) : std::nullopt;
    }
    TF_SHOWN(std::optional<EncounterView>, encounter, "Null if there is none.") {
        return game().encounter ? std::optional(EncounterView(game(), *game().encounter)) : std::nullopt;
    }
    TF_SHOWN(MemberViews, party, "The members whose sheets the players hold, in marching order, with the dead.");
    TF_SHOWN_IF_ANY(AllyViews, allies, "Companions whom the referee runs, and then followers and animals.");
    TF_SHOWN_IF_ANY(std::vector<BodyView>, bodies, "The members who have been left lying.");
    TF_SHOWN_IF_ANY(std::vector<AwayView>, away, "Those who have stayed in a town.");
    TF_SHOWN_IF_ANY(std::vector<EstateView>, estates, "What the dead have left for an heir.");
    TF_SHOWN_IF_ANY(std::optional<CampaignView>, campaign, "Absent for an adventure that is played alone.");
    TF_SHOWN_IF_ANY(std::vector<LeadView>, leads, "The adventures that begin_adventure can open here.");
    TF_SHOWN_IF_ANY(std::optional<int>, columns, "The most who stand abreast, if they have chosen.") {
        return game().columns;
    }
    TF_SHOWN(SuppliesView, supplies, "Light and food.");
    TF_SHOWN(std::vector<MemberEffectView>, effects, "Oldest first, but for those of unidentified items.");
    TF_SHOWN(bool, fatigued, "Someone needs a turn's rest.");
    TF_SHOWN(bool, exhausted, "Someone is winded from a chase.");
    TF_SHOWN(wire::Dictionary<DeprivationView>, deprivation, "For each member who has gone without.");
    TF_SHOWN(MapViews, explored, "In order of first visit.") {
        return windows_on<MapViews>(game(), game().dungeon->maps);
    }
    TF_SHOWN(wire::Dictionary<PileView>, piles, "On cells that the party has stood on, keyed cell:DUNGEON:LEVEL:X,Y.");
    TF_SHOWN(CacheIds, caches, "The rolled treasure that can be taken on this cell, oldest first.");
    TF_SHOWN(std::vector<Id>, emptied_caches, "The authored caches that have been taken, as DUNGEON:LEVEL:ID.");
    TF_SHOWN(std::vector<QuestView>, quests, "Those under way.") { return quests_that_are(QuestStatus::active); }
    TF_SHOWN(std::vector<QuestView>, completed_quests, "Those finished.") {
        return quests_that_are(QuestStatus::completed);
    }
    TF_SHOWN_IF_ANY(std::vector<QuestView>, failed_quests, "Those that can no longer be finished.") {
        return quests_that_are(QuestStatus::failed);
    }
    TF_SHOWN_IF_ANY(bool, homeward, "The adventure will be won once the party is home.") {
        return game().story->homeward.has_value();
    }
    TF_SHOWN_IF_ANY(const Text&, defeat, "How the adventure was lost, if not by a fall.") {
        return game().story->defeat;
    }
    TF_SHOWN(const std::vector<JournalEntry>&, journal, "Oldest first.") { return game().story->journal; }

    const Ruleset& rules() const { return game().rules; }
    /// Whether the town has this service.
    bool town_offers(ServiceKind kind) const { return town_here(game()).offers(kind); }
    /// False if `town()` is sure to have none, which is cheaper to ask.
    bool town_has_features() const { return !town_here(game()).features.empty(); }
    /// That of `supplies()`, which is cheaper to ask alone.
    std::optional<Rounds> light_rounds() const;
    /// What the shop sells, if the town has one.
    std::span<const Equipment* const> wares() const;
    /// The spell that an order names, or null.
    const Spell* spell(const Id& id) const;
    bool in_town() const { return game().in_town(); }
    bool outdoors() const { return game().outdoors(); }
    /// The party's cell and facing. Nothing unless it is in a dungeon.
    std::optional<Position> position() const {
        return game().position() ? std::optional(*game().position()) : std::nullopt;
    }
    /// The map of the level that the party is on, if it is on one.
    std::optional<MapView> map() const;
    /// Why a player's command would be refused, which is free to ask. Throws `std::invalid_argument` for a referee's.
    Rejections check(const CommandRef& command) const;
    /// Whether this order could be followed in the coming round of battle, whatever the others' are.
    bool allows(const BattleDeclaration& order) const;
    /// Spells to fill this member's slots: those that its class prefers, among those that it can prepare.
    std::vector<PreparedSpell> suggested_spells(const Id& member) const;

private:
    const Adventure& adventure() const { return *game().adventure; }
    std::vector<QuestView> quests_that_are(QuestStatus status) const;
};

/// On one line.
std::string player_view_json(const Game& game);
/// Its `encounter` alone, for a client that is fighting and needs nothing else.
std::string encounter_view_json(const Game& game);
/// The whole present state by its ids, without the dice, the logs or the adventure, and with the guidance in play.
std::string referee_view_json(const Game& game);
/// JSON Schema of each.
std::string player_view_schema();
std::string referee_view_schema();

}  // namespace tenfoot
