#include "tenfoot/crawl/view.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {

std::string player_view_json(const Game& game) { return wire::write(PlayerView(game)); }

std::string player_view_schema() { return wire::schema<PlayerView>(); }

}  // namespace tenfoot
