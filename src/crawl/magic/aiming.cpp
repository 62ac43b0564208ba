#include "crawl/magic/aiming.hpp"

#include "crawl/magic/magic.hpp"
#include "crawl/world/findings.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/spells.hpp"

namespace tenfoot {
namespace {

bool is_cell_here(const Game& game, const Id& name) {
    if (game.outdoors()) return name.view() == open_air_ref;
    const std::optional<Spot> spot = game.position() ? find_cell(*game.adventure, name) : std::nullopt;
    return spot && spot->level == game.position()->level;
}

/// SRD, Rules of Magic: it must be in range, with no wall or shut door between.
bool is_in_sight(const Game& game, const Id& name, int feet) {
    if (!is_cell_here(game, name)) return false;
    if (game.outdoors()) return true;
    const Cell cell = find_cell(*game.adventure, name).value_or(Spot{}).cell;
    const Flood near = flood(game, [&](Reached next) { return is_within(game, next.square->cell, feet); });
    return cell == game.position()->cell || any_of(near, [&](const Reached& one) { return one.square->cell == cell; });
}

bool is_charted(const Game& game, const Id& name) {
    const LevelMap* map =
        game.position() && is_cell_here(game, name) ? game.dungeon->find_map(game.position()->level) : nullptr;
    if (!map) return false;
    const Cell cell = find_cell(*game.adventure, name).value_or(Spot{}).cell;
    return map->shows(cell) ||
           any_of(values_of<Direction>, [&](Direction side) { return map->shows(cell.toward(side)); });
}

bool is_way_through(const Game& game, const Power& power, const Id& name) {
    const std::optional<Direction> side = side_named(name);
    if (!side || !game.position() || in_battle(game)) return false;
    return power.deed == Deed::pass_wall ? can_breach(game, *side) : known_door(game, *side) != nullptr;
}

bool is_fit_item(const Game& game, const Power& power, const Id& name) {
    const Item* item = find_carried(game, name).item;
    return item && (item->magic || power.deed != Deed::disenchant) && (!power.on_weapon || is_weapon(*item));
}

bool takes_creatures(const Power& power) {
    return !EnumSet{Aim::door, Aim::word, Aim::words, Aim::place, Aim::item}.has(power.aim);
}

/// The party goes only where it has stood. A range keeps it to this level.
bool is_destination(const Game& game, const Power& power, const Id& name) {
    const int feet = power.span;
    if (name == home_word || !game.position()) return feet == 0;
    const std::optional<Spot> spot = find_cell(*game.adventure, name);
    const LevelMap* map = spot ? game.dungeon->find_map(spot->level) : nullptr;
    if (!map || !map->explored.has(spot->cell)) return false;
    const Position& here = *game.position();
    const int steps = std::abs(spot->cell.x - here.cell.x) + std::abs(spot->cell.y - here.cell.y);
    return feet == 0 || (spot->level == here.level && 10 * steps <= feet);
}

bool is_place(const Game& game, const Power& power, int level, const Id& name) {
    const int feet = power.range.value_or(Range{}).at(level);
    switch (power.aim) {
        case Aim::door: return is_way_through(game, power, name);
        case Aim::word: return power.deed != Deed::teleport || is_destination(game, power, name);
        case Aim::words: return contains(questions(), name);
        case Aim::place: return power.deed == Deed::scry ? is_charted(game, name) : is_in_sight(game, name, feet);
        case Aim::item: return is_fit_item(game, power, name);
        default: break;
    }
    if (power.items && is_fit_item(game, power, name)) return true;
    return power.cells ? is_in_sight(game, name, feet) : power.aim == Aim::any && is_cell_here(game, name);
}

/// In a chase, pursuers are as far off as the party's lead.
int range_to(const Game& game, const Group& group) {
    const std::optional<Chase>& chase = game.encounter->chase;
    return chase && pursues(game, group) ? chase->gap : feet_to(game, group);
}

/// Gathers targets one name at a time.
struct Aimer {
    const Game& game;
    const Power& power;
    int level;
    const Request& request;
    Targets found;

