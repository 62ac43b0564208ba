#include <gtest/gtest.h>

#include "analysis/lines/lines.hpp"
#include "analysis/lines/names.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/text/narrator.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::test {
namespace {

const Catalog& book() { return *Catalog::standard(); }

/// As the loader leaves it.
MonsterTemplate monster_of(std::string_view line, std::initializer_list<std::string_view> abilities = {}) {
    lines::Problems problems;
    wire::Json document = lines::read_monster("Test thing", line, book(), problems);
    for (const std::string_view ability : abilities) lines::add_ability(document, ability, problems);
    for (const lines::Problem& problem : problems) ADD_FAILURE() << line << ": " << problem.message;
    Faults faults;
    const auto catalog =
        Catalog::extend(Catalog::standard(), {.monsters = {wire::read<MonsterTemplate>(document)}}, faults);
    for (const Fault& fault : faults) ADD_FAILURE() << line << ": " << to_string(fault);
    return *catalog->monster("test_thing");
}

std::string reprinted(std::string_view line) { return lines::stat_line(monster_of(line)); }

std::string told(std::string_view text, const lines::Problems& problems) {
    std::string all;
    for (const auto& [offset, length, message, suggestion] : problems)
        all +=
            '<' + std::string(text.substr(offset, length)) + "> " + message.substr(0, 40) + " | " + suggestion + '\n';
    return all;
}

/// Every number that play reads.
std::string numbers_of(const MonsterTemplate& kind) {
    std::string all = wire::write(kind.ac) + wire::write(kind.ac_alternates) + wire::write(kind.hit_dice) +
                      wire::write(kind.movement) + wire::write(kind.saves) + wire::write(kind.morale) +
                      wire::write(kind.morale_alternates) + wire::write(kind.alignment.options) +
                      wire::write(kind.number_appearing) + wire::write(kind.treasure.letters) +
                      wire::write(kind.treasure.parenthetical) +
                      wire::write(std::vector<std::int64_t>{kind.thac0, kind.attack_bonus, kind.xp,
                                                            kind.treasure.extra_gp, kind.treasure.multiplier});
    for (const AttackRoutine& routine : kind.attacks) {
        all += '|';
        for (const MonsterAttack& attack : routine.attacks)
            all += std::to_string(attack.count) + attack.name.str() + (attack.harm ? to_string(*attack.harm) : "") +
                   std::to_string(attack.by_weapon_modifier);
    }
    return all;
}

TEST(StatLines, EveryMonsterOfTheBookReadsBackToTheSameNumbers) {
    for (const MonsterTemplate* kind : book().monsters())
        EXPECT_EQ(numbers_of(monster_of(lines::stat_line(*kind))), numbers_of(*kind)) << lines::stat_line(*kind);
}

TEST(StatLines, APastedGhoulIsAGhoul) {
    const MonsterTemplate ghoul = monster_of(
        "AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3 + paralysis), 1 × bite (1d3), THAC0 18 [+1],\n\tMV 90’ (30’), "
        "SV D12 W13 P14 B15 S16 (2), ML 9, AL Chaotic, XP 25, NA 1d6 (2d8), TT B");
    EXPECT_EQ(numbers_of(ghoul), numbers_of(*book().monster("ghoul")));
    EXPECT_EQ(mechanic_of<mechanic::Rider>(ghoul.attacks[0].attacks[0])->affliction, Affliction::paralysis);
    EXPECT_TRUE(ghoul.attacks[0].attacks[1].on_hit.empty());
}

TEST(StatLines, WhatIsLeftOutFollowsFromHitDice) {
    EXPECT_EQ(reprinted("AC 7, HD 1+1, Att 1 x bite (1d3), MV 120′ (40′) / 60′ (20′) swim, ML 8"),
              "AC 7 [12], HD 1+1, Att 1 × bite (1d3), THAC0 18 [+1], MV 120' (40') / 60' (20') swimming, "
              "SV D12 W13 P14 B15 S16 (1), ML 8, AL neutral, XP 15, NA 1 (1), TT none");
    EXPECT_EQ(reprinted("HD 6**"),
              "AC 9 [10], HD 6**, Att 1 × attack (1d6), THAC0 14 [+5], MV 120' (40'), SV D10 W11 P12 B13 S14 (6), "
              "ML 7, AL neutral, XP 725, NA 1 (1), TT none");
}

TEST(StatLines, TheOlderStyleHasRangesAndItsDamageApart) {
    EXPECT_EQ(reprinted("AC 6; HD 1–1; hp 4; #AT 1; D 1-6; MV 60' (20'); Save NM; ML 7; AL C"),
              "AC 6 [13], HD 1-1 (4hp), hp 4, Att 1 × attack (1d6), THAC0 19 [+0], MV 60' (20'), "
              "SV D14 W15 P16 B17 S18 (NH), ML 7, AL chaotic, XP 5, NA 1 (1), TT none");
    EXPECT_NE(reprinted("HD 4, #AT 2 claws/1 bite, D 1-3/1-3/2-8 + poison, Save MU6.")
                  .find("1 × claw (1d3), 1 × claw (1d3), 1 × bite (2d4 + poison), THAC0 16 [+3], MV 120' (40'), SV D11 "
                        "W12 P11 B14 S12"),
              std::string::npos);
    EXPECT_EQ(monster_of("HD 1, D 2-7").attacks[0].attacks[0].damage, d6 + 1);
    EXPECT_EQ(monster_of("HD 1, hp 4, 5, 2, ML 8").hit_dice.fixed_hp, std::nullopt);
}

TEST(StatLines, LikeKeepsAllButWhatIsChanged) {
    const MonsterTemplate abbot = monster_of("like zombie, hp 14, AC 6");
    EXPECT_EQ(std::tuple(abbot.hit_dice.count, abbot.hit_dice.fixed_hp, abbot.ac, abbot.ac_ascending, abbot.morale),
              std::tuple(2, 14, 6, 13, 12));
    EXPECT_TRUE(abbot.is.has(Category::undead));
    const MonsterTemplate big = monster_of("like Centipede, Giant, HD 4*");
    EXPECT_EQ(std::tuple(big.thac0, big.xp, big.hit_dice.die), std::tuple(16, 125, 8));
    for (const MonsterTemplate* kind : book().monsters()) {
        EXPECT_EQ(numbers_of(monster_of("like " + kind->id.str())), numbers_of(*kind));
    }
}

TEST(StatLines, EveryMistakeIsFoundInOnePassWithItsPlace) {
    const std::string line = "AC 14, HD 2, Att 1 × bite (1d7), morael 8, MV fast, AL lawfull, HD 3";
    lines::Problems problems;
    lines::read_monster("x", line, book(), problems);
    EXPECT_EQ(told(line, problems), R"(<14> armour class descends from 9 | if it is ascending, write AC 5 [14]
<1d7> "1d7" is not dice: a die has 2, 3, 4, 6, | 
<morael 8> expected AC, HD, hp, Att, D, THAC0, MV,  | did you mean "morale"?
<fast> expected a number, not "fast" | write it like MV 120' (40') / 180' (60') flying
<lawfull> expected Lawful, Neutral, Chaotic or Any | did you mean "lawful"?
<HD> "HD" is given twice | 
)");
}

