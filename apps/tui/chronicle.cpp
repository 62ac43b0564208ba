#include "tui/chronicle.hpp"

#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/protocol/events.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tui/words.hpp"

namespace tenfoot::tui {
namespace {

/// What is said instead, or not at all, while the dice are hidden.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> without_dice{{
    {"combat.attack.hit", "{attacker_id:who} hits {defender_id:who}."},
    {"combat.attack.missed", "{attacker_id:who} misses."},
    {"combat.attack.auto_hit", "{attacker_id:who} cannot miss {defender_id:who}."},
    {"combat.save.passed", "{target_id:who} saves against {category:save}."},
    {"combat.save.failed", "{target_id:who} fails to save against {category:save}."},
}};

template <class... Kinds>
bool is_any(const Event& event) {
    return (... || (event.as<Kinds>() != nullptr));
}

bool is_story(const Event& event) {
    return is_any<JournalEntryAddedEvent, QuestActivatedEvent, ObjectiveRevealedEvent, ObjectiveCompletedEvent,
                  QuestCompletedEvent>(event);
}

/// The upkeep of a journey.
bool is_routine(const Event& event) {
    if (const auto* door = event.as<DoorEvent>()) return !door->narrative;
    if (const auto* entered = event.as<LocationEnteredEvent>()) return !entered->narrative;
    return is_any<LightEvent, FatigueEvent, PartyMovedEvent>(event);
}

bool enters_area(const Event& event) {
    const auto* entered = event.as<LocationEnteredEvent>();
    return entered && entered->location_kind == LocationKind::area;
}

/// Whether `event` is the damage of the blow before it.
const DamageDealtEvent* damage_of(const Event& blow, const Event& event) {
    const auto* attack = blow.as<AttackRolledEvent>();
    const auto* damage = event.as<DamageDealtEvent>();
    return attack && damage && attack->code == AttackRolledEvent::hit && attack->defender_id == damage->target_id &&
                   attack->attacker_id == damage->attacker_id
               ? damage
               : nullptr;
}

/// Whether what comes `later` leaves nothing for `event` to say.
bool is_overtaken(const Event& event, std::span<const Event> later) {
    const auto* moved = event.as<GroupMovedEvent>();
    return any_of(later, [&](const Event& next) {
        if (const auto* again = next.as<GroupMovedEvent>()) return moved && again->group_id == moved->group_id;
        return is_any<StanceChangedEvent>(event) && is_any<StanceChangedEvent>(next);
    });
}

/// Nobody needs to hear that those who got away have left, or the temple's spell a second time.
bool goes_without_saying(const Event& before, const Event& event) {
    if (is_any<EncounterEndedEvent>(event)) return is_any<EvasionEvent, PursuitEvent>(before);
    return is_any<HealingPurchasedEvent>(before) && is_any<SpellCastEvent>(event);
}

/// Those who gain one condition at once, from the first of `events` on.
std::vector<Id> fellow_sufferers(std::span<const Event> events) {
    std::vector<Id> all;
    const auto* first = events.front().as<ConditionGainedEvent>();
    for (const Event& event : first ? events : events.first(0)) {
        if (event.visibility() != Visibility::player) continue;
        const auto* gained = event.as<ConditionGainedEvent>();
        if (!gained || gained->condition != first->condition) break;
        all.push_back(gained->target_id);
    }
    return all;
}

int earners_of(std::int64_t xp, std::span<const Event> events) {
    return count_where(events, [&](const Event& event) {
        const auto* award = event.as<XpAwardedEvent>();
        return award && award->award == xp;
    });
}

/// The last quest's text is kept for the closing page.
bool is_told_at_the_end(const QuestCompletedEvent& quest, std::span<const Event> events) {
    return any_of(events, [&](const Event& event) {
        const auto* end = event.as<AdventureCompletedEvent>();
        return end && end->narrative == quest.narrative;
    });
}

/// The coins of a find that several members share, which are told of once and not for each; or nothing.
std::optional<std::int64_t> coins_shared(std::span<const Event> events) {
    std::int64_t worth_gp = 0;
    int takers = 0;
    for (const Event& event : events) {
        const auto* taken = event.as<ItemAcquiredEvent>();
        if (!taken || taken->origin != Origin::treasure || (taken->coins_gp_value == 0 && !taken->item_ids.empty()))
            continue;
        worth_gp += taken->coins_gp_value;
        ++takers;
    }
    return takers > 1 ? std::optional(worth_gp) : std::nullopt;
}

}  // namespace

