#include "tui/settings.hpp"

#include "cli/inputs.hpp"
#include "tui/shelf.hpp"

namespace tenfoot::tui {

guide::Guide::Manner load_settings() {
    try {
        const Source file = cli::read_source(Shelf::settings().path_of("settings").string());
        return {.shows_dice = file.json["show_dice"].is_true(),
                .lights_torches = !file.json["light_by_hand"].is_true()};
    } catch (const Error&) {
        return {};
    }
}

void store_settings(const guide::Guide::Manner& settings) {
    wire::Json file = wire::Json::of(wire::JsonKind::object);
    file.set("show_dice", wire::Json::boolean(settings.shows_dice));
    file.set("light_by_hand", wire::Json::boolean(!settings.lights_torches));
    Shelf::settings().put("settings", wire::to_pretty_string(file));
}

}  // namespace tenfoot::tui
