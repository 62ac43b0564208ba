#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {

std::string player_view_json(const Game& game) { return wire::write(PlayerView(game)); }

std::string wares_json(const Game& game) {
    wire::Writer out;
    out.begin_array();
    for (const Equipment* ware : game.catalog->wares()) out.value(*ware);
    return out.end_array().take();
}

std::string encounter_view_json(const Game& game) { return wire::write(PlayerView(game).encounter()); }

std::string player_view_schema() { return wire::schema<PlayerView>(); }

}  // namespace tenfoot
