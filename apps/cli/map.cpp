#include <iostream>

#include "base/suggest.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "cli/verbs.hpp"
#include "system/system.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/analysis/import.hpp"
#include "tenfoot/analysis/maps.hpp"
#include "tenfoot/analysis/region_map.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::cli {
namespace {

bool is_called(const Dungeon& dungeon, const std::string& typed) {
    return dungeon.id.view() == typed || equal_ignoring_case(dungeon.name.view(), typed);
}

struct MapVerb : Verb {
    std::string path;
    std::optional<std::string> dungeon;
    int level_number = 0;
    bool region = false;
    bool svg = false;
    bool brief = false;
    bool referee = false;
    bool uvtt = false;
    int square_feet = 10;
    std::optional<std::string> output;
    bool force = false;

    void declare(Usage& usage) override {
        usage.argument("GAME", path, "An adventure or a setting, for the referee's map; or a save, for the players'")
            .option("--dungeon", "ID", dungeon, "Only this dungeon")
            .number("--level", level_number, 1, std::numeric_limits<int>::max(), "Only this level")
            .flag("--region", region, "Only the hex map")
            .flag("--svg", svg, "Print a picture")
            .flag("--brief", brief, "A line for each area, in place of the whole key that `tenfoot build` reads")
            .flag("--referee", referee, "Show the referee's map of a save")
            .flag("--uvtt", uvtt, "Write a level for a virtual tabletop, and its PNG beside it")
            .number("--square", square_feet, 5, 10, "With --uvtt: the feet in a square, 5 or 10. Default: 10")
            .option("-o,--output", "FILE", output, "Where to write it. Default: standard output");
        declare_force(usage, force);
    }

    Exit run() override {
        if (svg && brief) throw Error("--brief shortens the key of a text map, so give it or --svg");
        if (uvtt && (svg || brief)) throw Error("--uvtt is a format of its own, so give it without --svg or --brief");
        if (square_feet != 10 && (!uvtt || square_feet != 5)) throw Error("--square is 5 or 10, and goes with --uvtt");
        if (region && (dungeon || level_number > 0 || uvtt))
            throw Error("--region draws no level, so give it without --dungeon, --level or --uvtt");
        const Source source = read_source(path);
        wire::ReadContext context{.file = path};
        const std::optional<Session> saved =
            is_save(source.json) ? std::optional(read_save(source.json, context)) : std::nullopt;
        const auto adventure = saved ? saved->game().adventure : read_adventure(source.json, context);
        print_warnings(context.warnings);
        if (saved && !referee && uvtt) throw Error("--uvtt shows a whole level, so for a save give --referee too");
        if (region && !adventure->land) throw Error("the adventure has no hex map");
        const bool shows_region = adventure->land && !dungeon && level_number == 0 && !uvtt;
        if (saved && !referee)
            return print(shows_region ? std::optional(player_region(saved->game())) : std::nullopt,
                         mapped_by_party(saved->game(), shows_region));

        std::vector<const Level*> levels = adventure->levels;
        std::erase_if(levels, [&](const Level* level) { return !is_chosen(*level); });
        if (levels.empty() && !shows_region) {
            throw Error(Faults{{.message = "the adventure has no such level",
                                .suggestion = did_you_mean(dungeon.value_or(""), adventure->dungeons)}});
        }
        if (uvtt) return write_tabletop(levels);
        if (!svg && !brief && (region || is_setting_alone(*adventure)))
            return write(write_drawing(*adventure->setting));
        if (!svg && !brief) return write(write_drawing(*adventure, levels));
        std::vector<Sheet> sheets(levels.size());
        std::ranges::transform(levels, sheets.begin(), [](const Level* level) { return referee_sheet(*level); });
        return print(shows_region ? std::optional(referee_region(*adventure)) : std::nullopt, sheets);
    }

    bool is_chosen(const Level& level) const {
        return !region && (!dungeon || is_called(*level.dungeon, *dungeon)) &&
               (level_number == 0 || level.number == level_number);
    }

    std::vector<Sheet> mapped_by_party(const Game& game, bool may_be_none) const {
        std::vector<Sheet> sheets;
        for (const LevelMap& map : game.dungeon->maps) {
            if (is_chosen(game.adventure->level(map.level))) sheets.push_back(player_sheet(game, MapView(game, map)));
        }
        if (sheets.empty() && !may_be_none) throw Error("the party has mapped no such level");
        return sheets;
    }

    Exit print(const std::optional<RegionSheet>& land, const std::vector<Sheet>& sheets) const {
        return write(svg ? atlas_svg(land, sheets) : atlas_text(land, sheets));
    }

    Exit write(std::string_view map) const {
        Output(output.value_or(std::string(standard_output)), Product::original, force).write(map);
        return Exit::done;
    }

    /// Without `--level` it is the first. Roll20 takes its picture only as a file of its own.
    Exit write_tabletop(std::span<const Level* const> levels) const {
        const Output file(output.value_or(std::string(standard_output)), Product::original, force);
        const Tabletop tabletop = tabletop_of(*levels.front(), 10 / square_feet);
        if (!file.is_standard()) {
            const std::string beside = os::path_of(file.path()).replace_extension(".png").string();
            if (beside == file.path()) throw Error("-o names the .uvtt file, and the PNG goes beside it");
            Output(beside, Product::original, force).write(tabletop.png);
        }
        file.write(tabletop.uvtt);
        if (levels.size() > 1) {
            std::cerr << "This is " << printable(referee_sheet(*levels.front()).title) << ". For the other "
                      << levels.size() - 1 << ", give --level, and --dungeon if need be.\n";
        }
        return Exit::done;
    }
};

}  // namespace

void add_map(Usage& program) {
    program.verb("map", "Draw an adventure's region and levels, or what a saved party has mapped",
                 {"tenfoot map crypt.json --brief", "tenfoot map crypt.json --level 2 --svg > crypt.svg",
                  "tenfoot map crypt.json --level 2 --uvtt -o crypt.uvtt", "tenfoot map save.json"},
                 std::make_shared<MapVerb>());
}

}  // namespace tenfoot::cli
