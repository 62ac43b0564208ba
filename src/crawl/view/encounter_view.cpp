#include "crawl/field/battlefield.hpp"
#include "crawl/field/field.hpp"
#include "tenfoot/detail/crawl/view/encounter.hpp"

namespace tenfoot {
namespace {

template <class Predicate>
MemberIds ids_of_members(const Game& game, Predicate wanted) {
    MemberIds ids;
    for (const Creature& member : game.party()) {
        if (wanted(member)) ids.push_back(member.id);
    }
    return ids;
}

}  // namespace

int GroupView::count() const { return count_living(game(), subject()); }

int GroupView::distance_feet() const { return feet_to(game(), subject()); }

bool GroupView::in_reach() const { return tenfoot::in_reach(game(), subject()); }

EnemyViews GroupView::members() const {
    EnemyViews living;
    for (const Creature& foe : monsters_of(game(), subject())) {
        if (foe.living()) living.emplace_back(game(), foe);
    }
    return living;
}

std::vector<Text> GroupView::visible_conditions() const {
    Conditions seen;
    for (const EnemyView& enemy : members()) seen = seen | enemy.conditions();
    std::vector<Text> names;
    for (const Condition condition : values_of<Condition>) {
        if (seen.has(condition)) names.emplace_back(name_of(condition));
    }
    std::sort(names.begin(), names.end());
    return names;
}

std::optional<int> EncounterView::battle_round() const {
    return subject().battle ? std::optional(subject().battle->round) : std::nullopt;
}

std::optional<int> EncounterView::pursuit_gap_feet() const {
    return subject().chase ? std::optional(subject().chase->gap) : std::nullopt;
}

MemberIds EncounterView::declarers() const { return ids_of_members(game(), takes_orders); }

MemberIds EncounterView::front_rank() const {
    return ids_of_members(game(),
                          [&](const Creature& member) { return member.living() && in_front_rank(game(), member); });
}

MemberIds EncounterView::immobile() const {
    return ids_of_members(game(), [](const Creature& member) { return takes_orders(member) && !member.can_move(); });
}

MemberIds EncounterView::reloading() const {
    if (!game().rules.weapon_reload || !in_battle()) return {};
    return ids_of_members(game(), [](const Creature& member) { return member.memory.has(Memory::reloading); });
}

}  // namespace tenfoot
