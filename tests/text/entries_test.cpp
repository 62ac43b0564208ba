#include "tenfoot/text/entries.hpp"

#include "support/documents.hpp"

namespace tenfoot::test {
namespace {

TEST(Entries, AStatBlockReadsLikeTheBooks) {
    const std::string troll = look_up(*Catalog::standard(), "TROLL").at(0);
    for (const char* part : {"4 [15]", "6+3* (30hp)", "2 × talon (1d6), 1 × bite (1d10)", "13 [+6]", "120' (40')",
                             "D10 W11 P12 B13 S14 (6)", "1d8 (1d8)"}) {
        EXPECT_TRUE(mentions(troll, part));
    }
}

TEST(Entries, EverythingInTheCatalogIsFoundByItsIdAndToldInWholeLines) {
    const Catalog& catalog = *Catalog::standard();
    const auto look_for = [&](const auto& entry) {
        const std::string told = describe(entry);
        EXPECT_TRUE(told.starts_with(entry.name.view()) && told.ends_with('\n')) << told;
        EXPECT_TRUE(contains(look_up(catalog, entry.id.view()), told)) << entry.id.view();
    };
    for (const MonsterTemplate* kind : catalog.monsters()) look_for(*kind);
    for (const Spell* spell : catalog.spells()) look_for(*spell);
    for (const MagicItem* item : catalog.magic_items()) look_for(*item);
    for (const Equipment* item : catalog.equipment()) look_for(*item);
    for (const CharacterClass* calling : catalog.classes()) look_for(*calling);
    for (const Mount& mount : transport().mounts) look_for(mount);
    for (const Vehicle& vehicle : transport().vehicles) look_for(vehicle);
    for (const Vessel& vessel : transport().vessels) look_for(vessel);
    for (const Priced& tack : transport().tack) look_for(tack);
    for (const Priced& weapon : transport().ship_weapons) look_for(weapon);
}

TEST(Entries, AWordFindsEveryEntryThatHasIt) { EXPECT_GE(look_up(*Catalog::standard(), "hydra").size(), 8U); }

TEST(Entries, AMisspeltNameGetsASuggestion) {
    EXPECT_TRUE(mentions(error_of<Error>([] { look_up(*Catalog::standard(), "gobiln"); }), "did you mean \"goblin\""));
}

}  // namespace
}  // namespace tenfoot::test
