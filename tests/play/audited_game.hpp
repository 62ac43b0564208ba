#pragma once

#include "play/audit.hpp"
#include "play/chance.hpp"
#include "play/random_play.hpp"
#include "tenfoot/crawl/legal.hpp"

namespace tenfoot::test {

/// A game in which every command is audited. Each check throws `std::logic_error`.
class AuditedGame {
public:
    AuditedGame(Game game, Chance& chance, Coverage& coverage, bool verbose);

    const Game& game() const { return session_.game(); }
    /// True if it was accepted.
    bool send(const CommandRef& command);
    /// Plays each on a copy of the game.
    void try_each(const std::vector<Command>& listed);
    void audit_replay() const;
    /// The last command sent.
    std::string last() const;

private:
    void send_refused(const CommandRef& command, const Rejections& foreseen);
    void send_accepted(const CommandRef& command);
    void follow_with_twin();
    void look_and_listen(const CommandRef& command, const Events& events) const;

    Chance& chance_;
    Coverage& coverage_;
    bool verbose_;
    Session session_;
    Session twin_{game(), Keep::nothing, Triggers::off};
    std::size_t followed_ = 0;
    Stock stock_ = stock_of(game());
    std::optional<Command> last_;
};

}  // namespace tenfoot::test
