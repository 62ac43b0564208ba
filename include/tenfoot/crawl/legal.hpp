#pragma once

#include <bitset>

#include "tenfoot/detail/crawl/game.hpp"
#include "tenfoot/protocol/commands.hpp"

/// What the players can do now. Everything listed has passed the same check that `execute` makes.
namespace tenfoot {

struct MemberOrders {
    Id member;
    std::vector<BattleDeclaration> orders;
};

struct LegalMoves {
    /// Ready to send. Where an argument is open-ended, such as an amount of coins, these are useful examples. In
    /// battle they are whole rounds, and on a grid each member's moves and actions. It is empty only when the game is
    /// over.
    std::vector<Command> commands;
    /// In battle, for each member who needs an order. One from each list makes a legal round. Withdrawal and retreat
    /// are for the whole party, and so are among `commands` alone.
    std::vector<MemberOrders> declarations;
};

/// Some types of command. By default, all.
class CommandKinds {
public:
    CommandKinds() = default;
    template <CommandRecord... C>
    static CommandKinds of() {
        return CommandKinds(std::array{C::command_kind.tag...});
    }
    /// By their `command_type`. Throws `ContentValidationError`, with a suggestion, for one that there is not.
    static CommandKinds named(std::span<const Text> types);

    bool has(CommandTag tag) const { return !left_out_[static_cast<std::size_t>(tag)]; }

private:
    explicit CommandKinds(std::span<const CommandTag> tags);

    std::bitset<256> left_out_;
};

/// It is quicker for being asked for only some `kinds`. The `declarations` come with `ResolveBattleRound`.
LegalMoves legal_moves(const Game& game, const CommandKinds& kinds = {});
/// Each way to run from an encounter by a door of this cell: plainly, with a spike, or with a spell. Some may be
/// refused.
std::vector<Evade> flights_by_a_door(const Game& game);
/// The temple's service, from its high priest if the patient has been dead too long for any other.
PurchaseHealing healing_for(const Game& game, const Id& patient, TempleService service);

/// `{"commands": […], "declarations": {MEMBER: […]}}`. `needs_referee` repeats the entries of which that is true.
std::string legal_json(const Game& game, const CommandKinds& kinds = {});

/// One member's part of `LegalMoves::declarations`, with `hold` last.
std::vector<BattleDeclaration> legal_orders(const Game& game, const Id& member);
/// What a follower will do in the coming round of battle if it is given no order.
BattleDeclaration unbidden_order(const Game& game, const Id& follower);

/// The same order for the grid, with a group for a target where it has one. Nothing for a move.
std::optional<TacticalAction> action_for(const BattleDeclaration& declared);
/// And the other way round. It points at the action, and a door is no part of it.
BattleDeclaration declaration_for(const TacticalAction& action);

/// Why this order would be refused, whatever the others' are. Nothing is legal outside a battle. On a grid it is
/// judged from where the member stands, whoever's turn it is.
Rejections check_declaration(const Game& game, const BattleDeclaration& declared);

/// The spells and items among `LegalMoves::commands` that this member can use.
std::vector<Command> legal_magic(const Game& game, const Id& member);

/// Whether it would spend a spell or an item, and leave what happens to a referee. It is false for an item that the
/// players have not identified.
bool needs_referee(const Game& game, const CommandRef& command);
bool needs_referee(const Game& game, const BattleDeclaration& declared);

/// Spells to fill this member's slots: those that its class prefers, among those that it can prepare.
std::vector<PreparedSpell> suggested_spells(const Game& game, const Id& member);

struct UseFeature;
struct UseView;

/// What stands for the answer to a riddle, in a command that is ready to send.
inline constexpr std::string_view no_answer = "?";
/// The command for one use of a feature.
UseFeature command_for(const Id& feature_id, const UseView& use);

class PlayerView;
struct CarryOn;
/// After a fall: for each town where anyone waits, the command that makes them all the party.
std::vector<CarryOn> ways_to_carry_on(const PlayerView& view);

}  // namespace tenfoot
