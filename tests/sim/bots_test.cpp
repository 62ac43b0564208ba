#include <fmt/format.h>

#include "habits/look_ahead.hpp"
#include "support/characters.hpp"
#include "support/delve.hpp"
#include "support/documents.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/sim/simulate.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::test {
namespace {

/// An adventure of one level, which is a corridor of five cells unless `level` adds to it.
std::shared_ptr<const Adventure> corridor(const std::string& level, const std::string& more = "") {
    return Delve({.level = level, .adventure = more}).game().adventure;
}

/// A book's monster as an author's own, under another name and with any changes.
std::string copy_of(const Id& kind, const std::string& name, const std::string& changes = "") {
    wire::Json monster = wire::parse(wire::write(*shipped().monster(kind)));
    const wire::Json edits =
        wire::parse(R"({"id": "own_)" + kind.str() + R"(", "name": ")" + name + '"' + changes + '}');
    for (const wire::Json& edit : edits.items) monster.set(edit.key, edit);
    return wire::to_string(monster);
}

SpawnMonsters band_of(const std::vector<std::pair<Id, int>>& lines) {
    SpawnMonsters band{.template_id = lines.front().first, .count_fixed = lines.front().second};
    for (const auto& [kind, count] : std::span(lines).subspan(1)) band.more_groups.push_back({kind, {}, count});
    return band;
}

template <class C>
std::vector<C> sent_in(const RecordedRun& run) {
    std::vector<C> found;
    for (const LoggedCommand& logged : run.session.history()->commands) {
        if (const C* command = logged.command.template as<C>()) found.push_back(*command);
    }
    return found;
}

std::vector<BattleDeclaration> orders_in(const RecordedRun& run, Action action) {
    std::vector<BattleDeclaration> found;
    for (const ResolveBattleRound& round : sent_in<ResolveBattleRound>(run))
        std::ranges::copy_if(round.declarations, std::back_inserter(found),
                             [&](const auto& one) { return one.action == action; });
    return found;
}

Creature sleeper() {
    Creature mage = adventurer("magic_user", {"dagger"});
    mage.sheet.edit().memorized = {{shipped().spell("sleep")}};
    return mage;
}

Creature swordsman(const Id& id, std::initializer_list<Id> more = {}) {
    Creature fighter = adventurer("fighter", more);
    fighter.id = id;
    carry(fighter, "sword");
    for (Item& item : fighter.goods.edit().items) {
        item.identified = true;
        if (item.kind_id() == Id("sword")) item.slot = Slot::wielded;
    }
    refresh(fighter);
    return fighter;
}

TEST(Careful, NeitherTheOrderNorTheNamesOfMonstersMoveTheOdds) {
    const std::vector<Id> kinds{"zombie", "hobgoblin", "orc", "normal_wolf", "ghoul", "bugbear", "skeleton", "gnoll"};
    Dice dice(7, "bands");
    double drift = 0;
    constexpr int bands = 5, runs = 120;
    for (int band = 0; band < bands; ++band) {
        const std::size_t first = dice.pick(kinds.size());
        const std::pair one{kinds[first], dice.die(3)},
            other{kinds[(first + 1 + dice.pick(kinds.size() - 1)) % kinds.size()], 2 + dice.die(4)};
        const auto rate = [&](const std::vector<std::pair<Id, int>>& lines) {
            return simulate({.level = 2, .monsters = band_of(lines)}, {.runs = runs}).rate(Outcome::won);
        };
        drift += std::abs(rate({one, other}) - rate({other, one})) / bands;

        const auto played_as = [&](const std::string& name) {
            const Tally tally =
                simulate({.adventure = corridor("", R"("monsters": [)" + copy_of(other.first, name) + ']'),
                          .monsters = band_of({{"own_" + other.first.str(), other.second}})},
                         {.runs = 15});
            return std::tuple(tally.wins, tally.rounds, tally.hit_points_lost);
        };
        EXPECT_EQ(played_as(shipped().monster(other.first)->name.str()), played_as("Red Dragon")) << other.first.view();
    }
    EXPECT_LT(drift, 0.05);
}

TEST(Careful, PutsTheHoundsToSleepAndNotTheBossWhoIsImmune) {
    const Scenario fight{.party = {swordsman("a"), swordsman("b"), sleeper()},
                         .monsters = band_of({{"zombie", 2}, {"normal_wolf", 4}})};
    for (Seed seed = 0; seed < 5; ++seed) {
        for (const BattleDeclaration& spell : orders_in(record_run(fight, seed), Action::cast))
            EXPECT_EQ(spell.target_group_id, Id("group-0002"));
    }
    EXPECT_GE(simulate(fight, {.runs = 10}).spells_spent, 8);
}

TEST(Careful, KeepsItsSpellWhenOneBeetleIsLeft) {
    const Scenario fight{.party = {swordsman("a"), swordsman("b"), sleeper()},
                         .monsters = band_of({{"fire_beetle", 1}})};
    EXPECT_EQ(simulate(fight, {.runs = 20}).spells_spent, 0);
}

