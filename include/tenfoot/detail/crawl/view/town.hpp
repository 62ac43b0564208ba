#pragma once

#include <span>

#include "tenfoot/detail/adventure/town.hpp"
#include "tenfoot/detail/crawl/view/room.hpp"
#include "tenfoot/detail/crawl/view/window.hpp"
#include "tenfoot/detail/protocol/ally_events.hpp"
#include "tenfoot/detail/protocol/magic_commands.hpp"

/// What the town offers.
namespace tenfoot {

class DungeonView : public Window<Dungeon> {
public:
    using Window::Window;

    TF_RECORD(DungeonView, "A dungeon that can be entered from town.");
    TF_SHOWN(const Id&, id, "What enter_dungeon calls it.") { return subject().id; }
    TF_SHOWN(const Text&, name, "Its name.") { return subject().label(); }
    TF_SHOWN(std::int64_t, travel_turns, "The journey, each way.") { return subject().travel_turns; }
};

struct TownView {
    TF_RECORD(TownView, "What can be done in town.");
    using TemplePrices = EnumArray<TempleService, std::int64_t>;
    TF_FIELD(std::vector<DungeonView>, dungeons, "Where the party can go, unless the game has a hex map.");
    TF_SHOWN(wire::Dictionary<std::int64_t>, shop, "What a lot of each ware costs, in gp. The wares query says more.");
    TF_FIELD(TemplePrices, temple, "What each service of purchase_healing costs, in gp.");
    TF_SPARSE(std::vector<TownService>, services, "If there are any, the town has no others.");
    TF_SPARSE(std::vector<FeatureView>, features, "People and things for use_feature.");
    TF_SPARSE(bool, has_rumours, "The party can ask around, once in each stay.") = false;

    TF_FIELD(wire::Dictionary<std::int64_t>, stable, "What each animal of purchase_animal costs, in gp.");
    TF_SPARSE(wire::Dictionary<std::int64_t>, vehicles, "The same for purchase_vehicle, on a hex map.");
    TF_SPARSE(std::int64_t, search_fee_gp, "What seek_retainers costs.") = 0;
    TF_SPARSE(std::vector<ApplicantTerms>, applicants, "Those who would be retainers.");
    TF_SPARSE(bool, ill_will, "Hiring rolls here are at -1.") = false;
    TF_SPARSE(std::optional<AbilityScores>, recruit, "The scores that wait for enrol_recruit.");

    std::span<const Equipment* const> wares;
};

/// All that the shop sells, which is the same in every town, as a list of `Equipment` on one line.
std::string wares_json(const Game& game);

}  // namespace tenfoot
