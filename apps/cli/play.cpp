#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "host/bundled.hpp"
#include "tenfoot/save/save.hpp"
#include "tui/title.hpp"

namespace tenfoot::cli {
namespace {

struct PlayVerb : Verb {
    std::optional<std::string> game;
    GameOptions options;
    bool plain = false;

    void declare(Usage& usage) override {
        usage
            .argument("GAME", game,
                      "An adventure, a campaign or a save; or the-wedding-breakfast, or the-salt-road. Default: The "
                      "Long Shift")
            .flag("--plain", plain, "Lines and numbered choices, for screen readers and pipes");
        options.declare(usage);
    }

    Exit run() override {
        const Source source = game ? read_source(*game) : parse_source(bundled_adventure(), "the bundled adventure");
        // Opening a game at once reports a bad file or option before the screen is taken.
        Faults warnings;
        Session session = options.open(source, warnings);
        const std::shared_ptr<const Adventure> adventure = session.game().adventure;
        tui::play_adventure(
            *tui::open_front(plain), adventure, [&] { return options.setup(true); },
            is_under_way(source.json) ? std::optional(std::move(session)) : std::nullopt, warnings);
        return Exit::done;
    }
};

}  // namespace

void add_play(Usage& program) {
    program.verb("play", "Play an adventure in the terminal",
                 {"tenfoot play", "tenfoot play the-salt-road", "tenfoot play crypt.txt --party party.json",
                  "tenfoot play --plain"},
                 std::make_shared<PlayVerb>());
}

}  // namespace tenfoot::cli
