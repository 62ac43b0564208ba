// Times calls for interfaces.py: `time_calls c++` or `time_calls c`. A line in is {"call", "arguments"}, and a line out
// is the seconds of processor time that it took to make the call with each argument.

#include <ctime>
#include <fstream>
#include <iostream>
#include <sstream>

#include "tenfoot.h"
#include "tenfoot/analysis/check.hpp"
#include "tenfoot/analysis/generate.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/host/line_protocol.hpp"
#include "tenfoot/host/setup.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/sim/simulate.hpp"

namespace {

using namespace tenfoot;

/// A call with its argument bound, so that reading the argument is not timed.
using Work = std::function<void()>;

void require(bool holds, std::string_view otherwise) {
    if (!holds) throw std::runtime_error(std::string(otherwise));
}

std::string contents(const wire::Json& argument) {
    std::ostringstream text;
    text << std::ifstream(std::string(argument["file"].text.view())).rdbuf();
    return std::move(text).str();
}

class FromCpp {
public:
    Work bind(std::string_view call, const wire::Json& argument) {
        if (call == "execute") {
            return [this, command = parse_command(argument).value()] {
                require(session().execute(command).accepted(), "a command was refused");
            };
        }
        if (call == "view") return [this] { player_view_json(session().game()); };
        if (call == "legal") return [this] { legal_moves(session().game()); };
        if (call == "choices") return [this] { guide::Guide(session(), narrator_.value()).choices(); };
        if (call == "undo") return [this] { undo(); };
        if (call == "fork") return [this] { session().fork(1); };
        if (call == "save") return [this] { write_save(session()); };
        if (call == "load") return [&] { load(argument); };
        if (call == "check") return [&] { check_document(contents(argument), "adventure"); };
        if (call == "simulate") return [&] { play_many(argument); };
        require(call == "generate", "there is no such call");
        return [options = read_generation_options(argument)] { generate(options, {.threads = 1}); };
    }

private:
    Session& session() { return game_.value().session(); }

    void load(const wire::Json& argument) {
        game_.emplace(resume_session(parse_source(contents(argument), "save"), warnings_));
        narrator_.emplace(session().game());
    }

    void undo() {
        const std::string reply = game_.value().answer(R"({"undo":1})", Seat::referee);
        require(reply.starts_with(R"({"accepted":true)"), reply);
    }

    void play_many(const wire::Json& argument) {
        simulate({.adventure = open_adventure(parse_source(contents(argument), "adventure"), warnings_)},
                 {.first_seed = 1, .runs = argument["runs"].integer().value(), .threads = 1});
    }

    std::optional<LineProtocol> game_;
    std::optional<Narrator> narrator_;
    Faults warnings_;
};

class FromC {
public:
    Work bind(std::string_view call, const wire::Json& argument) {
        if (call == "execute") return request(wire::to_string(argument));
        if (call == "view") return request(R"({"query":"view"})");
        if (call == "legal") return request(R"({"query":"legal"})");
        if (call == "choices") return request(R"({"query":"choices","depth":1})");
        if (call == "undo") return request(R"({"undo":1})");
        if (call == "fork") return [this] { made(tenfoot_game_free, tenfoot_game_fork, game_.get(), "1"); };
        if (call == "save") return [this] { made(tenfoot_string_free, tenfoot_game_save, game_.get(), 1); };
        if (call == "load")
            return [&] { game_ = made(tenfoot_game_free, tenfoot_game_load, contents(argument).c_str()); };
        if (call == "check") return [&] { made(tenfoot_string_free, tenfoot_check, contents(argument).c_str()); };
        if (call == "simulate") return [&] { play_many(argument); };
        require(call == "generate", "there is no such call");
        return [&] { ask(nullptr, "generate", argument); };
    }

private:
    template <class Made>
    using Owned = std::unique_ptr<Made, void (*)(Made*)>;

    template <class Made, class Make, class... Arguments>
    static Owned<Made> made(void (*release)(Made*), Make make, Arguments... arguments) {
        Made* result = nullptr;
        if (make(arguments..., &result) != TENFOOT_OK) throw std::runtime_error(tenfoot_last_error());
        return {result, release};
    }

    Work request(std::string line) {
        return [this, line = std::move(line)] {
            const auto reply =
                made(tenfoot_string_free, tenfoot_game_request, game_.get(), line.c_str(), TENFOOT_REFEREE);
            const std::string_view text = reply.get();
            require(!text.starts_with(R"({"error")") && !text.starts_with(R"({"accepted":false)"), text);
        };
    }

    static void ask(const tenfoot_adventure* adventure, const char* query, wire::Json question) {
        question.set("query", wire::Json::string(query));
        made(tenfoot_string_free, tenfoot_ask, adventure, wire::to_string(question).c_str());
    }

    static void play_many(const wire::Json& argument) {
        wire::Json question = wire::parse(R"({"seed":1,"threads":1})");
        question.set("runs", argument["runs"]);
        ask(made(tenfoot_adventure_free, tenfoot_adventure_load, contents(argument).c_str()).get(), "simulate",
            question);
    }

    Owned<tenfoot_game> game_{nullptr, tenfoot_game_free};
};

double processor_seconds() {
    std::timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

template <class Interface>
void serve() {
    Interface interface;
    for (std::string line; std::getline(std::cin, line);) {
        const wire::Json job = wire::parse(line);
        std::vector<Work> batch;
        for (const wire::Json& argument : job["arguments"].items)
            batch.push_back(interface.bind(job["call"].text.view(), argument));
        const double started = processor_seconds();
        for (const Work& work : batch) work();
        const double taken = processor_seconds() - started;
        std::cout << taken << '\n' << std::flush;
    }
}

}  // namespace

int main(int count, char** arguments) try {
    count > 1 && std::string_view(arguments[1]) == "c" ? serve<FromC>() : serve<FromCpp>();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
