#include "guide/notes.hpp"

#include "habits/orders.hpp"
#include "tenfoot/core/attacks.hpp"
#include "tenfoot/protocol/events.hpp"

namespace tenfoot::guide {
namespace {

bool is_alike(const BattleDeclaration& one, const BattleDeclaration& other) {
    const auto gist = [](const BattleDeclaration& order) {
        return std::tie(order.action, order.target_group_id, order.weapon_id, order.avert_eyes, order.gaze_defense,
                        order.subdue);
    };
    return gist(one) == gist(other);
}

/// Nothing stands that would go on spending.
bool can_stand(const PlayerView& view, const BattleDeclaration& order) {
    if (order.action != Action::attack) return order.action == Action::hold;
    return !order.ammunition_id && !order.back_stab && !order.brace && !is_throw(view, order);
}

ResolveBattleRound plain_round(const PlayerView& view, int last_gap_feet) {
    const EncounterView encounter = *view.encounter();
    const GroupViews groups = encounter.groups();
    const GroupView* enemy = pick_enemy(groups);
    const MemberIds declarers = encounter.declarers(), front = encounter.front_rank();
    const bool silver = wants_silver(encounter);
    ResolveBattleRound round;
    for (const MemberView& member : view.party()) {
        if (round.declarations.size() == declarers.size() || declarers[round.declarations.size()] != member.id())
            continue;
        BattleDeclaration& order = round.declarations.emplace_back(BattleDeclaration{member.id()});
        if (!enemy) continue;
        const Footing footing{arms_of(member, silver), contains(front, member.id()),
                              enemy->distance_feet() == last_gap_feet};
        choose_plain_order(view, member, footing, *enemy, order);
        if (order.action == Action::move && !view.allows(order)) order = {member.id()};
    }
    return round;
}

int gap_feet(const PlayerView& view) {
    const GroupViews groups = view.encounter()->groups();
    const GroupView* enemy = pick_enemy(groups);
    return enemy ? enemy->distance_feet() : 0;
}

/// An order stands if it is not what the member would have done anyway.
BattleDeclarations orders_that_stand(const PlayerView& view, const Notebook& notes, const ResolveBattleRound& round) {
    BattleDeclarations standing;
    for (const BattleDeclaration& plain : plain_round(view, notes.gap_feet).declarations) {
        const auto is_theirs = [&](const BattleDeclaration& order) { return order.character_id == plain.character_id; };
        const BattleDeclaration* given = first_where(round.declarations, is_theirs);
        if (!given || !can_stand(view, *given) || is_alike(*given, plain)) continue;
        standing.emplace_back(*given).move.reset();
    }
    return standing;
}

void note_command(Notebook& notes, const PlayerView& view, const CommandRef& command) {
    if (const auto* prepared = command.as<PrepareSpells>()) {
        std::erase_if(notes.spells,
                      [&](const PrepareSpells& old) { return old.character_id == prepared->character_id; });
        notes.spells.push_back(*prepared);
    }
    if (command.as<ExtinguishSource>()) notes.chose_the_dark = view.position() && !view.supplies().lit;
    if (command.as<LightSource>() || command.as<TravelToTown>() || command.as<LeaveDungeon>())
        notes.chose_the_dark = false;
}

void add_to(std::int64_t& count, std::int64_t more) {
    count = std::min(count + std::max<std::int64_t>(more, 0), limits::wealth);
}

void note_event(Notebook& notes, const Game& game, const Event& event) {
    if (const auto* used = event.as<FeatureUsedEvent>(); used && used->level_number > 0) {
        const NotedThing thing{game.adventure->find_level(used->dungeon_id, used->level_number)->index,
                               used->feature_id};
        if (!contains(notes.tried, thing)) notes.tried.push_back(thing);
    }
    if (event.as<FeatureUsedEvent>() || event.as<ItemAcquiredEvent>() || event.as<JournalEntryAddedEvent>() ||
        event.as<ObjectiveCompletedEvent>() || event.as<MonsterDefeatedEvent>()) {
        notes.worth_retrying = !notes.shut_ways.empty();
    }
    if (event.as<BattleStartedEvent>()) add_to(notes.battles, 1);
    if (event.as<MonsterDefeatedEvent>()) add_to(notes.monsters_defeated, 1);
    if (const auto* award = event.as<AdventureXpAwardEvent>()) add_to(notes.treasure_gp, award->treasure_xp);
    if (const auto* end = event.as<AdventureCompletedEvent>()) notes.closing_words = end->narrative.value_or(Text());
    if (event.as<BattleEndedEvent>() || event.as<EncounterEndedEvent>()) {
        notes.orders.clear();
        notes.gap_feet = 0;
    }
}

}  // namespace

CommandResult execute_and_note(Session& session, const CommandRef& command) {
    const PlayerView view(session.game());
    Notebook& notes = session.notebook();
    const auto* round = view.mode() == Mode::battle ? command.as<ResolveBattleRound>() : nullptr;
    BattleDeclarations standing = round ? orders_that_stand(view, notes, *round) : BattleDeclarations();
    const int gap = round ? gap_feet(view) : 0;

    CommandResult result = session.execute(command);
    if (!result.accepted()) return result;
    if (round) {
        notes.orders = std::move(standing);
        notes.gap_feet = gap;
    }
    note_command(notes, view, command);
    for (const Event& event : result.events) {
        if (event.visibility() == Visibility::player) note_event(notes, session.game(), event);
    }
    return result;
}

ResolveBattleRound usual_round(const PlayerView& view, const Notebook& notes) {
    ResolveBattleRound round = plain_round(view, notes.gap_feet);
    // Those who stood to receive a charge now fight.
    const bool have_arrived = gap_feet(view) < notes.gap_feet && gap_feet(view) <= melee_feet;
    for (BattleDeclaration& order : round.declarations) {
        const auto is_theirs = [&](const BattleDeclaration& one) { return one.character_id == order.character_id; };
        const BattleDeclaration* given = first_where(notes.orders, is_theirs);
        if (!given || (given->action == Action::hold && have_arrived)) continue;
        if (view.allows(*given) && can_stand(view, *given)) order = *given;
    }
    return round;
}

std::optional<ItemView> item_of(const PlayerView& view, const Id& owner, const std::optional<Id>& item) {
    for (const MemberView& member : view.party()) {
        for (const ItemView& held : member.id() == owner || owner.empty() ? member.inventory().items() : ItemViews()) {
            if (held.id() == item) return held;
        }
    }
    return std::nullopt;
}

std::optional<GroupView> group_with(const PlayerView& view, const Id& id) {
    for (const GroupView& group : view.encounter() ? view.encounter()->groups() : GroupViews()) {
        if (group.id() == id || group.includes(id)) return group;
    }
    return std::nullopt;
}

bool is_throw(const PlayerView& view, const BattleDeclaration& order) {
    const std::optional<ItemView> weapon = item_of(view, order.character_id, order.weapon_id);
    const std::optional<GroupView> group = quarry_of(view, order);
    if (!weapon || !group || order.move || !weapon->qualities().has(WeaponQuality::melee) ||
        !weapon->qualities().has(WeaponQuality::missile))
        return false;
    if (order.on_grid)
        return !contains(view.encounter()->tactical()->foes_beside(order.character_id), order.targets.front());
    return group->distance_feet() + member_of(view, order.character_id).feet_behind() > melee_feet;
}

PrepareSpells usual_spells(const PlayerView& view, const Notebook& notes, const Id& caster) {
    const PrepareSpells preferred{caster, view.suggested_spells(caster)};
    const PrepareSpells* last =
        first_where(notes.spells, [&](const PrepareSpells& one) { return one.character_id == caster; });
    return last && last->selections.size() == preferred.selections.size() ? *last : preferred;
}

}  // namespace tenfoot::guide
