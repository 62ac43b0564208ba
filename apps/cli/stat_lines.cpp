#include "cli/stat_lines.hpp"

#include "analysis/lines/attacks.hpp"
#include "base/suggest.hpp"
#include "catalog/lookup.hpp"
#include "tenfoot/detail/adventure/plain_room.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::cli {
namespace {

struct StatGroup {
    std::string count = "1";
    std::string name;
    std::string line;
    bool is_headed = false;  ///< By a count or a name, so that it cannot be more of the line before it.
};

/// `[COUNT x] [NAME:] FIELD …`, or nothing.
std::optional<StatGroup> opening_of(const std::string& piece) {
    lines::Problems ignored;
    lines::Scanner in(piece, ignored);
    StatGroup group;
    while (in.peek().kind == lines::Token::number || in.sees("d") || in.sees("+") || in.sees("-")) ++in.at;
    if (in.at > 0 && in.sees("x")) {
        group.count = in.since(0);
        group.is_headed = in.take("x");
    } else {
        in.at = 0;
    }
    const std::size_t first = in.at;
    if (!lines::sees_field(in)) {
        while (!in.done() && !in.sees(":")) ++in.at;
        group.name = in.since(first);
        if (in.take(":")) {
            group.is_headed = true;
        } else {
            in.at = first;
            group.name.clear();
        }
    }
    group.line = piece.substr(in.peek().offset);
    // In `orc:d6`, the d is a die.
    return in.sees("like") || (lines::sees_field(in) && !in.sees("d")) ? std::optional(group) : std::nullopt;
}

wire::Json read_group(const StatGroup& group, const Catalog& catalog) {
    lines::Problems problems;
    wire::Json monster = lines::read_monster(group.name, group.line, catalog, problems);
    Faults faults;
    for (const lines::Problem& problem : problems) {
        faults.push_back({.message = "--monsters: at " + quote(group.line.substr(problem.offset, problem.length)) +
                                     ": " + problem.message,
                          .suggestion = problem.suggestion});
    }
    if (!faults.empty()) throw Error(std::move(faults));
    return monster;
}

}  // namespace

std::shared_ptr<const Adventure> adopt_stat_lines(std::vector<std::string>& pieces,
                                                  std::shared_ptr<const Adventure> adventure) {
    const Adventure& base = adventure ? *adventure : *plain_room();
    const Catalog& catalog = *base.catalog;
    const auto is_another_group = [&](const std::string& piece) {
        const std::optional<StatGroup> next = opening_of(piece);
        return next ? next->is_headed : find_monster(catalog, piece.substr(0, piece.rfind(':'))) != nullptr;
    };
    std::vector<std::string> words;
    std::vector<MonsterTemplate> monsters;
    for (std::size_t i = 0; i < pieces.size();) {
        std::optional<StatGroup> group = opening_of(pieces[i]);
        words.push_back(pieces[i++]);
        if (!group) continue;
        for (; i < pieces.size() && !is_another_group(pieces[i]); ++i) group->line += ", " + pieces[i];
        const std::string name = group->name.empty() ? "Monster" : group->name;
        group->name = name;
        for (int number = 2; catalog.monster(as_id(group->name)) || find_by_id(monsters, Id(as_id(group->name)));
             ++number)
            group->name = name + ' ' + std::to_string(number);
        wire::ReadContext context{.file = "--monsters"};
        monsters.push_back(wire::read<MonsterTemplate>(read_group(*group, catalog), context));
        words.back() = monsters.back().id.str() + ':' + group->count;
    }
    pieces = std::move(words);
    if (monsters.empty()) return adventure;
    AdventureSpec spec = base;
    spec.monsters.insert(spec.monsters.end(), monsters.begin(), monsters.end());
    return make_adventure(spec, nullptr, base.base_catalog);
}

}  // namespace tenfoot::cli
