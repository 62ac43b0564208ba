#include "crawl/board/blast.hpp"

namespace tenfoot {
namespace {

constexpr int whole = 1'000, half = whole / 2;
constexpr int dragons_cone_feet = 30, dragons_cloud_feet = 40;
constexpr std::size_t most_marks = 12;

std::int64_t whole_root(std::int64_t square) {
    std::int64_t root = square;
    for (std::int64_t next = (root + 1) / 2; next < root; next = (root + square / root) / 2) root = next;
    return root;
}

/// No field is so long that more would matter.
int in_tiles(int feet) { return std::min(feet / feet_in_a_tile, 4 * Battlefield::longest_side); }

/// A friend is worth three foes.
int worth_of(const Game& game, const Creature& user, const Blast& blast) {
    int worth = 0;
    for (const Creature* one : blast.caught()) {
        if (one->side == user.side) {
            worth -= 6;
        } else if (user.in_party() ? is_spotted(game, *one) : perceives(game, user, *one)) {
            worth += one->able() ? 2 : 1;
        }
    }
    return worth;
}

}  // namespace

BlastSize blast_of(const Power& power, int level) {
    if (power.cone) return {BlastShape::cone, power.span, power.cone_width, power.span};
    const bool is_web = power.effect && power.effect->marks.has(Mark::web);
    const BlastShape shape = is_web                             ? BlastShape::cell
                             : power.shape == AreaShape::sphere ? BlastShape::sphere
                             : power.shape == AreaShape::line   ? BlastShape::bolt
                                                                : BlastShape::cube;
    return {shape, power.span, feet_in_a_tile, power.range ? power.range->at(level) : out_of_all_reach};
}

BlastSize blast_of(const mechanic::Breath& breath) {
    const int feet = breath.feet.value_or(10);
    if (breath.span_feet) return {BlastShape::sphere, *breath.span_feet, feet_in_a_tile, feet};
    if (breath.shape == BreathShape::cone)
        return {BlastShape::cone, feet, breath.wide_feet.value_or(dragons_cone_feet), feet};
    const int usual = breath.shape == BreathShape::line ? feet_in_a_tile : dragons_cloud_feet;
    return {BlastShape::cloud, feet, breath.wide_feet.value_or(usual), feet};
}

Blast::Blast(const Game& game, const Creature& user, const BlastSize& size, Tile aim, std::optional<Tile> toward)
    : game_(&game), user_(&user), size_(size), aim_(aim), origin_(aim) {
    const Miniature& own = miniature_of(game, user);
    const Tile mouth = base_of(own).nearest_to(toward.value_or(aim));
    if (size.starts_at_user()) origin_ = mouth;
    heading_ = toward ? *toward - origin_ : aim - mouth;
    if (heading_ == Tile{}) heading_ = step_of(own.facing);
    heading_length_ = static_cast<int>(whole_root(std::int64_t{dot(heading_, heading_)} * whole * whole));
    if (size.shape == BlastShape::bolt) rebound();
}

int Blast::along(Tile tile) const {
    const auto far = static_cast<int>(std::int64_t{dot(tile - origin_, heading_)} * whole * whole / heading_length_);
    return size_.starts_at_user() ? far - whole : far;
}

/// SRD, Lightning Bolt: what a wall leaves of its length comes back along the line.
void Blast::rebound() {
    const Ground& ground = ground_of(*game_);
    const int length = whole * in_tiles(size_.long_feet);
    const Tile last = end_of_line(ground, origin_, origin_ + (length / heading_length_ + 1) * heading_);
    furthest_ = last;
    const int left = length - (along(last) + whole);
    if (left > 0 && ground.at(last).exits.empty()) nearest_ = std::min(0, along(last) + whole - left);
}

bool Blast::is_in_outline(Tile tile) const {
    const Tile offset = tile - origin_;
    const int tiles = in_tiles(size_.long_feet);
    if (size_.shape == BlastShape::cell) return tile.cell() == origin_.cell();
    if (size_.shape == BlastShape::sphere) return 4 * dot(offset, offset) <= tiles * tiles;
    if (size_.shape == BlastShape::cube) {
        const auto is_within = [&](int by) { return by >= -(tiles / 2) && by < std::max(1, tiles) - tiles / 2; };
        return is_within(offset.x) && is_within(offset.y);
    }
    const int far = along(tile);
    if (far <= nearest_ - half || far >= whole * tiles) return false;
    const std::int64_t aside = std::int64_t{dot(offset, {-heading_.y, heading_.x})} * whole * whole / heading_length_;
    const std::int64_t at_the_end = half * size_.wide_feet / feet_in_a_tile;
    const std::int64_t spread =
        size_.shape == BlastShape::cone ? at_the_end * far / (whole * std::max(1, tiles)) : at_the_end;
    const std::int64_t each_way = std::max<std::int64_t>(half, spread);
    return aside >= -each_way && aside < each_way;
}

bool Blast::covers(Tile tile) const { return is_in_outline(tile) && has_line(ground_of(*game_), origin_, tile); }

std::vector<Tile> Blast::squares() const {
    const Ground& ground = ground_of(*game_);
    std::vector<Tile> squares;
    for (int place = 0; place < std::ssize(ground.patches); ++place) {
        if (ground[place].floor && covers(ground.tile_at(place))) squares.push_back(ground.tile_at(place));
    }
    return squares;
}

Blast Blast::as_foreseen() const {
    Blast foreseen = *this;
    if (!ground_of(*game_).at(furthest_).seen) foreseen.nearest_ = 0;
    return foreseen;
}

Rank Blast::caught() const {
    Rank caught;
    const auto consider = [&](const Creature& one) {
        const bool is_spared = one.has(Mark::swallowed) || (&one == user_ && size_.starts_at_user());
        if (!is_spared && base_of(*game_, one).any([&](Tile tile) { return covers(tile); })) caught.push_back(&one);
    };
    for_each_on_field(*game_, other_side(user_->side), consider);
    if (game_->rules.aoe_friendly_fire) for_each_on_field(*game_, user_->side, consider);
    return caught;
}

std::optional<Blast> best_blast(const Game& game, const Creature& user, const BlastSize& size, int group) {
    const Ground& ground = ground_of(game);
    const Base own = base_of(game, user);
    Rank marks = enemies_in_sight(game, user);
    if (group >= 0) marks.erase_if([&](const Creature* one) { return one->group != group; });
    marks.truncate(most_marks);
    const bool bursts = size.shape == BlastShape::sphere || size.shape == BlastShape::cube;
    const int most_beyond = bursts ? std::min(in_tiles(size.long_feet) / 2, 6) : 0;

    std::optional<Blast> best;
    int most = 0;
    for (const Creature* mark : marks) {
        const Tile at = base_of(game, *mark).nearest_to(own.at), away = step_of(own.facing(base_of(game, *mark)));
        for (int beyond = 0; beyond <= most_beyond; ++beyond) {
            const Tile aim = at + beyond * away;
            const bool is_known = ground.at(aim).floor && (ground.at(aim).seen || !user.in_party());
            if (!is_known || feet_for(open_cost(own.offset_to({aim}))) > size.range_feet ||
                !has_line(ground, own, {aim}))
                continue;
            const Blast blast(game, user, size, aim);
            const int worth = worth_of(game, user, blast);
            if (best && worth <= most) continue;
            best = blast;
            most = worth;
        }
    }
    return best;
}

bool is_worth_loosing(const Game& game, const Creature& user, const Blast& blast) {
    return worth_of(game, user, blast) > 0;
}

}  // namespace tenfoot
