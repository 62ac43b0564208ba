#include "tenfoot/detail/crawl/dungeon_state.hpp"
#include <ranges>

#include <tuple>

#include "tenfoot/detail/adventure/dungeon.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

/// The attempts of the same kind on the same thing, by anyone.
template <class List>
auto attempts_like(List& attempts, const Attempt& attempt) {
    const auto key = [](const Attempt& one) { return std::tuple(one.what, one.index, one.cell.x, one.cell.y); };
    const auto first = std::ranges::lower_bound(attempts, key(attempt), {}, key);
    return std::ranges::subrange(
        first, std::find_if(first, attempts.end(), [&](const Attempt& one) { return key(one) != key(attempt); }));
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
    if (const DoorState* changed = doors.find(door.index)) return *changed;
    return {.index = door.index, .open = door.starts_open, .seen_open = door.starts_open};
}

DoorState& DungeonState::change(const Door& door) {
    last_look.reset();
    if (stirred_doors && !contains(*stirred_doors, door.index)) stirred_doors->push_back(door.index);
    if (DoorState* changed = doors.find(door.index)) return *changed;
    DoorState state = state_of(door);
    state.order = static_cast<int>(doors.size());
    return doors.insert(state);
}

void DungeonState::set_loose(const Door& door, bool loose) {
    loose_doors.erase_if([&](int index) { return index == door.index; });
    if (!loose) return;
    const int order = change(door).order;
    const auto is_later = [&](int index) {
        const DoorState* other = doors.find(index);
        return other && other->order > order;
    };
    loose_doors.push_back(door.index);
    int* const last = loose_doors.end() - 1;
    std::rotate(std::find_if(loose_doors.begin(), last, is_later), last, loose_doors.end());
}

void DungeonState::see(const Door& door) {
    if (DoorState* changed = doors.find(door.index)) changed->see();
}

bool DungeonState::holds(const Site& site, Fact fact) const {
    const SiteState* state = sites.find(site.index);
    return state && state->facts.has(fact);
}

void DungeonState::record(const Site& site, Fact fact) {
    SiteState* state = sites.find(site.index);
    if (!state) state = &sites.insert({.index = site.index});
    state->facts.add(fact);
}

void DungeonState::retract(const Site& site, EnumSet<Fact> facts) {
    SiteState* state = sites.find(site.index);
    for (const Fact fact : values_of<Fact>) {
        if (state && facts.has(fact)) state->facts.remove(fact);
    }
}

const Attempt* DungeonState::earlier(const Attempt& attempt) const {
    return first_where(attempts_like(attempts, attempt),
                       [&](const Attempt& each) { return each.member == attempt.member; });
}

void DungeonState::record(const Attempt& attempt) {
    const auto alike = attempts_like(attempts, attempt);
    const auto old = std::ranges::find(alike, attempt.member, &Attempt::member);
    if (old == alike.end()) return void(attempts.insert(old, attempt));
    *std::move(old + 1, alike.end(), old) = attempt;
}

void DungeonState::forget(Try what, int index, Cell cell) {
    const auto [first, last] = attempts_like(attempts, {what, index, cell});
    attempts.erase(first, last);
}

Pile& pile_at(std::vector<Pile>& piles, const Spot& spot) {
    Pile* old = first_where(piles, [&](const Spot& pile) { return pile == spot; });
    return old ? *old : piles.emplace_back(Pile{spot});
}

const Pile* find_pile(const std::vector<Pile>& piles, const Spot& spot) {
    return first_where(piles, [&](const Spot& pile) { return pile == spot; });
}

}  // namespace tenfoot
