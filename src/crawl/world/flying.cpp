#include "crawl/world/open_air.hpp"

/// Whether the whole party can take to the air, and how fast.
namespace tenfoot {
namespace {

/// A broom or a carpet.
struct Craft {
    const std::vector<int>* rates = nullptr;
    std::size_t aboard = 1;

    int rate() const { return (*rates)[aboard - 1]; }
    int rate_with_another() const { return aboard < rates->size() ? (*rates)[aboard] : 0; }
};

const Item* craft_of(const Creature& member) {
    if (!member.can_move() || !member.has(Mark::airborne)) return nullptr;
    return first_where(member.goods->items, [](const Item& item) {
        return item.magic && item.equipped() && !item.magic->flying_rates.empty();
    });
}

/// Levitation leaves the ground too, but gives no rate.
bool flies_by_magic(const Game& game, const Creature& member) {
    return member.can_move() && any_of(member.sheet->modifiers, [&](const Modifier& rate) {
               const Effect* magic =
                   rate.kind == ModifierKind::movement_set ? find_by_id(game.effects, rate.effect_id) : nullptr;
               return magic && magic->marks.has(Mark::airborne);
           });
}

}  // namespace

int flying_speed(const MonsterTemplate& kind) {
    if (!kind.is.has(Category::flying)) return 0;
    const MovementMode* wings =
        first_where(kind.movement, [](const MovementMode& mode) { return mode.descriptor == Text("flying"); });
    return wings ? wings->rate_feet : kind.speed;
}

bool keeps_aloft(const Game& game, const Creature& member) {
    const Creature* steed = steed_of(game, member);
    return craft_of(member) || flies_by_magic(game, member) || (steed && steed->is(Category::flying));
}

int flying_rate(const Game& game, Wings wings) {
    if (game.position() || !game.journey) return 0;
    int slowest = limits::number;
    for (const Creature& follower : game.followers()) {
        if (!follower.active()) continue;
        slowest = std::min(slowest, follower.kind && follower.can_move() ? flying_speed(*follower.kind) : 0);
    }
    SmallVector<Craft, 4> fleet;
    int passengers = 0;
    for (const Creature& member : game.party()) {
        if (const Item* craft = craft_of(member)) {
            fleet.push_back({&craft->magic->flying_rates});
        } else if (wings == Wings::any && flies_by_magic(game, member)) {
            slowest = std::min<int>(slowest, member.now.movement);
        } else if (const Creature* steed = mount_kept_for(game, member); !steed || !steed->active()) {
            ++passengers;
        }
    }
    if (fleet.empty()) return passengers > 0 ? 0 : slowest;
    for (; passengers > 0; --passengers) {
        Craft& roomiest = *std::ranges::max_element(fleet, {}, &Craft::rate_with_another);
        if (roomiest.rate_with_another() == 0) return 0;
        ++roomiest.aboard;
    }
    for (const Craft& craft : fleet) slowest = std::min(slowest, craft.rate());
    return slowest;
}

}  // namespace tenfoot
