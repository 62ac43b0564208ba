#include "tenfoot/save/replay.hpp"

#include <iostream>

#include "base/suggest.hpp"
#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "tui/title.hpp"

namespace tenfoot::cli {
namespace {

struct ReplayVerb : Verb {
    std::string save;
    bool watch = false;
    bool plain = false;

    void declare(Usage& usage) override {
        usage.argument("SAVE", save, "A save that has its history")
            .flag("--watch", watch, "Step through the game, as its players saw it")
            .flag("--plain", plain, "Watch it as lines and numbered choices");
    }

    Exit run() override {
        if (plain && !watch) throw Error("--plain is a way to --watch, so give that too");
        wire::ReadContext context{.file = save};
        const Replay result = replay_save(read_source(save).json, context);
        print_warnings(context.warnings);
        const std::string all = std::to_string(result.commands) + (result.commands == 1 ? " command" : " commands");
        if (!result.divergence) {
            if (watch) tui::watch_game(*tui::open_front(plain), *result.session.history());
            std::cout << "The replay matches the save (" << all << ").\n";
            return Exit::done;
        }
        const auto& [index, command, cause] = *result.divergence;
        if (command.empty()) {
            std::cout << "The replay diverges after all " << all << ": " << printable(cause) << ".\n";
        } else {
            std::cout << "The replay diverges at command " << index + 1 << " of " << result.commands << ": " << cause
                      << ".\n"
                      << command << '\n';
        }
        return Exit::no;
    }
};

}  // namespace

void add_replay(Usage& program) {
    program.verb("replay", "Play a save's log again, and say whether it leads to the same game",
                 {"tenfoot replay game.json", "tenfoot replay game.json --watch"}, std::make_shared<ReplayVerb>());
}

}  // namespace tenfoot::cli
