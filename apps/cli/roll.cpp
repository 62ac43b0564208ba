#include <iostream>

#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::cli {
namespace {

struct RollVerb : Verb {
    std::vector<std::string> expressions;
    int times = 1;
    bool json = false;
    SeedOption seed;

    void declare(Usage& usage) override {
        usage.arguments("DICE", expressions, "Such as 3d6, d%, 1d4-1 or 2d6x10")
            .number("--times", times, 1, 1'000'000, "How often to roll each. Default: 1")
            .flag("--json", json, "Print an object a line, with each die");
        seed.declare(usage);
    }

    void print(const DiceExpr& dice, std::int64_t total, const Faces& faces) const {
        if (!json) {
            std::cout << total << '\n';
            return;
        }
        wire::Writer out;
        out.begin_object().member("expression", dice).member("total", total).member("rolls", faces).end_object();
        std::cout << out.take() << '\n';
    }

    Exit run() override {
        std::vector<DiceExpr> wanted;
        wanted.reserve(expressions.size());
        for (const std::string& expression : expressions) wanted.push_back(parse_dice(expression));
        Dice stream(seed.choose(), name_of(Stream::adjudication));
        for (const DiceExpr& dice : wanted) {
            for (int i = 0; i < times; ++i) {
                Faces faces;
                const std::int64_t total = stream.total(dice, &faces);
                print(dice, total, faces);
            }
        }
        return Exit::done;
    }
};

}  // namespace

void add_roll(Usage& program) {
    program.verb("roll", "Roll dice, and print each total",
                 {"tenfoot roll 3d6 --times 6", "tenfoot roll 2d6x10 --json"}, std::make_shared<RollVerb>());
}

}  // namespace tenfoot::cli