    void reach_for(const Group& group) {
        found.distance = std::max(found.distance.value_or(0), range_to(game, group) + request.user->feet);
        found.walled = found.walled || is_walled(group);
    }

    void add(const Creature& creature) {
        if (power.aim == Aim::missiles || !contains(found.creatures, &creature)) found.creatures.push_back(&creature);
    }

    void reach_for(const Creature& foe) {
        if (!on_grid(game)) return reach_for(group_of(game, foe));
        found.distance = std::max(found.distance.value_or(0), range_between(game, *request.user, foe));
    }

    /// Those of the group who are in sight and in range, nearest first.
    Rejections add_in_sight(const Group& group, bool alone) {
        Rejections none = refuse(Why::target_unseen, {{"character", request.user->id}, {"target", group.id}});
        for (const Creature* monster : enemies_in_sight(game, *request.user)) {
            if (monster->group != place_of(game, group)) continue;
            if (Rejections far = check_line_to(game, power, level, *request.user, *monster); !far.empty())
                return none.empty() ? none : far;
            none = {};
            reach_for(*monster);
            for (int i = power.aim == Aim::missiles && alone ? power.volley.at(level) : 1; i > 0; --i) add(*monster);
            if (power.aim == Aim::one || power.aim == Aim::missiles) break;
        }
        return none;
    }

    Rejections add(const Group& group, bool alone) {
        if (on_grid(game)) return add_in_sight(group, alone);
        reach_for(group);
        if (power.aim == Aim::budget && power.span > 0) {
            for (const Creature* caught : footprint(game, group, power.span)) add(*caught);
            return {};
        }
        for (const Creature& monster : monsters_of(game, group)) {
            if (!monster.living() || !can_see(*request.user, monster)) continue;
            if (power.aim == Aim::front_rank && !in_front_rank(game, monster)) break;
            for (int i = power.aim == Aim::missiles && alone ? power.volley.at(level) : 1; i > 0; --i) add(monster);
            if (power.aim == Aim::one || power.aim == Aim::missiles) break;
        }
        return {};
    }