Chronicle::Chronicle(Front& front, const Game& game) : front_(front), game_(game), narrator_(game, phrases_) {
    phrases_.set("session.journal.entry_added", "{text}");
    phrases_.set("effects.condition.gained_by_many", "{target_ids:who} are {condition:condition}.");
    phrases_.set("treasure.shared", "The party shares out [{?amount}coins worth about {amount} gp|a few coins].");
    phrases_.set("session.xp.shared", "The party earns {amount} XP each.");
    show_dice(false);
    for (const MapView& map : PlayerView(game).explored()) {
        for (const AreaView& area : map.areas()) described_.emplace(map.level_index(), area.id);
    }
}

void Chronicle::show_dice(bool shown) {
    dice_ = shown;
    for (const auto& [code, phrase] : without_dice)
        phrases_.set(code, shown ? *Phrasebook::english().find(code) : phrase);
}

bool Chronicle::is_left_out(const Event& event) const {
    if (event.visibility() != Visibility::player) return true;
    if (const auto* moved = event.as<PartyMovedEvent>()) return !moved->narrative;
    if (const auto* door = event.as<DoorEvent>()) {
        return (!door->narrative || gates_passed_.contains(*door->narrative)) &&
               (door->code == DoorEvent::swung_shut || door->code == DoorEvent::opened);
    }
    if (const auto* meal = event.as<ProvisionsEvent>()) return meal->code == ProvisionsEvent::consumed;
    if (const auto* healing = event.as<HealingAppliedEvent>(); healing && healing->code == HealingAppliedEvent::applied)
        return healing->amount == 0;
    if (const auto* fatigue = event.as<FatigueEvent>()) return fatigue->code == FatigueEvent::recovered;
    if (const auto* light = event.as<LightEvent>()) return light->code == LightEvent::failed && !dice_;
    // Each of these is said by an event beside it.
    if (const auto* gained = event.as<ConditionGainedEvent>())
        return gained->moot || gained->condition == Condition::turned;
    if (const auto* ended = event.as<BattleEndedEvent>()) return ended->code == BattleEndedEvent::victory;
    if (const auto* lifted = event.as<ConditionRemovedEvent>())
        return lifted->moot || (!is_ours(lifted->target_id) && !PlayerView(game_).encounter());
    if (enters_area(event)) return is_routine(event);
    if (is_any<FeatureUsedEvent, AdventureCompletedEvent>(event)) return true;
    return !dice_ && is_any<InitiativeRolledEvent, SpellDeclaredEvent, MonsterDefeatedEvent>(event);
}

bool Chronicle::is_ours(const Id& creature) const {
    return any_of(PlayerView(game_).party(), [&](const MemberView& one) { return one.id() == creature; });
}

Tone Chronicle::tone_of(const Event& event) const {
    if (const auto* death = event.as<DeathEvent>()) return is_ours(death->target_id) ? Tone::bad : Tone::good;
    if (const auto* damage = event.as<DamageDealtEvent>()) return is_ours(damage->target_id) ? Tone::bad : Tone::plain;
    if (const auto* attack = event.as<AttackRolledEvent>()) {
        return attack->code != AttackRolledEvent::missed && is_ours(attack->defender_id) ? Tone::bad : Tone::plain;
    }
    if (is_any<EncounterStartedEvent, TrapEvent, GameOverEvent>(event)) return Tone::bad;
    if (is_any<ItemAcquiredEvent, TreasureSoldEvent, AdventureXpAwardEvent>(event)) return Tone::gold;
    if (is_any<HealingAppliedEvent, CharacterLeveledUpEvent>(event)) return Tone::good;
    return is_story(event) ? Tone::story : is_any<BattleRoundEvent>(event) ? Tone::strong : Tone::plain;
}

void Chronicle::add_sentence(const Event& event) {
    const bool apart = is_story(event);
    if (apart || is_any<BattleRoundEvent, EncounterStartedEvent>(event)) end_paragraph();
    std::string sentence = narrator_.tell(event);
    if (const auto* damage = event.as<DamageDealtEvent>(); damage && dice_ && !damage->rolls.empty()) {
        std::string faces;
        for (const int face : damage->rolls) list_also(faces, words(face));
        sentence.insert(sentence.size() - 1, words(" (rolled ", faces, ")"));
    }
    add_words(sentence, tone_of(event));
    if (apart) end_paragraph();
}

