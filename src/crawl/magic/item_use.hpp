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
};

// scrolls.cpp
inline bool holds_spells(const MagicItem& item) {
    return !item.powers.empty() && item.powers.front().deed == Deed::release_spell;
}
Checked<Use> check_reading(const Game& game, const ItemRequest& request, const Item& item);
void read_scroll(Game& game, const Use& use);
/// A spell that can no longer be cast when its turn comes is lost all the same.
void waste_scroll(Game& game, const ItemRequest& request, const Item& item, const Rejection& reason);

// devices.cpp
Checked<Use> check_device(const Game& game, const ItemRequest& request, const Item& item);
void work_device(Game& game, const Use& use);
Checked<Use> check_exerting(const Game& game, const ItemRequest& request, const Effect& draught);
void exert_potion(Game& game, const Use& use);

}  // namespace tenfoot
