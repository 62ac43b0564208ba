#include "analysis/tuning/edits.hpp"

#include "tenfoot/core/battle_style.hpp"
#include "tenfoot/wire/codec.hpp"

#include <fmt/format.h>

#include "base/suggest.hpp"
#include "catalog/lookup.hpp"
#include "sim/places.hpp"
#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/text/narrator.hpp"

namespace tenfoot {
namespace tuning {
namespace {

constexpr int highest_level = 14;
constexpr int most_retainers = 100;
constexpr int most_hit_points = 999;

int number_of(const Edit& edit, int least, int most) {
    const std::optional<std::int64_t> number = wire::Json::string(edit.value).integer();
    if (number && *number >= least && *number <= most) return static_cast<int>(*number);
    throw ContentValidationError(fmt::format("{} must be a whole number from {} to {}, not {}", name_of(edit.dial),
                                             least, most, quote(edit.value.view())));
}

void set_count(KeyedMonster& line, const Edit& edit) {
    line.count_dice.reset();
    line.count_fixed.reset();
    if (wire::Json::string(edit.value).integer()) {
        line.count_fixed = number_of(edit, 1, limits::monsters);
        if (line.hit_points)
            line.hit_points->resize(static_cast<std::size_t>(*line.count_fixed), line.hit_points->back());
        return;
    }
    line.count_dice = parse_dice(edit.value.view());
    line.hit_points.reset();
    if (line.count_dice->most() > limits::monsters)
        throw ContentValidationError(quote(edit.value.view()) + " may come to more than 1,000");
}

void strike_out(std::vector<KeyedMonster>& lines, int gone) {
    lines.erase(lines.begin() + gone);
    for (KeyedMonster& line : lines) {
        if (line.leader_line == gone) line.leader_line.reset();
        if (line.leader_line > gone) --*line.leader_line;
    }
}

void edit_lines(std::vector<KeyedMonster>& lines, const Edit& edit, const Catalog& catalog) {
    if (edit.line < 0 || edit.line >= std::ssize(lines)) throw ContentValidationError("there are no such monsters");
    KeyedMonster& line = lines[static_cast<std::size_t>(edit.line)];
    if (edit.dial == Dial::count) {
        return edit.value.view() == "0" ? strike_out(lines, edit.line) : set_count(line, edit);
    }
    line.hit_points.reset();
    if (edit.dial == Dial::kind) {
        line.template_id = monster_called(catalog, edit.value.view()).id;
    } else {
        line.hit_points.emplace(static_cast<std::size_t>(line.count_fixed.value_or(1)),
                                number_of(edit, 1, most_hit_points));
    }
}

void edit_battle(Scenario& scenario, const Edit& edit) {
    std::vector<KeyedMonster> lines = lines_at(scenario, Edit::in_the_battle);
    edit_lines(lines, edit, *scenario.catalog);
    if (lines.empty()) throw ContentValidationError("a battle needs at least one monster");
    SpawnMonsters& spawn = *scenario.monsters;
    spawn.template_id = lines.front().template_id;
    spawn.count_dice = lines.front().count_dice;
    spawn.count_fixed = lines.front().count_fixed;
    spawn.hit_points = lines.front().hit_points;
    spawn.more_groups.assign(lines.begin() + 1, lines.end());
    Faults faults;
    spawn.validate(faults);
    if (!faults.empty()) throw ContentValidationError(faults.front().message);
}

void edit_dungeons(AdventureSpec& spec, const Edit& edit, const Catalog& catalog) {
    for (Dungeon& dungeon : spec.dungeons) {
        for (Level& level : dungeon.levels) {
            if (edit.dial == Dial::wandering) {
                if (level.index != edit.place) continue;
                level.wandering.chance_in_six = number_of(edit, 0, 6);
                return;
            }
            Area* area = first_where(level.areas, [&](const Area& one) { return one.index == edit.place; });
            if (!area || !area->encounter) continue;
            edit_lines(area->encounter->monsters, edit, catalog);
            if (area->encounter->monsters.empty()) area->encounter.reset();
            return;
        }
    }
    throw ContentValidationError("there is no such level, or no such area with monsters");
}

void edit_party(Scenario& scenario, const Edit& edit) {
    if (edit.dial == Dial::retainers) {
        scenario.retainers = number_of(edit, 0, most_retainers);
    } else if (edit.dial == Dial::battle) {
        scenario.rules = with_battle(scenario.rules, wire::read<BattleStyle>(wire::Json::string(edit.value)));
    } else if (!scenario.party.empty()) {
        throw ContentValidationError(
            fmt::format("only a party that is rolled can have another {}, so give no party", name_of(edit.dial)));
    } else if (edit.dial == Dial::level) {
        scenario.level = number_of(edit, 1, highest_level);
    } else if (edit.dial == Dial::size) {
        scenario.classes = usual_classes(*scenario.catalog, number_of(edit, 1, largest_ready_party));
    } else {
        scenario.classes.clear();
        for (std::string_view rest = edit.value.view(); !rest.empty() || scenario.classes.empty();) {
            const std::string_view name = rest.substr(0, rest.find('+'));
            scenario.classes.push_back(&class_called(*scenario.catalog, name));
            rest.remove_prefix(std::min(rest.size(), name.size() + 1));
        }
    }
}

void remake(Scenario& scenario, const AdventureSpec& spec) {
    const std::shared_ptr<const Adventure> remade = make_adventure(spec, nullptr, scenario.adventure->base_catalog);
    // A party that was given points into the old catalog, which says all that the new one does.
    if (scenario.party.empty() && scenario.catalog == scenario.adventure->catalog) {
        for (const CharacterClass*& calling : scenario.classes) calling = remade->catalog->character_class(calling->id);
        scenario.catalog = remade->catalog;
    }
    scenario.adventure = remade;
}

std::string change_in_words(const Edit& edit, const KeyedMonster& line, const Catalog& catalog) {
    const MonsterTemplate& kind = *catalog.monster(line.template_id);
    const std::string_view value = edit.value.view();
    if (edit.dial == Dial::count) {
        return fmt::format("{} {}, not {}", value == "0" ? "no" : value, kind_in_words(kind, value != "1"),
                           count_in_words(line.count()));
    }
    const bool several = line.count().most() > 1;
    if (edit.dial == Dial::kind)
        return kind_in_words(monster_called(catalog, value), several) + ", not " + kind_in_words(kind, several);
    return fmt::format("{} with {} hit points, not {}", kind_in_words(kind, several), value,
                       count_in_words(hit_points_of(line, kind)));
}

}  // namespace

std::vector<KeyedMonster> lines_at(const Scenario& scenario, int place) {
    if (place != Edit::in_the_battle) {
        const std::optional<KeyedEncounter>& encounter = scenario.adventure->area(place).encounter;
        return encounter ? encounter->monsters : std::vector<KeyedMonster>();
    }
    if (!scenario.monsters) return {};
    std::vector<KeyedMonster> lines = scenario.monsters->more_groups;
    lines.insert(lines.begin(), scenario.monsters->first_group());
    return lines;
}

std::string count_in_words(const DiceExpr& count) {
    return count.count == 0 ? std::to_string(count.most()) : to_string(count);
}

std::string kind_in_words(const MonsterTemplate& kind, bool several) {
    if (several && !kind.display_name_plural.empty()) return kind.display_name_plural.str();
    std::string name = kind.label().str();
    // The book's names are headings in an index: `Crab, Giant`. An author's capitals may be those of a proper name.
    if (Catalog::standard()->monster(kind.id) != &kind) return several ? english_plural(name) : name;
    name = several ? english_plural(english_name(name)) : english_name(name);
    for (char& letter : std::span(name).first(std::min(name.size(), name.find('('))))
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return name;
}

DiceExpr hit_points_of(const KeyedMonster& line, const MonsterTemplate& kind) {
    if (line.hit_points) return DiceExpr::fixed(line.hit_points->front());
    if (kind.hit_points) return *kind.hit_points;
    const MonsterHitDice& dice = kind.hit_dice;
    return dice.fixed_hp ? DiceExpr::fixed(*dice.fixed_hp) : DiceExpr{dice.count, dice.die, dice.modifier};
}

}  // namespace tuning

Scenario edited(Scenario scenario, std::span<const Edit> edits) {
    if (!scenario.adventure) scenario.adventure = plain_room();
    if (!scenario.catalog) scenario.catalog = scenario.adventure->catalog;
    std::optional<AdventureSpec> spec;
    for (const Edit& edit : edits) {
        if (edit.dial > Dial::wandering) {
            tuning::edit_party(scenario, edit);
        } else if (edit.place == Edit::in_the_battle && edit.dial != Dial::wandering) {
            tuning::edit_battle(scenario, edit);
        } else {
            if (!spec) spec.emplace(*scenario.adventure);
            tuning::edit_dungeons(*spec, edit, *scenario.catalog);
        }
    }
    if (spec) tuning::remake(scenario, *spec);
    return scenario;
}

std::string describe(const Edit& edit, const Scenario& before) {
    const Adventure& adventure = *(before.adventure ? before.adventure : plain_room());
    const std::string_view value = edit.value.view();
    if (edit.dial == Dial::retainers) return fmt::format("{} retainer{}", value, value == "1" ? "" : "s");
    if (edit.dial == Dial::battle) return fmt::format("battle: {}", value);
    if (edit.dial > Dial::wandering)
        return fmt::format("a party of {}{}", edit.dial == Dial::level ? "level " : "", value);
    if (edit.dial == Dial::wandering) {
        const Level& level = adventure.level(edit.place);
        return fmt::format("{}: wanderers {} in 6, not {}", level_title(adventure, level), value,
                           level.wandering.chance_in_six);
    }
    const std::string words =
        tuning::change_in_words(edit, tuning::lines_at(before, edit.place).at(static_cast<std::size_t>(edit.line)),
                                before.catalog ? *before.catalog : *adventure.catalog);
    return edit.place == Edit::in_the_battle ? words : area_title(adventure, adventure.area(edit.place)) + ": " + words;
}

}  // namespace tenfoot
