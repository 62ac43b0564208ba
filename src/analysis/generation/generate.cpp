#include "tenfoot/analysis/generate.hpp"

#include <fmt/format.h>

#include "analysis/generation/layout.hpp"
#include "analysis/generation/options.hpp"
#include "analysis/generation/region.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// The pipeline: a plan, a map, a key, and then trials.
namespace tenfoot {
namespace generation {
namespace {

/// With fewer, a mirrored plan is a row of rooms, and has no loop.
constexpr int fewest_rooms_to_mirror = 10;

}  // namespace

std::vector<Floor> map_floors(const GenerationOptions& options, Generated& counts) {
    const int depth = options.depth.value();
    std::vector<Floor> floors;
    for (int floor = 0; floor < depth; ++floor) {
        Dice dice = dice_of_floor(options.seed, "layout", floor);
        const int rooms = (options.rooms + floor) / depth;
        Style style = style_of(options.theme.value());
        style.is_mirrored = style.is_mirrored && rooms >= fewest_rooms_to_mirror;
        const Plan plan = plan_floor(rooms, floor + 1 == depth, style, dice);
        floors.push_back(lay_out(plan, style, dice));
        counts.loops += plan.loops();
        counts.gates += count_where(plan.links, [](const Link& link) { return link.kind == LinkKind::gate; });
        counts.hidden_rooms +=
            count_where(plan.nodes, [](const Node& node) { return node.purpose == Purpose::hidden; });
    }
    add_stairs(floors, style_of(options.theme.value()));
    return floors;
}

namespace {

/// How to make it again, and what was measured.
std::string heading_of(const Generated& result) {
    const GenerationOptions& options = result.options;
    std::string heading = "// tenfoot generate";
    if (options.region)
        heading += fmt::format(" --region --size {} --dungeons {}", options.size.value(), options.dungeons.value());
    heading += fmt::format(" --rooms {} --depth {} --level {}", options.rooms, options.depth.value(), options.level);
    if (options.theme) heading += fmt::format(" --theme {}", name_of(*options.theme));
    heading += fmt::format(" --win-rate {}% --seed {}{}\n", options.win_rate.percent, to_decimal(options.seed),
                           options.tune ? "" : " --untuned");
    if (result.runs > 0)
        heading += fmt::format("// The careful bot won {} of {} runs{}.\n", result.wins, result.runs,
                               options.region ? ", in one dungeon at a time" : "");
    return heading + '\n';
}

void generate_dungeon(const GenerationWork& work, Generated& result) {
    const GenerationOptions& options = result.options;
    const Commission commission{map_floors(options, result), options.theme.value(), options.level, options.seed};
    Draft draft = options.tune ? tune_and_prove(commission, options.win_rate, work, result)
                               : stock_and_write(commission, {likely_danger(commission, options.win_rate)});
    result.name = draft.name;
    result.scenario = draft.scenario;
    result.words = std::move(draft.words);
}

}  // namespace
}  // namespace generation

Generated generate(const GenerationOptions& options, const GenerationWork& work) {
    using namespace generation;
    Generated result{.options = settled(options)};
    (options.region ? generate_region : generate_dungeon)(work, result);
    result.words.insert(0, heading_of(result));
    return result;
}

std::shared_ptr<const Adventure> Generated::adventure() const {
    wire::ReadContext context{.file = "the new dungeon"};
    return read_adventure(read_drawing(words, context.file), context);
}

}  // namespace tenfoot