    Rejections add(const Id& name, Why unknown) {
        if (power.deed == Deed::polymorph && !found.shape && (found.shape = game.catalog->monster(name))) return {};
        const Creature* creature = takes_creatures(power) ? game.find(name) : nullptr;
        const Group* group = takes_creatures(power) ? find_group(game, name) : nullptr;
        const Group* own = creature && !creature->in_party() ? &group_of(game, *creature) : nullptr;
        const bool gone = own && (own->left || !creature->living());
        const bool hidden = creature && creature != request.user && !can_see(*request.user, *creature);

        if (creature && creature->sheet->bond && creature->in_party() && !is_at_hand(game, *creature))
            return refuse(Why::follower_outside, {{"character", name}});
        if (creature && !gone && !(hidden && own && !in_battle(game))) {
            if (hidden && in_battle(game)) return refuse(Why::declaration_invisible_target, {{"target", name}});
            if (is_on_grid(game)) {
                // Of a list of friends, it takes those that it can get to.
                Rejections far = check_line_to(game, power, level, *request.user, *creature);
                if (!far.empty()) return own || request.named.size() == 1 ? far : Rejections{};
            }
            if (own) reach_for(*creature);
            add(*creature);
        } else if (group) {
            return add(*group, request.named.size() == 1);
        } else if (is_place(game, power, level, name)) {
            if (!contains(found.places, name)) found.places.push_back(name);
        } else if (!(gone && request.at_its_turn)) {
            return refuse(unknown, {{"target", name}});
        }
        return {};
    }
};

Targets everyone_living(const Game& game) {
    Targets all;
    for (const Creature& member : game.party()) {
        if (member.living() && (!is_on_grid(game) || is_on_field(game, member))) all.creatures.push_back(&member);
    }
    return all;
}

bool is_in_range(const Game& game, const Power& power, int level, int feet) {
    return (power.beyond == 0 || feet > power.beyond) &&
           (!power.range || as_range(game, feet) <= power.range->at(level));
}

/// It needs no sight, so it is not refused for what the user cannot see.
Targets foes_around(const Game& game, const Power& power, int level, const Creature& user) {
    Targets all{.distance = melee_feet};
    for_each_on_field(game, Side::monsters, [&](const Creature& foe) {
        if (is_exposed_to(game, foe, user) && is_in_range(game, power, level, range_between(game, user, foe)))
            all.creatures.push_back(&foe);
    });
    return all;
}

Targets foes_in_range(const Game& game, const Power& power, int level, const Creature& user) {
    Targets all;
    if (!game.encounter) return all;
    if (on_grid(game)) return foes_around(game, power, level, user);
    for (const Group& group : game.encounter->groups) {
        if (!is_present(game, group) || is_walled(group)) continue;
        const int feet = range_to(game, group);
        if (!is_in_range(game, power, level, feet)) continue;
        all.distance = std::max(all.distance.value_or(0), feet);
        for (const Creature& foe : monsters_of(game, group)) {
            if (foe.living()) all.creatures.push_back(&foe);
        }
    }
    return all;
}

Rejections check_door(const Game& game, const Power& power, Direction side) {
    if (power.deed == Deed::knock) return check_knock(game, side);
    const bool open = power.deed == Deed::bar_door && game.dungeon->state_of(*known_door(game, side)).open;
    return open ? refuse(Why::door_already_open, {{"direction", side}}) : Rejections{};
}

}  // namespace

Targets area_targets(const Game& game, const Power& power, const Creature& user, const Group& group) {
    const int feet = range_to(game, group) + user.feet;
    return {.creatures = footprint(game, group, power.cone ? power.span - feet : power.span),
            .distance = feet,
            .walled = is_walled(group)};
}

Checked<Targets> find_targets(const Game& game, const Power& power, int level, const Request& request, Why unknown) {
    if (power.aim == Aim::party) return everyone_living(game);
    if (is_on_grid(game)) {
        if (power.deed == Deed::wall) return aim_wall(game, request);
        const bool at_a_thing = power.deed == Deed::dispel && !request.names_a_square() && !request.named.empty() &&
                                !find_group(game, request.named.front());
        if ((power.aim == Aim::area && !at_a_thing) || (power.aim == Aim::budget && power.span > 0))
            return aim_blast(game, power, level, request);
    }
    if (power.aim == Aim::all_foes) return foes_in_range(game, power, level, *request.user);
    if (power.aim == Aim::everyone) {
        Targets all = foes_in_range(game, power, level, *request.user);
        for (const Creature* member : everyone_living(game).creatures) {
            if (!is_on_grid(game) || is_in_range(game, power, level, range_between(game, *request.user, *member)))
                all.creatures.push_back(member);
        }
        return all;
    }
    const Group* group = request.group ? find_group(game, *request.group) : nullptr;
    if (in_battle(game)) {
        if (power.aim == Aim::friends && request.named.empty()) return everyone_living(game);
        if (power.aim == Aim::area && (request.group || power.deed != Deed::dispel || request.named.empty())) {
            if (!request.group && request.named.size() == 1) group = find_group(game, request.named.front());
            if (!group) return refuse(Why::declaration_unknown_group);
            return area_targets(game, power, *request.user, *group);
        }
    }

    Aimer aimer{game, power, level, request};
    for (const Id& name : request.named) {
        const Creature* creature = game.find(name);
        const bool friends_only = power.aim == Aim::friends && in_battle(game);
        if (friends_only && !(creature && creature->in_party())) return refuse(unknown, {{"target", name}});
        TF_REQUIRE(aimer.add(name, unknown));
    }
    const bool by_group = request.group && request.named.empty() && power.aim != Aim::self && takes_creatures(power);
    if (by_group && !group) return refuse(Why::declaration_unknown_group);
    if (by_group) TF_REQUIRE(aimer.add(*group, true));
    if (request.at_its_turn && aimer.found.count() == 0 && (by_group || !request.named.empty()) &&
        power.aim != Aim::any) {
        return refuse(unknown, {{"target", by_group ? *request.group : request.named.front()}});
    }
    return std::move(aimer.found);
}

std::optional<int> range_exceeded(const Game& game, const Power& power, int level, const Targets& targets) {
    if (!targets.distance) return std::nullopt;
    if (targets.walled) return 0;
    if (power.cone) return *targets.distance >= power.span ? std::optional(power.span) : std::nullopt;
    if (!power.range || as_range(game, *targets.distance) <= power.range->at(level)) return std::nullopt;
    return power.range->touch ? power.range->at(level) : on_this_ground(game, power.range->at(level));
}

Rejections check_sight(const Game& game, const Creature& user) {
    if (user.has(Condition::blind))
        return refuse(Why::cast_caster_incapacitated, {{"caster", user.id}, {"condition", Condition::blind}});
    if (is_on_grid(game)) return {};  // There, each square has its own light.
    const Marks around = light_around(game);
    const bool has_infravision = user.is_monster() || user.has(Mark::infravision);
    const bool benighted = around.has(Mark::continual_darkness) || (around.has(Mark::darkness) && !has_infravision);
    return benighted ? refuse(Why::action_requires_light, {{"character", user.id}}) : Rejections{};
}

Rejections check_setting(const Game& game, const Power& power, const Creature& user, const Targets& targets) {
    const bool touches_foe = power.range && power.range->touch && targets.distance && in_battle(game);
    if (touches_foe && !in_front_rank(game, user)) {
        return refuse(Why::declaration_not_in_front_rank, {{"character", user.id}});
    }
    // SRD, Rules of Magic: what is aimed at must be seen.
    const bool is_aimed = !touches_foe && power.aim != Aim::all_foes && power.aim != Aim::everyone;
    if (targets.distance && is_aimed) TF_REQUIRE(check_sight(game, user));
    if (power.noisy) TF_REQUIRE(check_voice(game, user));
    if (power.deed == Deed::polymorph) {
        const Creature& subject = targets.creatures.empty() ? user : *targets.creatures.front();
        if (!targets.shape || !subject.in_party()) return refuse(Why::cast_unknown_target, {{"target", subject.id}});
        const int most = most_hit_dice_of_shape(power, subject);
        if (targets.shape->hit_dice.count > most) return refuse(Why::cast_shape_too_great, {{"hit_dice", most}});
    }
    if (power.deed == Deed::animate && bodies_here(game).empty()) return refuse(Why::cast_no_bodies);
    if (power.deed == Deed::summon && game.followers().size() >= most_followers) return refuse(Why::follower_too_many);
    const bool needs_quiet = (power.takes_a_turn && power.deed != Deed::sense) ||
                             EnumSet{Deed::teleport, Deed::fetch, Deed::commune}.has(power.deed);
    if ((needs_quiet && game.mode() != Mode::exploring) || (power.deed == Deed::summon && game.in_town()) ||
        (power.deed == Deed::wall && !in_battle(game))) {
        return refuse(Why::wrong_mode,
                      {{"command", power.mode.empty() ? Text("use_item") : power.mode}, {"mode", game.mode()}});
    }
    const std::optional<Direction> side =
        power.aim == Aim::door && !targets.places.empty() ? side_named(targets.places.front()) : std::nullopt;
    return side ? check_door(game, power, *side) : Rejections{};
}

std::optional<Direction> side_named(const Id& name) {
    constexpr std::string_view prefix = "door:";
    if (!name.view().starts_with(prefix)) return std::nullopt;
    const Direction* side = first_where(
        values_of<Direction>, [&](Direction one) { return name_of(one) == name.view().substr(prefix.size()); });
    return side ? std::optional(*side) : std::nullopt;
}

Working working_of(Game& game, const Power& power, int level, const Creature& user, const Targets& targets) {
    Rank creatures = targets.creatures;
    if (power.out_of_melee && in_battle(game))
        creatures.erase_if([&](const Creature* one) { return one->in_party() && is_in_melee(game, *one); });
    return {.power = &power,
            .user = &game[user.handle],
            .level = level,
            .targets = edit_all(game, creatures),
            .places = targets.places,
            .in_battle = in_battle(game),
            .shape = targets.shape};
}

}  // namespace tenfoot
