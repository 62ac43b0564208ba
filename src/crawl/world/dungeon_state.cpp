#include "tenfoot/detail/crawl/dungeon_state.hpp"

#include <tuple>

#include "tenfoot/detail/adventure/dungeon.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

/// Where the entry with this index is, or would go, in a list that is sorted by index.
template <class List>
auto place_by_index(List& list, int index) {
    // Halving without a branch, since every door in sight is looked up at every step.
    auto first = list.begin();
    if (list.empty()) return first;
    for (auto count = std::ssize(list); count > 1; count -= count / 2)
        first += first[count / 2].index < index ? count / 2 : 0;
    return first->index < index ? first + 1 : first;
}

template <class List>
auto find_by_index(List& list, int index) {
    const auto place = place_by_index(list, index);
    return place != list.end() && place->index == index ? &*place : nullptr;
}

/// The attempts of the same kind on the same thing, by anyone.
template <class List>
auto attempts_like(List& attempts, const Attempt& attempt) {
    return std::equal_range(attempts.begin(), attempts.end(), attempt, [](const Attempt& a, const Attempt& b) {
        return std::tie(a.what, a.index, a.cell.x, a.cell.y) < std::tie(b.what, b.index, b.cell.x, b.cell.y);
    });
}

}  // namespace

const LevelMap* DungeonState::find_map(int level) const {
    return first_where(maps, [&](const LevelMap& each) { return each.level == level; });
}

LevelMap& DungeonState::map(int level) {
    if (LevelMap* found = first_where(maps, [&](const LevelMap& each) { return each.level == level; })) return *found;
    LevelMap& blank = maps.emplace_back();
    blank.level = level;
    return blank;
}

DoorState DungeonState::state_of(const Door& door) const {
    if (const DoorState* changed = find_by_index(doors, door.index)) return *changed;
    return {.index = door.index, .open = door.starts_open, .seen_open = door.starts_open};
}

DoorState& DungeonState::change(const Door& door) {
    last_look.reset();
    if (DoorState* changed = find_by_index(doors, door.index)) return *changed;
    DoorState state = state_of(door);
    state.order = static_cast<int>(doors.size());
    return *doors.insert(place_by_index(doors, door.index), state);
}

void DungeonState::set_loose(const Door& door, bool loose) {
    loose_doors.erase_if([&](int index) { return index == door.index; });
    if (!loose) return;
    const int order = change(door).order;
    const auto is_later = [&](int index) {
        const DoorState* other = find_by_index(doors, index);
        return other && other->order > order;
    };
    loose_doors.push_back(door.index);
    int* const last = loose_doors.end() - 1;
    std::rotate(std::find_if(loose_doors.begin(), last, is_later), last, loose_doors.end());
}

void DungeonState::see(const Door& door) {
    if (DoorState* changed = find_by_index(doors, door.index)) changed->see();
}

bool DungeonState::holds(const Site& site, Fact fact) const {
    const SiteState* state = find_by_index(sites, site.index);
    return state && state->facts.has(fact);
}

void DungeonState::record(const Site& site, Fact fact) {
    SiteState* state = find_by_index(sites, site.index);
    if (!state) state = &*sites.insert(place_by_index(sites, site.index), {.index = site.index});
    state->facts.add(fact);
}

void DungeonState::retract(const Site& site, EnumSet<Fact> facts) {
    SiteState* state = find_by_index(sites, site.index);
    for (const Fact fact : values_of<Fact>) {
        if (state && facts.has(fact)) state->facts.remove(fact);
    }
}

const Attempt* DungeonState::earlier(const Attempt& attempt) const {
    const auto [first, last] = attempts_like(attempts, attempt);
    const auto own = std::find_if(first, last, [&](const Attempt& each) { return each.member == attempt.member; });
    return own == last ? nullptr : &*own;
}

void DungeonState::record(const Attempt& attempt) {
    if (const Attempt* old = earlier(attempt)) attempts.erase(attempts.begin() + (old - attempts.data()));
    attempts.insert(attempts_like(attempts, attempt).second, attempt);
}

void DungeonState::forget(Try what, int index, Cell cell) {
    const auto [first, last] = attempts_like(attempts, {what, index, cell});
    attempts.erase(first, last);
}

Pile& DungeonState::pile_at(const Spot& spot) {
    Pile* old = first_where(piles, [&](const Spot& pile) { return pile == spot; });
    return old ? *old : piles.emplace_back(Pile{spot});
}

const Pile* DungeonState::find_pile(const Spot& spot) const {
    return first_where(piles, [&](const Spot& pile) { return pile == spot; });
}

}  // namespace tenfoot
