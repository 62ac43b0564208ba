#include "crawl/magic/aiming.hpp"

/// Aiming at squares, and past what is in the way.
namespace tenfoot {
namespace {

constexpr int longest_wall_feet = 120;

Rejections check_aim(const Game& game, const Creature& user, Tile aim) {
    const Ground& ground = ground_of(game);
    if (ground.at(aim).seen && has_line(ground, base_of(game, user), Base{aim})) return {};
    return refuse(Why::aim_unseen, {{"character", user.id}});
}

Checked<std::optional<Blast>> find_blast(const Game& game, const BlastSize& size, const Request& request) {
    const Creature& user = *request.user;
    if (request.names_a_square()) {
        const TacticalAction& action = *request.on_grid;
        if (size.starts_at_user())
            return std::optional(Blast(game, user, size, action.toward ? *action.toward : *action.aim));
        if (!action.aim) return refuse(Why::action_no_target, {{"character", user.id}});
        TF_REQUIRE(check_aim(game, user, *action.aim));
        return std::optional(Blast(game, user, size, *action.aim, action.toward));
    }
    const Id* name = request.first_name();
    const Group* group = name ? find_group(game, *name) : nullptr;
    if (std::optional<Blast> best = group ? best_blast(game, user, size, place_of(game, *group)) : std::nullopt)
        return best;
    TF_TRY(mark, find_mark(game, user, name));
    return std::optional(Blast(game, user, size, base_of(game, *mark).nearest_to(base_of(game, user).at)));
}

/// Half way to the nearest foe that is not already upon the caster.
Checked<Tile> usual_place_of_wall(const Game& game, const Creature& caster) {
    const Base own = base_of(game, caster);
    for (const Creature* foe : enemies_in_sight(game, caster)) {
        const Tile offset = own.offset_to(base_of(game, *foe));
        if (!is_a_step(offset)) return end_of_line(ground_of(game), own.at, own.at + Tile{offset.x / 2, offset.y / 2});
    }
    return refuse(Why::action_no_target, {{"character", caster.id}});
}

}  // namespace

Checked<Targets> aim_blast(const Game& game, const Power& power, int level, const Request& request) {
    const BlastSize size = blast_of(power, level);
    TF_TRY(blast, find_blast(game, size, request));
    const int feet = feet_for(open_cost(base_of(game, *request.user).offset_to({blast->aim()})));
    const bool is_pointed = size.starts_at_user() && request.names_a_square();
    Targets targets{.creatures = blast->caught(), .distance = is_pointed ? 0 : feet, .blast = blast};
    if (power.cells && size.shape == BlastShape::cell && !board_of(game).cells.empty())
        targets.places.push_back(level_here(game).cell_ref(blast->aim().cell()));
    return targets;
}

Checked<Targets> aim_wall(const Game& game, const Request& request) {
    const Creature& caster = *request.user;
    const Ground& ground = ground_of(game);
    const bool is_aimed = request.on_grid && request.on_grid->aim;
    TF_TRY(middle, is_aimed ? Checked<Tile>(*request.on_grid->aim) : usual_place_of_wall(game, caster));
    TF_REQUIRE(check_aim(game, caster, middle));

    // It runs square across the caster's view, unless it is pointed along the grid's other axis.
    const Tile view = middle - base_of(game, caster).at;
    const Tile line = is_aimed && request.on_grid->toward ? *request.on_grid->toward - middle : Tile{view.y, view.x};
    const Tile along = magnitude(line.x) > magnitude(line.y) ? Tile{1, 0} : Tile{0, 1};
    constexpr int each_way = longest_wall_feet / feet_in_a_tile / 2;
    Targets targets{.distance = feet_for(open_cost(view))};
    for (int offset = -each_way; offset < each_way; ++offset) {
        if (has_line(ground, middle, middle + offset * along)) targets.barrier.push_back(middle + offset * along);
    }
    return targets;
}

Rejections check_line_to(const Game& game, const Power& power, int level, const Creature& user,
                         const Creature& target) {
    if (&target == &user) return {};
    const std::initializer_list<Param> both{{"character", user.id}, {"target", target.id}};
    if (!is_spotted(game, target)) return refuse(Why::target_unknown, both);
    if (!perceives(game, user, target)) return refuse(Why::target_unseen, both);
    const int feet = range_between(game, user, target);
    if (!power.range || feet <= std::max(melee_feet, power.range->at(level))) return {};
    if (power.range->touch) return refuse(Why::action_not_adjacent, both);
    return refuse(Why::attack_out_of_range, {{"attacker", user.id}, {"distance_feet", feet}});
}

}  // namespace tenfoot