TEST(StatLines, ALineHasALimit) {
    lines::Problems problems;
    lines::read_monster("x", "HD 1" + std::string(lines::longest_line, ','), book(), problems);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].message, "this is longer than the limit of 4,000 bytes");
}

TEST(StatLines, AProblemOfAnyJumbleLiesWithinIt) {
    constexpr std::array words{"AC ",      "HD ",
                               "hp ",      "Att ",
                               "#AT ",     "D ",
                               "MV ",      "SV ",
                               "ML ",      "AL ",
                               "NA ",      "TT ",
                               "(",        ")",
                               "[",        "]",
                               ", ",       "/",
                               "+",        "-",
                               "×",        "d",
                               "1",        "6",
                               "0",        "99999999999999999999",
                               " or ",     "*",
                               "’",        "\"",
                               "\xC3",     " bite",
                               " poison",  " on ",
                               " spells ", " scroll of ",
                               " gp",      " worth "};
    Dice dice(1, "jumble");
    for (int i = 0; i < 3'000; ++i) {
        std::string line;
        for (int count = dice.die(12); count > 0; --count) line += words[dice.pick(words.size())];
        lines::Problems problems;
        wire::Json monster = lines::read_monster("x", line, book(), problems);
        if (i % 30 == 0) lines::read_person("x", "elf, " + line, book(), problems);
        lines::add_ability(monster, "poison: " + line, problems);
        for (const lines::Problem& problem : problems)
            ASSERT_LE(problem.offset + problem.length, line.size() + 8) << line;
    }
}

