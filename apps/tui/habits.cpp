#include "tui/habits.hpp"

#include "cli/inputs.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/protocol/events.hpp"
#include "tui/shelf.hpp"

namespace tenfoot::tui {

Settings Settings::load() {
    try {
        const Source file = cli::read_source(Shelf::settings().path_of("settings").string());
        return {.shows_dice = file.json["show_dice"].is_true(),
                .lights_torches = !file.json["light_by_hand"].is_true()};
    } catch (const Error&) {
        return {};
    }
}

void Settings::store() const {
    wire::Json file = wire::Json::of(wire::JsonKind::object);
    file.set("show_dice", wire::Json::boolean(shows_dice));
    file.set("light_by_hand", wire::Json::boolean(!lights_torches));
    Shelf::settings().put("settings", wire::to_pretty_string(file));
}

Habits Habits::recall(const Session& session) {
    Habits habits;
    const PlayerView view(session.game());
    for (const LoggedCommand& logged : session.history()->commands) {
        if (const auto* prepared = logged.command.as<PrepareSpells>())
            habits.spells[prepared->character_id] = prepared->selections;
        if (logged.command.as<ExtinguishSource>()) habits.chose_the_dark = !view.supplies().lit;
        if (logged.command.as<LightSource>()) habits.chose_the_dark = false;
    }
    for (const Event& event : session.history()->events) {
        const auto* used = event.as<FeatureUsedEvent>();
        for (const MapView& map : used ? view.explored() : MapViews()) {
            if (map.dungeon_id() == used->dungeon_id && map.level_number() == used->level_number)
                habits.things_tried.emplace(map.level_index(), used->feature_id);
        }
    }
    return habits;
}

}  // namespace tenfoot::tui