TEST(Careful, LearnsThatAStrangerShrugsOffSteel) {
    const std::string ghost = copy_of("orc", "Shade", R"(, "defenses": {"harmed_only_by": ["magic"]}, "morale": 12)");
    const Scenario fight{.adventure = corridor("", R"("monsters": [)" + ghost + ']'),
                         .party = {swordsman("a"), swordsman("b")},
                         .monsters = band_of({{"own_orc", 1}})};
    const RecordedRun run = record_run(fight, 1);
    EXPECT_GT(orders_in(run, Action::attack).size(), 0);
    EXPECT_EQ(run.run.outcome, Outcome::retired);
    EXPECT_LT(run.run.rounds, 12);
}

TEST(Careful, UsesPotionsWandsScrollsAndOil) {
    const auto uses = [](Creature user, const Id& item) {
        for (Item& one : user.goods.edit().items) {
            one.identified = true;
            if (one.magic && one.magic->form == MagicForm::wand) one.enchantment.edit().charges = 5;
            if (one.magic && one.magic->form == MagicForm::scroll)
                one.enchantment =
                    Enchantment{.spell_list = SpellList::magic_user, .spells = {shipped().spell("sleep")}};
        }
        const Scenario fight{.adventure = corridor(R"("light": "daylight")"),
                             .party = {swordsman("a", {"potion_of_giant_strength"}), swordsman("b"), user},
                             .monsters = band_of({{"gnoll", 5}})};
        return any_of(std::array<Seed, 6>{0, 1, 2, 3, 4, 5}, [&](Seed seed) {
            return any_of(orders_in(record_run(fight, seed), Action::use_item),
                          [&](const BattleDeclaration& order) { return order.item_id == item; });
        });
    };
    for (const Id item : {"wand_of_paralysation", "spell_scroll_1"})
        EXPECT_TRUE(uses(adventurer("magic_user", {item}), item)) << item.view();
    EXPECT_TRUE(uses(adventurer("thief"), "potion_of_giant_strength"));
    EXPECT_TRUE(uses(adventurer("thief", {"oil_flask", "oil_flask", "oil_flask", "torch", "tinder_box"}), "oil_flask"));
}

const std::string far_room = R"({"id": "far", "cells": [[11, 0]]})";
const std::string reach_it =
    R"("quests": [{"id": "q", "name": "Q", "concludes_adventure": true, "objectives": [{"id": "o", "when":
    {"pattern": {"pattern_type": "area_entered", "dungeon_id": "crypt", "level_number": 1, "area_id": "far"}}}]}])";

TEST(Careful, PassesTheIndifferentByAndTakesNoDropWhileThereIsWorkAbove) {
    const auto adventure =
        corridor(R"("areas": [{"id": "post", "cells": [[3, 0]], "encounter": {"stance": "indifferent",
        "monsters": [{"template_id": "kobold", "count_fixed": 1}]}}, )" +
                     far_room + R"(],
        "transitions": [{"kind": "chute", "position": [1, 0], "to_dungeon_id": "crypt", "to_level_number": 2, "to_position": [0, 0], "to_facing": "north"}])",
                 reach_it);
    const Tally tally = simulate({.adventure = adventure}, {.runs = 10});
    EXPECT_EQ(tally.wins, 10);
    EXPECT_EQ(tally.rounds, 0);
}

TEST(Careful, TakesNoNewStairsWithAMemberNearDeath) {
    const auto adventure = corridor(
        R"("light": "daylight", "areas": [{"id": "pit", "cells": [[2, 0]], "trap": {"kind": "room", "trigger": "enter", "effect": {"damage_dice": "1d2+10"}}}],
        "transitions": [{"kind": "stairs_down", "position": [3, 0], "to_dungeon_id": "crypt", "to_level_number": 2, "to_position": [0, 0], "to_facing": "north"}],
        "edges": {"4,0:west": {"kind": "wall"}})");
    int hurt = 0;
    for (Seed seed = 0; seed < 12; ++seed) {
        const RecordedRun run =
            record_run({.adventure = adventure, .party = {swordsman("a"), swordsman("b"), swordsman("c")}}, seed);
        const auto& log = run.session.history()->commands;
        const auto first = [&]<class C>(C) {
            return std::ranges::find_if(log, [](const LoggedCommand& one) { return one.command.as<C>(); });
        };
        hurt += run.run.hit_points_lost > 0 ? 1 : 0;
        EXPECT_EQ(first(TravelToTown{}) < first(UseStairs{}), run.run.hit_points_lost > 0) << static_cast<int>(seed);
    }
    EXPECT_GT(hurt, 0);
}

