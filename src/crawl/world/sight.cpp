#include "crawl/world/world.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Light and darkness.
namespace tenfoot {
namespace {

/// As far as anyone can be met in a dungeon.
constexpr int daylight_feet = 120;
constexpr Marks light_marks{Mark::light, Mark::continual_light};
constexpr Marks light_and_dark = light_marks | Marks{Mark::darkness, Mark::continual_darkness};

/// How far past the party a light or a darkness reaches, if it gets that far: borne by the living, or lying on a cell.
[[gnu::noinline]] std::optional<int> reach_of(const Game& game, const Effect& effect) {
    const Creature* bearer = game.find(effect.target);
    if (bearer && bearer->in_party()) return bearer->living() ? std::optional(effect.feet) : std::nullopt;
    const std::optional<int> feet = bearer ? bearer->feet : feet_to_place(game, effect, effect.feet);
    return feet && *feet <= effect.feet ? std::optional(effect.feet - *feet) : std::nullopt;
}

}  // namespace

bool is_daylit(const Game& game) {
    if (!game.adventure->provides.has(Provides::daylight) || game.in_town()) return false;
    const Lighting light = game.outdoors() ? Lighting::open_sky : level_here(game).light;
    return light == Lighting::daylight ||
           (light == Lighting::open_sky && game.adventure->period(game.clock) == Period::day);
}

[[gnu::noinline]] Marks light_around(const Game& game) {
    Marks marks = is_daylit(game) ? Marks{Mark::light, Mark::daylight} : Marks{};
    if (game.encounter && game.encounter->plight.has(Plight::campfire)) marks.add(Mark::light);
    for (const Effect& effect : game.effects) {
        if (effect.marks.has_any(light_and_dark) && !effect.marks.has(Mark::flame) && reach_of(game, effect))
            marks = marks | effect.marks;
    }
    for (const Creature& member : game.party()) {
        if (member.living()) marks = marks | member.now.marks;
    }
    return marks;
}

bool is_lit(const Game& game) {
    const Marks marks = light_around(game);
    return marks.has_any(light_marks) && !marks.has_any({Mark::darkness, Mark::continual_darkness});
}

bool sees_in_dark(const Game& game, const Creature& member) {
    return member.has(Mark::infravision) && !light_around(game).has(Mark::continual_darkness);
}

Rejections check_light(const Game& game, const Creature& member) {
    return is_lit(game) ? Rejections{} : refuse(Why::action_requires_light, {{"character", member.id}});
}

int utmost_light_reach(const Game& game) {
    int feet = game.adventure->provides.has(Provides::daylight) ? daylight_feet : 0;
    for (const Effect& effect : game.effects)
        feet = std::max(feet, effect.marks.has_any(light_marks) ? effect.feet : 0);
    return feet / 10;
}

[[gnu::noinline]] int light_reach(const Game& game) {
    if (!is_lit(game)) return unlit;
    int feet = is_daylit(game) ? daylight_feet : 0;
    for (const Effect& effect : game.effects) {
        if (effect.feet <= feet || !effect.marks.has_any(light_marks)) continue;
        feet = std::max(feet, reach_of(game, effect).value_or(0));
    }
    return feet / 10;
}

}  // namespace tenfoot
