#include "crawl/board/board.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/attacks.hpp"

/// Lines, light, and who is beside whom.
namespace tenfoot {
namespace {

constexpr int torch_feet = 30;
constexpr int infravision_feet = 60;
constexpr int cover_for_each = 2, most_cover = 4;
constexpr Marks lights{Mark::light, Mark::continual_light};
constexpr Marks darknesses{Mark::darkness, Mark::continual_darkness};

/// Calls `visit(place)` for each square that the line enters. False if it does not get to the end.
template <class Visit>
bool trace(const Ground& ground, Tile from, Tile to, Visit visit) {
    const Tile offset = to - from;
    const int across = magnitude(offset.x), down = magnitude(offset.y);
    const Facing sideways = offset.x < 0 ? Facing::west : Facing::east;
    const Facing upright = offset.y < 0 ? Facing::north : Facing::south;
    const Facing slant = facing_towards({sign_of(offset.x), sign_of(offset.y)});
    int place = ground.place_of(from);
    // Below 0 the line next crosses an upright edge, above it a level one, and at 0 a corner.
    for (int left = across + down, lead = down - across; left > 0;) {
        const Facing step = lead < 0 ? sideways : lead > 0 ? upright : slant;
        if (!ground[place].steps.has(step)) return false;
        left -= lead == 0 ? 2 : 1;
        lead += (lead <= 0 ? 2 * down : 0) - (lead >= 0 ? 2 * across : 0);
        place += ground.stride(step);
        if (left > 0 && ground[place].barrier) return false;
        visit(place);
    }
    return true;
}

/// The marks of every light and darkness that reaches the square.
Marks lighting_of(const Game& game, Tile tile) {
    const Board& board = board_of(game);
    Marks marks = board.daylit ? Marks{Mark::light} : Marks{};
    for (const Board::Lamp& lamp : board.lamps) {
        if (lamp.marks.within(marks)) continue;
        const Miniature* bearer =
            lamp.bearer == Handle::nobody ? nullptr : &board.miniatures[static_cast<std::size_t>(lamp.bearer)];
        if (bearer && !bearer->is_on_field()) continue;
        const Tile at = bearer ? bearer->at : lamp.at;
        if (feet_for(open_cost(tile - at)) <= lamp.feet && has_line(board.ground, at, tile)) marks = marks | lamp.marks;
    }
    return marks;
}

bool shows_things(Marks lighting) { return lighting.has_any(lights) && !lighting.has_any(darknesses); }

bool has_infravision(const Creature& viewer) { return viewer.is_monster() || viewer.has(Mark::infravision); }

bool is_a_lookout(const Creature& member) {
    return member.able() && !member.has(Mark::swallowed) && member.role != Role::animal;
}

void add_lamp(const Game& game, Board& board, const Effect& effect) {
    Board::Lamp lamp{.feet = effect.feet};
    for (const Mark mark : {Mark::light, Mark::continual_light, Mark::darkness, Mark::continual_darkness}) {
        if (effect.marks.has(mark)) lamp.marks.add(mark);
    }
    if (const Creature* bearer = game.find(effect.target)) {
        if (!bearer->living() || !is_on_field(game, *bearer)) return;
        lamp.bearer = bearer->handle;
    } else if (const std::optional<Base> place = squares_of_place(game, effect.target)) {
        lamp.at = place->at;
    } else {
        return;
    }
    board.lamps.push_back(lamp);
}

}  // namespace

bool has_line(const Ground& ground, Tile from, Tile to) {
    return trace(ground, from, to, [](int) {});
}

bool has_line(const Ground& ground, Base from, Base to) {
    return from.any([&](Tile start) { return to.any([&](Tile end) { return has_line(ground, start, end); }); });
}

Tile end_of_line(const Ground& ground, Tile from, Tile to) {
    int last = ground.place_of(from);
    trace(ground, from, to, [&](int place) { last = place; });
    return ground.tile_at(last);
}

bool are_adjacent(const Ground& ground, Base one, Base other) {
    const Tile gap = one.offset_to(other);
    if (!is_a_step(gap)) return gap == Tile{};
    return one.any([&](Tile from) {
        return other.any(
            [&](Tile to) { return is_a_step(to - from) && ground.at(from).steps.has(facing_towards(to - from)); });
    });
}

bool are_adjacent(const Game& game, const Creature& one, const Creature& other) {
    const Miniature &first = miniature_of(game, one), &second = miniature_of(game, other);
    return first.is_on_field() && second.is_on_field() &&
           are_adjacent(ground_of(game), base_of(first), base_of(second));
}

int range_between(const Game& game, const Creature& one, const Creature& other) {
    const Miniature &first = miniature_of(game, one), &second = miniature_of(game, other);
    if (!first.is_on_field() || !second.is_on_field()) return out_of_all_reach;
    if (are_adjacent(ground_of(game), base_of(first), base_of(second))) return melee_feet;
    return std::max(melee_feet + 1, feet_for(open_cost(base_of(first).offset_to(base_of(second)))));
}

bool is_lit(const Game& game, Tile tile) { return shows_things(lighting_of(game, tile)); }

bool has_sight_of(const Game& game, const Creature& viewer, Base base) {
    const Miniature& eye = miniature_of(game, viewer);
    const Ground& ground = ground_of(game);
    if (!eye.is_on_field()) return false;
    if (are_adjacent(ground, base_of(eye), base)) return true;
    if (viewer.has(Condition::blind)) return false;
    const bool by_heat =
        has_infravision(viewer) && feet_for(open_cost(base_of(eye).offset_to(base))) <= infravision_feet;
    const bool shows = base.any([&](Tile tile) {
        const Marks lighting = lighting_of(game, tile);
        return shows_things(lighting) || (by_heat && !lighting.has(Mark::continual_darkness));
    });
    return shows && has_line(ground, base_of(eye), base);
}

bool perceives(const Game& game, const Creature& viewer, const Creature& other) {
    const Miniature& seen = miniature_of(game, other);
    return seen.is_on_field() && can_see(viewer, other) && has_sight_of(game, viewer, base_of(seen));
}

bool is_spotted_at(const Game& game, const Creature& foe, Base base) {
    const auto spots = [&](const Creature& one) {
        return is_a_lookout(one) && can_see(one, foe) && has_sight_of(game, one, base);
    };
    return any_of(game.party(), spots) || any_of(game.followers(), spots);
}

bool is_spotted(const Game& game, const Creature& creature) {
    const Miniature& miniature = miniature_of(game, creature);
    return miniature.is_on_field() && (creature.in_party() || is_spotted_at(game, creature, base_of(miniature)));
}

Rank enemies_beside(const Game& game, const Creature& creature) {
    Rank enemies;
    const Miniature& own = miniature_of(game, creature);
    const Ground& ground = ground_of(game);
    if (!own.is_on_field()) return enemies;
    base_of(own).each([&](Tile tile) {
        const int place = ground.place_of(tile);
        for (const Facing step : values_of<Facing>) {
            const Creature* other =
                ground[place].steps.has(step) ? occupant_at(game, place + ground.stride(step)) : nullptr;
            if (other && other->side != creature.side && other->active() && !contains(enemies, other))
                enemies.push_back(other);
        }
    });
    return enemies;
}

Rank enemies_in_sight(const Game& game, const Creature& viewer) {
    SmallVector<std::pair<int, Handle>, 16> found;
    for_each_on_field(game, other_side(viewer.side), [&](const Creature& other) {
        if (other.active() && !other.has(Mark::swallowed) && perceives(game, viewer, other))
            found.emplace_back(range_between(game, viewer, other) << 16 | static_cast<int>(found.size()), other.handle);
    });
    std::ranges::sort(found);
    Rank enemies;
    for (const auto& [order, handle] : found) enemies.push_back(&game[handle]);
    return enemies;
}

Rank engaged_with(const Game& game, const Creature& creature) {
    Rank enemies = enemies_beside(game, creature);
    enemies.erase_if([&](const Creature* other) { return !holds_ground(*other) || !can_see(creature, *other); });
    return enemies;
}

int cover_against(const Game& game, const Creature& shooter, const Creature& target) {
    const Ground& ground = ground_of(game);
    const Base from = base_of(game, shooter), to = base_of(game, target);
    int least = most_cover;
    from.each([&](Tile start) {
        to.each([&](Tile end) {
            Rank between;
            const bool is_clear = trace(ground, start, end, [&](int place) {
                const Creature* one = occupant_at(game, place);
                if (one && one != &shooter && one != &target && !one->has(Condition::asleep) &&
                    !contains(between, one) && perceives(game, shooter, *one))
                    between.push_back(one);
            });
            if (is_clear)
                least = std::min(least, cover_for_each * static_cast<int>(between.size()) + ground.at(end).cover);
        });
    });
    return least;
}

bool is_behind(const Miniature& victim, Base attacker) {
    const Facing whence = base_of(victim).facing(attacker);
    return whence == turned(victim.facing, 3) || whence == turned(victim.facing, 4) ||
           whence == turned(victim.facing, 5);
}

void find_lamps(Game& game) {
    Board& board = edit_board(game);
    board.daylit = is_daylit(game);
    board.lamps.clear();
    if (game.encounter->plight.has(Plight::campfire))
        board.lamps.push_back({.at = board.party_anchor, .feet = torch_feet, .marks = {Mark::light}});
    for (const Effect& effect : game.effects) {
        if (effect.marks.has_any(lights | darknesses)) add_lamp(game, board, effect);
    }
    // Some things shine by being worn.
    for (const Creature& member : game.party()) {
        if (!member.now.marks.has_any(lights) || !member.living() || !is_on_field(game, member)) continue;
        if (!any_of(board.lamps, [&](const Board::Lamp& lamp) { return lamp.bearer == member.handle; }))
            board.lamps.push_back({.bearer = member.handle, .feet = torch_feet, .marks = {Mark::light}});
    }
}

void look_about(Game& game, const Creature& member) {
    if (ground_of(game).unseen == 0 || !is_on_field(game, member)) return;
    Ground& ground = edit_board(game).ground;
    const bool looks = is_a_lookout(member);
    const Base own = base_of(game, member);
    for (int place = 0; place < std::ssize(ground.patches); ++place) {
        if (!ground[place].floor || ground[place].seen) continue;
        const Base square{ground.tile_at(place)};
        if (looks ? !has_sight_of(game, member, square) : own.offset_to(square) != Tile{}) continue;
        ground[place].seen = true;
        --ground.unseen;
    }
}

void look_about(Game& game) {
    for_each_on_field(game, Side::party, [&](const Creature& member) { look_about(game, member); });
}

}  // namespace tenfoot
