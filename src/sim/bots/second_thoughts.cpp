#include "sim/bots/delver.hpp"

/// What the bots try when all that is in plain sight has been done, from the least costly to the most.
namespace tenfoot {
namespace {

constexpr int most_rounds_of_use = 6;
/// Where a fight that it dare not risk is the likely way on, a party does not sound the walls for long.
constexpr int passes_for_a_way_round = 2;
constexpr int fresh_health = 90;
constexpr int hands_at_a_time = 3, most_extra_hands = 6;

}  // namespace

bool Delver::widen_search(const PlayerView& view) {
    const bool questing = !view.quests().empty();
    if (std::exchange(memory_.progress, false) && (atlas_.lift_bars() || questing)) {
        for (Note& noted : notes_) noted.errand = noted.errand || (questing && noted.threshold);
        return true;
    }
    if (try_other_uses(questing)) return true;

    const auto is_hostile = [](const Lair& lair) { return !lair.at_peace; };
    const bool has_foes = any_of(memory_.lairs, is_hostile) || (questing && !memory_.lairs.empty());
    if (has_foes && (memory_.nerve < last_nerve || (questing && !memory_.ruthless))) {
        // The hard fights are for a party that is fresh.
        if (health_of(view.party()) < fresh_health) return false;
        const bool is_time_for_force =
            questing && !memory_.ruthless && (memory_.nerve >= last_nerve || !any_of(memory_.lairs, is_hostile));
        return is_time_for_force ? turn_on_the_peaceful() : brave_lairs();
    }

    const int eyes = count_where(view.party(), std::mem_fn(&MemberView::able));
    if (memory_.search_passes < (questing   ? std::min(eyes, has_foes ? passes_for_a_way_round : eyes)
                                 : careful_ ? 1
                                            : 0)) {
        ++memory_.search_passes;
        memory_.idle_searches = questing ? 0 : 1;
        return true;
    }
    memory_.exhausted_dungeon = true;
    return false;
}

bool Delver::try_other_uses(bool is_stuck) {
    const auto is_waiting = [](const Use& use) { return use.state == Use::waiting; };
    const bool has_untried = any_of(memory_.uses, is_waiting);
    // Some must be made more than once.
    if (!is_stuck || memory_.places_of_use.empty() || (!has_untried && memory_.rounds_of_use++ >= most_rounds_of_use))
        return false;
    for (Use& use : memory_.uses) {
        if (use.level >= 0 && use.state == (has_untried ? Use::waiting : Use::made)) use.state = Use::due;
    }
    for (const int place : memory_.places_of_use) note(place).errand = true;
    return true;
}

bool Delver::brave_lairs() {
    memory_.nerve += first_nerve;
    const auto is_left = [&](const Lair& lair) {
        return lair.danger > memory_.nerve || (lair.at_peace && !memory_.ruthless);
    };
    if (all_of(memory_.lairs, is_left)) return true;
    for (int place = 0; place < static_cast<int>(notes_.size()); ++place) atlas_.shun(place, false);
    for (const Lair& lair : memory_.lairs) {
        if (is_left(lair) && !lair.at_peace) atlas_.shun(lair.place);
        if (!is_left(lair)) note(lair.place).errand = true;
    }
    memory_.lairs.erase_if([&](const Lair& lair) { return !is_left(lair); });
    return true;
}

bool Delver::turn_on_the_peaceful() {
    memory_.ruthless = true;
    memory_.nerve -= first_nerve;
    return brave_lairs();
}

/// It is asked at home, with the treasure safe.
bool Delver::has_a_last_resort(const PlayerView& view) {
    if (memory_.knows_of_a_drop && !std::exchange(memory_.takes_drops, true)) return true;
    // Each member can search a wall only once.
    if (!careful_ || view.quests().empty() || memory_.search_passes == 0 || memory_.extra_hands >= most_extra_hands)
        return false;
    memory_.extra_hands += hands_at_a_time;
    return true;
}

}  // namespace tenfoot
