#include "play/trimmings.hpp"

#include "tenfoot/wire/codec.hpp"

namespace tenfoot::test {
namespace {

template <class T>
T from(std::string_view json) {
    return wire::read<T>(wire::parse(json));
}

template <class T>
std::vector<T> each_of(std::string_view json) {
    return from<std::vector<T>>(json);
}

constexpr std::string_view conditions = R"([
    {"condition_type": "flag_at_least", "key": "count", "value": 2},
    {"condition_type": "flag_at_least", "key": "count", "value": 5, "negate": true},
    {"condition_type": "time_of_day", "period": "day"},
    {"condition_type": "party_coin", "value_cp": 5000},
    {"condition_type": "effect_active", "kind": "gloom", "negate": true},
    {"condition_type": "any_of", "conditions": [{"condition_type": "has_item", "item_id": "ring"},
                                                {"condition_type": "has_item", "item_id": "torch"}]}])";

constexpr std::string_view patterns = R"([
    {"pattern_type": "dawn_dusk", "moment": "dusk"},
    {"pattern_type": "time_elapsed", "turns": 40, "repeats": true},
    {"pattern_type": "time_elapsed", "turns": 2, "since_flag": "alarm"},
    {"pattern_type": "encounter_started"},
    {"pattern_type": "parley_answered"},
    {"pattern_type": "stance_changed", "cause": "attacked"},
    {"pattern_type": "encounter_ended"},
    {"pattern_type": "treasure_sold", "item_id": "ring"},
    {"pattern_type": "feature_used", "feature_id": "pedlar"},
    {"pattern_type": "feature_used", "feature_id": "pedlar", "answered_wrongly": true}])";

constexpr std::string_view consequences = R"([
    {"command_type": "increment_flag", "key": "count"},
    {"command_type": "roll_flag", "key": "count", "expression": "1d6"},
    {"command_type": "remove_item", "character_id": "@carrier", "item_id": "torch"},
    {"command_type": "remove_coins", "character_id": "@party", "value_cp": 135},
    {"command_type": "grant_coins", "character_id": null, "coins_dice": "3d6", "denomination": "sp"},
    {"command_type": "damage_member", "character_id": "@first", "amount_dice": "3d8", "destructive": true},
    {"command_type": "heal_member", "character_id": "@party", "amount": 4},
    {"command_type": "apply_hazard", "character_ids": ["@party"], "effect": {"save": {"category": "spells"},
     "modifier": {"id": "gloom", "label": "Gloom", "curse": true, "modifiers": [{"kind": "ac_bonus", "value": -2}]}}},
    {"command_type": "apply_hazard", "character_ids": ["@first"], "effect": {"save": {"category": "wands"}}, "failed_flag": "alarm"},
    {"command_type": "place_party", "location": {"kind": "town"}, "ends_expedition": true},
    {"command_type": "lift_modifier", "character_ids": ["@party"], "modifier_id": "gloom"},
    {"command_type": "end_encounter", "outcome": "departed", "resolve_area": true},
    {"command_type": "place_party", "location": {"kind": "town"}, "ends_expedition": true}])";

constexpr std::string_view uses = R"([
    {"id": "pay", "label": "Pay", "price": {"value_cp": 315, "items": [{"item_id": "torch", "quantity": 2}]}},
    {"id": "guess", "label": "Guess", "riddle": {"question": "Which?", "answers": ["that"]}},
    {"id": "toil", "label": "Toil", "turns": 3}])";

struct Trimmer {
    Chance& chance;
    AdventureSpec& adventure;
    std::vector<Requirement> facts = each_of<Requirement>(conditions);
    std::vector<Pattern> cues = each_of<Pattern>(patterns);
    std::vector<Consequence> results = each_of<Consequence>(consequences);

    std::vector<FeatureUse> some_uses() {
        std::vector<FeatureUse> made = each_of<FeatureUse>(uses);
        for (FeatureUse& use : made) {
            if (chance.one_in(3)) use.requires_ = Gate{chance.among(facts)};
            if (chance.one_in(4)) use.shown_when = {chance.among(facts)};
        }
        return made;
    }

