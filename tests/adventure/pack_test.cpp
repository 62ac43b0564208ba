#include "tenfoot/adventure/pack.hpp"

#include <gtest/gtest.h>

#include "support/vectors.hpp"

namespace tenfoot {
namespace {

std::string verdict_on_pack(const wire::Json& document) {
    try {
        wire::ReadContext context;
        wire::Json findings = wire::Json::of(wire::JsonKind::array);
        for (const PackFinding& finding : validate_pack(read_pack(document, context), *Catalog::standard())) {
            findings.items.push_back(wire::Json::of(wire::JsonKind::array));
            findings.items.back().items = {wire::Json::string(finding.code),
                                           finding.entry_id ? wire::Json::string(*finding.entry_id) : wire::Json()};
        }
        return wire::to_string(findings);
    } catch (const SaveVersionError&) {
        return "version";
    } catch (const ContentValidationError&) {
        return "content";
    }
}

TEST(Packs, TheyLoadAndValidateAsTheVectorsSay) {
    for (const wire::Json& each : test::known_answers("stocking", "packs")) {
        const std::string expected = each.find("error") ? each["error"].text.str() : wire::to_string(each["findings"]);
        EXPECT_EQ(verdict_on_pack(each["document"]), expected) << each["name"].text.view();
    }
}

class ApplyingAPack : public testing::Test {
protected:
    ApplyingAPack() {
        Level level{.number = 1, .width = 2, .height = 1, .entrance = Cell{0, 0}};
        Area& room = level.areas.emplace_back();
        room.id = "room";
        room.cells = {{1, 0}};
        room.treasure = AreaTreasureSpec{.unguarded = true};
        adventure = make_adventure({.name = "A", .town = {"T"}, .dungeons = {{.id = "d", .levels = {level}}}});

        pack.monsters = {*Catalog::standard()->monster("goblin")};
        pack.monsters[0].id = "bog_goblin";
    }

    static PackEntry den_of(const Id& monster) {
        return {.id = "den", .name = "Den", .encounter = KeyedEncounter{{{.template_id = monster, .count_fixed = 3}}}};
    }

    std::shared_ptr<const Adventure> adventure;
    ContentPack pack;
};

TEST_F(ApplyingAPack, OneThatIsWrittenReadsBackTheSame) {
    wire::ReadContext context;
    const ContentPack again = read_pack(wire::parse(write_pack(pack)), context);
    EXPECT_EQ(again.monsters.at(0).id, Id("bog_goblin"));
    EXPECT_EQ(write_pack(again), write_pack(pack));
}

TEST_F(ApplyingAPack, AnEntryReplacesAllThatARoomHoldsAndBringsItsMonsters) {
    const auto stocked = apply_entry(*adventure, adventure->area(0), pack, den_of("bog_goblin"));
    EXPECT_EQ(stocked->area(0).id, Id("room"));
    EXPECT_EQ(stocked->area(0).name, Text("Den"));
    EXPECT_FALSE(stocked->area(0).treasure);
    EXPECT_NE(stocked->catalog->monster("bog_goblin"), nullptr);
    EXPECT_EQ(apply_entry(*stocked, stocked->area(0), pack, den_of("bog_goblin"))->monsters.size(), 1U);
}

TEST_F(ApplyingAPack, ADifferentMonsterUnderATakenIdIsAnError) {
    pack.monsters[0].id = "orc";
    EXPECT_THROW(apply_entry(*adventure, adventure->area(0), pack, den_of("orc")), ContentValidationError);
}

TEST_F(ApplyingAPack, AWanderingTableBringsItsMonsters) {
    Wandering wandering{.chance_in_six = 3, .table = Catalog::standard()->encounter_table(1)};
    wandering.table->rows[0].entry = MonsterEncounterEntry{{"bog_goblin"}};
    const auto haunted = apply_wandering(*adventure, adventure->level(0), pack, wandering);
    EXPECT_EQ(haunted->level(0).wandering.chance_in_six, 3);
    EXPECT_NE(haunted->catalog->monster("bog_goblin"), nullptr);
}

}  // namespace
}  // namespace tenfoot
