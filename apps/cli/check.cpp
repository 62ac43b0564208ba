#include "tenfoot/analysis/check.hpp"

#include <iostream>

#include "cli/inputs.hpp"
#include "cli/verbs.hpp"

namespace tenfoot::cli {
namespace {

struct CheckVerb : Verb {
    std::string path;
    bool json = false;
    std::int64_t bound = default_search_bound;

    void declare(Usage& usage) override {
        usage.argument("FILE", path, "An adventure, a drawing, a setting, a campaign, a party or a content pack")
            .flag("--json", json, "Print the verdict, the findings and the walkthrough as one object")
            .number("--bound", bound, 1, 1'000'000'000'000,
                    "The work at which the search says unknown. Default: " + std::to_string(default_search_bound));
    }

    Exit run() override {
        const std::string text = read_text(path);
        const Solution solution = check_document(text, path, bound, files_beside(path));
        std::cout << (json ? check_json(solution) + '\n' : check_text(solution, text));
        return EnumSet{Verdict::winnable, Verdict::no_goal, Verdict::valid}.has(solution.verdict) ? Exit::done
                                                                                                  : Exit::no;
    }
};

}  // namespace

void add_check(Usage& program) {
    program.verb("check", "Find an adventure's mistakes, and whether it can be won", {"tenfoot check crypt.json"},
                 std::make_shared<CheckVerb>());
}

}  // namespace tenfoot::cli
