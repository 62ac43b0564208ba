#include "play/story.hpp"

#include "play/world.hpp"
#include "support/characters.hpp"

namespace tenfoot::test {
namespace {

struct Author {
    Chance& chance;
    const std::vector<Level>& levels;

    Text flag() { return chance.among({"alarm", "hired", "deed"}); }
    Id ware() { return chance.among({"torch", "iron_spikes", "oil_flask", "holy_water"}); }
    Id beneficiary() { return chance.among({whole_party, first_member}); }

    Requirement requirement(bool may_be_a_toll) {
        switch (chance.between(1, 3)) {
            case 1: return HasItem{ware(), may_be_a_toll && chance.one_in(2)};
            case 2: return FlagEquals{flag(), true};
            default: return EffectActive{"light"};
        }
    }

    Pattern happening_in(const Level& level, const Area& room) {
        const Feature& thing = room.features.front();
        if (thing.kind == FeatureKind::custom) return pattern::FeatureUsed{"maze", level.number, thing.id};
        if (room.encounter && chance.one_in(2))
            return pattern::MonsterDefeated{room.encounter->monsters[0].template_id};
        return pattern::AreaEntered{"maze", level.number, room.id};
    }

    Pattern happening() {
        const Level& level = levels[chance.dice.pick(levels.size())];
        if (!level.areas.empty() && chance.one_in(2)) {
            return happening_in(level, level.areas[chance.dice.pick(level.areas.size())]);
        }
        switch (chance.between(1, 6)) {
            case 5:
                return chance.among<Pattern>({pattern::MemberJoined{}, pattern::MemberLeft{}, pattern::MemberDied{}});
            case 1: return pattern::LevelEntered{"maze", level.number};
            case 2: return pattern::DungeonEntered{"maze"};
            case 3: return pattern::TownEntered{};
            case 4: return pattern::ItemAcquired{ware()};
            default: return pattern::FlagSet{flag()};
        }
    }

    Clause clause() {
        Clause made{happening()};
        if (chance.one_in(3)) made.conditions.push_back(requirement(false));
        return made;
    }

    Consequence consequence() {
        switch (chance.between(1, 12)) {
            case 1: return ThenGrantItem{{beneficiary(), ware(), 2}};
            case 2: return ThenGrantCoins{{beneficiary(), {.gp = 100}}};
            case 3: return ThenAwardXP{{beneficiary(), 5'000}};
            case 4: return ThenSpawnMonsters{{chance.among(shipped().monsters())->id, d4}};
            case 5: return ThenSpawnNpcParty{{chance.any<Tier>(), {}, 20}};
            case 6: return ThenPlaceParty{random_placing(chance)};
            case 7: return ThenAdvanceTime{{3, chance.any<TimeUnit>()}};
            case 8: return ThenJoinParty{{"friend"}};
            case 9: return ThenLeaveParty{{"friend"}};
            case 10: return ThenCheckLoyalty{{Id(all_retainers)}};
            case 11: return ThenAddFollower{{Id(first_member), "normal_wolf"}};
            default: return ThenSetFlag{{flag(), !chance.one_in(4)}};
        }
    }

    Trigger trigger(int number) {
        Clause when = clause();
        Trigger made{"trigger" + std::to_string(number), when.pattern, when.conditions};
        for (int left = chance.between(1, 3); left > 0; --left) made.consequences.push_back(consequence());
        // Triggers that repeat each other are tested elsewhere, and here would take all the time.
        const auto is_harmless = [](const Consequence& then) {
            return !std::holds_alternative<ThenSetFlag>(then) && !std::holds_alternative<ThenPlaceParty>(then) &&
                   !std::holds_alternative<ThenGrantItem>(then);
        };
        made.repeatable = all_of(made.consequences, is_harmless) && chance.one_in(2);
        return made;
    }

    Quest quest() {
        Quest made{.id = "favour", .name = "A favour", .completion = chance.any<Completion>()};
        if (chance.one_in(2)) made.activation = clause();
        made.objectives = {{.id = "first", .when = clause()},
                           {.id = "second", .when = clause(), .hidden = true, .reveal_when = clause()}};
        made.rewards = {consequence(), consequence()};
        return made;
    }
};

}  // namespace

void add_random_story(Chance& chance, AdventureSpec& adventure) {
    std::vector<Level>& levels = adventure.dungeons.front().levels;
    Author author{chance, levels};
    for (Level& level : levels) {
        for (auto& [key, edge] : level.edges.entries) {
            if (edge.door && chance.one_in(6)) edge.door->requires_ = Gate{author.requirement(true)};
        }
        if (chance.one_in(4)) level.transitions.front().requires_ = Gate{author.requirement(true)};
    }
    adventure.characters = {{{"friend", "A friend", chance.among({"cleric", "thief", "elf"}), chance.between(1, 6)}}};
    for (int left = chance.between(0, 5); left > 0; --left) adventure.triggers.push_back(author.trigger(left));
    adventure.quests.push_back(author.quest());
}

}  // namespace tenfoot::test
