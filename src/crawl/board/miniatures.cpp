#include <functional>

#include "crawl/board/walk.hpp"
#include "crawl/world/open_air.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/attacks.hpp"
#include "tenfoot/core/effects.hpp"

/// Who stands where, and keeping that true.
namespace tenfoot {
namespace {

Handle& occupant_of(Board& board, Tile tile) {
    return board.occupants[static_cast<std::size_t>(board.ground.place_of(tile))];
}

void clear_squares(Board& board, Handle handle) {
    const Miniature& miniature = board.miniatures[static_cast<std::size_t>(handle)];
    if (miniature.station != Station::placed) return;
    base_of(miniature).each([&](Tile tile) {
        if (occupant_of(board, tile) == handle) occupant_of(board, tile) = Handle::nobody;
    });
}

const Creature* bearer_of(const Game& game, const Creature& creature) {
    if (const Effect* inside =
            creature.has(Mark::swallowed) ? find_effect(game, creature.id, Mark::swallowed) : nullptr)
        return game.find(inside->source);
    if (creature.role != Role::animal) return nullptr;
    return first_where(game.party(), [&](const Creature& rider) { return steed_of(game, rider) == &creature; });
}

/// Those who have gone from the roster, whose handles may be given to others.
void forget_the_departed(Game& game) {
    Board& board = edit_board(game);
    Bits<4> present;
    present.allow(board.miniatures.size());
    for (const auto band : game.bands()) {
        for (const Creature& one : band) {
            if (!miniature_of(game, one).id.empty()) present.add(static_cast<std::size_t>(one.handle));
        }
    }
    for (std::size_t place = 0; place < board.miniatures.size(); ++place) {
        if (present.has(place) || board.miniatures[place].id.empty()) continue;
        clear_squares(board, static_cast<Handle>(place));
        board.miniatures[place] = {};
    }
}

void tidy_one(Game& game, const Creature& one) {
    const bool is_new = miniature_of(game, one).id.empty();
    const Miniature& was = is_new ? edit_miniature(game, one) : miniature_of(game, one);
    if (!one.in_party() && group_of(game, one).left) return lift(game, one, Station::left);
    if (const Creature* bearer = bearer_of(game, one)) {
        const Miniature& theirs = miniature_of(game, *bearer);
        lift(game, one, theirs.is_on_field() ? Station::borne : theirs.station);
        edit_miniature(game, one).at = theirs.at;
        return;
    }
    if (!one.living()) return;
    if (is_new && one.in_party() && (one.is_member() || is_at_hand(game, one))) {
        const Creature* master = one.is_member() ? nullptr : master_of(game, one);
        const bool by_master = master && is_on_field(game, *master);
        return set_down_near(game, one, by_master ? base_of(game, *master).at : board_of(game).party_anchor);
    }
    // One who rises may find another standing over them.
    const auto is_taken = [&](Tile tile) { return occupant_of(edit_board(game), tile) != one.handle; };
    if (was.station == Station::borne || (was.station == Station::placed && base_of(was).any(is_taken)))
        set_down_near(game, one, was.at);
}

/// Whether everyone is just where the board has them, as after most commands.
bool is_in_order(const Game& game) {
    const Board& board = board_of(game);
    int known = 0;
    const auto is_in_place = [&](const Creature& one) {
        const Miniature& miniature = miniature_of(game, one);
        ++known;
        if (miniature.station != Station::placed || one.role == Role::animal) return false;
        return !one.living() || (!one.has(Mark::swallowed) && !base_of(miniature).any([&](Tile tile) {
            return board.occupants[static_cast<std::size_t>(board.ground.place_of(tile))] != one.handle;
        }));
    };
    return !any_of(game.encounter->groups, std::mem_fn(&Group::left)) && all_of(game.foes(), is_in_place) &&
           all_of(game.party(), is_in_place) && all_of(game.followers(), is_in_place) &&
           known == std::ssize(board.miniatures);
}

/// True if any has.
bool note_groups_that_have_left(Game& game) {
    bool any = false;
    for (Group& group : game.encounter->groups) {
        const auto has_left = [&](Handle one) { return miniature_of(game, game[one]).station == Station::left; };
        if (group.left || !any_of(group.members, has_left)) continue;
        group.left = all_of(group.members, [&](Handle one) { return has_left(one) || !game[one].active(); });
        any = any || group.left;
    }
    return any;
}

}  // namespace

Miniature& edit_miniature(Game& game, const Creature& creature) {
    Board& board = edit_board(game);
    const auto place = static_cast<std::size_t>(creature.handle);
    if (place >= board.miniatures.size()) board.miniatures.resize(place + 1);
    if (board.miniatures[place].id != creature.id) {
        clear_squares(board, creature.handle);
        board.miniatures[place] = {.id = creature.id, .size = creature.is(Category::large) ? 2 : 1};
        // A member keeps one square, in whatever shape, and a mount must fit under them.
        if (creature.is_member() || creature.role == Role::animal) board.miniatures[place].size = 1;
    }
    return board.miniatures[place];
}

bool is_room_for(const Game& game, const Creature& creature, Base base) {
    const Ground& ground = ground_of(game);
    return fits(ground, base) && !base.any([&](Tile tile) {
        const Creature* other = occupant_at(game, ground.place_of(tile));
        return ground.at(tile).barrier || (other && other != &creature);
    });
}

void lift(Game& game, const Creature& creature, Station station) {
    Miniature& miniature = edit_miniature(game, creature);
    clear_squares(edit_board(game), creature.handle);
    miniature.station = station;
}

void set_down(Game& game, const Creature& creature, Tile at) {
    lift(game, creature, Station::placed);
    Miniature& miniature = edit_miniature(game, creature);
    miniature.at = at;
    base_of(miniature).each([&](Tile tile) { occupant_of(edit_board(game), tile) = creature.handle; });
}

void set_down_near(Game& game, const Creature& creature, Tile near) {
    lift(game, creature, Station::waiting);
    const Ground& ground = ground_of(game);
    const int size = miniature_of(game, creature).size;
    Walk(ground, 1).spread(ground.place_of(near), Walk::unlimited, [&](int place, int) {
        if (!is_room_for(game, creature, {ground.tile_at(place), size})) return true;
        set_down(game, creature, ground.tile_at(place));
        return false;
    });
    if (!is_on_field(game, creature)) return;
    if (creature.in_party()) look_about(game, creature);
    report_placed(game, creature, true);
}

void report_placed(const Game& game, const Creature& creature, bool entered) {
    if (!game.reports<CombatantPlacedEvent>()) return;
    const Miniature& miniature = miniature_of(game, creature);
    game.emit(CombatantPlacedEvent{entered ? CombatantPlacedEvent::entered : CombatantPlacedEvent::placed, creature.id,
                                   miniature.at, miniature.facing},
              is_spotted(game, creature) ? Visibility::player : Visibility::referee);
}

void tidy_board(Game& game) {
    const bool is_tidy = is_in_order(game);
    if (!is_tidy) forget_the_departed(game);
    if (!board_of(game).barrier.empty() && !game.encounter->battle->wall) {
        edit_board(game).barrier.clear();
        lay_ground(game);
    }
    find_lamps(game);
    heed_doors(game);
    if (is_tidy) return;
    do {
        for (const auto band : {game.foes(), game.party(), game.followers()}) {
            for (const Creature& one : band) tidy_one(game, one);
        }
    } while (note_groups_that_have_left(game));
}

void measure_gaps(Game& game) {
    SmallVector<std::pair<Base, const Creature*>, 16> ours;
    for_each_on_field(game, Side::party, [&](const Creature& one) { ours.emplace_back(base_of(game, one), &one); });
    for (Creature& foe : game.foes()) {
        if (!foe.living() || !is_on_field(game, foe) || ours.empty()) continue;
        const Base own = base_of(game, foe);
        int nearest = out_of_all_reach;
        for (const auto& [base, one] : ours) {
            const int cost = open_cost(own.offset_to(base));
            if (cost <= diagonal_cost || feet_for(cost) < nearest)
                nearest = std::min(nearest, range_between(game, foe, *one));
        }
        foe.feet = nearest;
    }
}

}  // namespace tenfoot