TEST(Abilities, ParametersAreKnownByTheirNamesOrTheirValues) {
    const MonsterTemplate kind =
        monster_of("HD 3, Att 1 × claw (1d4), 1 × bite (1d6)",
                   {"paralysis: 3 rounds, spares elf, on bite", "Breath: 3d6 fire, cone, 30', uses 2",
                    "regeneration: 2 per round, blocked by fire and acid", "surprise: 4 in 6", "energy drain",
                    "poison: modifier +2, onset 1d4 turns, on claw"});
    const mechanic::Rider& rider = *mechanic_of<mechanic::Rider>(kind.attacks[0].attacks[1]);
    EXPECT_EQ(std::tuple(rider.duration->least(), rider.unit, rider.spares),
              std::tuple(3, TimeUnit::round, EnumSet{Spared::elf}));
    EXPECT_EQ(mechanic_of<mechanic::Rider>(kind.attacks[0].attacks[0]), nullptr);
    EXPECT_EQ(mechanic_of<mechanic::Poison>(kind.attacks[0].attacks[0])->modifier, 2);
    EXPECT_NE(mechanic_of<mechanic::EnergyDrain>(kind.attacks[0].attacks[0]), nullptr);
    EXPECT_EQ(wire::write(*kind.mechanics.breath),
              R"({"shape":"cone","feet":30,"uses":2,"damage":"3d6","element":"fire"})");
    EXPECT_EQ(wire::write(*kind.mechanics.regeneration), R"({"per_round":2,"blocked_by":["fire","acid"]})");
    EXPECT_EQ(kind.mechanics.surprise->n, 4);
}

TEST(Abilities, OneReplacesWhatTheLineOrTheModelGave) {
    for (const char* line : {"like ghoul", "HD 2, Att 1 × bite (1d4 + paralysis)"}) {
        const MonsterAttack attack = monster_of(line, {"paralysis: 1d4 rounds"}).attacks[0].attacks[0];
        ASSERT_EQ(attack.on_hit.size(), 1U);
        EXPECT_EQ(DiceExpr(*mechanic_of<mechanic::Rider>(attack)->duration), d4);
    }
}

TEST(Abilities, AMistakeNamesWhatWouldFit) {
    const auto problem_with = [](std::string_view clause) {
        lines::Problems problems;
        wire::Json monster = lines::read_monster("x", "HD 1", book(), problems);
        lines::add_ability(monster, clause, problems);
        return told(clause, problems);
    };
    EXPECT_EQ(problem_with("regenration: 3"),
              "<regenration> there is no ability \"regenration\" | did you mean \"regeneration\"?\n");
    EXPECT_EQ(problem_with("hug"), "<hug> hug needs damage DICE | \n");
    EXPECT_EQ(problem_with("corrode: metl"),
              "<metl> expected one of: what metal|armour|leath | did you mean \"metal\"?\n");
    EXPECT_TRUE(lines::is_ability_tag("Energy Drain"));
    EXPECT_FALSE(lines::is_ability_tag("text"));
}

TEST(Names, AMonsterIsFoundAsOneOrAsMany) {
    for (const MonsterTemplate* kind : book().monsters()) {
        const std::string name = english_name(kind->name.view());
        EXPECT_EQ(lines::monster_named(book(), name), kind) << name;
        EXPECT_EQ(lines::monster_named(book(), english_plural(name)), kind) << name;
    }
}

}  // namespace
}  // namespace tenfoot::test
