#include <fmt/format.h>

#include <set>

#include "analysis/lines/lines.hpp"
#include "analysis/lines/names.hpp"
#include "analysis/print/page.hpp"
#include "tenfoot/analysis/print.hpp"
#include "tenfoot/text/entries.hpp"
#include "tenfoot/text/narrator.hpp"
#include "text/layout.hpp"

/// What comes before the levels of a module, and after them.
namespace tenfoot {
namespace print {
namespace {

void print_town(Module& module, const Town& town, const std::string& heading) {
    Page& page = module.page.raw("<section>").element("h3", heading);
    print_descriptions(module, town.description, town.description_when);
    page.element("p", town.referee_notes.view(), " class=note");
    page.entry("Services.", joined(town.services, ", ", std::mem_fn(&Text::view)));
    for (const TownService& service : town.offered_services)
        page.entry(service.name.view(),
                   fmt::format("({}) {}", spaced(name_of(service.kind)), service.description.view()));
    page.entry("At the temple.", joined(town.healing_prices.entries, ", ", [](const auto& price) {
                   const auto& [service, gold] = price;
                   return fmt::format("{} {} gp", spaced(service.view()), grouped(gold));
               }));
    for (const Dungeon& dungeon : module.adventure.dungeons) {
        if (dungeon.travel_turns > 0 && !module.adventure.land)
            page.entry("Travel.", fmt::format("{} to {}.", turns_words(dungeon.travel_turns),
                                              (dungeon.name.empty() ? dungeon.id : dungeon.name).view()));
    }
    for (const Feature& feature : town.features) print_feature(module, feature);
    page.raw("</section>\n");
    if (!town.rumours) return;
    page.raw("<section class=whole>")
        .element("h3", module.adventure.land ? "Rumours in " + town.name.str() : "Rumours")
        .raw("<table><tr>")
        .element("th", amount_words(town.rumours->dice))
        .raw("<th>One at each stay");
    for (const Rumour& row : town.rumours->rows)
        page.row(row.roll, row.roll_max, row.text.view(),
                 row.requires_ ? "If " + module.tell.condition(*row.requires_) : "");
    page.raw("</table></section>\n");
}

void print_towns(Module& module) {
    for (const SettingTown& one : module.adventure.land->towns)
        print_town(module, one.town, fmt::format("{} ({})", one.town.name.view(), one.at.to_wire().view()));
}

void print_quest(Module& module, const Quest& quest) {
    const Teller& tell = module.tell;
    const auto told = [](const std::optional<Narrative>& narrative, Text Narrative::* which) {
        return text_of(narrative, which) ? ' ' + spoken(*text_of(narrative, which)) : "";
    };
    Page& page = module.page.raw("<section>").element("h3", "Quest: " + quest.name.str());
    if (quest.activation) page.entry("Begins", "when " + tell.clause(*quest.activation) + '.');
    if (quest.narrative) {
        page.entry(quest.narrative->speaker.empty() ? "" : quest.narrative->speaker.str() + ':',
                   quest.narrative->offer.view(), " class=box");
        page.element("p", quest.narrative->guidance.view(), " class=note");
    }
    if (quest.completion == Completion::any && quest.objectives.size() > 1)
        page.element("p", "Any one of these will do.");
    for (const Objective& goal : quest.objectives) {
        const std::string hidden = !goal.hidden       ? ""
                                   : goal.reveal_when ? " Hidden until " + tell.clause(*goal.reveal_when) + '.'
                                                      : " Hidden.";
        page.entry("☐ " + goal.label().str(),
                   fmt::format("— when {}.{}{}{}", tell.clause(goal.when), told(goal.narrative, &Narrative::progress),
                               hidden, told(goal.narrative, &Narrative::offer)));
    }
    std::vector<std::string> rewards;
    std::vector<const Trigger*> sequel;
    for (const Consequence& reward : quest.rewards) {
        const auto* set = std::get_if<ThenSetFlag>(&reward);
        if (set && link_of(set->key) == Link::done) {
            sequel = module.take_triggers(set->key, [](const Pattern& /*any*/) { return true; });
        } else {
            rewards.push_back(tell.action(reward));
        }
    }
    if (quest.concludes_adventure)
        rewards.emplace_back(quest.wins_on == WinsOn::return_ ? "the adventure is won once the party is home"
                                                              : "the adventure is won");
    const std::string paid = lines::capitalised(joined(rewards, "; ", std::identity()));
    page.entry("When it is done.", (paid.empty() ? "" : paid + '.') + told(quest.narrative, &Narrative::completion));
    for (const Trigger* trigger : sequel) module.print_outcome(*trigger, "Then", trigger->repeatable);
    if (quest.failure)
        page.entry("Fails", "when " + tell.clause(*quest.failure) + '.' + told(quest.narrative, &Narrative::failure));
    page.raw("</section>\n");
}

/// What is placed on each level. What is rolled is not counted.
void print_totals(Module& module) {
    Page& page = module.page.raw(
        "<section class=whole><h3>At a glance</h3><table class=sums><tr><th><th>Areas<th>XP<th>Gold<th>Magic");
    std::array<std::int64_t, 4> all{};
    const auto row = [&](const std::string& name, const std::array<std::int64_t, 4>& sums) {
        page.raw("<tr>")
            .element("td", name)
            .raw(fmt::format("<td>{}<td>{}<td>{}<td>{}", sums[0], grouped(sums[1]), grouped(sums[2] / 100), sums[3]));
    };
    for (const Level* level : module.adventure.levels) {
        std::array<std::int64_t, 4> sums{std::ssize(level->areas)};
        const auto add = [&](std::size_t column, std::int64_t more) {
            sums[column] = std::min(sums[column] + more, 100 * limits::wealth);
        };
        const auto count = [&](const std::vector<Feature>& features) {
            for (const Feature& feature : features)
                add(2, worth_of(feature)), add(3, std::ssize(feature.magic_kinds()));
        };
        count(level->features);
        for (const Area& area : level->areas) {
            count(area.features);
            for (const KeyedMonster& group : area.encounter ? area.encounter->monsters : std::vector<KeyedMonster>()) {
                if (const MonsterTemplate* kind = module.adventure.catalog->monster(group.template_id))
                    add(1, kind->xp * std::max<std::int64_t>(2, group.count().least() + group.count().most()) / 2);
            }
        }
        row(lines::capitalised(module.tell.place(*level)), sums);
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = std::min(all[i] + sums[i], 100 * limits::wealth);
    }
    if (module.adventure.levels.size() > 1) row("In all", all);
    page.raw("</table>")
        .element("small", "XP is for keyed monsters. Treasure that is rolled is not counted.")
        .raw("</section>\n");
}

/// Boxes for what the key says to tick, and blanks for what it says to count.
void print_record(Module& module) {
    std::set<std::string> boxes;
    const auto note = [&](const std::vector<Consequence>& consequences) {
        for (const Consequence& consequence : consequences) {
            const auto* set = std::get_if<ThenSetFlag>(&consequence);
            if (set && link_of(set->key) == Link::none && !set->key.view().starts_with("(won"))
                boxes.insert(std::holds_alternative<bool>(set->value) ? "☐ " + flag_words(set->key)
                                                                      : flag_words(set->key) + " ____");
            if (const auto* count = std::get_if<ThenIncrementFlag>(&consequence))
                boxes.insert(spaced(count->key.view()) + " ____");
        }
    };
    for (const Trigger& trigger : module.adventure.triggers) note(trigger.consequences);
    for (const Quest& quest : module.adventure.quests) note(quest.rewards);
    if (boxes.empty()) return;
    module.page.raw("<section class=whole><h3>To keep track of</h3>");
    for (const std::string& box : boxes) module.page.element("span", box, " class=tick");
    module.page.raw("</section>\n");
}

void print_opening(Module& module) {
    const Adventure& adventure = module.adventure;
    Page& page = module.page.raw("<div class=columns>");
    for (const RefereeSection& section : adventure.referee_sections) {
        const std::string_view usual = section.kind == SectionKind::other ? "For the referee" : name_of(section.kind);
        page.raw("<section>").element("h3", section.title.empty() ? lines::capitalised(usual) : section.title.str());
        page.element("p", section.text.view()).raw("</section>\n");
    }
    if (!adventure.hooks.empty()) page.raw("<section><h3>Hooks</h3>");
    for (const Text& hook : adventure.hooks) page.element("p", hook.view(), " class=use");
    if (!adventure.hooks.empty()) page.raw("</section>\n");
    if (!adventure.land) print_town(module, adventure.town, adventure.town.name.str());
    for (const Quest& quest : adventure.quests) {
        if (!is_ending(quest)) print_quest(module, quest);
    }
    if (!adventure.levels.empty()) print_totals(module);
    print_record(module);
    page.raw("</div>\n");
}

void print_events(Module& module) {
    for (const Trigger& trigger : module.adventure.triggers) {
        if (module.printed.contains(&trigger)) continue;
        module.print_outcome(trigger, (trigger.name.empty() ? "" : trigger.name.str() + ". ") + "When " +
                                          module.tell.event(trigger.when));
    }
}

std::string person_words(const Module& module, const Person& person, const std::string& more) {
    const CharacterClass* calling = module.adventure.catalog->character_class(person.class_id);
    std::string words = fmt::format(
        "{} {}{}", calling ? lines::lower_case(calling->name.view()) : person.class_id.str(), person.level, more);
    for (const Id& id : person.item_ids.value_or(std::vector<Id>())) {
        const Equipment* plain = module.adventure.catalog->equipment(id);
        words += ", " + module.tell.item(id, plain ? plain->lot_size : 1);
    }
    return words;
}

std::string particulars_words(const Module& module, const Companion& person) {
    const auto spell = [&](const Id& id) { return module.adventure.catalog->spell(id)->name.str(); };
    std::string words = person.coins.count() > 0 ? ", " + coins_words(person.coins) : "";
    if (person.xp) words += ", xp " + grouped(*person.xp);
    if (person.memorized_spells) {
        const auto ready = [&](const PreparedSpell& one) {
            return spell(one.spell_id) + (one.reversed ? " (reversed)" : "");
        };
        words += ", spells " +
                 (person.memorized_spells->empty() ? "none" : joined(*person.memorized_spells, " and ", ready));
    }
    if (!person.spell_book.empty()) words += ", book " + joined(person.spell_book, " and ", spell);
    if (!person.extra_languages.empty())
        words += ", speaks " + joined(person.extra_languages, " and ", [](const Id& id) { return spaced(id.view()); });
    return words;
}

void print_people(Module& module) {
    const Adventure& adventure = module.adventure;
    for (const RosterEntry& entry : adventure.roster)
        module.page.entry(entry.name.view(),
                          (entry.kind == RosterKind::faction ? "(a faction) " : " ") + entry.referee_notes.str());
    for (const Companion& one : adventure.characters) {
        std::string more =
            one.scores ? ", " + joined(one.scores->values, " ", [](int score) { return std::to_string(score); }) : "";
        if (one.hit_points) more += fmt::format(", hp {}", *one.hit_points);
        if (one.alignment) more += fmt::format(", {}", name_of(*one.alignment));
        module.page.entry(one.name.str() + ':',
                          person_words(module, one, more) + particulars_words(module, one) +
                              (one.appears_as ? ". Passes for a " + spaced(one.appears_as->view()) + '.' : "."));
    }
    const auto print_candidates = [&](const Town& town, const std::string& where) {
        for (const Candidate& one : town.retainers ? town.retainers->candidates : std::vector<Candidate>()) {
            module.page.entry(
                one.name.str() + ':',
                person_words(module, one, "") + ". For hire in " + where +
                    (one.wage_cp_per_day ? ", at " + worth_words(*one.wage_cp_per_day) + " a day." : "."));
        }
    };
    if (!adventure.land) return print_candidates(adventure.town, "town");
    for (const SettingTown& one : adventure.land->towns) print_candidates(one.town, one.town.name.str());
}

void print_monsters(Module& module) {
    for (const MonsterTemplate& own : module.adventure.monsters) module.feature_monster(own.id);
    if (const std::optional<Setting>& setting = module.adventure.setting) {
        for (const MonsterTemplate& native : setting->monsters) module.feature_monster(native.id);
    }
    std::ranges::sort(module.monsters, {},
                      [](const MonsterTemplate* kind) { return std::pair(english_name(kind->name.view()), kind->id); });
    for (const MonsterTemplate* kind : module.monsters) {
        Page& page = module.page.raw("<section class=whole>").element("h3", english_name(kind->name.view()));
        page.element("p", kind->player_intro.view(), " class=note").element("p", kind->intro);
        page.element("p", lines::stat_line(*kind), " class=stats");
        for (const MonsterAbility& ability : kind->abilities) {
            // These are other monsters, which have their own entries if they are met.
            if (ability.tag != "has_chief") page.entry(ability.name + '.', ability.prose.empty() ? " " : ability.prose);
        }
        page.raw("</section>\n");
    }
}

/// An entry of the catalog as `show` has it, but set in type: a row's label is bold, and its wrapped lines run on.
void print_entry(Page& page, const Text& name, std::string_view described) {
    page.raw("<section class=whole>").element("h3", name.view()).raw("<p>");
    described.remove_prefix(described.find('\n') + 1);
    for (bool first = true; !described.empty(); first = false) {
        std::string_view line = described.substr(0, described.find('\n'));
        described.remove_prefix(std::min(described.size(), line.size() + 1));
        const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
        line.remove_prefix(indent);
        page.raw(first ? "" : indent > 2 ? " " : "<br>");
        const std::size_t gap = indent > 2 ? std::string_view::npos : line.find("  ");
        if (gap != std::string_view::npos) page.raw("<b>").text(line.substr(0, gap)).raw("</b>");
        page.text(gap == std::string_view::npos ? line : line.substr(gap));
    }
    page.raw("</p></section>\n");
}

void print_own_things(Module& module) {
    const Adventure& adventure = module.adventure;
    const Catalog& catalog = *adventure.catalog;
    const auto print = [&](const auto* entry) {
        if (entry) print_entry(module.page, entry->name, describe(*entry));
    };
    for (const Equipment& item : adventure.items) {
        if (item.item_type != ItemType::gear || item.combat)
            print(catalog.equipment(item.id));
        else if (!item.description.empty())
            module.page.raw("<section class=whole>")
                .element("h3", item.name.view())
                .element("p", item.description.view())
                .raw("</section>\n");
    }
    for (const MagicItem& item : adventure.magic_items) print(catalog.magic_item(item.id));
    for (const SpellTemplate& spell : adventure.spells) print(catalog.spell(spell.id));
    for (const ClassDefinition& calling : adventure.classes) print(catalog.character_class(calling.id));
}

/// A chapter that would be empty is left out.
void print_chapter(Module& module, std::string_view heading, void (*print)(Module&)) {
    Page before = std::exchange(module.page, {});
    print(module);
    const std::string chapter = std::exchange(module.page, std::move(before)).take();
    if (!chapter.empty()) module.page.element("h2", heading).raw("<div class=columns>").raw(chapter).raw("</div>\n");
}

}  // namespace
}  // namespace print

std::string module_html(const Adventure& adventure) {
    print::Module module(adventure);
    print::open_page(module.page, adventure, "");
    print::print_opening(module);
    if (adventure.land) print::print_region(module), print::print_chapter(module, "Towns", print::print_towns);
    for (const Level* level : adventure.levels) print::print_level(module, *level);
    print::print_chapter(module, "Events", print::print_events);
    print::print_chapter(module, "Wandering monsters", print::print_usual_wanderers);
    print::print_chapter(module, "People", print::print_people);
    print::print_chapter(module, "Monsters", print::print_monsters);
    print::print_chapter(module, "New items, spells and classes", print::print_own_things);
    const std::array notices{adventure.document_version.str(),
                             adventure.based_on.empty() ? "" : "Based on: " + adventure.based_on.str(),
                             adventure.license_notice.str()};
    return module.page.element("footer", joined(notices, " ", std::identity())).take();
}

}  // namespace tenfoot
