#include "crawl/tactics/tactics.hpp"
#include "tenfoot/detail/crawl/view/board.hpp"

namespace tenfoot {
namespace {

template <class Visit>
void for_each_seen(const Ground& ground, Visit visit) {
    for (int place = 0; place < std::ssize(ground.patches); ++place) {
        if (ground[place].seen) visit(ground.tile_at(place), ground[place]);
    }
}

/// Each once, though it may have been seen from both sides.
template <class Visit>
void for_each_seen_edge(const Ground& ground, Visit visit) {
    for_each_seen(ground, [&](Tile tile, const Ground::Patch& patch) {
        for (const Direction side : values_of<Direction>) {
            const bool is_its_own = side == Direction::north || side == Direction::west;
            if (is_its_own || !ground.at(tile + step_of(side)).seen) visit(TileEdge{tile, side}, patch);
        }
    });
}

bool is_a_way_out(const Ground::Patch& patch, Direction side) { return (patch.exits | patch.stairs).has(side); }

char sign_for(const Game& game, Tile tile, const Ground::Patch& patch) {
    if (patch.barrier) return '#';
    if (!board_of(game).cells.empty() && is_hazardous(game)) {
        if (const std::optional<Mark> hazard = hazard_on(game, level_here(game).cell_ref(tile.cell())))
            return hazard == Mark::web ? '%' : '^';
    }
    if (patch.cover > 0) return static_cast<char>('0' + patch.cover);
    return is_lit(game, tile) ? '.' : ':';
}

MemberIds ids_of(const Rank& creatures) {
    MemberIds ids;
    for (const Creature* one : creatures) ids.push_back(one->id);
    return ids;
}

MemberIds whose_turn_it_is(const Game& game, bool awaited) {
    MemberIds ids;
    const GridTurn* turn = present_turn(game);
    if (!turn || turn->side != Side::party) return ids;
    for (const Id& id : turn->ids) {
        const Checked<const Creature*> one = check_turn(game, id);
        if (one && awaits_players(game, **one) == awaited) ids.push_back(id);
    }
    return ids;
}

std::optional<Move> move_for(const Game& game, const Creature& mover, Goal goal, const Id& foe, int range_feet) {
    if (goal == Goal::a_way_out) return make_for_an_exit(game, mover);
    if (goal == Goal::a_shot) return keep_off(game, mover, spotted_prey(game, mover), range_feet);
    const Creature* named = find_by_id(game.foes(), foe);
    return named && is_spotted(game, *named) ? close_in(game, mover, {named}) : seek_battle(game, mover);
}

}  // namespace

const Miniature& FigureView::miniature() const { return miniature_of(game(), subject()); }

Text FigureView::mark() const {
    const Creature& own = subject();
    const bool is_numbered = own.is_member() && is_open_book(own);
    const auto is_alike = [&](const Creature& one) {
        return is_numbered ? is_open_book(one) : one.apparent_name() == own.apparent_name();
    };
    int number = 0, in_all = 0;
    for (const Creature& one : own.is_member() ? game().party() : own.in_party() ? game().followers() : game().foes()) {
        in_all += is_alike(one) ? 1 : 0;
        if (&one == &own) number = in_all;
    }
    if (is_numbered || number > 9) return std::to_string(number % 100);
    // A capital for a friend.
    const std::string_view name = own.is_member() ? own.sheet->name.view() : own.apparent_name().view();
    const int letter = name.empty() ? 0 : (name.front() | ' ') - 'a';
    const auto initial =
        static_cast<char>((own.in_party() ? 'A' : 'a') + (letter >= 0 && letter < 26 ? letter : 'x' - 'a'));
    return initial + (in_all > 1 ? std::to_string(number) : "");
}

Tile BoardView::origin() const {
    std::optional<Tile> first;
    for_each_seen(subject().ground, [&](Tile tile, const Ground::Patch&) {
        first = first ? Tile{std::min(first->x, tile.x), first->y} : tile;
    });
    return first.value_or(subject().party_anchor);
}

std::vector<Text> BoardView::rows() const {
    const Tile first = origin();
    std::vector<std::string> rows;
    std::size_t width = 0;
    for_each_seen(subject().ground, [&](Tile tile, const Ground::Patch& patch) {
        rows.resize(static_cast<std::size_t>(tile.y - first.y) + 1);
        rows.back().resize(static_cast<std::size_t>(tile.x - first.x), ' ');
        width = std::max(width, rows.back().append(1, sign_for(game(), tile, patch)).size());
    });
    for (std::string& row : rows) row.resize(width, ' ');
    return {rows.begin(), rows.end()};
}

std::vector<Text> BoardView::walls() const {
    std::vector<Text> walls;
    for_each_seen_edge(subject().ground, [&](TileEdge edge, const Ground::Patch& patch) {
        if (!patch.steps.has(facing_of(edge.side)) && !is_a_way_out(patch, edge.side) && !door_at(game(), edge))
            walls.push_back(edge.name());
    });
    return walls;
}

std::vector<DoorwayView> BoardView::doors() const {
    std::vector<DoorwayView> doors;
    for_each_seen_edge(subject().ground, [&](TileEdge edge, const Ground::Patch&) {
        if (const Door* door = door_at(game(), edge)) doors.push_back({edge.name(), stands_open(game(), *door)});
    });
    return doors;
}

std::vector<Text> BoardView::exits() const {
    std::vector<Text> exits;
    for_each_seen(subject().ground, [&](Tile tile, const Ground::Patch& patch) {
        for (const Direction side : values_of<Direction>) {
            if (is_a_way_out(patch, side)) exits.push_back(TileEdge{tile, side}.name());
        }
    });
    return exits;
}

BoardView::Figures BoardView::figures() const {
    Figures figures;
    for (const auto band : game().bands()) {
        for (const Creature& one : band) {
            if (is_spotted(game(), one)) figures.emplace_back(game(), one);
        }
    }
    return figures;
}

std::optional<Phase> BoardView::phase() const {
    const GridTurn* turn = present_turn(game());
    return turn && has_phases(game()) ? std::optional(turn->phase) : std::nullopt;
}

bool BoardView::fleeing() const { return is_fleeing(game()); }
bool BoardView::slow_turn() const { return present_turn(game()) && present_turn(game())->slow; }
MemberIds BoardView::to_act() const { return whose_turn_it_is(game(), true); }
MemberIds BoardView::ordered() const { return whose_turn_it_is(game(), false); }
bool BoardView::may_act(const Id& member) const { return static_cast<bool>(check_turn(game(), member)); }

bool BoardView::has_a_late_turn(const Id& member) const {
    const Creature* one = game().find(member);
    return one && round_open() && !slow_turn() && strikes_late(game(), *one);
}

MemberIds BoardView::foes_in_sight(const Id& member) const {
    const Creature* viewer = game().find(member);
    return viewer && viewer->in_party() ? ids_of(enemies_in_sight(game(), *viewer)) : MemberIds();
}

MemberIds BoardView::foes_beside(const Id& member) const {
    const Creature* viewer = game().find(member);
    Rank beside = viewer && viewer->in_party() ? enemies_beside(game(), *viewer) : Rank();
    beside.erase_if([&](const Creature* foe) { return !can_see(*viewer, *foe); });
    return ids_of(beside);
}

std::optional<BoardView::Way> BoardView::way_to(const Id& member, Goal goal, const Id& foe, int range_feet) const {
    std::optional<Creature> runner;
    if (const Creature* one = round_open() || goal != Goal::a_way_out ? nullptr : find_by_id(game().party(), member))
        runner.emplace(*one).this_round.add(Moment::retreating);
    const Checked<const Creature*> mover = runner ? Checked<const Creature*>(&*runner) : check_turn(game(), member);
    if (!mover || !(runner ? check_footing : check_setting_out)(game(), **mover).empty()) return std::nullopt;
    std::optional<Move> move = move_for(game(), **mover, goal, foe, range_feet);
    if (!move || stays(*move)) return std::nullopt;

    const Base there{move->path.back(), miniature_of(game(), **mover).size};
    const auto is_reached = [&](const Creature& one) {
        return one.active() && (foe.empty() || one.id == foe) && is_on_field(game(), one) &&
               are_adjacent(subject().ground, there, base_of(game(), one)) && is_spotted(game(), one);
    };
    const bool arrives = goal == Goal::melee ? any_of(game().foes(), is_reached) : goal == Goal::a_shot || move->exit;
    return Way{{member, std::move(move->path), move->exit ? std::optional(move->exit->name()) : std::nullopt}, arrives};
}

bool BoardView::knows_a_way_out() const {
    return any_of(subject().ground.patches,
                  [](const Ground::Patch& patch) { return patch.seen && !(patch.exits | patch.stairs).empty(); });
}

}  // namespace tenfoot
