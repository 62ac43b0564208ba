#include "sim/bots/delver.hpp"
#include "habits/hirelings.hpp"
#include "habits/roads.hpp"

namespace tenfoot {
namespace {

constexpr int most_waits = 100;
constexpr int most_second_tries = 10;

}  // namespace

void Delver::begin() {
    atlas_.clear();
    notes_.clear();
    tactics_.begin();
    memory_ = {.nerve = careful_ ? first_nerve : fearless};
}

[[gnu::noinline]] void Delver::note_every_place() { notes_.resize(atlas_.places().size()); }

void Delver::act(Table& table) {
    const PlayerView& view = table.view();
    const Mode mode = view.mode();
    memory_.turn = view.clock_rounds() / rounds_per_turn;
    if (mode == Mode::town) return visit_town(table);
    if (mode == Mode::traveling) return travel(table);
    if (mode == Mode::exploring) {
        if (std::exchange(memory_.in_encounter, false)) {
            leave_encounter(view);
            // Running away has moved the party.
            if (atlas_.here() >= 0 && Spot(*view.position()) != atlas_.place(atlas_.here()).spot) arrive(view);
        }
        return explore(table);
    }
    if (!std::exchange(memory_.in_encounter, true)) tactics_.meet(table);
    // Wanderers carry little, so they are fought only if they insist.
    tactics_.act(table, memory_.hosts != Hosts::wanderers || !careful_ ? memory_.nerve : -1,
                 memory_.ruthless || !careful_);
    if (!view.encounter()) memory_.take_stock = true;
}

void Delver::arrive(const PlayerView& view) {
    const int known = static_cast<int>(atlas_.places().size());
    const int expected = atlas_.find_ahead(*view.position());
    const bool new_ground = expected < 0 || !atlas_.place(expected).stood_on;
    atlas_.update(view);
    const int here = atlas_.here();
    const std::optional<Id> room = view.room()->area_id();
    const bool entered_room = room && *room != memory_.room;
    // Wanderers come only as a turn passes.
    const bool met = room && view.encounter();
    memory_.hosts = !met                                                    ? Hosts::wanderers
                    : view.clock_rounds() / rounds_per_turn == memory_.turn ? Hosts::residents
                                                                            : Hosts::either;
    if (entered_room || !room) memory_.room = room.value_or(Id());
    memory_.look_here = memory_.look_here || new_ground || note(here).errand;
    memory_.trip_was_fruitful = memory_.trip_was_fruitful || new_ground;
    memory_.take_stock = memory_.take_stock || entered_room;
    if (!room || !new_ground) return;

    const bool first_time = !note(here).in_known_room;
    note(here).threshold = first_time;
    if (!first_time && std::ssize(atlas_.places()) == known) return;
    for (const int place : places_of_room(view, here)) {
        if (first_time || place >= known) note(place).in_known_room = true;
    }
}

[[gnu::noinline]] SmallVector<int, 96> Delver::places_of_room(const PlayerView& view, int stood) const {
    const Spot spot = atlas_.place(stood).spot;
    SmallVector<int, 96> places;
    for (const Cell cell : view.map()->area_around(spot.cell)) {
        if (const int place = atlas_.find({spot.level, cell}); place >= 0) places.push_back(place);
    }
    return places;
}

[[gnu::noinline]] void Delver::leave_encounter(const PlayerView& view) {
    const bool in_their_room = std::exchange(memory_.hosts, Hosts::wanderers) == Hosts::residents;
    memory_.look_here = memory_.take_stock = true;
    memory_.check_light_at = 0;
    const int here = atlas_.here();
    if (here < 0) return;
    if (!tactics_.withdrew()) {
        memory_.progress = true;
        memory_.trip_was_fruitful = memory_.trip_was_fruitful || in_their_room;
        return;
    }
    if (!in_their_room) return;
    const bool at_peace = tactics_.parted_in_peace();
    memory_.lairs.erase_if([&](const Lair& lair) { return lair.place == here; });
    memory_.lairs.push_back(
        {here, std::max(tactics_.danger_at_first(), at_peace && !memory_.ruthless ? 0 : memory_.nerve + 1), at_peace});
    if (at_peace) return;

    for (const int place : places_of_room(view, here)) atlas_.shun(place);
    memory_.route.clear();
}

void Delver::explore(Table& table) {
    if (tend_light(table) || (memory_.look_here && loot(table)) || tend_party(table)) return;
    if (table.view().homeward() && !std::exchange(memory_.going_home, true)) memory_.route.clear();
    if (memory_.step < memory_.route.size() && memory_.route[memory_.step].from == atlas_.here())
        return take_step(table);
    if (memory_.going_home) return head_home(table);
    if (search(table)) return;
    while (!plan_route()) {
        if (widen_search(table.view())) continue;
        memory_.going_home = true;
        return head_home(table);
    }
    if (!memory_.route.empty()) return take_step(table);
    // The goal is this very cell.
    if (!loot(table) && !search(table)) table.play(TurnParty{Direction::north});
}

bool Delver::is_goal(int index) const {
    const Atlas::Place& place = atlas_.place(index);
    const Note& noted = notes_[static_cast<std::size_t>(index)];
    const Atlas::Way& stairs = place.ways[Atlas::stairs];
    const bool stood_on = place.stood_on, in_known_room = noted.in_known_room;
    return noted.errand || !(stood_on || in_known_room) ||
           (stairs.exists && stairs.to < 0 && !stairs.barred && (!noted.drop || memory_.takes_drops));
}

bool Delver::is_worth_searching(int index) const {
    if (notes_[static_cast<std::size_t>(index)].searches >= memory_.search_passes) return false;
    if (memory_.idle_searches > 0 &&
        (memory_.idle_searches > most_idle_searches || !notes_[static_cast<std::size_t>(index)].in_known_room))
        return false;
    // A wall with a known cell behind it hides nothing that matters.
    const Atlas::Place& place = atlas_.place(index);
    return any_of(values_of<Direction>, [&](Direction side) {
        const Cell beyond = place.spot.cell.toward(side);
        return !place.ways[static_cast<std::size_t>(side)].exists && beyond.x >= 0 && beyond.y >= 0 &&
               atlas_.find({place.spot.level, beyond}) < 0;
    });
}

bool Delver::plan_route() {
    note_every_place();
    const auto goals = [&](int place) { return is_goal(place); };
    std::optional<Atlas::Route> route = atlas_.may_reach(goals) ? atlas_.route_where(goals) : std::nullopt;
    if (!route && memory_.search_passes > 0)
        route = atlas_.route_where([&](int place) { return is_worth_searching(place); });
    if (!route) return false;
    memory_.route = std::move(*route);
    memory_.step = 0;

    const int goal = memory_.route.empty() ? atlas_.here()
                                           : atlas_.place(memory_.route.back().from).ways[memory_.route.back().way].to;
    const Atlas::Way& stairs = atlas_.place(goal).ways[Atlas::stairs];
    if (stairs.exists && stairs.to < 0 && !stairs.barred && (!note(goal).drop || memory_.takes_drops))
        memory_.route.push_back({goal, Atlas::stairs});
    return true;
}

[[gnu::noinline]] void Delver::head_home(Table& table) {
    if (atlas_.place(atlas_.here()).entrance) {
        memory_.road_goal.reset();
        if (table.offer(way_out(table.view()))) return atlas_.update(table.view());
        return lighten_load(table);
    }
    std::optional<Atlas::Route> route = atlas_.route_home();
    if (!route) {
        // Whatever is in the way has to be faced.
        for (int place = 0; place < static_cast<int>(atlas_.places().size()); ++place) atlas_.shun(place, false);
        if (memory_.second_tries++ < most_second_tries) atlas_.lift_bars();
        route = atlas_.route_home();
    }
    if (route && !route->empty()) {
        memory_.route = std::move(*route);
        memory_.step = 0;
        return take_step(table);
    }
    // Cut off: there may be another way out, or a hidden one.
    memory_.nerve = fearless;
    memory_.takes_drops = memory_.ruthless = true;
    memory_.idle_searches = 0;
    if (search(table)) return;
    while (!plan_route()) {
        if (++memory_.search_passes > static_cast<int>(table.view().party().size()))
            return table.give_up("no way home");
    }
    if (!memory_.route.empty()) return take_step(table);
    if (!loot(table) && !search(table)) table.play(TurnParty{Direction::north});
}

void Delver::take_step(Table& table) {
    const PlayerView& view = table.view();
    const Atlas::Step step = memory_.route[memory_.step];
    const Atlas::Way way = atlas_.place(step.from).ways[step.way];
    const auto side = static_cast<Direction>(step.way);
    if (way.door && view.map()->edge(view.position()->cell, side).door_open == false) return open_way(table, step);

    if (step.way == Atlas::stairs && way.to < 0 && thinks_better_of_stairs(view, step.from)) {
        memory_.route.clear();
        return explore(table);
    }
    const Rejections refusal = step.way == Atlas::stairs ? table.play(UseStairs{}) : table.play(MoveParty{side});
    if (!refusal.empty()) return recover_from(table, refusal.front(), step);
    memory_.waits = 0;
    ++memory_.step;
    if (!view.position()) return atlas_.update(view);
    arrive(view);
    // A trap or a trigger has sent the party elsewhere, and would again.
    if (way.to >= 0 && atlas_.place(step.from).ways[step.way].to != atlas_.here()) atlas_.shun(way.to);
    // What has come into view may be nearer than the goal.
    if (memory_.look_here && !memory_.going_home) memory_.route.clear();
}

/// A new level is for a party that is fit, and a drop for one that has nothing left to do above.
[[gnu::noinline]] bool Delver::thinks_better_of_stairs(const PlayerView& view, int place) {
    if (!careful_ || memory_.going_home) return false;
    const TransitionKind kind = view.room()->stairs().value().kind;
    if ((kind == TransitionKind::chute || kind == TransitionKind::trapdoor) && !memory_.takes_drops)
        return note(place).drop = memory_.knows_of_a_drop = true;
    const auto is_weak = [](const MemberView& one) { return one.able() && 2 * one.current_hp() <= one.max_hp(); };
    return memory_.going_home = memory_.idle_trips == 0 && any_of(view.party(), is_weak);
}

[[gnu::noinline]] void Delver::open_way(Table& table, const Atlas::Step& step) {
    const PlayerView& view = table.view();
    const auto side = static_cast<Direction>(step.way);
    const int beyond = atlas_.place(step.from).ways[step.way].to;
    if (careful_ && !atlas_.place(beyond).seen && !std::exchange(note(beyond).listened, true)) {
        const MemberViews party = view.party();
        const MemberView* ear = best_at(party, hearing_of);
        if (ear) table.offer(ListenAtDoor{side, ear->id()});
    }
    const Rejections refusal = table.play(OpenDoor{side});
    if (!refusal.empty()) recover_from(table, refusal.front(), step);
    // The door may have been trapped.
    memory_.take_stock = memory_.take_stock || !atlas_.place(beyond).stood_on;
    if (view.position() && Spot(*view.position()) != atlas_.place(step.from).spot) return arrive(view);
    atlas_.update(view);
}

/// Or waits, if it is no load that holds the party.
void Delver::lighten_load(Table& table) {
    if (++memory_.waits > most_waits) return table.give_up("the party cannot move");
    const MemberViews party = table.view().party();
    const MemberView* laden =
        first_where(party, [](const MemberView& one) { return one.able() && one.movement_feet() == 0; });
    // The treasure is what the trip was for, so the fallen are left before it is.
    if (laden && leave_a_body(table)) return;
    if (!laden || !table.offer(DropItems{laden->id(), {}, laden->inventory().purse()}))
        table.play(Rest{RestKind::turn});
}

void Delver::recover_from(Table& table, const Rejection& refusal, const Atlas::Step& step) {
    const PlayerView& view = table.view();
    const MemberViews party = view.party();
    if (refusal.why == Why::move_cannot_move || refusal.why == Why::member_incapacitated) return lighten_load(table);
    const auto side = static_cast<Direction>(step.way);
    if (refusal.why == Why::door_stuck) {
        const std::optional<Command> force = Atlas::next_command(view, step);
        if (force && table.offer(*force)) return;
    }
    if (refusal.why == Why::door_locked) {
        for (const MemberView& member : party) {
            if (skill_at(member, ThiefSkill::open_locks) > 0 && table.offer(PickLock{side, member.id()})) return;
        }
        for (const MemberView& member : party) {
            const auto [spell, mode] = find_spell(member, Deed::knock);
            const Id door = "door:" + std::string(name_of(side));
            if (spell && table.offer(CastSpell{member.id(), spell->id, mode->mode, false, {door}})) return;
        }
    }
    atlas_.bar(step);
    memory_.route.clear();
}

}  // namespace tenfoot
