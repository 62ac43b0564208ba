#include <cstring>
#include <iostream>
#include <sstream>

#include "base/suggest.hpp"
#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::cli {
namespace {

/// What people roll at the table: `(2d6 + 1d4 - 1) x 10`. A document's dice are one term of it, and a number.
struct DiceSum {
    struct Term {
        DiceExpr dice;
        int sign = 1;
    };
    std::vector<Term> terms;
    int multiplier = 1;
    std::string spelling;

    std::int64_t roll(Dice& stream, Faces& faces) const {
        std::int64_t total = 0;
        for (const Term& term : terms) total += term.sign * stream.total(term.dice, &faces);
        return total * multiplier;
    }
};

constexpr std::size_t most_terms = 100;

std::string tidied(std::string text) {
    for (const auto& [sign, plain] : {std::pair{"×", "x"}, {"−", "-"}, {"*", "x"}, {"X", "x"}, {"D", "d"}}) {
        for (std::size_t at = 0; (at = text.find(sign, at)) != std::string::npos;)
            text.replace(at, std::strlen(sign), plain);
    }
    return text;
}

bool is_operator(char letter) { return letter == '+' || letter == '-' || letter == 'x'; }

/// The shell parts `2d6 + 3` at its spaces, and a space between two terms parts two rolls.
std::vector<std::string> expressions_in(const std::vector<std::string>& arguments) {
    std::vector<std::string> expressions;
    for (const std::string& argument : arguments) {
        std::istringstream words(tidied(argument));
        for (std::string word; words >> word;) {
            const bool goes_on =
                !expressions.empty() && (is_operator(word.front()) || is_operator(expressions.back().back()));
            (goes_on ? expressions.back() : expressions.emplace_back()) += word;
        }
    }
    if (expressions.empty()) expressions.emplace_back();
    return expressions;
}

DiceSum parse_sum(const std::string& text) {
    DiceSum sum;
    const std::size_t times = std::min(text.find('x'), text.size());
    // Numbers are read as the parts of a document's dice, and so have the same bounds.
    const auto read = [&](const std::string& dice) {
        try {
            return parse_dice(dice);
        } catch (const ContentValidationError&) {
            throw Error(quote(text) + " is not dice: expected a sum such as 3d6, d%, 2d6+1d4-1 or 2d6x10");
        }
    };
    sum.multiplier = read("d6" + text.substr(times)).multiplier;
    for (std::size_t start = 0; start < times || sum.terms.empty();) {
        const bool is_signed = text[start] == '+' || text[start] == '-';
        const int sign = text[start] == '-' ? -1 : 1;
        start += is_signed ? 1 : 0;
        const std::size_t end = std::min(text.find_first_of("+-", start), times);
        const std::string term = text.substr(start, end - start);
        const bool is_number = !contains(term, 'd');
        const DiceExpr dice = is_number ? DiceExpr::fixed(read("d6+" + term).modifier) : parse_dice(term);
        if (sign < 0 || !sum.terms.empty()) sum.spelling += sign < 0 ? '-' : '+';
        sum.spelling += is_number ? std::to_string(dice.modifier) : to_string(dice);
        sum.terms.push_back({dice, sign});
        if (sum.terms.size() > most_terms) throw Error("a sum has at most 100 terms");
        start = end;
    }
    if (all_of(sum.terms, [](const DiceSum::Term& term) { return term.dice.count == 0; })) read(text);
    if (sum.multiplier != 1) sum.spelling += 'x' + std::to_string(sum.multiplier);
    return sum;
}

struct RollVerb : Verb {
    std::vector<std::string> arguments;
    int times = 1;
    bool json = false;
    SeedOption seed;

    void declare(Usage& usage) override {
        usage
            .arguments("DICE", arguments, "Such as 3d6, d%, 2d6+1d4-1 or 2d6x10. A multiplier applies to the whole sum")
            .number("--times", times, 1, 1'000'000, "How often to roll each. Default: 1")
            .flag("--json", json, "Print an object a line, with each die");
        seed.declare(usage);
    }

    void print(const DiceSum& sum, std::int64_t total, const Faces& faces) const {
        if (!json) {
            std::cout << total << '\n';
            return;
        }
        wire::Writer out;
        out.begin_object()
            .member("expression", sum.spelling)
            .member("total", total)
            .member("rolls", faces)
            .end_object();
        std::cout << out.take() << '\n';
    }

    Exit run() override {
        std::vector<DiceSum> wanted;
        for (const std::string& expression : expressions_in(arguments)) wanted.push_back(parse_sum(expression));
        Dice stream(seed.choose(), name_of(Stream::adjudication));
        for (const DiceSum& sum : wanted) {
            for (int i = 0; i < times; ++i) {
                Faces faces;
                const std::int64_t total = sum.roll(stream, faces);
                print(sum, total, faces);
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