TEST(Careful, StopsAtTheRightAnswerAndNeverRepeatsAWrongOne) {
    std::string uses, triggers;
    for (const std::string answer : {"a", "b", "c", "d"}) {
        uses += (uses.empty() ? "" : ",") + fmt::format(R"({{"id": "{0}", "label": "{0}"}})", answer);
        triggers +=
            (triggers.empty() ? "" : ",") +
            fmt::format(R"({{"id": "{0}", "repeatable": true, "when": {{"pattern_type": "feature_used",
            "dungeon_id": "crypt", "level_number": 1, "feature_id": "sphinx", "use_id": "{0}"}}, "consequences": [{1}]}})",
                        answer,
                        answer == "c" ? R"({"command_type": "set_flag", "key": "open", "value": true})"
                                      : R"({"command_type": "damage_member", "character_id": "@first", "amount": 1})");
    }
    const auto adventure =
        corridor(R"("areas": [)" + far_room +
                     R"(], "features": [{"id": "sphinx", "kind": "custom", "cell": [1, 0], "uses": [)" + uses + R"(]}],
        "edges": {"3,0:west": {"kind": "door", "door": {"requires": {"condition": {"condition_type": "flag_equals", "key": "open", "value": true}}}}})",
                 reach_it + R"(, "triggers": [)" + triggers + ']');
    for (Seed seed = 0; seed < 8; ++seed) {
        const RecordedRun run = record_run({.adventure = adventure, .level = 3}, seed);
        const std::vector<UseFeature> answers = sent_in<UseFeature>(run);
        EXPECT_EQ(run.run.outcome, Outcome::won);
        EXPECT_LE(answers.size(), 4);
        EXPECT_EQ(answers.back().use_id, Id("c"));
    }
}

TEST(Careful, SearchesRoomsAndHiresMoreEyesWhenAQuestIsStuck) {
    const std::string level = R"("areas": [{"id": "hall", "cells": [[1, 0], [2, 0]]}, )" + far_room +
                              R"(], "edges": {"3,0:west": {"kind": "door", "door": {"kind": "secret"}}},
        "features": [{"id": "purse", "kind": "treasure_cache", "cell": [1, 0], "coins": {"pp": 200}}])";
    EXPECT_GT(simulate({.adventure = corridor(level)}, {.runs = 20}).secret_doors_found.entries.front().value, 2);
    // The six alone would find it three times in four.
    EXPECT_GE(simulate({.adventure = corridor(level, reach_it)}, {.runs = 80}).wins, 66);
}

TEST(Tactician, LosesFewerThanCareful) {
    Scenario fight{.level = 9, .monsters = band_of({{"fire_giant", 3}, {"hellhound_7", 2}})};
    const Tally careful = simulate(fight, {.runs = 60});
    fight.bot = [] { return make_bot(BotKind::tactician); };
    const Tally tactician = simulate(fight, {.runs = 3});
    EXPECT_GT(tactician.rate(Outcome::won), careful.rate(Outcome::won));
    EXPECT_LT(tactician.mean(tactician.deaths), careful.mean(careful.deaths));
}

TEST(Tactician, ChoosesTheSameWhateverIsHidden) {
    const auto battle = [](bool other) {
        const std::string brute = copy_of(
            "ogre", "Brute", other ? R"(, "defenses": {"condition_immunities": ["asleep"]}, "morale": 12)" : "");
        Creature cursed = adventurer("fighter", {other ? "sword_minus_1_cursed" : "sword_plus_2"});
        cursed.goods.edit().items.back().instance_id = "blade";
        cursed.goods.edit().items.back().slot = Slot::wielded;
        refresh(cursed);
        Delve delve({.level = other ? R"("wandering": {"chance_in_six": 6})" : "",
                     .adventure = R"("monsters": [)" + brute + ']',
                     .party = {cursed, swordsman("b"), sleeper()}});
        SpawnMonsters spawn = band_of({{"own_ogre", 1}, {"orc", 4}});
        spawn.distance_feet = 30;
        spawn.stance = Reaction::attacks;
        spawn.party_aware = spawn.monsters_aware = true;
        delve.roll(spawn);
        Game game = delve.game();
        game.dice = {.seed = other ? 99U : 1U};
        for (Creature& foe : game.foes()) foe.hp = foe.max_hp = other ? 1 : 30;
        return game;
    };
    const Game one = battle(false), other = battle(true);
    ASSERT_EQ(player_view_json(one), player_view_json(other));
    EXPECT_EQ(to_json(Command(advice_for(one))), to_json(Command(advice_for(other))));

    // The same orders might be luck. The same sample, fought to the end, is not.
    const auto fought_out = [](const Game& game) {
        Bestiary bestiary;
        Game sample = bestiary.believed_battle(PlayerView(game));
        draw_sample(sample, 5);
        Session session(sample);
        std::string story;
        for (int round = 0; round < 6 && session.game().encounter; ++round) {
            const Command fight = legal_moves(session.game()).commands.front();
            for (const Event& event : session.execute(fight).events) story += to_json(event);
        }
        return story;
    };
    EXPECT_EQ(fought_out(one), fought_out(other));
}

}  // namespace
}  // namespace tenfoot::test
