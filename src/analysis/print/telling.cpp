#include "analysis/print/telling.hpp"

#include <fmt/format.h>

#include "analysis/lines/names.hpp"
#include "analysis/maps/symbols.hpp"
#include "tenfoot/text/narrator.hpp"
#include "text/layout.hpp"

/// Places, things, traps and gates. `phrases.cpp` has conditions, events and actions.
namespace tenfoot::print {
namespace {

std::string span_words(const std::optional<DiceExpr>& dice, std::optional<int> amount, std::optional<TimeUnit> unit) {
    if (!unit) return "";
    const DiceExpr span = dice.value_or(DiceExpr::fixed(amount.value_or(1)));
    return fmt::format(" for {} {}{}", amount_words(span), name_of(*unit), span.most() == 1 ? "" : "s");
}

std::string modifier_words(const LastingModifier& lasting) {
    const std::string changes = joined(lasting.modifiers, ", ", [](const Modifier& one) {
        const std::string_view kind = name_of(one.kind), what = kind.substr(0, kind.find('_'));
        return kind.ends_with("_set") ? fmt::format("{} {}", what, one.value)
                                      : fmt::format("{} to {}", with_sign(one.value), what == "ac" ? "AC" : what);
    });
    return fmt::format("have {}“{}” ({}){}", lasting.curse ? "the curse " : "", lasting.label.view(), changes,
                       span_words(lasting.duration_dice, lasting.duration_amount, lasting.duration_unit));
}

}  // namespace

std::vector<std::string> labels_of(const Level& level) {
    std::vector<std::string> labels = symbol::area_labels(level);
    // A page has room for more digits than a cell of text has.
    int spare = 100;
    for (std::string& label : labels) {
        if (label.empty()) label = std::to_string(spare++);
    }
    return labels;
}

std::string amount_words(const DiceExpr& dice) {
    if (dice.count == 0) return grouped(dice.least());
    std::string words = to_string(dice);
    if (const std::size_t times = words.find('x'); times != std::string::npos) words.replace(times, 1, "×");
    return words;
}

std::string monsters_words(const MonsterTemplate& kind, const DiceExpr& count) {
    const std::string one = english_name(kind.label().view());
    if (count.most() == 1) return lines::lower_case(one).starts_with("the ") ? one : "1 " + one;
    return amount_words(count) + ' ' +
           (kind.display_name_plural.empty() ? english_plural(one) : kind.display_name_plural.str());
}

std::string coins_words(const Coins& coins) {
    std::vector<std::string> parts;
    for (const Denomination& coin : denominations) {
        if (coins.*coin.count > 0) parts.push_back(fmt::format("{} {}", grouped(coins.*coin.count), coin.name));
    }
    return joined(parts, ", ", std::identity());
}

std::string worth_words(std::int64_t copper) {
    const std::int64_t change = copper % 100;
    return grouped(copper / 100) +
           (change == 0        ? ""
            : change % 10 == 0 ? fmt::format(".{}", change / 10)
                               : fmt::format(".{:02}", change)) +
           " gp";
}

std::string turns_words(std::int64_t turns) {
    const bool in_days = turns > 0 && turns % turns_per_day == 0;
    const std::int64_t count = in_days ? turns / turns_per_day : turns;
    return fmt::format("{} {}{}", grouped(count), in_days ? "day" : "turn", count == 1 ? "" : "s");
}

std::string spoken(const Text& text) {
    std::string words = "“";
    for (std::string_view rest = text.view(); !rest.empty();) {
        const bool opens = rest.starts_with("“") || (rest[0] == '"' && (words.ends_with(' ') || words == "“"));
        const bool is_mark = opens || rest.starts_with("”") || rest[0] == '"';
        words += is_mark ? (opens ? "‘" : "’") : rest.substr(0, 1);
        rest.remove_prefix(is_mark && rest[0] != '"' ? std::string_view("“").size() : 1);
    }
    return words + "”";
}

bool is_riddle_flag(const Text& flag) {
    return flag.view().starts_with("(door ") && flag.view().ends_with(" answered)");
}

std::string flag_words(const Text& flag) {
    const std::string_view key = flag.view();
    return spaced(key.starts_with('(') && key.ends_with(')') ? key.substr(1, key.size() - 2) : key);
}

std::string listed(const std::vector<std::string>& parts, std::string_view last) {
    std::string all;
    for (std::size_t i = 0; i < parts.size(); ++i)
        all += (i == 0 ? "" : i + 1 == parts.size() ? fmt::format(" {} ", last) : ", ") + parts[i];
    return all;
}

const Town& town_called(const Adventure& adventure, const std::optional<Id>& id) {
    const SettingTown* found = id && adventure.land ? find_by_id(adventure.land->towns, *id) : nullptr;
    return found ? found->town : adventure.home_town();
}

Teller::Teller(const Adventure& adventure) : adventure_(adventure) {
    for (const Level* level : adventure.levels) labels_.push_back(labels_of(*level));
    for (const Trigger& trigger : adventure.triggers) {
        for (const Consequence& consequence : trigger.consequences) {
            const auto* set = std::get_if<ThenSetFlag>(&consequence);
            if (set && set->value == FlagValue(true)) ticked_.insert(set->key);
        }
    }
    for (const Feature* feature : adventure.features) {
        for (const PlacedValuable& valuable : feature->valuables) {
            if (!valuable.name.empty()) valuables_[valuable.id] = valuable.name;
        }
    }
}

std::string Teller::place(const Level& level) const {
    const Dungeon& dungeon = *level.dungeon;
    if (adventure_.dungeons.size() == 1 || (here && here->dungeon == &dungeon))
        return fmt::format("level {}", level.number);
    const std::string name = dungeon.name.empty() ? spaced(dungeon.id.view()) : dungeon.name.str();
    return dungeon.levels.size() == 1 ? name : fmt::format("level {} of {}", level.number, name);
}

std::string Teller::place(const Area& area) const {
    const Level& level = *area.level;
    const std::string& label =
        labels_[static_cast<std::size_t>(level.index)][static_cast<std::size_t>(&area - level.areas.data())];
    return "area " + label + (&level == here || adventure_.levels.size() == 1 ? "" : " of " + place(level));
}

std::string Teller::place(const Level& level, Cell cell) const {
    if (const Area* area = level.at(cell).area) return place(*area);
    // A corridor is known by the area that is nearest along it.
    std::vector<Cell> reached{cell};
    for (std::size_t i = 0; i < reached.size() && i < 200; ++i) {
        for (const Border& border : level.at(reached[i]).borders.values) {
            if (!border.beyond || contains(reached, border.beyond->cell)) continue;
            if (border.beyond->area) return "the corridor by " + place(*border.beyond->area);
            reached.push_back(border.beyond->cell);
        }
    }
    return &level == here ? "a corridor" : "a corridor of " + place(level);
}

std::string Teller::level_at(const Id& dungeon, int number) const {
    const Level* level = adventure_.find_level(dungeon, number);
    return level ? place(*level) : "nowhere";
}

std::string Teller::cell_at(const Id& dungeon, int number, Cell cell) const {
    const Level* level = adventure_.find_level(dungeon, number);
    return level ? place(*level, cell) : "nowhere";
}

std::string Teller::site_at(const Id& dungeon, int number, const std::optional<Id>& area,
                            const std::optional<Id>& feature) const {
    const Site* site = adventure_.find_site(dungeon, number, area, feature);
    if (!site) return "“" + spaced(area.value_or(feature.value_or("")).view()) + "”";
    if (area) return place(adventure_.area(site->index));
    const Feature& thing = adventure_.feature(site->index);
    const Area* holder =
        first_where(site->level->areas, [&](const Area& one) { return find_by_id(one.features, thing.id); });
    return fmt::format("the {} in {}", thing.kind == FeatureKind::treasure_cache ? "treasure" : "feature",
                       holder ? place(*holder) : place(*site->level, thing.cell.value_or(Cell{})));
}

std::string Teller::item(const Id& id, std::int64_t count, const std::vector<Id>& spells) const {
    const Catalog& catalog = *adventure_.catalog;
    if (const Equipment* plain = catalog.equipment(id)) return lines::item_words(*plain, count, catalog);
    const MagicItem* magic = catalog.magic_item(id);
    const auto valuable = valuables_.find(id);
    std::string name = magic                          ? magic->name.str()
                       : valuable != valuables_.end() ? valuable->second.str()
                                                      : spaced(id.view());
    if (!spells.empty()) {
        name = (magic && magic->scroll_spells > 0 ? "Scroll of " : name + " with ") +
               joined(spells, " and ", [&](const Id& spell) {
                   return catalog.spell(spell) ? catalog.spell(spell)->name.str() : spaced(spell.view());
               });
    }
    return count == 1 ? name : fmt::format("{} × {}", count, name);
}

std::string Teller::monsters(const Id& id, const DiceExpr& count) const {
    const MonsterTemplate* found = adventure_.catalog->monster(id);
    return found ? monsters_words(*found, count) : amount_words(count) + ' ' + spaced(id.view());
}

std::string Teller::kind(const std::optional<Id>& id) const {
    const MonsterTemplate* found = id ? adventure_.catalog->monster(*id) : nullptr;
    if (!found) return !id ? "anyone" : "an adventuring " + spaced(id->view().substr(id->view().find(':') + 1));
    const std::string name = english_name(found->label().view());
    return lines::lower_case(name).starts_with("the ") ? name : "the " + name;
}

std::string Teller::person(const Id& id) const {
    constexpr std::pair<std::string_view, std::string_view> selectors[] = {{whole_party, "everyone"},
                                                                           {first_member, "the leader"},
                                                                           {item_carrier, "whoever has it"},
                                                                           {acting_member, "whoever acted"},
                                                                           {all_retainers, "each retainer"}};
    if (const auto* selector = first_where(selectors, [&](const auto& one) { return one.first == id.view(); }))
        return std::string(selector->second);
    const Companion* companion = find_by_id(adventure_.characters, id);
    return companion ? companion->name.str() : id.str();
}

std::string Teller::effect(const std::string& victims, const TrapEffect& effect) const {
    std::vector<std::string> fates;
    if (effect.damage_dice) {
        fates.push_back(effect.volley_dice
                            ? fmt::format("take {} hits of {} damage each", amount_words(*effect.volley_dice),
                                          amount_words(*effect.damage_dice))
                            : fmt::format("take {} damage", amount_words(*effect.damage_dice)));
    }
    if (effect.fall_feet)
        fates.push_back(fmt::format("fall {}′ for {}d6 damage", *effect.fall_feet, *effect.fall_feet / 10));
    if (effect.kills) fates.emplace_back(effect.poison ? "die of poison" : "die");
    if (effect.condition) {
        fates.push_back("be " + spaced(name_of(*effect.condition)) +
                        span_words(effect.condition_duration_dice, effect.condition_duration_amount,
                                   effect.condition_duration_unit));
    }
    if (effect.modifier) fates.push_back(modifier_words(*effect.modifier));
    std::string words = listed(fates);
    if (const std::optional<TrapSave>& save = effect.save) {
        const std::string roll = fmt::format(
            "save vs {}{}", save->category == SaveCategory::death ? "death/poison" : name_of(save->category),
            save->modifier == 0 ? "" : " at " + with_sign(save->modifier));
        words = words.empty()                   ? roll
                : save->on_save == OnSave::half ? fmt::format("{} ({} for half)", words, roll)
                                                : roll + ", or " + words;
    }
    if (!words.empty()) words = victims + (words.starts_with("have ") ? " will " : " must ") + words;
    const auto add = [&](const std::string& more) { words += (words.empty() ? "" : "; ") + more; };
    if (const std::optional<Transition>& slide = effect.transition)
        add("the party slides to " + cell_at(slide->to_dungeon_id, slide->to_level_number, slide->to_position));
    if (effect.manual) add(effect.manual->str());
    if (words.ends_with('.')) words.pop_back();
    return words;
}

std::string Teller::trap(const Trap& trap) const {
    constexpr std::array<std::string_view, 3> causes{"on entering", "on opening", "on leaving"};
    std::string words = fmt::format("Springs {}{}{}. ", causes[static_cast<std::size_t>(trap.trigger)],
                                    trap.chance_in_six < 6 ? fmt::format(", {} in 6", trap.chance_in_six) : "",
                                    trap.resets ? ", and resets" : "");
    if (!trap.sprung_text.empty()) words += spoken(trap.sprung_text) + ' ';
    words += lines::capitalised(
                 effect(trap.affects == TrapVictims::party ? "everyone" : "whoever springs it", trap.effect)) +
             '.';
    return trap.found_text.empty() ? words : words + " If found: " + spoken(trap.found_text);
}

std::string Teller::gate(const Gate& gate) const {
    std::string words = "Only if " + conditions(gate.demands()) + '.';
    if (const auto text = text_of(gate.narrative, &Narrative::success)) words += " Then: " + spoken(*text);
    if (const auto text = text_of(gate.narrative, &Narrative::refusal)) words += " Otherwise: " + spoken(*text);
    if (const auto text = text_of(gate.narrative, &Narrative::guidance)) words += ' ' + text->str();
    return words;
}

}  // namespace tenfoot::print
