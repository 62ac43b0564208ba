#include <fmt/format.h>

#include <map>

#include "analysis/lines/names.hpp"
#include "analysis/print/page.hpp"
#include "text/layout.hpp"

/// A level: its map and its key.
namespace tenfoot::print {
namespace {

using Parts = std::vector<std::string>;

std::string sentences(const Parts& parts) { return joined(parts, " ", std::identity()); }

std::string as_caption(const Text& description) {
    const std::string words = lines::capitalised(description.view());
    return !words.empty() && std::isalnum(static_cast<unsigned char>(words.back())) != 0 ? words + '.' : words;
}

/// It is nothing but its description.
bool is_scenery(const Module& module, const Feature& feature) {
    return feature.kind == FeatureKind::custom && feature.all_uses().empty() && !feature.trap && !feature.inscription &&
           feature.climb_feet == 0 && feature.shown_when.empty() && feature.description_when.empty() &&
           feature.referee_notes.empty() && !feature.description.empty() && !module.is_awaited(feature.id);
}

std::string holdings(const Teller& tell, const Feature& cache) {
    Parts goods;
    if (cache.coins.count() > 0) goods.push_back(coins_words(cache.coins));
    for (const RolledCoins& heap : cache.rolled_coins)
        goods.push_back(fmt::format("{} {}", amount_words(heap.dice), name_of(heap.denomination)));
    for (auto first = cache.valuables.begin(); first != cache.valuables.end();) {
        const auto last = std::find_if(first, cache.valuables.end(), [&](const PlacedValuable& other) {
            return other.kind != first->kind || other.name != first->name || other.value_gp != first->value_gp;
        });
        const std::string one = fmt::format(
            "{} ({} gp", first->name.empty() ? name_of(first->kind) : first->name.view(), grouped(first->value_gp));
        goods.push_back(last - first == 1 ? one + ')'
                                          : fmt::format("{} {}{} each)", last - first,
                                                        first->name.view().ends_with('s') ? "" : "× ", one));
        first = last;
    }
    for (const std::vector<Id>* ids : {&cache.item_ids, &cache.magic_item_ids}) {
        std::map<Id, std::int64_t> counts;
        for (const Id& id : *ids) ++counts[id];
        for (const Id& id : *ids) {
            if (const std::int64_t count = std::exchange(counts[id], 0)) goods.push_back(tell.item(id, count));
        }
    }
    for (const PlacedMagicItem& item : cache.magic_items)
        goods.push_back(tell.item(item.template_id, 1, item.spell_ids));
    if (goods.empty()) return "Nothing.";
    const std::string all = joined(goods, ", ", std::identity()), total = worth_words(worth_of(cache));
    return lines::capitalised(all) +
           (worth_of(cache) == 0 || all == total
                ? "."
                : ". Total: " + total + (cache.rolled_coins.empty() ? "." : ", and what is rolled."));
}

bool is_use_of(const Adventure& adventure, const Pattern& when, const Feature& feature) {
    const auto* used = std::get_if<pattern::FeatureUsed>(&when);
    if (!used) return false;
    if (!feature.level)
        return !used->dungeon_id && find_by_id(town_called(adventure, used->town_id).features, feature.id) == &feature;
    return used->dungeon_id == feature.level->dungeon->id && used->level_number == feature.level->number;
}

void print_use(Module& module, const Feature& feature, const FeatureUse& use) {
    const Teller& tell = module.tell;
    Parts parts;
    Requirements shown_when = use.shown_when;
    const bool is_once = std::erase_if(shown_when, [](const Requirement& condition) {
                             const auto* equal = std::get_if<FlagEquals>(&condition);
                             return equal && link_of(equal->key) == Link::done;
                         }) > 0;
    if (is_once || !shown_when.empty())
        parts.push_back(fmt::format("({}{}{})", is_once ? "once" : "",
                                    shown_when.empty() ? ""
                                    : is_once          ? ", if "
                                                       : "if ",
                                    tell.conditions(shown_when)));
    if (use.requires_) parts.push_back(tell.gate(*use.requires_));
    if (use.price) {
        Parts price;
        if (use.price->value_cp > 0) price.push_back(worth_words(use.price->value_cp));
        for (const PriceItem& item : use.price->items) price.push_back(tell.item(item.item_id, item.quantity));
        parts.push_back("Costs " + listed(price) + '.');
    }
    if (use.turns > 0) parts.push_back("Takes " + turns_words(use.turns) + '.');
    if (use.riddle) {
        if (use.riddle->question != feature.description) parts.push_back(spoken(use.riddle->question));
        parts.push_back(fmt::format("Answer: {}.", joined(use.riddle->answers, ", or ", std::mem_fn(&Text::view))));
    }
    if (const auto text = text_of(use.narrative, &Narrative::success)) parts.push_back(spoken(*text));
    if (const auto text = text_of(use.narrative, &Narrative::failure)) parts.push_back("If wrong: " + spoken(*text));
    if (const auto text = text_of(use.narrative, &Narrative::refusal)) parts.push_back("If unpaid: " + spoken(*text));
    if (const auto text = text_of(use.narrative, &Narrative::guidance)) parts.push_back(text->str());
    module.page.raw("<p class=use>").element("b", use.label.view()).text(sentences(parts)).raw("</p>\n");
    const auto follows = [&](const Pattern& when) {
        return is_use_of(module.adventure, when, feature) &&
               (feature.all_uses().size() == 1 || std::get<pattern::FeatureUsed>(when).use_id == use.id);
    };
    for (const Trigger* trigger : module.take_triggers(feature.id, follows))
        module.print_outcome(*trigger,
                             std::get<pattern::FeatureUsed>(trigger->when).answered_wrongly ? "At a wrong answer" : "",
                             !is_once || trigger->repeatable);
}

void print_encounter(Module& module, const KeyedEncounter& met) {
    const Teller& tell = module.tell;
    constexpr std::array<std::string_view, count_of<Reaction>> stances{"Attacks at once.", "Hostile.", "Uncertain.",
                                                                       "Indifferent.", "Friendly."};
    Parts parts;
    if (met.requires_) parts.push_back("Only if " + tell.condition(*met.requires_) + '.');
    if (met.stance) parts.emplace_back(stances[static_cast<std::size_t>(*met.stance)]);
    if (met.stance_fixed) parts.emplace_back("No parley changes that.");
    if (met.aware) parts.emplace_back("Never surprised.");
    if (met.party_aware) parts.emplace_back("The party is not surprised.");
    if (met.distance_feet) parts.push_back(fmt::format("{}′ away.", *met.distance_feet));
    if (met.alignment) parts.push_back(lines::capitalised(name_of(*met.alignment)) + '.');
    if (met.retinue) parts.emplace_back("Roll the chiefs and guards of their lair too.");
    if (const Area* refuge = met.flees_to ? find_by_id(tell.here->areas, *met.flees_to) : nullptr)
        parts.push_back("Flees to " + tell.place(*refuge) + '.');
    print_descriptions(module, met.description, met.description_when);
    for (const KeyedMonster& group : met.monsters) {
        const MonsterTemplate* kind = module.feature_monster(group.template_id);
        if (!kind) continue;
        const std::string heading = monsters_words(*kind, group.count());
        module.page.raw("<p>").element("b", heading.substr(heading.starts_with("1 ") ? 2 : 0) + '.');
        if (group.hit_points)
            module.page.text("hp " +
                             joined(*group.hit_points, ", ", [](int points) { return std::to_string(points); }) + ". ");
        module.page.text(sentences(std::exchange(parts, {}))).raw("</p>");
        std::string stats = brief_stats(*kind, {"AC", "HD", "Att", "THAC0", "MV", "SV", "ML", "AL", "XP"});
        if (met.hoard && !brief_stats(*kind, {"TT"}).ends_with("none")) stats += ", " + brief_stats(*kind, {"TT"});
        module.page.element("p", stats, " class=stats");
    }
}

bool is_of_a_riddle(const Requirement& condition) {
    const auto* equal = std::get_if<FlagEquals>(&condition);
    return equal && is_riddle_flag(equal->key);
}

std::string door_words(const Teller& tell, const Door& door) {
    Parts states;
    if (door.kind == DoorKind::secret) states.emplace_back("secret");
    if (door.locked) states.emplace_back("locked");
    if (door.stuck) states.emplace_back("stuck");
    if (door.wizard_lock_level) states.push_back(fmt::format("wizard locked at level {}", *door.wizard_lock_level));
    Parts parts;
    if (!states.empty()) parts.push_back(lines::capitalised(listed(states)) + '.');
    if (door.key_item_id) parts.push_back("Key: " + tell.item(*door.key_item_id) + '.');
    // Its refusal is the riddle, which is printed beside it.
    if (door.requires_)
        parts.push_back(all_of(door.requires_->demands(), is_of_a_riddle) ? "It opens to the answer."
                                                                          : tell.gate(*door.requires_));
    return sentences(parts);
}

void print_way(Module& module, const Transition& way, const std::string& where) {
    const std::string kind = (way.hidden ? "hidden " : "") + spaced(name_of(way.kind)) +
                             (way.side ? fmt::format(", {}", name_of(*way.side)) : "");
    module.page.entry(lines::capitalised(kind) + where + '.',
                      (way.to_level ? "To " + module.tell.place(*way.to_level, way.to_position) : "To nowhere") +
                          (way.requires_ ? ". " + module.tell.gate(*way.requires_) : "."));
}

void print_area(Module& module, const Area& area, const std::string& label) {
    const Level& level = *area.level;
    Page& page = module.page;
    page.raw("<section><h3><span>").text(label).raw("</span>").text(area.name.view()).raw("</h3>\n");
    print_descriptions(module, area.description, area.description_when);
    page.element("p", area.referee_notes.view(), " class=note");
    const auto is_entry = [&](const Pattern& when) {
        const auto* entered = std::get_if<pattern::AreaEntered>(&when);
        return entered && entered->dungeon_id == level.dungeon->id && entered->level_number == level.number;
    };
    for (const Trigger* trigger : module.take_triggers(area.id, is_entry))
        module.print_outcome(*trigger, "On entering");
    if (area.encounter) print_encounter(module, *area.encounter);
    if (area.trap) page.entry("Trap.", module.tell.trap(*area.trap));
    if (area.treasure) {
        page.entry("Treasure.",
                   area.treasure->unguarded
                       ? fmt::format("Roll the unguarded treasure of level {}.", level.number)
                       : "Roll type " + joined(area.treasure->letters, " and ", std::mem_fn(&Text::view)) + '.');
    }
    Parts scenery;
    for (const Feature& feature : area.features) {
        if (is_scenery(module, feature)) scenery.push_back(as_caption(feature.description));
    }
    page.entry("◆", sentences(scenery));
    for (const Feature& feature : area.features) {
        if (!is_scenery(module, feature)) print_feature(module, feature);
    }
    for (const Cell cell : area.cells) {
        const Square& square = level.at(cell);
        if (square.area != &area) continue;
        for (const Feature* feature : square.features) print_feature(module, *feature);
        for (const Direction side : values_of<Direction>) {
            const Border& border = square.borders[side];
            if (border.door)
                page.entry(lines::capitalised(name_of(side)) + " door.", door_words(module.tell, *border.door));
        }
    }
    for (const Transition& way : level.transitions) {
        if (level.at(way.position).area == &area) print_way(module, way, "");
    }
    page.raw("</section>\n");
}

/// Whatever lies in no area.
void print_corridors(Module& module, const Level& level) {
    Page before = std::exchange(module.page, {});
    const auto at = [&](Cell cell) { return ", in " + module.tell.place(level, cell); };
    for (const Feature& feature : level.features) {
        const Cell cell = feature.cell.value_or(Cell{});
        if (level.at(cell).area) continue;
        module.page.element("h4", "In " + module.tell.place(level, cell));
        print_feature(module, feature);
    }
    for (const Transition& way : level.transitions) {
        if (!level.at(way.position).area) print_way(module, way, at(way.position));
    }
    for (const Door* door : module.adventure.doors) {
        // The map says all that there is to say of a plainer one.
        if (door->level != &level || !(door->requires_ || door->key_item_id || door->wizard_lock_level)) continue;
        if (!level.at(door->cell).area && !level.at(door->cell.toward(door->side)).area)
            module.page.entry("Door" + at(door->cell) + '.', door_words(module.tell, *door));
    }
    const std::string found = std::exchange(module.page, std::move(before)).take();
    if (!found.empty()) module.page.raw("<section><h3>Corridors</h3>").raw(found).raw("</section>\n");
}

}  // namespace

std::int64_t worth_of(const Feature& cache) {
    std::int64_t copper = cache.coins.worth_cp();
    for (const PlacedValuable& valuable : cache.valuables) copper += 100 * valuable.value_gp;
    return std::min(copper, 100 * limits::wealth);
}

void print_descriptions(Module& module, const Text& plain, const DescriptionVariants& variants) {
    module.page.boxed(plain);
    for (const DescriptionVariant& variant : variants)
        module.page.entry("If " + module.tell.condition(variant.condition) + ':', variant.text.view(), " class=box");
}

void print_feature(Module& module, const Feature& feature) {
    Page& page = module.page;
    const bool is_cache = feature.kind == FeatureKind::treasure_cache;
    Parts parts{as_caption(feature.description)};
    if (!all_of(feature.shown_when, is_of_a_riddle))
        parts.push_back("There only if " + module.tell.conditions(feature.shown_when) + '.');
    if (feature.climb_feet > 0) parts.push_back(fmt::format("It is {}′ up a sheer wall.", feature.climb_feet));
    if (feature.inscription)
        parts.push_back(fmt::format("Written in {}: “{}”", spaced(feature.inscription->language.view()),
                                    feature.inscription->text.view()));
    if (is_cache) parts.push_back(holdings(module.tell, feature));
    const char* lead = is_cache                              ? (feature.hidden ? "Hidden treasure." : "Treasure.")
                       : feature.kind == FeatureKind::custom ? "◆"
                                                             : "Trick.";
    page.entry(lead, sentences(parts).empty() ? lines::capitalised(spaced(feature.id.view())) + '.' : sentences(parts));
    for (const DescriptionVariant& variant : feature.description_when)
        page.element("p", "If " + module.tell.condition(variant.condition) + ": " + variant.text.str(), " class=then");
    page.element("p", feature.referee_notes.view(), " class='note then'");
    if (feature.trap) page.entry("Trap.", module.tell.trap(*feature.trap), " class=then");
    for (const FeatureUse& use : feature.all_uses()) print_use(module, feature, use);
    for (const Trigger* trigger : module.take_triggers(
             feature.id, [&](const Pattern& when) { return is_use_of(module.adventure, when, feature); }))
        module.print_outcome(*trigger,
                             std::get<pattern::FeatureUsed>(trigger->when).answered_wrongly ? "At any wrong answer"
                             : feature.all_uses().empty()                                   ? ""
                                                                                            : "After any of these",
                             true);
}

std::string area_in_words(const Adventure& adventure, const Area& area) {
    Module module(adventure);
    module.page = Page(false);
    module.tell.here = area.level;
    print_area(module, area, labels_of(*area.level)[static_cast<std::size_t>(&area - area.level->areas.data())]);
    return module.page.take();
}

void print_level(Module& module, const Level& level) {
    module.tell.here = &level;
    const std::vector<std::string> labels = labels_of(level);
    const auto label_of = [&](const Area* area) -> const std::string& {
        return labels[static_cast<std::size_t>(area - level.areas.data())];
    };
    Sheet sheet = referee_sheet(level);
    sheet.title = level_heading(level);
    for (MapTile& tile : sheet.tiles) {
        if (const Area* area = level.at(tile.cell).area) tile.label = label_of(area);
    }
    print_map(module.page, std::move(sheet));

    Page& page = module.page.raw("<div class=columns><section>");
    if (&level == level.dungeon->levels.data())
        page.boxed(level.dungeon->description).element("p", level.dungeon->referee_notes.view(), " class=note");
    page.boxed(level.description)
        .element("p", level.referee_notes.view(), " class=note")
        .element("p", level.guidance.view(), " class=note");
    page.entry("Light.", level.light == Lighting::dark       ? ""
                         : level.light == Lighting::daylight ? "No torch is needed."
                                                             : "Open to the sky.");
    print_wanderers(module, level);
    page.raw("</section>\n");
    std::vector<const Area*> areas;
    for (const Area& area : level.areas) areas.push_back(&area);
    std::ranges::sort(areas, {}, [&](const Area* area) { return std::tuple(label_of(area).size(), label_of(area)); });
    for (const Area* area : areas) print_area(module, *area, label_of(area));
    print_corridors(module, level);
    page.raw("</div>\n");
    module.tell.here = nullptr;
}

}  // namespace tenfoot::print
