#include "tenfoot/analysis/generate.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <iostream>

#include "base/suggest.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "cli/verbs.hpp"
#include "guide/words.hpp"

namespace tenfoot::cli {
namespace {

void show_progress(const GenerationProgress& now) {
    constexpr int width = 30;
    const std::string bar(static_cast<std::size_t>(width * now.runs / now.runs_to_confirm), '#');
    fmt::print(stderr, "\r[{:<{}}] stocking {}: the bot has won {} of {}\033[K", bar, width, now.trial, now.wins,
               now.runs);
}

std::string summary_of_region(const Generated& made) {
    std::string text = fmt::format("{}: a region with {}.\n", made.name.view(),
                                   guide::counted(made.options.dungeons.value(), "dungeon"));
    for (const GeneratedSite& site : made.dungeons) {
        text += fmt::format("  {}  {}, for level {}", site.at.to_wire().view(), site.name.view(), site.level);
        text += site.runs == 0
                    ? "\n"
                    : fmt::format(": the careful bot won {}%\n", (100 * site.wins + site.runs / 2) / site.runs);
    }
    if (!made.options.tune) return text + "It has been neither proved nor played.\n";
    text += made.proved ? "It can be won.\n" : "The checker could not prove it sound: see tenfoot check.\n";
    return made.reached
               ? text
               : text + fmt::format("Not every dungeon could be brought to {}%.\n", made.options.win_rate.percent);
}

std::string summary_of(const Generated& made) {
    const GenerationOptions& options = made.options;
    if (options.region) return summary_of_region(made);
    std::string text =
        fmt::format("{}: {}, {} on {}, with {}, {} and {}.\n", made.name.view(), name_of(options.theme.value()),
                    guide::counted(options.rooms, "room"), guide::counted(options.depth.value(), "level"),
                    guide::counted(made.loops, "loop"), guide::counted(made.gates, "gate"),
                    guide::counted(made.hidden_rooms, "hidden room"));
    if (!options.tune) return text + "It has been neither proved nor played.\n";
    text += made.proved ? "It can be won. " : "The checker could not prove it sound: see tenfoot check. ";
    if (!made.reached && 2 * made.stalls > made.runs)
        return text + "It is too long for the bot to finish, and so is not tuned.\n";
    text += fmt::format("With parties of level {}, the careful bot won {}% of {} runs", options.level,
                        (100 * made.wins + made.runs / 2) / made.runs, made.runs);
    return text + (made.reached
                       ? ".\n"
                       : fmt::format(", which is the nearest to {}% that was found.\n", options.win_rate.percent));
}

struct GenerateVerb : Verb {
    int rooms = 0;
    int depth = 0;
    int level = 0;
    std::optional<std::string> theme;
    std::optional<std::string> win_rate;
    std::optional<std::string> day;
    std::optional<std::string> path;
    SeedOption seed;
    int threads = 0;
    bool region = false;
    int size = 0;
    int dungeons = 0;
    bool untuned = false;
    bool force = false;

    void declare(Usage& usage) override {
        using Limits = GenerationOptions;
        usage.number("--rooms", rooms, Limits::fewest_rooms, Limits::most_rooms, "On all its levels. Default: 20")
            .number("--depth", depth, 1, Limits::most_depth, "Its levels. Default: what suits the rooms")
            .number("--level", level, 1, Limits::highest_level, "The party's. Default: 1")
            .option("--theme", "THEME", theme, "crypt, caves, settlement, mine, temple or tower. Default: rolled")
            .option("--win-rate", "RATE", win_rate, "How often it should be won, such as 0.5 or 50%. Default: 67%");
        seed.declare(usage);
        usage.option("--day", "DATE", day, "The dungeon of that day, such as 2031-05-17")
            .flag("--region", region, "A hex map with towns, and such dungeons for that level and the next ones")
            .number("--size", size, Limits::narrowest_region, Limits::widest_region,
                    "With --region: its columns. Default: 14")
            .number("--dungeons", dungeons, 1, Limits::most_dungeons, "With --region: how many. Default: 4")
            .flag("--untuned", untuned, "Map and stock it, but neither prove nor play it")
            .number("--threads", threads, 1, 1'024, "It makes no difference to the dungeon. Default: one on each core")
            .option("-o,--output", "FILE", path,
                    "In words, or a document if the name ends in .json. Default: standard output");
        declare_force(usage, force);
    }

    GenerationOptions wanted() const {
        if (day && seed.digits) throw Error("--day chooses the seed, so it cannot be given with --seed");
        GenerationOptions all = day ? dungeon_of_the_day(*day) : GenerationOptions{.seed = seed.choose()};
        if (rooms > 0) all.rooms = rooms;
        if (depth > 0) all.depth = depth;
        if (level > 0) all.level = level;
        if (theme) all.theme = values_of<Theme>[choose_word(*theme, names_of<Theme>, "theme")];
        try {
            if (win_rate) all.win_rate = WinRate::parse(*win_rate);
        } catch (const Error& error) {
            throw Error(std::string("--win-rate: ") + error.what());
        }
        if (!region && (size > 0 || dungeons > 0)) throw Error("--size and --dungeons go with --region");
        all.region = region;
        if (size > 0) all.size = size;
        if (dungeons > 0) all.dungeons = dungeons;
        all.tune = !untuned;
        return all;
    }

    Exit run() override {
        const GenerationOptions all = wanted();
        const Output file(path.value_or(std::string(standard_output)), Product::original, force);
        const bool on_terminal = isatty(STDERR_FILENO) != 0;
        const Generated made = generate(all, {threads, on_terminal ? show_progress : nullptr});
        if (on_terminal) std::cerr << "\r\033[K";
        file.write_adventure(made.words);
        std::cerr << summary_of(made);
        return untuned || (made.proved && made.reached) ? Exit::done : Exit::no;
    }
};

}  // namespace

void add_generate(Usage& program) {
    program.verb("generate", "Make a new dungeon that can be won, and is as deadly as you ask",
                 {"tenfoot generate -o tonight.txt",
                  "tenfoot generate --rooms 34 --level 3 --theme mine --win-rate 50% -o pit.txt",
                  "tenfoot generate --region -o marches.txt"},
                 std::make_shared<GenerateVerb>());
}

}  // namespace tenfoot::cli
