#include "adventure/link.hpp"
#include "adventure/mentions.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Works out, once, what triggers, quests and conditions will ask of a game.
namespace tenfoot {
namespace {

/// Empty for the town, the clock, an encounter's course and the party's members.
Id subject_of(const Pattern& pattern) {
    const auto subject = []<class P>(const P& wanted) -> Id {
        if constexpr (requires { wanted.area_id; })
            return wanted.area_id;
        else if constexpr (requires { wanted.feature_id; })
            return wanted.feature_id;
        else if constexpr (requires { wanted.dungeon_id; })
            return wanted.dungeon_id;
        else if constexpr (requires { wanted.item_id; })
            return wanted.item_id;
        else if constexpr (requires { wanted.key; })
            return wanted.key;
        else if constexpr (std::same_as<P, pattern::MonsterDefeated>)
            return wanted.template_id;
        else if constexpr (std::same_as<P, pattern::HexEntered>)
            return wanted.at.to_wire();
        else
            return {};
    };
    return std::visit(subject, pattern);
}

void link_watchers(Adventure& adventure) {
    const auto watch_for = [&](const Pattern& pattern) {
        adventure.watchers_of[subject_of(pattern)].push_back(adventure.watchers.size() - 1);
    };
    for (Trigger& trigger : adventure.triggers) {
        trigger.stamp = "trigger:" + trigger.id.str();
        adventure.watchers.push_back({.trigger = &trigger});
        watch_for(trigger.when);
    }
    int index = 0;
    for (Quest& quest : adventure.quests) {
        quest.index = index++;
        quest.stamp = "quest:" + quest.id.str();
        adventure.watchers.push_back({.quest = &quest});
        if (quest.activation) watch_for(quest.activation->pattern);
        if (quest.failure) watch_for(quest.failure->pattern);
        for (Objective& objective : quest.objectives) {
            objective.index = static_cast<int>(adventure.objectives.size());
            adventure.objectives.push_back(&objective);
            adventure.watchers.push_back({.quest = &quest, .objective = &objective});
            watch_for(objective.when.pattern);
            if (objective.reveal_when) watch_for(objective.reveal_when->pattern);
        }
    }
}

void note_provisions(Adventure& adventure) {
    std::map<std::pair<Text, int>, bool> alarms;
    for_each_pattern(adventure, [&](const Pattern& pattern, const Where&) {
        if (const auto* span = std::get_if<pattern::TimeElapsed>(&pattern))
            alarms[{span->since_flag.value_or(Text()), span->turns}] |= span->repeats;
        if (std::holds_alternative<pattern::DawnDusk>(pattern)) adventure.provides.add(Provides::twilight);
        if (std::holds_alternative<pattern::HexEntered>(pattern)) adventure.provides.add(Provides::hex_triggers);
        if (is_of_a_meeting(pattern)) adventure.provides.add(Provides::meetings);
    });
    for (const auto& [span, repeats] : alarms) adventure.alarms.push_back({span.second, span.first, repeats});
    if (!alarms.empty()) adventure.provides.add(Provides::alarms);
    if (adventure.land || any_of(adventure.levels, [](const Level* level) { return level->light != Lighting::dark; }))
        adventure.provides.add(Provides::daylight);
    if (any_of(adventure.areas,
               [](const Area* area) { return area->trap && area->trap->trigger == TrapTrigger::leave; }))
        adventure.provides.add(Provides::parting_traps);
}

void note_demands(Adventure& adventure) {
    std::vector<Id>& demanded = adventure.items_demanded;
    for_each_condition(adventure, [&](const Requirement& condition, Decides what, const Where&) {
        if (what == Decides::gate || what == Decides::showing) list_items_wanted(condition, demanded);
    });
    for_each_use(adventure, [&](const FeatureUse& use, const Where&) {
        for (const PriceItem& item : use.price ? use.price->items : std::vector<PriceItem>())
            demanded.push_back(item.item_id);
    });
    for (const Door* door : adventure.doors) {
        if (door->key_item_id) demanded.push_back(*door->key_item_id);
    }
}

/// The book says when its other score applies in prose: "in lair", "with king", "in sight of leader or chieftain".
std::optional<int> morale_when(const MonsterTemplate* kind, std::initializer_list<std::string_view> words) {
    if (!kind) return std::nullopt;
    const MoraleAlternate* other = first_where(kind->morale_alternates, [&](const MoraleAlternate& each) {
        return any_of(words, [&](std::string_view word) { return each.condition.find(word) != std::string::npos; });
    });
    return other ? std::optional(other->score) : std::nullopt;
}

void link_morale(KeyedEncounter& encounter, const Catalog& catalog) {
    for (KeyedMonster& line : encounter.monsters) {
        const MonsterTemplate* kind = catalog.monster(line.template_id);
        if (encounter.in_lair) line.lair_morale = morale_when(kind, {"lair"});
        if (line.leader_line) line.led_morale = morale_when(kind, {"leader", "chief", "king", "queen"});
    }
}

}  // namespace

bool is_of_a_meeting(const Pattern& pattern) {
    return std::holds_alternative<pattern::EncounterStarted>(pattern) ||
           std::holds_alternative<pattern::ParleyAnswered>(pattern) ||
           std::holds_alternative<pattern::StanceChanged>(pattern) ||
           std::holds_alternative<pattern::EncounterEnded>(pattern);
}

void list_items_wanted(const Requirement& condition, std::vector<Id>& items) {
    const AnyOf* options = std::get_if<AnyOf>(&condition);
    for_each_plain(condition, [&]<class Plain>(const Plain& plain) {
        if constexpr (std::same_as<Plain, HasItem>) {
            if (plain.negate == (options && options->negate)) items.push_back(plain.item_id);
        }
    });
}

void link_wiring(Adventure& adventure) {
    for (Feature& feature : adventure.town.features) feature.ref = "town:" + feature.id.str();
    for (Dungeon& dungeon : adventure.dungeons) {
        for (Level& level : dungeon.levels) {
            for (Transition& way : level.transitions) way.from_level = level.index;
            for (Area& area : level.areas) {
                if (area.encounter) link_morale(*area.encounter, *adventure.catalog);
            }
        }
    }
    link_watchers(adventure);
    note_provisions(adventure);
    note_demands(adventure);
}

}  // namespace tenfoot
