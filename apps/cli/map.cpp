#include <iostream>

#include "base/suggest.hpp"
#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/analysis/maps.hpp"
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
    bool svg = false;
    bool brief = false;
    bool referee = false;

    void declare(Usage& usage) override {
        usage.argument("GAME", path, "An adventure, for the referee's map; or a save, for the players'")
            .option("--dungeon", "ID", dungeon, "Only this dungeon")
            .number("--level", level_number, 1, std::numeric_limits<int>::max(), "Only this level")
            .flag("--svg", svg, "Print a picture")
            .flag("--brief", brief, "A line for each area, in place of the whole key that `tenfoot build` reads")
            .flag("--referee", referee, "Show the referee's map of a save");
    }

    Exit run() override {
        if (svg && brief) throw Error("--brief shortens the key of a text map, so give it or --svg");
        const Source source = read_source(path);
        wire::ReadContext context{.file = path};
        const std::optional<Session> saved =
            is_save(source.json) ? std::optional(read_save(source.json, context)) : std::nullopt;
        const auto adventure = saved ? saved->game().adventure : read_adventure(source.json, context);
        print_warnings(context.warnings);
        if (saved && !referee) return print(mapped_by_party(saved->game()));

        std::vector<const Level*> levels = adventure->levels;
        std::erase_if(levels, [&](const Level* level) { return !is_chosen(*level); });
        if (levels.empty()) {
            throw Error(Faults{{.message = "the adventure has no such level",
                                .suggestion = did_you_mean(dungeon.value_or(""), adventure->dungeons)}});
        }
        if (!svg && !brief) {
            std::cout << write_drawing(*adventure, levels);
            return Exit::done;
        }
        std::vector<Sheet> sheets(levels.size());
        std::ranges::transform(levels, sheets.begin(), [](const Level* level) { return referee_sheet(*level); });
        return print(sheets);
    }

    bool is_chosen(const Level& level) const {
        return (!dungeon || is_called(*level.dungeon, *dungeon)) && (level_number == 0 || level.number == level_number);
    }

    std::vector<Sheet> mapped_by_party(const Game& game) const {
        std::vector<Sheet> sheets;
        for (const LevelMap& map : game.dungeon->maps) {
            if (is_chosen(game.adventure->level(map.level))) sheets.push_back(player_sheet(game, MapView(game, map)));
        }
        if (sheets.empty()) throw Error("the party has mapped no such level");
        return sheets;
    }

    Exit print(const std::vector<Sheet>& sheets) const {
        if (svg) {
            std::cout << sheets_svg(sheets);
        } else {
            for (const Sheet& sheet : sheets) std::cout << sheet_text(sheet) << '\n';
        }
        return Exit::done;
    }
};

}  // namespace

void add_map(Usage& program) {
    program.verb("map", "Draw an adventure's levels, or what a saved party has mapped",
                 {"tenfoot map crypt.json --brief", "tenfoot map crypt.json --level 2 --svg > crypt.svg",
                  "tenfoot map save.json"},
                 std::make_shared<MapVerb>());
}

}  // namespace tenfoot::cli
