#include "crawl/world/chart.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/detail/protocol/town_commands.hpp"

/// What an author has given the town: its services and its rumours.
namespace tenfoot {
namespace {

Rejections check(const Game& game, const HearRumour& /*command*/) {
    if (!town_here(game).rumours || game.story->asked_around) return refuse(Why::rumour_none);
    return check_hands(game);
}

/// A row that has been heard, or that does not hold, gives way to the next.
void apply(Game& game, const HearRumour& /*command*/) {
    const RumourTable& table = *town_here(game).rumours;
    const std::size_t rolled = place_of_row(table.rows, game.dice[Stream::adjudication].roll(table.dice));
    const int first =
        game.journey ? rumours_a_town * static_cast<int>(tract_here(game).town - land_of(game).towns.data()) : 0;
    game.story.edit().asked_around = true;
    for (std::size_t step = 0; step < table.rows.size(); ++step) {
        const std::size_t place = (rolled + step) % table.rows.size();
        const Rumour& rumour = table.rows[place];
        if (game.story->rumours.has(first + static_cast<int>(place)) ||
            (rumour.requires_ && !holds(game, *rumour.requires_)))
            continue;
        game.story.edit().rumours.add(first + static_cast<int>(place));
        game.story.edit().journal.push_back({rumour.text, game.clock});
        return game.emit(RumourEvent{RumourEvent::heard, rumour.text});
    }
    game.emit(RumourEvent{RumourEvent::nothing_new});
}

}  // namespace

TF_HANDLE(HearRumour)

}  // namespace tenfoot
