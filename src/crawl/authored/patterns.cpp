#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/protocol/events.hpp"

/// Which events are those that patterns describe.
namespace tenfoot {
namespace {

/// The event knows a magic item or a valuable only by its instance id.
SmallVector<Id, 4> kinds_acquired(const Game& game, const ItemAcquiredEvent& seen) {
    SmallVector<Id, 4> kinds;
    const Creature* member = find_by_id(game.party(), seen.character_id);
    for (const Id& id : seen.item_ids) {
        if (!kinds.empty() && kinds.back() == id) continue;
        const Item* item = member ? find_item(*member->goods, id) : nullptr;
        const Valuable* valuable = member && !item ? find_valuable(*member->goods, id) : nullptr;
        if (item && item->magic) kinds.push_back(item->magic->id);
        if (valuable && !valuable->authored_id.empty()) kinds.push_back(valuable->authored_id);
        kinds.push_back(id);
    }
    return kinds;
}

bool is_a_members_death(const Game& game, const Event& event) {
    const auto* death = event.as<DeathEvent>();
    return death && find_by_id(game.party(), death->target_id);
}

/// The ids that a pattern may name, if the event is to match it. The town, the clock, a meeting and a member have none.
SmallVector<Id, 4> subjects_of(const Game& game, const Event& event) {
    if (const auto* seen = event.as<LocationEnteredEvent>()) {
        return {seen->location_kind == LocationKind::town ? Id{} : seen->location_id};
    }
    if (const auto* seen = event.as<HexReachedEvent>()) return {seen->at.to_wire()};
    if (const auto* seen = event.as<MonsterDefeatedEvent>()) return {seen->template_id};
    if (const auto* seen = event.as<FlagSetEvent>()) return {seen->key};
    if (const auto* seen = event.as<FeatureUsedEvent>()) return {seen->feature_id};
    if (const auto* seen = event.as<RiddleFailedEvent>()) return {seen->feature_id};
    if (const auto* seen = event.as<ItemAcquiredEvent>()) return kinds_acquired(game, *seen);
    if (event.as<DawnDuskEvent>() || event.as<TimeElapsedEvent>() || event.as<MeetingEvent>()) return {Id{}};
    if (event.as<MemberAddedEvent>() || event.as<MemberRemovedEvent>() || is_a_members_death(game, event))
        return {Id{}};
    SmallVector<Id, 4> pieces;
    if (const auto* seen = event.as<TreasureSoldEvent>()) pieces.append(seen->authored_ids);
    return pieces;
}

/// A field of a pattern that is left out matches anything.
template <class Wanted, class Seen>
bool fits(const std::optional<Wanted>& wanted, const Seen& seen) {
    return !wanted || *wanted == seen;
}

struct PatternTest {
    const Game& game;
    const Event& event;

    const LocationEnteredEvent* entered(EnumSet<LocationKind> kinds) const {
        const auto* seen = event.as<LocationEnteredEvent>();
        return seen && kinds.has(seen->location_kind) ? seen : nullptr;
    }

    /// A pattern that names no town means the home town.
    bool is_town(const std::optional<Id>& wanted, const Id& seen) const {
        return !game.journey || seen == wanted.value_or(game.adventure->land->home->id);
    }

    const MeetingEvent* met(MeetingEvent::Code turn, const std::optional<Id>& kind) const {
        const auto* seen = event.as<MeetingEvent>();
        return seen && seen->code == turn && (!kind || contains(seen->template_ids, *kind)) ? seen : nullptr;
    }

