#include <gtest/gtest.h>

#include "play/audited_game.hpp"
#include "play/world.hpp"
#include "support/campaigns.hpp"
#include "support/documents.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot::test {
namespace {

/// Of everyone who is, or has been, a member: wherever they wait or lie.
Xp xp_in(const Game& game) {
    Xp xp = 0;
    for (const Creature& member : game.party()) xp += member.sheet->xp;
    for (const Absentee& absentee : game.absences->away) xp += absentee.member.sheet->xp;
    for (const Body& body : game.comings->bodies) xp += body.member.sheet->xp;
    for (const auto& parked : game.campaign->parked) xp += parked ? xp_in(*parked) : 0;
    return xp;
}

bool is_a_hand_off(const CommandRef& command) {
    return command.as<BeginAdventure>() || command.as<ResumeAdventure>() || command.as<LeaveAdventure>() ||
           command.as<LeaveBehind>() || command.as<Rejoin>() || command.as<CarryOn>() || command.as<OpenRun>() ||
           command.as<CloseRun>();
}

/// It picks a type of command first, and favours those that move the party on.
Command any_legal(Chance& chance, const std::vector<Command>& legal) {
    std::vector<Command> lively;
    const bool goes_on = !chance.one_in(3);
    const CommandTag tag = chance.among(legal).kind().tag;
    std::ranges::copy_if(legal, std::back_inserter(lively), [&](const Command& one) {
        return goes_on ? is_a_hand_off(one) || one.as<EnterDungeon>() || one.as<TravelToTown>() || one.as<SetOut>() ||
                             one.as<Travel>() || one.as<EnterTown>() || one.as<LeaveDungeon>() || one.as<TakeTreasure>()
                       : one.kind().tag == tag;
    });
    return chance.among(lively.empty() ? legal : lively);
}

void interfere(AuditedGame& table, Chance& chance) {
    const Game& game = table.game();
    const Id who =
        game.party()[static_cast<std::size_t>(chance.between(1, static_cast<int>(game.party().size())) - 1)].id;
    switch (chance.between(1, 7)) {
        case 1: table.send(GrantItem{who, chance.among({Id("key"), Id("wand")})}); break;
        case 2: table.send(GrantCoins{who, {.gp = 70}}); break;
        case 3: table.send(AdvanceTime{chance.between(1, 3), TimeUnit::day}); break;
        case 4: table.send(SetFlag{"done", true}); break;
        case 5:
            if (table.send(CloseRun{})) table.send(OpenRun{chance.among({Id("one"), Id("two"), Id("more-2")})});
            break;
        default:
            if (game.absences->away.empty() || !chance.one_in(3)) break;
            for (const Creature& member : game.party().copies()) table.send(SetCondition{member.id, Condition::dead});
    }
}

TEST(RandomPlay, HandOffsKeepGoodsAndXp) {
    Coverage coverage;
    int runs = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        SCOPED_TRACE(seed);
        Chance chance{Dice(seed, "hand_offs")};
        Faults warnings;
        std::vector<Creature> party;
        for (const char* name : {"a", "b", "c", "d"})
            party.push_back(random_character(chance, name, chance.between(1, 9)));
        const auto first = open_adventure({seed % 2 == 0 ? small_campaign("", 3) : mapped_campaign(3), ""}, warnings);
        AuditedGame table(new_game(first, party, seed, {.encumbrance = Encumbrance::none}), chance, coverage, false);
        const Game& game = table.game();
        for (int step = 0; step < 200; ++step) {
            if (chance.one_in(4)) interfere(table, chance);
            const LegalMoves moves = legal_moves(game);
            if (moves.commands.empty()) break;
            const Command command = any_legal(chance, moves.commands);
            const Stock goods = stock_of(game);
            const Xp xp = xp_in(game);
            ASSERT_TRUE(table.send(command)) << table.last();
            if (!is_a_hand_off(command)) continue;
            const Stock after = stock_of(game);
            EXPECT_TRUE(std::ranges::is_permutation(goods, after)) << table.last();
            EXPECT_EQ(xp_in(game), xp) << table.last();
        }
        table.audit_replay();
        runs += static_cast<int>(game.campaign->runs.size());
    }
    EXPECT_GT(runs, 60);
    for (const CommandKind* kind : {&CarryOn::command_kind, &Rejoin::command_kind, &ResumeAdventure::command_kind})
        EXPECT_TRUE(any_of(coverage.events, [&](const auto& seen) { return seen.first == kind; }))
            << kind->command_type;
}

}  // namespace
}  // namespace tenfoot::test
