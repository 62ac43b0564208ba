#pragma once

#include <functional>

#include "tenfoot/crawl/session.hpp"
#include "tenfoot/detail/guide/menu.hpp"
#include "tenfoot/text/narrator.hpp"

namespace tenfoot::guide {

/// What a sensible player would want, from only what the players know: menus, orders, errands and news. A front end
/// draws those, and reads keys.
///
///     Narrator narrator(session.game());
///     guide::Guide guide(session, narrator);
///     const guide::Menu menu = guide.choices();
///     for (const guide::Passage& passage : guide.choose(menu.choices.front()).news) std::cout << passage.text();
///
/// All that it remembers is in the session's notebook, so one may be made afresh for every move.
class Guide {
public:
    struct Manner {
        bool shows_dice = false;
        /// Errands keep a light burning, unless the party has put it out.
        bool lights_torches = true;
    };

    /// Is told the news of each of an errand's commands as it comes, and returns false to stop the errand.
    using Watcher = std::function<bool(const Page& news)>;

    /// Both must outlive it. It has the narrator observe whatever it sends.
    Guide(Session& session, Narrator& narrator) : session_(&session), narrator_(&narrator) {}

    /// The menu for this moment; or, by their ids, one within it. Nothing if there is now no such menu.
    Menu choices() const;
    std::optional<Menu> choices(std::span<const std::string> path) const;
    /// The menu's choice that `aims`, at this square of the grid and with its area there. Nothing if it has none.
    std::optional<Choice> aimed(const Menu& menu, Tile square) const;

    /// What to read before the first move.
    Page opening() const;

    Report send(const CommandRef& command);
    /// Throws `ContentValidationError` if the errand lacks what it needs. News that a watcher has had is not reported.
    Report run(const Errand& errand, const Watcher& watcher = {});
    /// Throws `std::invalid_argument` if it has neither a command nor an errand.
    Report choose(const Choice& choice, const Watcher& watcher = {});

    Session& session() { return *session_; }
    const Session& session() const { return *session_; }
    const Narrator& narrator() const { return *narrator_; }

    Manner manner;

private:
    Session* session_;
    Narrator* narrator_;
};

/// JSON Schema of a `Menu`, with `Errand` and `Passage` among its definitions.
std::string choices_schema();

}  // namespace tenfoot::guide
