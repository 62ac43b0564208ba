#include "sim/training/trainee.hpp"

/// The party and its foes, as numbers.
namespace tenfoot::training {
namespace {

TF_ENUM(OfMember, living, able, health, hit_points, armour, attack_bonus, level, spells, in_front, feet_behind);
TF_ENUM(OfGroup, present, count, threats, hurt, badly_hurt, distance, in_reach, fleeing, hit_dice, armour, undead);

/// Armour is counted up from class 9.
constexpr int no_armour = 9, most_armour = 12;

void observe_member(const MemberView& member, bool in_front, Row<OfMember> row) {
    if (!member.living()) return;
    row.flag(OfMember::living, true);
    row.flag(OfMember::able, member.able());
    row.set(OfMember::health, member.current_hp(), member.max_hp());
    row.set(OfMember::hit_points, member.current_hp(), 50);
    row.set(OfMember::armour, no_armour - member.armour_class(), most_armour);
    row.set(OfMember::attack_bonus, member.attack_bonus(), 10);
    row.set(OfMember::level, member.level(), 14);
    row.set(OfMember::spells, std::ssize(member.memorized()), 10);
    row.flag(OfMember::in_front, in_front);
    row.set(OfMember::feet_behind, member.feet_behind(), 60);
}

void observe_group(const GroupView& group, Bestiary& bestiary, Row<OfGroup> row) {
    if (!group.present()) return;
    constexpr int horde = 20;
    int count = 0, threats = 0, hurt = 0, badly_hurt = 0;
    for (const EnemyView& enemy : group.members()) {
        const std::optional<Wounds> wounds = enemy.wounds();
        ++count;
        threats += is_a_threat(enemy) ? 1 : 0;
        hurt += wounds == Wounds::hurt ? 1 : 0;
        badly_hurt += wounds == Wounds::badly_hurt ? 1 : 0;
    }
    row.flag(OfGroup::present, true);
    row.set(OfGroup::count, count, horde);
    row.set(OfGroup::threats, threats, horde);
    row.set(OfGroup::hurt, hurt, horde);
    row.set(OfGroup::badly_hurt, badly_hurt, horde);
    row.set(OfGroup::distance, group.distance_feet(), 120);
    row.flag(OfGroup::in_reach, group.in_reach());
    row.flag(OfGroup::fleeing, group.fleeing());
    const MonsterTemplate* kind = bestiary.kind_of(group);
    if (!kind) return;
    row.set(OfGroup::hit_dice, kind->hit_dice.count, 12);
    row.set(OfGroup::armour, no_armour - kind->ac.value_or(no_armour), most_armour);
    row.flag(OfGroup::undead, kind->is.has(Category::undead));
}

}  // namespace

std::vector<std::string> name_the_sides(std::size_t members) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < members; ++i) Row<OfMember>::name(names, "member " + std::to_string(i) + ": ");
    for (std::size_t i = 0; i < most_groups; ++i) Row<OfGroup>::name(names, "group " + std::to_string(i) + ": ");
    return names;
}

std::span<float> observe_the_sides(const PlayerView& view, std::size_t members, Bestiary& bestiary,
                                   std::span<float> features) {
    const std::optional<EncounterView> encounter = view.encounter();
    const MemberIds front = encounter ? encounter->front_rank() : MemberIds();
    const MemberViews party = view.party();
    for (std::size_t i = 0; i < std::min(members, party.size()); ++i)
        observe_member(party[i], contains(front, party[i].id()), {&features[i * Row<OfMember>::size]});
    features = features.subspan(members * Row<OfMember>::size);

    const GroupViews groups = encounter ? encounter->groups() : GroupViews();
    for (std::size_t i = 0; i < std::min(most_groups, groups.size()); ++i)
        observe_group(groups[i], bestiary, {&features[i * Row<OfGroup>::size]});
    return features.subspan(most_groups * Row<OfGroup>::size);
}

int count_the_dead(const PlayerView& view) {
    return count_where(view.party(), [](const MemberView& member) { return !member.living(); });
}

}  // namespace tenfoot::training
