#pragma once

#include "crawl/magic/casting.hpp"

/// The using of each sort of magic item.
namespace tenfoot {

/// What a command or a declaration asks of an item.
struct ItemRequest : Request {
    const Id* item = nullptr;
    const std::optional<Id>* spell = nullptr;
    const std::optional<Text>* mode = nullptr;
    bool reversed = false;
};

/// A use that has passed its checks.
struct Use {
    const Creature* user = nullptr;
    const Item* item = nullptr;       ///< Null for a potion that has been drunk, and is now being exerted.
    const Effect* draught = nullptr;  ///< That potion's effect.
    const Power* power = nullptr;     ///< Null if the use is the referee's.
    const Spell* spell = nullptr;     ///< The spell that a scroll or a ring releases, of which `power` is a mode.
    int level = 1;
    Targets targets;
    bool is_a_sip = false;

    bool is_aimed_at_monsters() const { return power && !power->for_the_referee() && targets.distance; }
};

/// The mode of `use_item` that only tastes a potion.
inline const Text sip_mode = "sip";

// using_items.cpp

Checked<Use> check_use(const Game& game, const ItemRequest& request);
/// Spends the charge, the scroll or the potion.
Unleashed unleash(Game& game, const Use& use);

// scrolls.cpp
inline bool holds_spells(const MagicItem& item) {
    return !item.powers.empty() && item.powers.front().deed == Deed::release_spell;
}
Checked<Use> check_reading(const Game& game, const ItemRequest& request, const Item& item);
Unleashed read_scroll(Game& game, const Use& use);
/// A spell that can no longer be cast when its turn comes is lost all the same.
void waste_scroll(Game& game, const ItemRequest& request, const Item& item, const Rejection& reason);

// devices.cpp
Checked<Use> check_device(const Game& game, const ItemRequest& request, const Item& item);
Unleashed work_device(Game& game, const Use& use);
Checked<Use> check_exerting(const Game& game, const ItemRequest& request, const Effect& draught);
Unleashed exert_potion(Game& game, const Use& use);

}  // namespace tenfoot
