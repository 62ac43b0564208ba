#include <fmt/format.h>

#include "analysis/tuning/edits.hpp"
#include "base/suggest.hpp"
#include "catalog/lookup.hpp"
#include "sim/places.hpp"

/// Reading `WHAT=VALUES`.
namespace tenfoot {
namespace tuning {
namespace {

constexpr std::array<std::pair<Dial, std::string_view>, 5> party_dials{{{Dial::level, "the party's level"},
                                                                        {Dial::size, "the party's size"},
                                                                        {Dial::classes, "the party's classes"},
                                                                        {Dial::retainers, "the number of retainers"},
                                                                        {Dial::battle, "the way of battle"}}};

[[noreturn]] void refuse_variation(std::string_view text) {
    throw ContentValidationError(
        "expected count=A..B or kind=X,Y for a battle's monsters, AREA=A..B or AREA:MONSTER=X,Y for a room's, or "
        "level=A..B, size=A..B, retainers=A..B, classes=X+Y,Z or battle=ranks,grid for the party, not " +
        quote(text));
}

std::string_view without_spaces(std::string_view word) {
    word.remove_prefix(std::min(word.size(), word.find_first_not_of(' ')));
    return word.substr(0, word.find_last_not_of(' ') + 1);
}

/// `1..3,2d4` is four values.
std::vector<Text> values_in(std::string_view text) {
    std::vector<Text> values;
    for (std::string_view rest = text.substr(text.rfind('=')); !rest.empty();) {
        const std::string_view piece = rest.substr(1, rest.find(',', 1) - 1);
        rest.remove_prefix(piece.size() + 1);
        const std::string_view value = without_spaces(piece);
        const std::size_t dots = value.find("..");
        if (value.empty()) refuse_variation(text);
        if (dots == std::string_view::npos) {
            values.emplace_back(value);
            continue;
        }
        const std::optional<std::int64_t> first = wire::Json::string(value.substr(0, dots)).integer();
        const std::optional<std::int64_t> last = wire::Json::string(value.substr(dots + 2)).integer();
        if (!first || !last || *first < 0 || *first > *last || *last > limits::monsters) refuse_variation(text);
        for (std::int64_t number = *first; number <= *last; ++number) values.emplace_back(std::to_string(number));
    }
    return values;
}

/// The place of the monsters that `what` names, which is left with only the name of their kind, if it gave one.
int place_named(std::string_view& what, const Scenario& scenario) {
    if (scenario.monsters) return Edit::in_the_battle;
    const std::vector<Named> areas = named_areas(*scenario.adventure);
    const std::size_t end = all_called(areas, what).empty() ? std::min(what.rfind(':'), what.size()) : what.size();
    const Area& area = *static_cast<const Area*>(one_called(areas, without_spaces(what.substr(0, end)), "area").thing);
    if (!area.encounter) throw ContentValidationError(area_title(*scenario.adventure, area) + " has no monsters");
    what = without_spaces(what.substr(std::min(end + 1, what.size())));
    return area.index;
}

int line_named(std::string_view name, const std::vector<KeyedMonster>& lines, const Catalog& catalog) {
    std::string all;
    for (int place = 0; const KeyedMonster& line : lines) {
        const MonsterTemplate& kind = *catalog.monster(line.template_id);
        const std::array names{kind.id.str(), kind.name.str(), kind_in_words(kind, false), kind_in_words(kind, true)};
        if (name.empty() || any_of(names, [&](const std::string& one) { return as_id(one) == as_id(name); }))
            return place;
        all += (place++ == 0 ? "" : ", ") + kind.id.str();
    }
    throw ContentValidationError(fmt::format("there is no {} among these monsters: {}", quote(name), all));
}

bool is_a_count(const Text& value) {
    const std::string_view word = value.view();
    return word.find_first_not_of("0123456789dDxX+-%") == std::string_view::npos;
}

Variation vary_monsters(std::string_view what, const std::vector<Text>& values, const Scenario& scenario) {
    const bool counts = as_id(what) == "count" || (as_id(what) != "kind" && any_of(values, is_a_count));
    const Dial dial = counts ? Dial::count : Dial::kind;
    if (contains(std::array{"count", "kind"}, as_id(what))) {
        if (!scenario.monsters)
            throw ContentValidationError(quote(what) + " is for a battle; in an adventure name the area, as in 7=1..4");
        what = {};
    }
    const int place = place_named(what, scenario);
    const std::vector<KeyedMonster> lines = lines_at(scenario, place);
    const int line = line_named(what, lines, *scenario.catalog);
    const std::string kinds =
        kind_in_words(*scenario.catalog->monster(lines[static_cast<std::size_t>(line)].template_id), true);
    Variation variation{(dial == Dial::count ? "By the number of " : "By who stands in for the ") + kinds};
    if (!scenario.monsters)
        variation.title += " in " + area_title(*scenario.adventure, scenario.adventure->area(place));
    for (const Text& value : values) variation.rows.push_back({dial, value, place, line});
    return variation;
}

}  // namespace
}  // namespace tuning

Variation parse_variation(std::string_view text, const Scenario& scenario) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos || equals == 0) tuning::refuse_variation(text);
    const std::string_view what = tuning::without_spaces(text.substr(0, equals));
    const std::vector<Text> values = tuning::values_in(text);
    Variation variation;
    const auto is_meant = [&](const auto& dial) { return equal_ignoring_case(name_of(dial.first), what); };
    if (const auto* dial = first_where(tuning::party_dials, is_meant)) {
        variation.title = fmt::format("By {}", dial->second);
        for (const Text& value : values) variation.rows.push_back({dial->first, value});
    } else {
        try {
            variation = tuning::vary_monsters(what, values, edited(scenario, {}));
        } catch (const ContentValidationError&) {
            const std::string nearest =
                did_you_mean(what, std::array{"level", "size", "classes", "retainers", "battle", "count", "kind"});
            if (nearest.empty() || contains(names_of<Dial>, as_id(what))) throw;
            throw ContentValidationError(
                Faults{{.message = "there is no " + quote(what) + " to vary", .suggestion = nearest}});
        }
    }
    // A mistake in the last row is told before the first is played.
    for (const Edit& row : variation.rows) edited(scenario, {&row, 1});
    return variation;
}

}  // namespace tenfoot