    bool operator()(const pattern::AreaEntered& wanted) const {
        const auto* seen = entered({LocationKind::area});
        return seen && seen->location_id == wanted.area_id && seen->level_number == wanted.level_number &&
               seen->dungeon_id == wanted.dungeon_id;
    }
    bool operator()(const pattern::LevelEntered& wanted) const {
        const auto* seen = entered({LocationKind::level, LocationKind::dungeon});
        return seen && seen->location_id == wanted.dungeon_id && seen->level_number == wanted.level_number;
    }
    bool operator()(const pattern::DungeonEntered& wanted) const {
        const auto* seen = entered({LocationKind::dungeon});
        return seen && seen->location_id == wanted.dungeon_id;
    }
    bool operator()(const pattern::TownEntered& wanted) const {
        const auto* seen = entered({LocationKind::town});
        return seen && is_town(wanted.town_id, seen->location_id);
    }
    bool operator()(const pattern::ItemAcquired& wanted) const {
        const auto* seen = event.as<ItemAcquiredEvent>();
        return seen && contains(kinds_acquired(game, *seen), wanted.item_id);
    }
    bool operator()(const pattern::MonsterDefeated& wanted) const {
        const auto* seen = event.as<MonsterDefeatedEvent>();
        return seen && seen->template_id == wanted.template_id && fits(wanted.outcome, seen->outcome);
    }
    bool operator()(const pattern::FlagSet& wanted) const {
        const auto* seen = event.as<FlagSetEvent>();
        return seen && seen->key == wanted.key && fits(wanted.value, seen->value);
    }
    bool operator()(const pattern::FeatureUsed& wanted) const {
        const auto is_it = [&](const auto* seen) {
            return seen && seen->feature_id == wanted.feature_id &&
                   seen->level_number == wanted.level_number.value_or(0) &&
                   seen->dungeon_id == wanted.dungeon_id.value_or(Id()) && fits(wanted.use_id, seen->use_id) &&
                   (wanted.dungeon_id || is_town(wanted.town_id, seen->town_id));
        };
        return wanted.answered_wrongly ? is_it(event.as<RiddleFailedEvent>()) : is_it(event.as<FeatureUsedEvent>());
    }
    bool operator()(const pattern::TreasureSold& wanted) const {
        const auto* seen = event.as<TreasureSoldEvent>();
        return seen && contains(seen->authored_ids, wanted.item_id);
    }
    bool operator()(const pattern::DawnDusk& wanted) const {
        const auto* seen = event.as<DawnDuskEvent>();
        return seen && seen->moment == wanted.moment;
    }
    bool operator()(const pattern::TimeElapsed& wanted) const {
        const auto* seen = event.as<TimeElapsedEvent>();
        return seen && seen->turns == wanted.turns && seen->since_flag == wanted.since_flag.value_or(Text()) &&
               (wanted.repeats || seen->occurrence == 1);
    }
    bool operator()(const pattern::EncounterStarted& wanted) const {
        return met(MeetingEvent::started, wanted.template_id) != nullptr;
    }
    bool operator()(const pattern::ParleyAnswered& wanted) const {
        const auto* seen = met(MeetingEvent::answered, wanted.template_id);
        return seen && fits(wanted.stance, seen->stance);
    }
    bool operator()(const pattern::StanceChanged& wanted) const {
        const auto* seen = met(MeetingEvent::swayed, wanted.template_id);
        return seen && fits(wanted.stance, seen->stance) && fits(wanted.cause, seen->cause);
    }
    bool operator()(const pattern::EncounterEnded& wanted) const {
        const auto* seen = met(MeetingEvent::ended, wanted.template_id);
        return seen && fits(wanted.outcome, seen->outcome);
    }
    bool operator()(const pattern::MemberJoined& wanted) const {
        const auto* seen = event.as<MemberAddedEvent>();
        return seen && !seen->returned && fits(wanted.kind, seen->kind) &&
               is_written_as(game, seen->character_id, wanted.character_ref);
    }
    bool operator()(const pattern::MemberLeft& wanted) const {
        const auto* seen = event.as<MemberRemovedEvent>();
        return seen && fits(wanted.reason, seen->reason) &&
               is_written_as(game, seen->character_id, wanted.character_ref);
    }
    bool operator()(const pattern::MemberDied& wanted) const {
        return is_a_members_death(game, event) &&
               is_written_as(game, event.as<DeathEvent>()->target_id, wanted.character_ref);
    }
    bool operator()(const pattern::HexEntered& wanted) const {
        const auto* seen = event.as<HexReachedEvent>();
        return seen && seen->at == wanted.at;
    }
};

}  // namespace

SmallVector<std::size_t, 8> watchers_of(const Game& game, const Event& event) {
    SmallVector<std::size_t, 8> places;
    for (const Id& subject : subjects_of(game, event)) {
        const auto found = game.adventure->watchers_of.find(subject);
        if (found != game.adventure->watchers_of.end()) places.append(found->second);
    }
    if (places.size() < 2) return places;
    std::sort(places.begin(), places.end());
    const std::size_t* const last = std::unique(places.begin(), places.end());
    while (places.end() != last) places.pop_back();
    return places;
}

bool matches(const Game& game, const Pattern& pattern, const Event& event) {
    return std::visit(PatternTest{game, event}, pattern);
}

const Creature* actor_in(const Game& game, const Event& event) {
    const auto member = [&](const std::optional<Id>& id) {
        return id ? find_by_id(game.party(), *id)
                  : first_where(game.party(), [](const Creature& one) { return one.able(); });
    };
    if (const auto* seen = event.as<FeatureUsedEvent>()) return member(seen->character_id);
    if (const auto* seen = event.as<RiddleFailedEvent>()) return member(seen->character_id);
    if (const auto* seen = event.as<ItemAcquiredEvent>()) return member(seen->character_id);
    if (const auto* seen = event.as<MemberAddedEvent>()) return member(seen->character_id);
    const auto* meeting = event.as<MeetingEvent>();
    return meeting && meeting->character_id ? member(meeting->character_id) : nullptr;
}

}  // namespace tenfoot
