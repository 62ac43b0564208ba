#include <fmt/format.h>

#include "analysis/drawing/speech.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// `6 goblins, 1 ogre (hp 19) (hostile)`.
namespace tenfoot::drawing {
namespace {

bool begins_stat_line(Words words) { return words.first().is("ac|hd|ac:|hd:|like"); }
/// A stance, or `no hoard`.
bool is_manner(Words words) {
    return words.is("no hoard") ||
           contains(names_of<Reaction>, (words.first().is("always") ? words.rest() : words).plain());
}

/// False if what is in the brackets is part of a name, as in `hydra (5)`.
bool read_aside(Words aside, Json& group, Json& met) {
    if (aside.first().is("hp")) {
        for (const Words points : aside.rest().split(',')) {
            if (!points.integer())
                points.fail("hit points are a number for each monster", "write 3 goblins (hp 3, 5, 2)");
            list_in(group, "hit_points").push_back(read_amount(points));
        }
        return true;
    }
    const std::vector<Words> parts = aside.split(',');
    if (parts.empty() || !all_of(parts, is_manner)) return false;
    for (const Words part : parts) {
        if (part.first().is("always")) put(met, "stance_fixed", Json::boolean(true));
        part.is("no hoard") ? put(met, "hoard", part.mean(Json::boolean(false)))
                            : put(met, "stance", part.mean(Json::string(part.each().back().plain())));
    }
    return true;
}

Json read_group(Scope& scope, Words words, Json& met) {
    Json group = words.object();
    const bool is_counted = looks_like_amount(words) && !words.rest().empty();
    const Json count = is_counted ? read_amount(words.first()) : words.mean(Json::number(1));
    scope.counts[words.place()] = is_counted ? words.first().text().size() : 0;
    Words name = !is_counted ? words : words.rest().first().is("x") ? words.rest().rest() : words.rest();
    std::optional<Id> id;
    if (begins_stat_line(name)) id = define_monster(scope, {}, name);
    for (int asides = 0; !id; ++asides) {
        const auto [before, aside] = name.with_aside();
        if (begins_stat_line(aside)) {
            id = define_monster(scope, before, aside);
        } else if (asides < 3 && read_aside(aside, group, met)) {
            name = before;
        } else if (!aside.empty() && scope.names.find(Kind::monster, name.text()).empty() &&
                   !scope.names.find(Kind::monster, before.text()).empty()) {
            const std::string nearest = did_you_mean(aside.plain(), names_of<Reaction>);
            aside.fail(quote(aside.text()) + " is no stance",
                       nearest.empty() ? "write " + listed(names_of<Reaction>) + "; or no hoard" : nearest);
        } else {
            id = scope.names.read(Kind::monster, name);
        }
    }
    put(group, "template_id", name.mean(Json::string(*id)));
    put(group, count.is_string() ? "count_dice" : "count_fixed", count);
    return group;
}

}  // namespace

Json read_monsters(Scope& scope, Words words) {
    require_short(words);
    const bool is_one_stat_line =
        begins_stat_line(words) || (words.rest().first().is("x") && begins_stat_line(words.rest().rest()));
    std::vector<Words> groups;
    for (const Words part : is_one_stat_line ? std::vector{words} : words.split(',')) {
        // The book prints `Centipede, Giant`.
        const bool ends_name =
            !groups.empty() && part.first().is("giant|white") && part.with_aside().first.rest().empty();
        if (ends_name) groups.back() = groups.back().through(part);
        if (ends_name) continue;
        const std::vector<Words> joined = part.split_at("and");
        const bool is_several = !is_one_stat_line && all_of(std::span(joined).subspan(1), looks_like_amount);
        for (const Words group : is_several ? joined : std::vector{part}) {
            if (!group.empty()) groups.push_back(group);
        }
    }
    if (groups.empty()) words.fail("the monsters are missing here", "write 6 goblins, 1 ogre (hostile)");
    Json met = words.object(), all = words.mean(Json::of(JsonKind::array));
    for (const Words group : groups) scope.attempt([&] { all.items.push_back(read_group(scope, group, met)); });
    if (all.items.size() < groups.size()) words.fail("");
    met.set("monsters", std::move(all));
    return met;
}

std::string write_monsters(Scope& scope, const std::vector<Json>& groups, const Json& stance) {
    std::string words;
    for (const Json& group : groups) {
        const std::string count = group["count_fixed"].text.str() + group["count_dice"].text.str();
        words += fmt::format("{}{} {}", words.empty() ? "" : ", ", count,
                             scope.names.write(Kind::monster, group["template_id"].text, count != "1"));
        const std::vector<Json>& points = group["hit_points"].items;
        for (const Json& one : points)
            words += (&one == points.data() ? " (hp " : ", ") + one.text.str() + (&one == &points.back() ? ")" : "");
    }
    return stance.is_string() ? words + " (" + stance.text.str() + ')' : words;
}

}  // namespace tenfoot::drawing
