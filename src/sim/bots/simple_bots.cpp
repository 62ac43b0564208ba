#include "habits/grid_orders.hpp"
#include "habits/orders.hpp"
#include "sim/bots/delver.hpp"

namespace tenfoot {
namespace {

class StandBot final : public Bot {
public:
    void act(Table& table) override {
        const std::optional<EncounterView> encounter = table.view().encounter();
        if (!encounter) return table.give_up("the stand bot only fights");
        if (!encounter->in_battle()) {
            table.play(EngageBattle{});
            return;
        }
        if (encounter->tactical()) return play_grid_round(table, {});
        const GroupViews groups = encounter->groups();
        const GroupView* enemy =
            first_where(groups, [](const GroupView& one) { return one.in_reach() && one.present(); });
        MemberIds declarers = encounter->declarers();
        // Nothing else is ever written on the orders, so those of the last round serve again.
        round_.declarations.resize(declarers.size());
        for (std::size_t place = 0; place < declarers.size(); ++place) {
            BattleDeclaration& order = round_.declarations[place];
            order.character_id = std::move(declarers[place]);
            order.action = enemy ? Action::attack : Action::hold;
            if (enemy) order.target_group_id = enemy->id();
            if (!enemy) order.target_group_id.reset();
        }
        play_round(table, round_);
    }

private:
    ResolveBattleRound round_;
};

class RandomBot final : public Bot {
public:
    void act(Table& table) override {
        const LegalMoves moves = table.legal();
        Dice& dice = table.dice();
        if (moves.commands.empty()) return;
        if (moves.declarations.empty() || dice.die(10) == 1) {
            table.play(pick_command(moves.commands, dice));
            return;
        }
        ResolveBattleRound round;
        for (const MemberOrders& one : moves.declarations)
            round.declarations.push_back(one.orders[dice.pick(one.orders.size())]);
        table.play(round);
    }

private:
    /// A kind of command first, or the shop's long list would crowd out the one way to the dungeon.
    static const Command& pick_command(const std::vector<Command>& commands, Dice& dice) {
        SmallVector<CommandTag, 32> kinds;
        for (const Command& command : commands) {
            if (!contains(kinds, command.kind().tag)) kinds.push_back(command.kind().tag);
        }
        const CommandTag kind = kinds[dice.pick(kinds.size())];
        SmallVector<const Command*, 32> of_kind;
        for (const Command& command : commands) {
            if (command.kind().tag == kind) of_kind.push_back(&command);
        }
        return *of_kind[dice.pick(of_kind.size())];
    }
};

}  // namespace

std::unique_ptr<Bot> make_bot(BotKind kind) {
    if (kind == BotKind::stand) return std::make_unique<StandBot>();
    if (kind == BotKind::random) return std::make_unique<RandomBot>();
    return std::make_unique<Delver>(kind);
}

}  // namespace tenfoot
