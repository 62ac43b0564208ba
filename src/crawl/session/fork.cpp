#include "crawl/world/world.hpp"
#include "tenfoot/crawl/session.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/detail/crawl/view/bestiary.hpp"

/// Games to look ahead in, which do not know the dice that are coming.
namespace tenfoot {

Session Session::fork(Seed seed) const {
    Game game = game_;
    game.dice = {.seed = seed};
    if (game.campaign->before) {
        // Abandoning the run would bring the old dice back.
        const auto before = std::make_shared<Game>(*game.campaign->before);
        before->dice = game.dice;
        game.campaign.edit().before = before;
    }
    // The old log would not lead to this game, so it is not copied.
    Session other(std::move(game), history_ ? Keep::history : Keep::nothing, triggers_);
    other.notebook_ = notebook_;
    other.policies_ = policies_;
    other.listeners_ = listeners_;
    other.heard_ = heard_;
    other.listener_state_ = listener_state_;
    return other;
}

Session sample_battle(const PlayerView& view, Seed seed) {
    if (!view.encounter()) throw ContentValidationError("a sample is of an encounter, and there is none");
    struct Beliefs {
        Bestiary bestiary;
        std::shared_ptr<const Catalog> catalog;
    };
    const auto beliefs = std::make_shared<Beliefs>();
    Game game = beliefs->bestiary.believed_battle(view);
    draw_sample(game, seed);
    // A bot only fights in its samples. A program may look about, or play on, so the room must be all the world.
    const Location here = game.location;
    static_cast<SettingState&>(game) = {};
    game.location = here;
    game.campaign = {};
    game.absences = {};
    game.underfoot = {};
    game.dungeon.edit().map(game.position()->level).explored.add(game.position()->cell);
    look_around(game);
    // Its strange monsters are the bestiary's, which so has to last for as long as any copy of the game.
    beliefs->catalog = game.catalog;
    game.catalog = {beliefs, beliefs->catalog.get()};
    return Session(std::move(game), Keep::nothing);
}

}  // namespace tenfoot
