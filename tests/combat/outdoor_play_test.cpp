#include "combat/outing.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/save.hpp"

// Random play seldom owns a cart or a carpet, so these parties are given them.
namespace tenfoot::test {
namespace {

Outing well_found(std::uint64_t seed) {
    Outing trip({hero("fighter", {"lance", "flying_carpet", "treasure_map_ii"}),
                 caster("magic_user", 12, {"fly", "massmorph", "control_weather", "growth_of_plants"})});
    if (seed % 2 == 0) {
        for (const Id animal : {"horse_war", "camel", "mule", "mule", "mule", "horse_draft"}) trip.buy(animal);
        trip.act(PurchaseVehicle{"magic_user", "cart"});
    }
    trip.go_to({4, 1 + static_cast<int>(seed % 6)});
    if (seed % 3 == 0) trip.befriend("griffon");
    return trip;
}

/// Each kind of command is as likely as another, and a march more so.
Command pick_from(const std::vector<Command>& legal, Dice& chance) {
    const auto tag_of = [](const Command& command) { return CommandRef(command).kind().tag; };
    std::vector<CommandTag> kinds;
    for (const Command& command : legal) {
        if (tag_of(command) == CommandTag::Travel || !contains(kinds, tag_of(command)))
            kinds.push_back(tag_of(command));
    }
    const CommandTag kind = kinds[chance.pick(kinds.size())];
    std::vector<Command> alike = legal;
    std::erase_if(alike, [&](const Command& command) { return tag_of(command) != kind; });
    return alike[chance.pick(alike.size())];
}

TEST(OutdoorPlay, WhateverIsLegalKeepsTheGameSoundAndSavable) {
    std::vector<CommandTag> played;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Outing trip = well_found(seed);
        Dice chance(seed, "outing");
        trip.session.compact();
        for (int step = 0; step < 80 && trip.game().ending == Ending::none; ++step) {
            if (trip.game().mode() == Mode::battle) {
                chance.die(3) == 1 ? trip.roll(EndEncounter{}) : trip.round({attacks("fighter")});
                continue;
            }
            if (!trip.game().followers().empty() && chance.die(15) == 1) {
                const Id victim = trip.game().followers()[chance.pick(trip.game().followers().size())].id;
                trip.roll(DealDamage{victim, chance.die(20)});
                continue;
            }
            const std::vector<Command> legal = legal_moves(trip.game()).commands;
            ASSERT_FALSE(legal.empty());
            const Command command = pick_from(legal, chance);
            SCOPED_TRACE(std::to_string(seed) + ": " + to_json(command));
            trip.roll(command);
            ASSERT_TRUE(trip.result.accepted());
            played.push_back(CommandRef(command).kind().tag);
            const bool is_afloat =
                trip.game().mode() == Mode::traveling && trip.view().travel()->terrain() == Terrain::water;
            ASSERT_TRUE(!is_afloat || trip.view().travel()->flying());
        }
        wire::ReadContext context;
        const std::string state = write_state(trip.game());
        EXPECT_EQ(write_state(read_state(wire::parse(state), trip.game(), context)), state);
    }
    using enum CommandTag;
    for (const CommandTag tag : {MountAnimal, Dismount, AbandonVehicle, Hunt}) EXPECT_TRUE(contains(played, tag));
}

}  // namespace
}  // namespace tenfoot::test