    void trim(Feature& feature, const Level& level) {
        if (feature.kind == FeatureKind::custom && chance.one_in(2)) {
            feature.uses = some_uses();
            if (chance.one_in(3)) feature.shown_when = {chance.among(facts)};
            cues.emplace_back(pattern::FeatureUsed{"maze", level.number, feature.id});
        }
        if (feature.kind != FeatureKind::treasure_cache) return;
        feature.guarded = chance.one_in(2);
        feature.hidden = chance.one_in(4);
        if (feature.hidden)
            results.emplace_back(ThenSetHiddenState{{.dungeon_id = "maze",
                                                     .level_number = level.number,
                                                     .feature_id = feature.id,
                                                     .found = !chance.one_in(3)}});
    }

    void trim(Area& room, const Level& level) {
        room.description_when = {{chance.among(facts), "It has changed."}};
        for (Feature& feature : room.features) trim(feature, level);
        if (room.trap) {
            room.trap->resets = chance.one_in(2);
            room.trap->chance_in_six = chance.between(1, 6);
            results.emplace_back(
                ThenSetTrapState{{"maze", level.number, room.id, {}, chance.any<TrapSetting>(), chance.one_in(2)}});
        }
        if (!room.encounter) return;
        results.emplace_back(ThenResolveArea{{"maze", level.number, room.id}});
        if (chance.one_in(4)) room.encounter->requires_ = chance.among(facts);
        if (chance.one_in(4)) room.encounter->distance_feet = 10;
        const Area& refuge = level.areas[chance.dice.pick(level.areas.size())];
        if (&refuge != &room && chance.one_in(2)) room.encounter->flees_to = refuge.id;
    }

    void trim(Level& level) {
        level.light = chance.one_in(2) ? Lighting::dark : chance.any<Lighting>();
        level.transitions.front().hidden = chance.one_in(5);
        for (Area& room : level.areas) trim(room, level);
        for (auto& [key, edge] : level.edges.entries) {
            if (edge.door && edge.door->locked && chance.one_in(2)) edge.door->key_item_id = "holy_water";
            if (edge.door && chance.one_in(10)) edge.door->wizard_lock_level = chance.between(1, 9);
        }
    }

    void trim(Town& town) {
        Feature& pedlar = town.features.emplace_back(from<Feature>(R"({"id": "pedlar", "kind": "custom"})"));
        pedlar.uses = some_uses();
        town.rumours = RumourTable{d4, {{1, 3, "It is deep."}, {4, {}, "It is wet.", chance.among(facts)}}};
        if (chance.one_in(6)) town.offered_services = {{chance.any<ServiceKind>(), "The only shop"}};
    }

    void add_triggers() {
        adventure.triggers.push_back(
            from<Trigger>(R"({"id": "gift", "when": {"pattern_type": "flag_set", "key": "hired"},
            "consequences": [{"command_type": "grant_valuable", "character_id": "@first", "kind": "gem", "id": "ring"}]})"));
        for (int left = chance.between(0, 6); left > 0; --left) {
            Trigger made{"trimming" + std::to_string(left), chance.among(cues)};
            if (chance.one_in(4)) made.conditions = {chance.among(facts)};
            if (chance.one_in(4)) made.chance_in_six = 3;
            made.consequences = {chance.among(results), chance.among(results)};
            // Endless coins would be taken for a loop that pays.
            made.repeatable = chance.one_in(2) && !any_of(made.consequences, [](const Consequence& then) {
                                  return std::holds_alternative<ThenGrantCoins>(then);
                              });
            adventure.triggers.push_back(std::move(made));
        }
    }
};

}  // namespace

void add_random_trimmings(Chance& chance, AdventureSpec& adventure) {
    Trimmer trimmer{chance, adventure};
    adventure.start_hour = chance.between(0, 23);
    for (Level& level : adventure.dungeons.front().levels) trimmer.trim(level);
    trimmer.trim(adventure.town);
    trimmer.add_triggers();
    if (chance.one_in(2)) adventure.quests.back().failure = Clause{chance.among(trimmer.cues)};
    for (Quest& quest : adventure.quests) {
        if (quest.concludes_adventure) quest.wins_on = chance.any<WinsOn>();
    }
}

}  // namespace tenfoot::test
