#include <fmt/format.h>
#include <fmt/ranges.h>

#include "adventure/mentions.hpp"
#include "sim/places.hpp"
#include "sim/runner.hpp"
#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/house_rule.hpp"
#include "tenfoot/wire/codec.hpp"

/// What a result takes for granted.
namespace tenfoot {
namespace {

template <class Value>
void add_once(std::vector<Value>& values, Value value) {
    if (!contains(values, value)) values.push_back(std::move(value));
}

Text party_in_words(const Stage& stage, const std::vector<Creature>& members) {
    std::vector<std::string> each;
    each.reserve(members.size());
    for (const Creature& member : members)
        each.push_back(fmt::format("{} {}", member.character_class->id.view(), member.level));
    return fmt::format("{}{}{}", fmt::join(each, ", "), stage.party.empty() ? ", rolled for each run" : ", as given",
                       stage.retainers > 0 ? fmt::format(", with up to {} hired", stage.retainers) : "");
}

std::vector<Text> unusual_rules(const Ruleset& rules, const HouseRule* house_rule) {
    const wire::Json usual = wire::parse(wire::write(Ruleset{}));
    std::vector<Text> unusual;
    for (const wire::Json& rule : wire::parse(wire::write(rules)).items) {
        if (rule.text != usual[rule.key].text) unusual.emplace_back(rule.key.str() + ": " + rule.text.str());
    }
    if (house_rule) unusual.emplace_back("house rule: " + house_rule->name().str());
    return unusual;
}

/// Gathers what is in a scenario, and takes a referee.
class Rulings {
public:
    explicit Rulings(const Stage& stage) : stage_(stage) {}

    void of(const MonsterTemplate& kind) {
        const Faults idle = review_abilities(kind).warnings;
        std::vector<std::string_view> names;
        for (std::size_t i = 0; i < kind.abilities.size(); ++i) {
            const std::string path = wire::element_path("abilities", i) + ".tag";
            if (kind.abilities[i].manual || any_of(idle, [&](const Fault& fault) { return fault.path == path; }))
                names.push_back(kind.abilities[i].name);
        }
        if (!names.empty()) add(fmt::format("{}: {}", kind.name.view(), fmt::join(names, ", ")));
    }

    void of(const Spell* spell) {
        if (spell && any_of(spell->modes, [](const Power& mode) { return mode.for_the_referee(); }))
            add("the spell " + spell->name.str());
    }

    void of(const Creature& member) {
        const CharacterClass& calling = *member.character_class;
        for (const ClassAbility& ability : calling.rulings) add(calling.name.str() + ": " + ability.name.str());
        if (stage_.party.empty()) return;
        for (const MemorizedSpell& known : member.sheet->memorized) of(known.spell);
        for (const Item& item : member.goods->items) of(item.magic);
    }

    void of(const MagicItem* item) {
        if (item && item->manual) add("the item " + item->name.str());
    }

    void of_the_dungeons() {
        const Adventure& adventure = *stage_.adventure;
        for (const SpellTemplate& spell : adventure.spells) of(stage_.catalog->spell(spell.id));
        for (const Area* area : stage_.areas) {
            if (area->trap) of(area->trap->effect, "the trap of " + area_title(adventure, *area));
        }
        for (const Feature* feature : adventure.features) {
            if (!stage_.tries(*feature->level)) continue;
            if (feature->trap) of(feature->trap->effect, "the trap of feature " + feature->id.str());
            for (const Id& kind : feature->magic_kinds()) of(stage_.catalog->magic_item(kind));
        }
        for_each_consequence(adventure, [&](const Consequence& consequence, const Pattern*, const Where&) {
            if (const auto* hazard = std::get_if<ThenApplyHazard>(&consequence)) of(hazard->effect, "a hazard");
        });
    }

    std::vector<Text> list;

private:
    void of(const TrapEffect& effect, const std::string& whose) {
        if (effect.manual && !effect.manual->empty()) add(whose + ": " + effect.manual->str());
    }
    void add(const std::string& words) { add_once(list, Text(words)); }

    const Stage& stage_;
};

std::vector<Text> riddles_met(const Stage& stage) {
    std::vector<Text> questions;
    for_each_feature(*stage.adventure, [&](const Feature& feature, const Where&) {
        if (stage.avoided.has(&feature) || (feature.level && !stage.tries(*feature.level))) return;
        for (const FeatureUse& use : feature.all_uses()) {
            if (use.riddle && !stage.avoided.has(&use)) add_once(questions, use.riddle->question);
        }
    });
    return questions;
}

}  // namespace

std::vector<const MonsterTemplate*> wanderers_of(const Level& level, const Catalog& catalog) {
    std::vector<const MonsterTemplate*> kinds;
    const Wandering& wandering = level.wandering;
    if (!wandering.enabled || wandering.chance_in_six == 0) return kinds;
    for (const EncounterTableRow& row :
         (wandering.table ? *wandering.table : catalog.encounter_table(level.number)).rows) {
        const auto* entry = std::get_if<MonsterEncounterEntry>(&row.entry);
        for (const Id& id : entry ? std::span(entry->monster_ids) : std::span<const Id>()) {
            if (const MonsterTemplate* kind = catalog.monster(id)) add_once(kinds, kind);
        }
    }
    return kinds;
}

std::vector<const MonsterTemplate*> Stage::kinds_placed() const {
    std::vector<const MonsterTemplate*> kinds;
    const auto add = [&](const Id& id) {
        if (const MonsterTemplate* kind = catalog->monster(id)) add_once(kinds, kind);
    };
    const auto add_spawn = [&](const SpawnMonsters& spawn) {
        add(spawn.template_id);
        for (const KeyedMonster& line : spawn.more_groups) add(line.template_id);
    };
    if (monsters) {
        add_spawn(*monsters);
        return kinds;
    }
    for (const Area* area : areas) {
        if (!area->encounter) continue;
        for (const KeyedMonster& line : area->encounter->monsters) add(line.template_id);
    }
    for_each_consequence(*adventure, [&](const Consequence& consequence, const Pattern*, const Where&) {
        if (const auto* spawn = std::get_if<ThenSpawnMonsters>(&consequence)) add_spawn(*spawn);
    });
    return kinds;
}

Assumptions Stage::assumptions() const {
    const std::vector<Creature> members = party.empty() ? ready_party_for(*adventure, 0, classes, level) : party;
    // What the author wrote comes before what the book adds, since a summary has room for only the first few.
    Rulings rulings(*this);
    const std::vector<const MonsterTemplate*> kinds = kinds_placed();
    for (const MonsterTemplate* kind : kinds) {
        if (find_by_id(adventure->monsters, kind->id)) rulings.of(*kind);
    }
    if (!monsters) rulings.of_the_dungeons();
    for (const MonsterTemplate* kind : kinds) rulings.of(*kind);
    for (const Creature& member : members) rulings.of(member);
    for (const Level* floor : adventure->levels) {
        if (!tries(*floor)) continue;
        for (const MonsterTemplate* kind : wanderers_of(*floor, *catalog)) rulings.of(*kind);
    }
    return {.bot = bot_name.empty() ? "custom" : bot_name,
            .party = party_in_words(*this, members),
            .rules = unusual_rules(rules, house_rule.get()),
            .avoided = avoided.titles(),
            .riddles_solved = monsters ? std::vector<Text>() : riddles_met(*this),
            .not_run = std::move(rulings.list)};
}

Assumptions assumptions_of(const Scenario& scenario) { return Stage(scenario).assumptions(); }

}  // namespace tenfoot
