#include "sim/avoidance.hpp"

#include "crawl/authored/story.hpp"
#include "sim/places.hpp"

namespace tenfoot {
namespace {

/// The side of a command that would open a door.
std::optional<Direction> side_opened(const CommandRef& command) {
    if (const auto* open = command.as<OpenDoor>()) return open->direction;
    if (const auto* force = command.as<ForceDoor>()) return force->direction;
    if (const auto* pick = command.as<PickLock>()) return pick->direction;
    return std::nullopt;
}

/// The feature of a command that would lay hands on one.
const Id* feature_handled(const CommandRef& command) {
    if (const auto* take = command.as<TakeTreasure>()) return &take->feature_id;
    if (const auto* inspect = command.as<InspectTreasure>()) return &inspect->feature_id;
    if (const auto* remove = command.as<RemoveTreasureTrap>()) return &remove->feature_id;
    if (const auto* climb = command.as<Climb>()) return &climb->feature_id;
    return nullptr;
}

}  // namespace

const Feature* feature_at_hand(const Game& game, const Id& id) {
    const Position* here = game.position();
    return here ? game.adventure->level(here->level).feature(id) : find_by_id(town_here(game).features, id);
}

Avoidance::Avoidance(const Adventure& adventure, const std::vector<std::string>& names) {
    if (names.empty()) return;
    const std::vector<Named> choices = named_choices(adventure);
    for (const std::string& name : names) {
        std::vector<const Named*> meant = all_called(choices, name);
        // An author may offer one choice in several uses, each with conditions of its own.
        const auto is_alike = [&](const Named* one) { return one->title == meant.front()->title; };
        if (meant.empty() || !all_of(meant, is_alike))
            meant = {&one_called(choices, name, "area, level, feature, use, door or stairs")};
        for (const Named* one : meant) things_.push_back(one->thing);
        if (!contains(titles_, Text(meant.front()->title))) titles_.emplace_back(meant.front()->title);
    }
    std::ranges::sort(titles_, {}, &Text::view);
}

bool Avoidance::bars(const Transition* way) const {
    return way && (has(way) || (way->to_level && covers(*way->to_level, way->to_position)));
}

bool Avoidance::bars(const Game& game, const UseFeature& command) const {
    const Feature* feature = feature_at_hand(game, command.feature_id);
    return feature && (has(feature) || any_of(feature->all_uses(), [&](const FeatureUse& use) {
                           return has(&use) && (command.use_id ? use.id == *command.use_id : is_offered(game, use));
                       }));
}

Rejections Avoidance::check(const Game& game, const CommandRef& command) const {
    if (const auto* use = command.as<UseFeature>(); use && bars(game, *use)) return refuse(Why::feature_gate_refused);
    if (game.position()) return check_below(game, command);
    const auto* enter = command.as<EnterDungeon>();
    const Dungeon* dungeon = enter ? find_by_id(game.adventure->dungeons, enter->dungeon_id) : nullptr;
    const bool barred = dungeon && covers(*dungeon->first_level, dungeon->first_level->entrance.value_or(Cell{}));
    return barred ? refuse(Why::transition_gate_refused) : Rejections{};
}

Rejections Avoidance::check_below(const Game& game, const CommandRef& command) const {
    const Level& level = game.adventure->level(game.position()->level);
    const Square& square = level.at(game.position()->cell);
    if (const Id* id = feature_handled(command); id && has(level.feature(*id)))
        return refuse(Why::feature_gate_refused);

    // A party that a trap has dropped on an avoided level, or in an avoided room, must be able to walk out.
    const auto leaves = [&](const Transition* way) { return way && way->to_level != &level && has(&level); };
    if (command.as<UseStairs>() && bars(square.stairs) && !leaves(square.stairs))
        return refuse(Why::transition_gate_refused);
    const auto* move = command.as<MoveParty>();
    const std::optional<Direction> side = move ? move->direction : side_opened(command);
    if (!side) return {};
    const Border& border = square.borders[*side];
    if (bars(border.passage) && !leaves(border.passage)) return refuse(Why::transition_gate_refused);
    const bool trespasses = border.beyond && border.beyond->area != square.area && has(border.beyond->area);
    return has(border.door) || trespasses ? refuse(Why::door_gate_refused, {{"direction", *side}}) : Rejections{};
}

}  // namespace tenfoot
