#pragma once

#include "tenfoot/adventure/dungeon.hpp"
#include "tenfoot/crawl/view/window.hpp"
#include "tenfoot/protocol/magic_commands.hpp"

/// What the town offers.
namespace tenfoot {

class DungeonView : public Window<Dungeon> {
public:
    using Window::Window;

    TF_RECORD(DungeonView, "A dungeon that can be entered from town.");
    TF_SHOWN(const Id&, id, "What enter_dungeon calls it.") { return subject().id; }
    TF_SHOWN(const Text&, name, "Its name.") { return subject().name.empty() ? id() : subject().name; }
    TF_SHOWN(std::int64_t, travel_turns, "The journey, each way.") { return subject().travel_turns; }
};

class WareView : public Window<Equipment> {
public:
    using Window::Window;

    TF_RECORD(WareView, "Something that the shop sells.");
    TF_SHOWN(const Id&, id, "What purchase_equipment calls it.") { return subject().id; }
    TF_SHOWN(const Text&, name, "Its name.") { return subject().name; }
    TF_SHOWN(std::int64_t, gp, "The price of one lot.") { return subject().cost_gp; }
    TF_SHOWN_IF_ANY(std::optional<int>, lot, "The units in a lot, if there are several.") {
        return subject().lot_size > 1 ? std::optional(subject().lot_size) : std::nullopt;
    }

    const Equipment& equipment() const { return subject(); }
};

struct TownView {
    TF_RECORD(TownView, "What can be done in town.");
    using TemplePrices = EnumArray<TempleService, std::int64_t>;
    TF_FIELD(std::vector<DungeonView>, dungeons, "Where the party can go.");
    TF_FIELD(std::vector<WareView>, shop, "What it can buy.");
    TF_FIELD(TemplePrices, temple, "What each service of purchase_healing costs, in gp.");
};

}  // namespace tenfoot
