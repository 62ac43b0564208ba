#include "crawl/authored/story.hpp"
#include "crawl/view/known.hpp"
#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/crawl/session.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

namespace tenfoot {
namespace {

/// The view asks the rules, so it can tell no more and no less than trying would.
std::optional<Bar> bar_to(const Game& game, const CommandRef& attempt) {
    const Rejections verdict = dry_run(game, attempt);
    if (verdict.empty()) return std::nullopt;
    const Why why = verdict.front().why;
    if (why == Why::door_locked) return Bar{BarKind::locked, {}, verdict.front().find("spellbound") != nullptr};
    if (why == Why::door_stuck) return Bar{BarKind::stuck};
    if (why != Why::door_gate_refused && why != Why::transition_gate_refused) return std::nullopt;
    const Text* refusal = std::get_if<Text>(verdict.front().find("refusal"));
    return Bar{BarKind::gate, refusal ? *refusal : Text()};
}

std::optional<Bar> bar_on_door(const Game& game, Direction side) {
    std::optional<Bar> bar = bar_to(game, OpenDoor{side});
    if (!bar || bar->kind != BarKind::stuck) return bar;
    const Creature* forcer = first_where(game.party(), [](const Creature& member) { return member.able(); });
    return bar_to(game, ForceDoor{side, forcer->id}).value_or(*bar);
}

}  // namespace

FeatureView feature_view(const Game& game, const Feature& feature, std::optional<Cell> elsewhere) {
    FeatureView view{feature.id, feature.kind, description_now(game, feature.description, feature.description_when),
                     elsewhere};
    for (const FeatureUse& use : feature.all_uses()) {
        if (is_offered(game, use))
            view.uses.push_back({use.id, use.label, use.price, use.turns, use.riddle ? use.riddle->question : Text()});
    }
    view.idle = view.uses.empty() && !feature.all_uses().empty();
    if (!feature.level) return view;
    view.emptied = game.dungeon->emptied.has(feature.index);
    if (view.emptied && !feature.description_emptied.empty()) view.description = feature.description_emptied;
    view.trap_found = has_known_trap(game, &feature);
    view.climb_feet = is_within_reach(game, feature) ? 0 : feature.climb_feet;
    view.inscribed = feature.inscription.has_value();
    return view;
}

Text RoomView::description() const {
    const Area* area = subject().area;
    return area ? description_now(game(), area->description, area->description_when) : Text();
}

const Text& RoomView::dungeon_description() const { return level_here(game()).dungeon->description; }
const Text& RoomView::level_name() const { return level_here(game()).name; }
const Text& RoomView::level_description() const { return level_here(game()).description; }
bool RoomView::daylit() const { return is_daylit(game()); }

const Text& RoomView::dungeon_name() const { return DungeonView(game(), *level_here(game()).dungeon).name(); }

std::optional<Id> RoomView::area_id() const {
    return subject().area ? std::optional(subject().area->id) : std::nullopt;
}

bool RoomView::trap_found() const { return has_known_trap(game(), subject().area); }

bool RoomView::at_entrance() const { return level_here(game()).entrance == game().position()->cell; }

ExitView RoomView::exit(Direction side) const {
    ExitView exit{PlayerView(game()).map()->edge(game().position()->cell, side)};
    const Border& border = subject().borders[side];
    if (known_way(game(), border.passage)) exit.bar = bar_to(game(), MoveParty{side});
    if (exit.kind != EdgeKind::door) return exit;
    if (exit.door_open == false) exit.bar = bar_on_door(game(), side);
    exit.trap_found = border.beyond->area != subject().area && has_known_trap(game(), border.beyond->area);
    return exit;
}

ExitViews RoomView::exits() const {
    ExitViews exits;
    for (const Direction side : values_of<Direction>) exits[side] = exit(side);
    return exits;
}

std::optional<StairsView> RoomView::stairs() const {
    if (!known_way(game(), subject().stairs)) return std::nullopt;
    return StairsView{way_view(game(), level_here(game()), *subject().stairs), bar_to(game(), UseStairs{})};
}

FeatureViews RoomView::features() const {
    FeatureViews features;
    for (const Feature* feature : features_here(game())) {
        if (is_apparent(game(), *feature)) features.push_back(feature_view(game(), *feature, std::nullopt));
    }
    const PlayerView view(game());
    for (const Id& id : view.caches()) features.push_back({id, FeatureKind::treasure_cache});
    if (!subject().area) return features;

    const Level& level = level_here(game());
    const auto seen_elsewhere = [&](Cell cell) {
        return cell != game().position()->cell && level.at(cell).area == subject().area && view.map()->shows(cell);
    };
    for (const std::vector<Feature>* list : {&subject().area->features, &level.features}) {
        for (const Feature& feature : *list) {
            if (!feature.cell || !seen_elsewhere(*feature.cell) || !is_apparent(game(), feature)) continue;
            features.push_back(feature_view(game(), feature, feature.cell));
        }
    }
    for (const Cache& cache : game().dungeon->caches) {
        if (cache.level != level.index || !seen_elsewhere(cache.cell) || !is_unguarded(game(), cache)) continue;
        features.push_back({.id = cache.id, .kind = FeatureKind::treasure_cache, .cell = cache.cell});
    }
    return features;
}

std::optional<PileView> RoomView::pile() const {
    const Pile* pile = pile_here(game());
    return pile ? std::optional(PileView(game(), pile->goods)) : std::nullopt;
}

}  // namespace tenfoot
