#include "support/delve.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot::test {
namespace {

const SpawnMonsters kobold{.template_id = "kobold",
                           .count_fixed = 1,
                           .distance_feet = 30,
                           .stance = Reaction::friendly,
                           .monsters_aware = true,
                           .party_aware = true};

std::string when_flagged(const std::string& key, const std::string& consequences) {
    return R"({"id": ")" + key + R"(", "when": {"pattern_type": "flag_set", "key": ")" + key +
           R"("}, "consequences": [)" + consequences + "]}";
}

/// Ilse is a thief who passes for a fighter. Flags bring her and send her away.
Setting with_ilse(const std::string& more_triggers = "", const Ruleset& rules = {}) {
    return {.adventure = R"("characters": [{"id": "ilse", "name": "Ilse", "class_id": "thief", "level": 2,
                                "hit_points": 9, "appears_as": "fighter", "item_ids": ["dagger", "potion_of_healing"]}],
                            "triggers": [)" +
                         when_flagged("come", R"({"command_type": "join_party", "character_ref": "ilse"})") + ',' +
                         when_flagged("go", R"({"command_type": "leave_party", "character_ref": "ilse"})") +
                         more_triggers + ']',
            .rules = rules};
}

const Creature& last_of(const Delve& delve) { return delve.game().party().back(); }

TEST(Companions, JoinOnceAsTheyAreWritten) {
    Delve delve(with_ilse());
    EXPECT_EQ(delve.roll(SetFlag{"come", true}), "member.added");
    EXPECT_EQ(last_of(delve).role, Role::companion);
    EXPECT_EQ(last_of(delve).max_hp, 9);
    EXPECT_EQ(delve.play(JoinParty{"ilse"}), "refused companion.has_joined");
}

TEST(Companions, WaitForAnEncounterToClose) {
    Delve delve(with_ilse());
    delve.roll(kobold);
    delve.roll(SetFlag{"come", true});
    EXPECT_EQ(delve.game().party().size(), 2);
    delve.roll(EndEncounter{});
    EXPECT_EQ(delve.game().party().size(), 3);
}

TEST(Companions, TheLastMemberGoesOnlyWhenThereIsAnother) {
    Delve delve(with_ilse());
    delve.roll(SetFlag{"come", true});
    for (const Id member : {"fighter", "thief"}) {
        delve.roll(DealDamage{member, 100});
        delve.roll(AbandonBody{member});
    }
    delve.roll(SetFlag{"go", true});
    delve.roll(TravelToTown{});
    EXPECT_EQ(delve.roll(Recruit{"Wyn", "fighter"}), "member.added member.removed");
}

TEST(Companions, MintNoExperienceByComingAndLeaveTheirMagicOnGoing) {
    Delve delve(with_ilse());
    delve.roll(SetFlag{"come", true});
    delve.roll(SetFlag{"go", true});
    EXPECT_EQ(delve.count("fighter", "potion_of_healing"), 1);
    EXPECT_EQ(delve.count("fighter", "dagger"), 0);
    delve.roll(TravelToTown{});
    EXPECT_TRUE(delve.all<XpAwardedEvent>().empty());
}

TEST(Companions, OneWhomTheRefereeRunsKeepsHerSheetAndHerPurse) {
    Delve poor(with_ilse()), rich(with_ilse());
    for (Delve* delve : {&poor, &rich}) delve->roll(SetFlag{"come", true});
    rich.play(GrantCoins{last_of(rich).id, {.gp = 5}});
    const std::string seen = player_view_json(poor.game());
    EXPECT_EQ(seen, player_view_json(rich.game()));
    EXPECT_EQ(PlayerView(poor.game()).allies().front().class_id(), "fighter");
    EXPECT_EQ(seen.find("dagger"), std::string::npos);
    EXPECT_EQ(poor.roll(CallAbilityCheck{last_of(poor).id, Ability::dex}), "");
    EXPECT_EQ(rich.play(GiveItems{last_of(rich).id, "fighter", {}, {.gp = 1}}),
              poor.play(GiveItems{last_of(poor).id, "fighter", {}, {.gp = 1}}));
}