std::string Chronicle::tell_of(const char* code, std::int64_t amount) const {
    wire::Json message = wire::Json::of(wire::JsonKind::object);
    message.set("code", wire::Json::string(code));
    message.set("amount", wire::Json::number(amount));
    return narrator_.tell(message);
}

void Chronicle::add_words(const std::string& sentence, Tone tone) {
    paragraph_.add(words(paragraph_.phrases.empty() ? "" : " ", sentence), tone);
}

void Chronicle::end_paragraph() {
    if (!paragraph_.phrases.empty()) front_.tell(std::exchange(paragraph_, {}));
}

Passage Chronicle::room_passage() const {
    const RoomView room = *PlayerView(game_).room();
    if (!room.area_id()) return {"A corridor."};
    Passage passage(words(room.name().empty() ? Text("A room") : room.name(), ". "), Tone::strong);
    return passage.add(room.description().str(), Tone::story);
}

bool Chronicle::describe_new_room() {
    const PlayerView view(game_);
    const std::optional<Id> area = view.room() ? view.room()->area_id() : std::nullopt;
    if (!area || !described_.emplace(view.position()->level, *area).second) return false;
    end_paragraph();
    front_.tell_of_room(room_passage());
    return true;
}

/// What many members or monsters have in common is told once. False if the first of `rest` is not of that kind.
bool Chronicle::add_in_common(std::span<const Event> rest, Told& told) {
    const Event& event = rest.front();
    if (const auto* taken = event.as<ItemAcquiredEvent>();
        taken && told.shared_gp && taken->origin == Origin::treasure) {
        if (!std::exchange(told.sharing, true)) add_words(tell_of("treasure.shared", *told.shared_gp), Tone::gold);
        if (!taken->item_ids.empty())
            add_sentence(ItemAcquiredEvent{taken->character_id, taken->item_ids, 0, taken->origin});
        return true;
    }
    if (const auto* shared = event.as<AdventureXpAwardEvent>()) told.xp = shared->share;
    if (is_story(event)) told.xp.reset();
    if (const auto* earned = event.as<XpAwardedEvent>(); earned && !dice_) {
        if (told.xp == earned->award) return true;
        if (earners_of(earned->award, rest) < 2) return false;
        told.xp = earned->award;
        add_words(tell_of("session.xp.shared", earned->award), Tone::gold);
        return true;
    }
    if (told.sufferers > 0 && is_any<ConditionGainedEvent>(event)) return --told.sufferers, true;
    const std::vector<Id> sufferers = fellow_sufferers(rest);
    if (sufferers.size() < 2) return false;
    told.sufferers = sufferers.size() - 1;
    wire::Json message = wire::parse(to_json(event));
    message.set("code", wire::Json::string("effects.condition.gained_by_many"));
    wire::Json& ids = message.set("target_ids", wire::Json::of(wire::JsonKind::array));
    for (const Id& id : sufferers) ids.items.push_back(wire::Json::string(id));
    add_words(narrator_.tell(message), Tone::plain);
    return true;
}

bool Chronicle::relate(std::span<const Event> events) {
    narrator_.observe(game_, events);
    bool news = false;
    const Event* last = nullptr;
    Told told{.shared_gp = coins_shared(events)};
    for (std::span<const Event> rest = events; !rest.empty(); rest = rest.subspan(1)) {
        const Event& event = rest.front();
        if (enters_area(event) || is_any<EncounterStartedEvent>(event)) news = describe_new_room() || news;
        if (is_left_out(event) || (last && goes_without_saying(*last, event)) || is_overtaken(event, rest.subspan(1)))
            continue;
        news = news || !is_routine(event);
        if (const auto* door = event.as<DoorEvent>(); door && door->narrative) gates_passed_.insert(*door->narrative);
        if (const DamageDealtEvent* damage = last && !dice_ ? damage_of(*last, event) : nullptr) {
            std::string& blow = paragraph_.phrases.back().text;
            blow.insert(blow.size() - 1, words(" for ", damage->amount));
        } else if (const auto* quest = event.as<QuestCompletedEvent>(); quest && is_told_at_the_end(*quest, events)) {
            QuestCompletedEvent bare = *quest;
            bare.narrative.reset();
            add_sentence(bare);
        } else if (!add_in_common(rest, told)) {
            add_sentence(event);
        }
        last = &event;
    }
    end_paragraph();
    return describe_new_room() || news;
}

void Chronicle::relate(const Rejections& refusal) {
    for (const Rejection& reason : refusal) front_.tell({narrator_.tell(reason), Tone::gold});
}

}  // namespace tenfoot::tui
