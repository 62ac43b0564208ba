#pragma once

#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot {

/// A player's seat at a game: all that the players know, and the sending of their commands.
class Player {
public:
    virtual ~Player() = default;

    const PlayerView& view() const { return view_; }
    /// A refusal costs nothing. Throws `std::invalid_argument` for a referee's command.
    virtual Rejections play(const CommandRef& command) = 0;
    /// True if it was accepted.
    bool offer(const CommandRef& command) { return play(command).empty(); }

    std::string view_json() const { return player_view_json(*game_); }
    std::string legal_json() const { return tenfoot::legal_json(*game_); }
    LegalMoves legal(const CommandKinds& kinds = {}) const { return legal_moves(*game_, kinds); }
    std::vector<BattleDeclaration> legal_orders(const Id& member) const {
        return tenfoot::legal_orders(*game_, member);
    }
    bool allows(const BattleDeclaration& order) const { return view_.allows(order); }
    std::vector<PreparedSpell> suggested_spells(const Id& member) const { return view_.suggested_spells(member); }

protected:
    explicit Player(const Game& game) : game_(&game), view_(game) {}

private:
    const Game* game_;
    PlayerView view_;
};

}  // namespace tenfoot
