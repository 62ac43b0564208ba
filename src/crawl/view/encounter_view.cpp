#include "crawl/encounter/encounter.hpp"
#include "crawl/field/battlefield.hpp"
#include "crawl/field/field.hpp"
#include "tenfoot/catalog/catalog.hpp"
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

Family family_of(const MonsterTemplate& kind) {
    using enum Category;
    constexpr std::pair<Category, Family> likeliest[] = {
        {undead, Family::corpse}, {dragon, Family::dragon},    {snake, Family::serpent},  {plant, Family::plant},
        {slime, Family::ooze},    {giant, Family::giant},      {avian, Family::bird},     {elemental, Family::spirit},
        {animal, Family::hound},  {goblinoid, Family::raider}, {person, Family::warrior}, {flying, Family::bat}};
    const auto* match = first_where(likeliest, [&](const auto& pair) { return kind.is.has(pair.first); });
    return kind.family.value_or(match ? match->second : Family::raider);
}

/// Of those whom nobody can see, the players know only how far off they were met.
[[gnu::cold]] int feet_to_the_spotted(const Game& game, const Group& group) {
    int nearest = out_of_all_reach;
    for (const Creature& foe : monsters_of(game, group)) {
        if (!foe.living()) continue;
        if (is_spotted(game, foe)) nearest = std::min(nearest, grid::feet_from_party(game, base_of(game, foe)));
        if (game.outdoors() && miniature_of(game, foe).station == Station::waiting)
            nearest = std::min(nearest, foe.feet);
    }
    return nearest < out_of_all_reach ? nearest : std::max(melee_feet + 1, board_of(game).met_at_feet);
}

}  // namespace

std::optional<Wounds> EnemyView::wounds() const {
    if (subject().hp >= subject().max_hp) return std::nullopt;
    return subject().hp <= subject().max_hp / 2 ? Wounds::badly_hurt : Wounds::hurt;
}

std::optional<Family> AllyView::family() const {
    return subject().kind ? std::optional(family_of(subject().kind->seen_as())) : std::nullopt;
}

Family GroupView::family() const {
    const Creature& first = game()[subject().members.front()];
    return first.kind ? family_of(first.kind->seen_as()) : Family::warrior;
}

Text GroupView::looks() const {
    const Creature& first = game()[subject().members.front()];
    return first.kind ? first.kind->seen_as().player_intro
                      : Text("Packs, lanterns and drawn steel: they are in your line of work.");
}

Text GroupView::label_plural() const { return game().catalog->plural_of(subject().label); }

int GroupView::count() const { return count_living(game(), subject()); }

bool GroupView::present() const {
    return !gone() && any_of(monsters_of(game(), subject()), std::mem_fn(&Creature::living));
}

int GroupView::distance_feet() const {
    return on_grid(game()) ? feet_to_the_spotted(game(), subject()) : feet_to(game(), subject());
}

bool GroupView::in_reach() const { return distance_feet() <= melee_feet; }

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

int EncounterView::toll_gp() const { return toll_asked(game()); }

std::optional<int> EncounterView::pursuit_gap_feet() const {
    return subject().chase ? std::optional(subject().chase->gap) : std::nullopt;
}

std::optional<int> EncounterView::evasion_percent() const {
    return game().outdoors() ? std::optional(plain_chance_of_evading(game())) : std::nullopt;
}

[[gnu::flatten]] MemberIds EncounterView::declarers() const { return ids_of_members(game(), takes_orders); }

MemberIds EncounterView::front_rank() const {
    return ids_of_members(game(), [&](const Creature& member) {
        return member.living() &&
               (on_grid(game()) ? !tactical()->foes_beside(member.id).empty() : in_front_rank(game(), member));
    });
}

int EncounterView::abreast() const {
    const auto in_front = static_cast<int>(front_rank().size());
    return on_grid(game()) ? std::max(in_front, std::min(subject().field.columns, static_cast<int>(declarers().size())))
                           : in_front;
}

MemberIds EncounterView::immobile() const {
    return ids_of_members(game(), [](const Creature& member) { return takes_orders(member) && !member.can_move(); });
}

MemberIds EncounterView::reloading() const {
    if (!game().rules.weapon_reload || !in_battle()) return {};
    return ids_of_members(game(), [](const Creature& member) { return member.memory.has(Memory::reloading); });
}

Text EncounterView::description() const { return describe_encounter(game()); }

}  // namespace tenfoot