TEST(Companions, WithNoRefereeThePlayersHoldEverySheet) {
    Delve delve(with_ilse("", {.referee = Attendance::absent}));
    delve.roll(SetFlag{"come", true});
    EXPECT_EQ(PlayerView(delve.game()).party().size(), 3);
    EXPECT_EQ(delve.play(GiveItems{last_of(delve).id, "fighter", {"dagger"}}), "item.given");
}

TEST(Companions, TriggersHearThemComeAndDieAndCanNameThem) {
    Delve delve(with_ilse(R"(,
        {"id": "welcome", "when": {"pattern_type": "member_joined", "kind": "companion"},
         "consequences": [{"command_type": "award_xp", "character_id": "@actor", "amount": 10}]},
        {"id": "mourn", "when": {"pattern_type": "member_died", "character_ref": "ilse"},
         "consequences": [{"command_type": "set_flag", "key": "mourned", "value": true}]},
        {"id": "doom", "when": {"pattern_type": "flag_set", "key": "doom"}, "repeatable": true,
         "conditions": [{"condition_type": "member", "class_id": "thief", "min_level": 2, "character_ref": "ilse"}],
         "consequences": [{"command_type": "damage_member", "character_id": "ilse", "amount": 50}]})"));
    EXPECT_EQ(delve.roll(SetFlag{"doom", true}), "");
    delve.roll(SetFlag{"come", true});
    EXPECT_EQ(delve.first<XpAwardedEvent>().character_id, last_of(delve).id);
    delve.roll(DealDamage{"thief", 50});
    EXPECT_FALSE(delve.game().story->flags.find("mourned"));
    delve.roll(SetFlag{"doom", true});
    EXPECT_TRUE(delve.game().story->flags.find("mourned"));
}

TEST(Companions, ATriggerCanTestEveryRetainerAndHearThemGo) {
    Delve delve(with_ilse(',' +
                          when_flagged("dread", R"({"command_type": "check_loyalty", "member_id": "@retainers"})") +
                          R"(, {"id": "gone", "when": {"pattern_type": "member_left", "reason": "deserted"},
                                "consequences": [{"command_type": "set_flag", "key": "alone", "value": true}]})"));
    delve.play(SetRetainer{"thief", "fighter", 7});
    delve.play(SetFlag{"dread", true}, {6, 6});
    EXPECT_TRUE(delve.game().story->flags.find("alone"));
}

TEST(Companions, WhatIsWrongWithOneIsNamed) {
    const auto fault_in = [](const std::string& members) -> std::string {
        try {
            const Delve delve({.adventure = members});
        } catch (const std::exception& error) {
            return error.what();
        }
        return "";
    };
    const auto ilse = [](const std::string& more) {
        return R"("characters": [{"id": "ilse", "name": "Ilse", )" + more + "}]";
    };
    for (const auto& [members, cause] : std::vector<std::pair<std::string, std::string>>{
             {ilse(R"("class_id": "theif")"), "did you mean \"thief\""},
             {ilse(R"("class_id": "halfling", "level": 9)"), "use 1 to 8"},
             {ilse(R"("class_id": "normal_human")"), "use 0"},
             {ilse(R"("class_id": "thief", "item_ids": ["sord"])"), "did you mean \"sword\""},
             {ilse(R"("class_id": "thief", "scores": {"str": 9})"), "scores"},
             {R"("triggers": [)" + when_flagged("a", R"({"command_type": "join_party", "character_ref": "bo"})") + ']',
              "characters is \"bo\""}}) {
        EXPECT_NE(fault_in(members).find(cause), std::string::npos) << members << '\n' << fault_in(members);
    }
}

}  // namespace
}  // namespace tenfoot::test
