#include "sim/bots/odds.hpp"

namespace tenfoot {
namespace {

int percent_to_hit(int thac0, int armour_class) { return 5 * std::clamp(21 - (thac0 - armour_class), 1, 19); }

/// One enemy, roughly.
struct Guess {
    int hp = 11;
    int armour_class = 5;
    int thac0 = 17;
    int damage = 45;
    int nastiness = 0;
    int speed = 120;
    DamageKeys harmed_only_by;
    bool greedy = true;
};

Guess guess_at(const MonsterTemplate* kind) {
    if (!kind) return {};
    const MonsterHitDice& dice = kind->hit_dice;
    Guess guess{dice.fixed_hp.value_or(std::max(1, tenths({dice.count, dice.die, dice.modifier}) / 10)),
                kind->ac.value_or(9),
                kind->thac0,
                0,
                dice.asterisks,
                kind->speed,
                kind->defenses.harmed_only_by,
                is_intelligent(*kind)};
    if (kind->attacks.empty()) return guess;
    for (const MonsterAttack& attack : kind->attacks.front().attacks) {
        guess.damage += attack.count * (attack.harm ? tenths(*attack.harm) : 30);
    }
    return guess;
}

}  // namespace

Odds weigh_odds(const EncounterView& encounter, const MemberViews& party, std::span<const Arms> arms) {
    const auto width = static_cast<int>(encounter.front_rank().size());
    int hp = 0;
    int speed = limits::number;
    int front_armour = 0;
    int ranked = 0;
    for (std::size_t i = 0; i < party.size(); ++i) {
        if (!party[i].living()) continue;
        hp += party[i].able() ? party[i].current_hp() : 0;
        speed = std::min(speed, party[i].movement_feet());
        front_armour += ranked++ < width ? arms[i].armour_class : 0;
    }

    Odds odds{.can_outrun = true};
    std::int64_t wounds = 0;  // In thousandths of a hit point.
    for (const GroupView& group : encounter.groups()) {
        const EnemyViews enemies = group.members();
        const int count = count_where(enemies, is_a_threat);
        if (group.gone() || group.fleeing() || enemies.empty()) continue;
        const Guess guess = guess_at(group.in_the_book());
        std::int64_t dealt = 0;
        int place = 0;
        for (std::size_t i = 0; i < party.size(); ++i) {
            const bool in_front = party[i].living() && place++ < width;
            if (!party[i].able()) continue;
            const int damage = in_front ? (arms[i].can_harm(guess.harmed_only_by) ? arms[i].melee_damage : 0)
                                        : (guess.harmed_only_by.empty() ? arms[i].missile_damage : 0);
            dealt += std::int64_t{damage} * percent_to_hit(arms[i].thac0, guess.armour_class);
        }
        odds.hopeless = odds.hopeless || (dealt <= 0 && hp > 0);
        odds.can_outrun = odds.can_outrun && speed >= guess.speed;
        if (guess.greedy) odds.bait = Bait::treasure;

        // They dwindle as the fight goes on, so on average half of them are striking, if there is room.
        const int striking = std::min(2 * std::max(1, width), count + 1);
        const std::int64_t taken = std::int64_t{striking} * guess.damage * (1 + guess.nastiness) *
                                   percent_to_hit(guess.thac0, front_armour / std::max(1, width)) / 2;
        wounds += taken * count * guess.hp * 1'000 / std::max<std::int64_t>(1, dealt);
    }
    odds.danger = odds.hopeless ? 999 : static_cast<int>(std::min<std::int64_t>(999, wounds / 10 / std::max(1, hp)));
    return odds;
}

}  // namespace tenfoot
