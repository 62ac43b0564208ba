#include "adventure/mentions.hpp"

namespace tenfoot {
namespace {

void for_each_clause(const AdventureSpec& adventure, const Visit<Clause>& visit) {
    for_each_at(adventure.quests, Where() / "quests", [&](const Quest& quest, const Where& at) {
        if (quest.activation) visit(*quest.activation, at / "activation");
        if (quest.failure) visit(*quest.failure, at / "failure");
        for_each_at(quest.objectives, at / "objectives", [&](const Objective& objective, const Where& here) {
            visit(objective.when, here / "when");
            if (objective.reveal_when) visit(*objective.reveal_when, here / "reveal_when");
        });
    });
}

}  // namespace

void for_each_level(const AdventureSpec& adventure, const Visit<Level>& visit) {
    for_each_at(adventure.dungeons, Where() / "dungeons",
                [&](const Dungeon& dungeon, const Where& at) { for_each_at(dungeon.levels, at / "levels", visit); });
}

void for_each_area(const AdventureSpec& adventure, const Visit<Area>& visit) {
    for_each_level(adventure,
                   [&](const Level& level, const Where& at) { for_each_at(level.areas, at / "areas", visit); });
}

void for_each_town(const AdventureSpec& adventure, const Visit<Town>& visit) {
    visit(adventure.town, Where() / "town");
    if (!adventure.setting) return;
    for_each_at(adventure.setting->towns, Where() / "setting" / "towns",
                [&](const SettingTown& placed, const Where& at) { visit(placed.town, at / "town"); });
}

void for_each_feature(const AdventureSpec& adventure, const Visit<Feature>& visit) {
    for_each_town(adventure,
                  [&](const Town& town, const Where& at) { for_each_at(town.features, at / "features", visit); });
    for_each_area(adventure,
                  [&](const Area& area, const Where& at) { for_each_at(area.features, at / "features", visit); });
    for_each_level(adventure,
                   [&](const Level& level, const Where& at) { for_each_at(level.features, at / "features", visit); });
}

void for_each_use(const AdventureSpec& adventure, const Visit<FeatureUse>& visit) {
    for_each_feature(adventure, [&](const Feature& feature, const Where& at) {
        if (feature.use) visit(*feature.use, at / "use");
        for_each_at(feature.uses, at / "uses", visit);
    });
}

void for_each_gate(const AdventureSpec& adventure, const Visit<Gate>& visit) {
    const auto gate_of = [&](const auto& way, const Where& at) {
        if (way.requires_) visit(*way.requires_, at / "requires");
    };
    for_each_level(adventure, [&](const Level& level, const Where& at) {
        for (const auto& [key, edge] : level.edges.entries) {
            if (edge.door) gate_of(*edge.door, at / "edges" / key.view() / "door");
        }
        for_each_at(level.transitions, at / "transitions", gate_of);
    });
    for_each_use(adventure, gate_of);
}

void for_each_condition(const AdventureSpec& adventure, const Visit<Requirement, Decides>& visit) {
    const auto all = [&](const Requirements& conditions, Decides what, const Where& list) {
        for_each_at(conditions, list, [&](const Requirement& each, const Where& at) { visit(each, what, at); });
    };
    const auto words = [&](const auto& described, const Where& owner) {
        for_each_at(described.description_when, owner / "description_when",
                    [&](const DescriptionVariant& variant, const Where& at) {
                        visit(variant.condition, Decides::words, at / "condition");
                    });
    };
    const auto needed_by = [&](Decides what) {
        return [&visit, what](const auto& owner, const Where& at) {
            if (owner.requires_) visit(*owner.requires_, what, at / "requires");
        };
    };
    const Where root;
    for_each_town(adventure, [&](const Town& town, const Where& at) {
        words(town, at);
        if (town.rumours) for_each_at(town.rumours->rows, at / "rumours" / "rows", needed_by(Decides::words));
    });
    if (adventure.setting) {
        for_each_at(adventure.setting->region.zones, root / "setting" / "region" / "zones",
                    [&](const Zone& zone, const Where& at) {
                        if (zone.table)
                            for_each_at(zone.table->rows, at / "table" / "rows", needed_by(Decides::presence));
                    });
    }
    if (const std::optional<Placement>& placement = adventure.placement) {
        all(placement->guided_when, Decides::words, root / "placement" / "guided_when");
        for (const auto& [id, site] : placement->dungeons.entries) {
            if (site.shown_when)
                visit(*site.shown_when, Decides::showing, root / "placement" / "dungeons" / id.view() / "shown_when");
        }
    }
    for_each_gate(adventure, [&](const Gate& gate, const Where& at) {
        if (gate.condition) visit(*gate.condition, Decides::gate, at / "condition");
        all(gate.conditions, Decides::gate, at / "conditions");
    });
    for_each_level(adventure, [&](const Level& level, const Where& at) {
        if (const std::optional<EncounterTable>& table = level.wandering.table)
            for_each_at(table->rows, at / "wandering" / "table" / "rows", needed_by(Decides::presence));
    });
    for_each_area(adventure, [&](const Area& area, const Where& at) {
        words(area, at);
        if (!area.encounter) return;
        words(*area.encounter, at / "encounter");
        needed_by(Decides::presence)(*area.encounter, at / "encounter");
    });
    for_each_feature(adventure, [&](const Feature& feature, const Where& at) {
        words(feature, at);
        all(feature.shown_when, Decides::showing, at / "shown_when");
    });
    for_each_use(adventure, [&](const FeatureUse& use, const Where& at) {
        all(use.shown_when, Decides::showing, at / "shown_when");
    });
    const auto story = [&](const auto& owner, const Where& at) {
        all(owner.conditions, Decides::story, at / "conditions");
    };
    for_each_at(adventure.triggers, root / "triggers", story);
    for_each_clause(adventure, story);
}

void for_each_pattern(const AdventureSpec& adventure, const Visit<Pattern>& visit) {
    for_each_at(adventure.triggers, Where() / "triggers",
                [&](const Trigger& trigger, const Where& at) { visit(trigger.when, at / "when"); });
    for_each_clause(adventure, [&](const Clause& clause, const Where& at) { visit(clause.pattern, at / "pattern"); });
}

void for_each_consequence(const AdventureSpec& adventure, const Visit<Consequence, const Pattern*>& visit) {
    const auto all = [&](const std::vector<Consequence>& consequences, const Pattern* cue, const Where& list) {
        for_each_at(consequences, list, [&](const Consequence& each, const Where& at) { visit(each, cue, at); });
    };
    for_each_at(adventure.triggers, Where() / "triggers", [&](const Trigger& trigger, const Where& at) {
        all(trigger.consequences, &trigger.when, at / "consequences");
    });
    for_each_at(adventure.quests, Where() / "quests",
                [&](const Quest& quest, const Where& at) { all(quest.rewards, nullptr, at / "rewards"); });
}

void for_each_trap_effect(const AdventureSpec& adventure, const Visit<TrapEffect>& visit) {
    const auto trap_of = [&](const Site& site, const Where& at) {
        if (site.trap) visit(site.trap->effect, at / "trap" / "effect");
    };
    for_each_area(adventure, trap_of);
    for_each_feature(adventure, trap_of);
    for_each_consequence(adventure, [&](const Consequence& consequence, const Pattern*, const Where& at) {
        if (const auto* hazard = std::get_if<ThenApplyHazard>(&consequence)) visit(hazard->effect, at / "effect");
    });
}

}  // namespace tenfoot
