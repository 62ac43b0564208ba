#include <cstdio>
#include <iostream>
#include <set>

#include "base/suggest.hpp"
#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "tenfoot/host/line_protocol.hpp"

namespace tenfoot::cli {
namespace {

/// False at the end of input. Of a line past the limit, only enough is kept to show that it is.
bool read_request(std::string& line) {
    line.clear();
    int byte = 0;
    while ((byte = std::getchar()) != EOF && byte != '\n') {
        if (line.size() <= limits::request_bytes) line += static_cast<char>(byte);
    }
    return byte != EOF || !line.empty();
}

struct RunVerb : Verb {
    std::string game;
    GameOptions options;
    bool referee = false;
    bool narrate = false;
    std::optional<std::string> phrases_file;
    std::set<std::string> warned;

    void declare(Usage& usage) override {
        usage.argument("GAME", game, "An adventure, a campaign or a save");
        options.declare(usage);
        usage.flag("--referee", referee, "Take the referee's seat: all commands, all events, and saves")
            .flag("--narrate", narrate, "Give each event and rejection a line of English")
            .option("--phrases", "FILE", phrases_file, "Narrate with these phrases; see `tenfoot phrases`");
    }

    /// Each is printed once, and only a few, because a client that never reads them must not fill the pipe.
    void warn(const Faults& warnings) {
        for (const Fault& warning : warnings) {
            if (warned.size() < 50 && warned.insert(warning.path).second) {
                print_warnings({{warning.path, warning.message, warning.suggestion}});
            }
        }
    }

    Exit run() override {
        const bool told = narrate || phrases_file;
        const Phrasebook phrases = told ? load_phrases(phrases_file) : Phrasebook();
        LineProtocol protocol(options.open(game), told ? &phrases : nullptr);
        for (std::string request; std::cout && read_request(request);) {
            const std::string reply = protocol.answer(request, referee ? Seat::referee : Seat::player);
            warn(protocol.warnings());
            if (!reply.empty()) std::cout << reply << '\n' << std::flush;
        }
        return Exit::done;
    }
};

}  // namespace

void add_run(Usage& program) {
    program.verb("run", "Play through JSON: one request a line in, one reply a line out",
                 {R"(echo '{"query":"view"}' | tenfoot run adventure.json --seed 7)"}, std::make_shared<RunVerb>());
}

}  // namespace tenfoot::cli
