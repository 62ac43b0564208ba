#include "crawl/board/walk.hpp"
#include "crawl/world/open_air.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/attacks.hpp"

/// How both sides take the field.
namespace tenfoot {
namespace {

constexpr int marching_abreast = 2, abreast_outdoors = 3;

bool comes_on(const Game& game, const Creature& one) {
    if (!one.living() || one.has(Mark::swallowed) || miniature_of(game, one).station != Station::waiting) return false;
    if (one.in_party()) {
        const auto rides_it = [&](const Creature& rider) { return steed_of(game, rider) == &one; };
        return one.is_member() || (is_at_hand(game, one) && !any_of(game.party(), rides_it));
    }
    const bool is_far_off = game.outdoors() && one.feet > open_grid_feet && !board_of(game).supplied;
    return !is_far_off && !group_of(game, one).left;
}

Rank those_waiting(const Game& game, Side side) {
    Rank waiting;
    for (const auto band : game.bands()) {
        for (const Creature& one : band) {
            if (one.side == side && comes_on(game, one)) waiting.push_back(&one);
        }
    }
    return waiting;
}

Tile front_left_of(const Position& position) {
    constexpr EnumArray<Direction, Tile> corners{{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}};
    return base_of(position.cell).at + corners[position.facing];
}

/// The square in sight that is most nearly as far off as they were met.
Tile find_monster_anchor(const Game& game) {
    const Board& board = board_of(game);
    const Level& level = level_here(game);
    const Area* home = game.encounter->area ? &game.adventure->area(*game.encounter->area) : nullptr;
    const Tile ahead = step_of(game.position()->facing);
    std::optional<std::tuple<bool, int, int, int, int>> best;
    Tile anchor = board.party_anchor;
    for (const Cell cell : board.cells) {
        const bool is_elsewhere = home && level.at(cell).area != home;
        base_of(cell).each([&](Tile tile) {
            const Tile offset = tile - board.party_anchor;
            const int cost = open_cost(offset);
            if (cost == 0) return;
            const std::tuple rank{is_elsewhere, magnitude(feet_for(cost) - board.met_at_feet),
                                  -1'000 * dot(offset, ahead) / cost, tile.y, tile.x};
            if ((best && rank >= *best) || !has_line(board.ground, board.party_anchor, tile)) return;
            best = rank;
            anchor = tile;
        });
    }
    return anchor;
}

BattlefieldSetEvent::Code lay_field(Game& game) {
    Board& board = edit_board(game);
    if (!board.supplied && !game.outdoors()) {
        board.party_anchor = front_left_of(*game.position());
        flood_field(game, game.position()->cell);
        board.monster_anchor = find_monster_anchor(game);
        return BattlefieldSetEvent::derived;
    }
    lay_ground(game);
    if (board.supplied) return BattlefieldSetEvent::supplied;
    const int apart = std::clamp(board.met_at_feet, melee_feet, open_grid_feet) / feet_in_a_tile;
    board.party_anchor = board.ground.corner + Tile{(board.ground.width - apart) / 2, board.ground.height / 2};
    board.monster_anchor = board.party_anchor + Tile{apart, 0};
    return BattlefieldSetEvent::open;
}

/// Gives each square that is offered to the first of them who fits there.
class Usher {
public:
    Usher(Game& game, Side side) : game_(game), waiting_(those_waiting(game, side)) {
        const Board& board = board_of(game);
        own_ = side == Side::party ? board.party_anchor : board.monster_anchor;
        theirs_ = side == Side::party ? board.monster_anchor : board.party_anchor;
    }

    /// The party marches in ranks, which face the enemy squarely.
    void form_ranks() {
        const Ground& ground = ground_of(game_);
        const Tile offset = theirs_ - own_;
        const Tile ahead =
            magnitude(offset.x) >= magnitude(offset.y) ? Tile{sign_of(offset.x), 0} : Tile{0, sign_of(offset.y)};
        Tile right{-ahead.y, ahead.x};
        if (!has_line(ground, own_, own_ + right)) right = -1 * right;
        const int columns = game_.columns.value_or(game_.outdoors() ? abreast_outdoors : marching_abreast);
        for (Tile file = own_; !is_done() && has_line(ground, own_, file); file = file - ahead) {
            for (int column = 0; column < std::min(columns, Battlefield::longest_side); ++column) {
                const Tile tile = file + (column % 2 == 1 ? (column + 1) / 2 : -column / 2) * right;
                if (has_line(ground, file, tile) && is_on_own_side(tile)) offer(tile);
            }
        }
        fill([&](Tile tile) { return is_on_own_side(tile) && dot(tile - own_, ahead) <= 0; });
    }

    void fill_own_side() {
        fill([&](Tile tile) { return is_on_own_side(tile); });
    }

    /// A large monster with no room anywhere squeezes in.
    void fill_anywhere() {
        fill([](Tile) { return true; });
        const bool has_footing = any_of(game_.foes(), [&](const Creature& one) {
            return one.active() && miniature_of(game_, one).station == Station::placed;
        });
        if (is_done() || has_footing) return;
        edit_miniature(game_, *waiting_.front()).size = 1;
        fill([](Tile) { return true; });
    }

    const Rank& seated() const { return seated_; }

private:
    bool is_done() const { return waiting_.empty(); }
    /// Nobody begins in the home of other monsters, whom that would rouse.
    bool is_on_own_side(Tile tile) const {
        const Area* room = board_of(game_).cells.empty() ? nullptr : level_here(game_).at(tile.cell()).area;
        const bool intrudes =
            room && room != area_here(game_) && room->index != game_.encounter->area && is_inhabited(game_, *room);
        return !intrudes && open_cost(tile - own_) < open_cost(tile - theirs_);
    }

    void offer(Tile tile) {
        int too_big = 3;
        for (const Creature** next = waiting_.begin(); next != waiting_.end() && too_big > 1; ++next) {
            const Creature& one = **next;
            const Base base{tile, edit_miniature(game_, one).size};
            if (base.size >= too_big) continue;
            too_big = base.size;
            if (!is_room_for(game_, one, base)) continue;
            set_down(game_, one, tile);
            edit_miniature(game_, one).facing = base.facing({theirs_});
            seated_.push_back(&one);
            waiting_.erase(next);
            return;
        }
    }

    /// Outwards from the anchor, but not past the enemy.
    template <class Predicate>
    void fill(Predicate allowed) {
        if (is_done()) return;
        const Ground& ground = edit_board(game_).ground;
        Walk walk(ground, 1);
        for_each_on_field(game_, other_side(waiting_.front()->side), [&](const Creature& enemy) {
            if (enemy.able()) walk.block(base_of(game_, enemy));
        });
        walk.spread(ground.place_of(own_), Walk::unlimited, [&](int place, int) {
            if (allowed(ground.tile_at(place))) offer(ground.tile_at(place));
            return !is_done();
        });
    }

    Game& game_;
    Rank waiting_;
    Rank seated_;
    Tile own_;
    Tile theirs_;
};

void show_the_seated(Game& game, const Usher& party, const Usher& monsters, bool entered) {
    if (party.seated().empty() && monsters.seated().empty()) return;
    tidy_board(game);
    look_about(game);
    for (const Usher* usher : {&party, &monsters}) {
        for (const Creature* one : usher->seated()) report_placed(game, *one, entered);
    }
    measure_gaps(game);
}

}  // namespace

void deploy(Game& game) {
    Encounter& encounter = *game.encounter;
    Board& board = edit_board(game);
    board.met_at_feet = out_of_all_reach;
    for (const Creature& foe : game.foes()) {
        if (foe.active() && !group_of(game, foe).left) board.met_at_feet = std::min(board.met_at_feet, foe.feet);
    }
    encounter.on_grid = true;
    encounter.field.scale = 1;
    game.emit(BattlefieldSetEvent{lay_field(game)});
    board.miniatures.reserve(game.party().size() + game.followers().size() + game.foes().size());
    for (const auto band : game.bands()) {
        for (Creature& one : band) {
            edit_miniature(game, one);
            if (one.in_party()) one.feet = 0;
        }
    }

    Usher party(game, Side::party), monsters(game, Side::monsters);
    party.form_ranks();
    party.fill_own_side();
    monsters.fill_own_side();
    show_the_seated(game, party, monsters, false);
}

void bring_on_the_waiting(Game& game) {
    Usher party(game, Side::party), monsters(game, Side::monsters);
    monsters.fill_anywhere();
    party.fill_anywhere();
    show_the_seated(game, party, monsters, true);
}

}  // namespace tenfoot
