#include "tenfoot/core/ready_party.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/characters.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::test {
namespace {

void expect_fit_to_delve(const Creature& member) {
    const CharacterClass& calling = *member.character_class;
    EXPECT_EQ(first_code(check_requirements(calling, member.sheet->scores)), "");
    EXPECT_GE(member.hp, 2 + member.level);
    EXPECT_GE(movement_under(Encumbrance::detailed, member), 60);
    for (const ItemTrait need : {ItemTrait::torch, ItemTrait::tinder, ItemTrait::iron_ration, ItemTrait::water}) {
        EXPECT_TRUE(find_item(*member.goods, need)) << name_of(need);
    }
    for (const Item& item : member.goods->items) EXPECT_TRUE(!item.equipped() || check_equip(member, item));
    for (int level = 1; level <= highest_spell_level; ++level) {
        EXPECT_EQ(count_where(member.sheet->memorized,
                              [&](const MemorizedSpell& held) { return held.spell->level == level; }),
                  calling.at(member.level).slots(level));
    }
}

TEST(ReadyParty, EveryClassIsFitToDelveAtEveryLevel) {
    Dice dice(7, "character_creation");
    for (int level = 1; level <= 15; ++level) {
        for (const Creature& member : roll_ready_party(shipped().classes(), level, shipped(), dice)) {
            SCOPED_TRACE(member.character_class->id.str() + ' ' + std::to_string(level));
            EXPECT_EQ(member.level, std::min(level, member.character_class->max_level()));
            expect_fit_to_delve(member);
        }
    }
}

TEST(ReadyParty, TheToughMarchInFront) {
    std::vector<Id> ids;
    for (const CharacterClass* calling : usual_classes(shipped())) ids.push_back(calling->id);
    EXPECT_EQ(ids, (std::vector<Id>{"dwarf", "fighter", "cleric", "elf", "thief", "magic_user"}));
}

TEST(ReadyParty, NoTwoShareANameAndAllReadBackAsWritten) {
    Dice dice(8, "character_creation");
    const std::vector<Creature> party = roll_ready_party(usual_classes(shipped(), 30), 3, shipped(), dice);
    std::set<Text> names;
    for (const Creature& member : party) names.insert(member.sheet->name);
    EXPECT_EQ(names.size(), 30U);

    const std::string document = write_party(party);
    wire::ReadContext context;
    EXPECT_EQ(write_party(read_party(wire::parse(document), Catalog::standard(), context).members), document);
}

}  // namespace
}  // namespace tenfoot::test
