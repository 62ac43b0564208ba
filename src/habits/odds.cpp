#include "habits/odds.hpp"

namespace tenfoot {
namespace {

constexpr int most_danger = 999;
/// An ally's sheet is not the players' to see.
constexpr int allys_hp = 8;
constexpr Harm allys_blows = 1'800;

void size_up(Foe& foe) {
    const MonsterTemplate& kind = *foe.kind;
    const MonsterHitDice& dice = kind.hit_dice;
    foe.hp = dice.fixed_hp
                 ? 10 * *dice.fixed_hp
                 : std::max(10, tenths(kind.hit_points.value_or(DiceExpr{dice.count, dice.die, dice.modifier})));
    foe.armour_class = kind.ac.value_or(9);
    foe.thac0 = kind.thac0;
    foe.blows = 0;
    if (kind.attacks.empty()) return;
    for (const MonsterAttack& attack : kind.attacks.front().attacks)
        foe.blows += attack.count * (attack.harm ? tenths(*attack.harm) : 30);
    // The book marks each special ability with an asterisk.
    foe.blows *= 1 + dice.asterisks;
}

void count_heads(Foe& foe, const EnemyViews& enemies) {
    for (const EnemyView& enemy : enemies) {
        if (!is_a_threat(enemy)) continue;
        const std::optional<Wounds> wounds = enemy.wounds();
        ++foe.threats;
        foe.standing += !wounds ? one_head : wounds == Wounds::hurt ? 85 : 50;
    }
}

Harm dealt_to(const Foe& foe, const MemberViews& party, std::span<const Arms> arms, int abreast) {
    const DamageKeys needed = foe.harmed_only_by();
    Harm dealt = 0;
    int place = 0;
    for (std::size_t i = 0; i < party.size(); ++i) {
        if (!party[i].able()) continue;
        const int damage = place++ < abreast ? (arms[i].can_harm(needed) ? arms[i].melee_damage : 0)
                                             : (needed.empty() ? arms[i].missile_damage : 0);
        dealt += Harm{damage} * percent_to_hit(arms[i].thac0, foe.armour_class);
    }
    return dealt;
}

/// A group's place in the list settles only between those that are alike.
auto urgency_of(const Foe& foe) {
    return std::tuple(!foe.fleeing, foe.threats > 0, foe.menace * foe.dealt / foe.hp, foe.menace, -foe.standing,
                      -foe.feet, foe.group);
}

/// The blows struck by so many, in the time that it takes to fell them one by one.
Harm dwindling(Heads heads, Heads abreast) {
    const Harm striking = std::min(heads, abreast);
    return (striking * (striking + one_head) / 2 + (heads - striking) * Harm{abreast}) / one_head;
}

}  // namespace

int percent_to_hit(int thac0, int armour_class) { return 5 * std::clamp(21 - (thac0 - armour_class), 1, 19); }

Harm Odds::wounds_without(std::span<const Heads> fewer) const {
    const Heads room = abreast * one_head;
    Harm total = 0, from_the_rest = 0;
    for (std::size_t i = foes.size(); i-- > 0;) {
        const Foe& foe = foes[i];
        const Heads left = foe.fleeing ? 0 : std::max(0, foe.standing - (i < fewer.size() ? fewer[i] : 0));
        const Harm suffered = (foe.menace * dwindling(left, room) + from_the_rest * left) / one_head;
        // Against what steel cannot hurt, the party is taken to do a little by other means.
        total += suffered * foe.hp * 100 / std::max<Harm>(250, foe.dealt);
        from_the_rest += foe.menace * std::min(left, room) / one_head;
    }
    return total;
}

void Odds::count_out(std::span<const Heads> fewer) {
    wounds = wounds_without(fewer);
    for (std::size_t i = 0; i < fewer.size(); ++i) foes[i].standing = std::max(0, foes[i].standing - fewer[i]);
}

Odds weigh_odds(const PlayerView& view, const MemberViews& party, std::span<const Arms> arms, Bestiary& bestiary) {
    const EncounterView encounter = *view.encounter();
    Odds odds{.abreast = std::max(1, encounter.abreast()), .can_outrun = true};
    int speed = limits::number, front_armour = 0, ranked = 0;
    for (std::size_t i = 0; i < party.size(); ++i) {
        if (!party[i].able()) continue;
        odds.party_hp += party[i].current_hp();
        speed = std::min(speed, arms[i].speed);
        front_armour += ranked++ < odds.abreast ? arms[i].armour_class : 0;
    }
    const int allies = count_where(view.allies(), [](const AllyView& ally) {
        return ally.kind() != Role::animal && !ally.conditions().has(Condition::dead);
    });
    odds.party_hp += allies * allys_hp;

    for (const GroupView& group : encounter.groups()) {
        const EnemyViews enemies = group.members();
        if (group.gone() || enemies.empty()) continue;
        Foe& foe = odds.foes.emplace_back(Foe{group.id(), bestiary.kind_of(group)});
        if (foe.kind) size_up(foe);
        foe.feet = group.distance_feet();
        foe.range = group.in_reach() ? foe.feet : std::max(melee_feet + 1, foe.feet / encounter.range_scale());
        foe.in_reach = group.in_reach();
        foe.fleeing = group.fleeing();
        count_heads(foe, enemies);
        foe.menace = Harm{foe.blows} * percent_to_hit(foe.thac0, front_armour / odds.abreast);
        foe.dealt = dealt_to(foe, party, arms, odds.abreast) + allies * allys_blows;
        if (foe.fleeing) continue;
        odds.hopeless = odds.hopeless || (foe.dealt <= 0 && odds.party_hp > 0);
        odds.can_outrun = odds.can_outrun && speed >= (foe.kind ? foe.kind->speed : 120);
        if (!foe.kind || is_intelligent(*foe.kind)) odds.bait = Bait::treasure;
    }
    if (odds.foes.size() > 1) std::ranges::sort(odds.foes, std::greater(), urgency_of);
    odds.wounds = odds.wounds_without({});
    odds.danger = static_cast<int>(
        odds.hopeless ? most_danger : std::min<Harm>(most_danger, odds.wounds / 10 / std::max(1, odds.party_hp)));
    return odds;
}

}  // namespace tenfoot
