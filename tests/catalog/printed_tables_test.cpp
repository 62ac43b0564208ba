#include <sstream>

#include "catalog/combat_tables.hpp"
#include "support/characters.hpp"
#include "support/chi_square.hpp"
#include "support/files.hpp"
#include "tenfoot/core/attacks.hpp"
#include "tenfoot/core/morale.hpp"
#include "tenfoot/core/skills.hpp"

// The book's figures, taken down without the compiler, against what the rules make of the catalog.
namespace tenfoot::test {
namespace {

using Cells = std::vector<std::string>;

std::vector<Cells> printed(const std::string& table, std::size_t rows_due) {
    std::vector<Cells> rows;
    std::istringstream lines(read_file("tests/fixtures/tables/" + table + ".txt"));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells(line);
        if (!line.starts_with('#'))
            rows.emplace_back(std::istream_iterator<std::string>(cells), std::istream_iterator<std::string>());
    }
    EXPECT_EQ(rows.size(), rows_due);
    return rows;
}

void add_saves(Cells& cells, const SavingThrows& saves) {
    for (const int save : saves.values) cells.push_back(std::to_string(save));
}

TEST(PrintedTables, EveryLevelOfEveryClass) {
    for (const Cells& row : printed("progression", 86)) {
        const Creature character = average(row[0], std::stoi(row[1]));
        const ClassLevel& level = character.character_class->at(character.level);
        Cells cells{row[0], row[1], std::to_string(level.xp),
                    to_string(DiceExpr{level.hit_dice, character.character_class->hit_die, level.hit_point_bonus}),
                    std::to_string(character.now.thac0)};
        add_saves(cells, *character.now.saves);
        for (int spell_level = 1; level.slots(spell_level) > 0; ++spell_level) {
            cells.push_back(std::to_string(level.slots(spell_level)));
        }
        EXPECT_EQ(cells, row);
    }
}

TEST(PrintedTables, ThiefSkills) {
    for (const Cells& row : printed("thief_skills", 14)) {
        Cells cells{row[0]};
        for (const ThiefSkill skill : values_of<ThiefSkill>) {
            const Chance chance = skill_chance(average("thief", std::stoi(row[0])), skill);
            cells.push_back((chance.sides == 6 ? "1-" : "") + std::to_string(chance.target));
        }
        EXPECT_EQ(cells, row);
    }
}

TEST(PrintedTables, TheAttackMatrix) {
    for (const Cells& row : printed("attack_matrix", 16)) {
        for (int hit_dice = std::stoi(row[0]); hit_dice <= std::stoi(row[1]); ++hit_dice) {
            const int thac0 = hit_dice == 0 ? 20 : monster_thac0(hit_dice, 0);
            Cells cells{row[0], row[1], std::to_string(thac0)};
            for (int ac = -3; ac <= 9; ++ac) cells.push_back(std::to_string(needed_to_hit({}, thac0, ac)));
            EXPECT_EQ(cells, row);
            if (hit_dice > 1) {
                EXPECT_EQ(monster_thac0(hit_dice - 1, +1), thac0);
            }
        }
    }
}

TEST(PrintedTables, MonstersSaves) {
    for (const Cells& row : printed("monster_saves", 9)) {
        for (int hit_dice = std::stoi(row[0]); hit_dice <= std::stoi(row[1]); ++hit_dice) {
            Cells cells{row[0], row[1]};
            add_saves(cells, monster_saves(hit_dice));
            EXPECT_EQ(cells, row);
        }
    }
}

TEST(PrintedTables, TurningTheUndead) {
    const std::pair<int, int> undead[] = {{1, 0}, {2, 0}, {2, 1}, {3, 1}, {4, 2}, {5, 1}, {6, 2}, {9, 2}};
    for (const Cells& row : printed("turning", 11)) {
        Cells cells{row[0]};
        for (const auto& [hit_dice, asterisks] : undead) {
            const TurningCell cell = turning_cell(std::stoi(row[0]), turning_column(hit_dice, asterisks).value());
            cells.push_back(Cells{"-", std::to_string(cell.threshold), "T", "D"}[cell.kind]);
        }
        EXPECT_EQ(cells, row);
    }
    EXPECT_EQ(turning_column(10, 0), std::nullopt);
}

TEST(PrintedTables, EveryMonstersXpFollowsFromItsHitDice) {
    for (const MonsterTemplate* monster : shipped().monsters()) {
        const MonsterHitDice& size = monster->hit_dice;
        const bool under_one = size.count == 0 || size.die == 4 || (size.count == 1 && size.modifier < 0);
        EXPECT_EQ(xp_for_hit_dice(under_one ? 0 : size.count, size.modifier > 0, size.asterisks), monster->xp)
            << monster->id.view();
    }
}

TEST(PrintedTables, ReactionsFallAsTwoDiceDo) {
    Scene scene(9);
    const auto counts_with = [&](int modifier) {
        std::vector<int> counts(count_of<Reaction>);
        for (int i = 0; i < 7'200; ++i) ++counts[static_cast<std::size_t>(roll_reaction(scene, modifier))];
        return counts;
    };
    EXPECT_TRUE(fits(counts_with(0), {1, 9, 16, 9, 1}));

    std::vector<int> charmed = counts_with(+1);
    EXPECT_EQ(charmed.front(), 0);
    charmed.erase(charmed.begin());
    EXPECT_TRUE(fits(charmed, {6, 15, 12, 3}));
}

}  // namespace
}  // namespace tenfoot::test
