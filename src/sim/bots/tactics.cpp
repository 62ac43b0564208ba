#include "sim/bots/tactics.hpp"

#include "core/abilities.hpp"
#include "habits/orders.hpp"

namespace tenfoot {
namespace {

// Thresholds of danger.
constexpr int worth_a_spell = 15;
constexpr int worth_every_spell = 50;
constexpr int time_to_run = 130;

constexpr int most_retreats = 3;
constexpr int longest_fight = 60;

/// Roughly how many enemies the mode would take out of the fight, in tenths; 0 if it is no attack.
int worth_against(const Power& mode, int threats, bool catches_friends) {
    using enum Condition;
    const bool disables = mode.deed == Deed::attach && mode.effect->condition &&
                          Conditions{asleep, paralysed, charmed, confused, petrified}.has(*mode.effect->condition);
    const bool attacks = disables || mode.deed == Deed::harm || mode.deed == Deed::kill || mode.deed == Deed::remove;
    if (!attacks || mode.attack_roll || (mode.span > 0 && catches_friends)) return 0;
    const int reached = mode.aim == Aim::one || mode.aim == Aim::missiles ? 1
                        : mode.count ? std::min(threats, static_cast<int>(mode.count->most() + 1) / 2)
                                     : threats;
    return reached * (mode.save && !mode.half ? 6 : 10) - mode.save_modifier;
}

}  // namespace

void Tactics::meet(const PlayerView& view) {
    const EncounterView encounter = *view.encounter();
    const bool silver = wants_silver(encounter);
    const MemberViews party = view.party();
    arms_.clear();
    for (const MemberView& member : party) arms_.push_back(arms_of(member, silver));
    odds_ = weigh_odds(encounter, party, arms_);
    danger_at_first_ = odds_.danger;
    last_distance_ = -1;
    rounds_ = retreats_ = 0;
    parleyed_ = turned_ = withdrew_ = parted_in_peace_ = false;
}

void Tactics::act(Table& table, int nerve) {
    const EncounterView encounter = *table.view().encounter();
    if (encounter.in_battle()) {
        fight(table, encounter);
    } else if (encounter.pursuit_gap_feet()) {
        run(table);
    } else {
        face_off(table, encounter, nerve);
    }
}

void Tactics::face_off(Table& table, const EncounterView& encounter, int nerve) {
    const Reaction stance = encounter.stance();
    if (odds_.danger > nerve || odds_.hopeless) {
        const bool pressing = stance == Reaction::hostile && !odds_.can_outrun;
        if (careful_ && (pressing || stance == Reaction::uncertain) && odds_.danger <= worth_every_spell &&
            !std::exchange(parleyed_, true)) {
            const auto charm = [](const MemberView& member) {
                return member.able() ? member.scores()[Ability::cha] : 0;
            };
            if (table.offer(Parley{std::ranges::max(table.view().party(), {}, charm).id()})) return;
        }
        withdrew_ = true;
        parted_in_peace_ = stance >= Reaction::indifferent;
        const bool must_run = stance > Reaction::hostile || odds_.can_outrun || odds_.danger > worth_every_spell;
        if (must_run && pressing && odds_.bait == Bait::food && table.offer(Evade{Bait::food})) return;
        if (must_run && table.offer(Evade{})) return;
    }
    withdrew_ = parted_in_peace_ = false;
    table.play(EngageBattle{});
}

void Tactics::run(Table& table) {
    const std::optional<DropItems> bait = find_bait(table.view(), odds_.bait);
    if (!bait || !table.offer(*bait)) table.play(Wait{});
}

bool Tactics::retreat(Table& table, const EncounterView& encounter) {
    const bool futile = odds_.hopeless || rounds_ > longest_fight;
    const bool losing = careful_ && odds_.danger > time_to_run && retreats_ < most_retreats &&
                        (odds_.can_outrun || find_bait(table.view(), odds_.bait));
    if ((!futile && !losing) || round_.declarations.empty() || !encounter.immobile().empty()) return false;
    ++retreats_;
    for (BattleDeclaration& order : round_.declarations) {
        order.action = Action::move;
        order.move = BattleMove::retreat;
    }
    withdrew_ = true;
    play_round(table, round_);
    return true;
}

bool Tactics::choose_magic(Table& table, const MemberView& member, const GroupView& enemy, BattleDeclaration& order) {
    const bool turner = member.character_class().turns_undead && !turned_;
    const bool caster = !member.memorized().empty() && odds_.danger > (careful_ ? worth_a_spell : 0) &&
                        (spells_this_round_ == 0 || odds_.danger > worth_every_spell);
    if ((!turner && !caster) || enemy.fleeing()) return false;
    const EnemyViews enemies = enemy.members();
    const MonsterTemplate* kind = enemy.in_the_book();
    const int threats = count_where(enemies, is_a_threat);
    if (turner && kind && kind->is.has(Category::undead) && threats > 0) {
        turned_ = true;
        order.action = Action::turn_undead;
        return true;
    }
    if (!caster || threats == 0) return false;

    int best = 0;
    const bool catches_friends = enemy.in_reach() && table.view().rules().aoe_friendly_fire;
    for (const MemorizedSpell& copy : member.memorized()) {
        for (const Power& mode : copy.spell->modes) {
            const int worth = mode.reversed == copy.reversed ? worth_against(mode, threats, catches_friends) : 0;
            if (worth <= best || !would_work_on(mode, kind)) continue;
            BattleDeclaration cast{order.character_id, Action::cast, enemy.id(),   {},
                                   copy.spell->id,     mode.mode,    mode.reversed};
            if (!table.allows(cast)) continue;
            best = worth;
            order = std::move(cast);
        }
    }
    spells_this_round_ += best > 0 ? 1 : 0;
    return best > 0;
}

void Tactics::fight(Table& table, const EncounterView& encounter) {
    const MemberViews party = table.view().party();
    const auto is_helpless = [](const GroupView& group) {
        return !group.present() || !any_of(group.members(), is_a_threat);
    };
    if (all_of(encounter.groups(), is_helpless) && table.offer(TakePrisoners{})) {
        withdrew_ = false;
        return;
    }
    ++rounds_;
    if (rounds_ > 1 && (odds_.danger > worth_a_spell / 2 || rounds_ % 4 == 0))
        odds_ = weigh_odds(encounter, party, arms_);
    round_.declarations.clear();
    for (Id& member : encounter.declarers()) round_.declarations.emplace_back().character_id = std::move(member);

    const GroupViews groups = encounter.groups();
    const GroupView* enemy = pick_enemy(groups);
    const MemberIds front = encounter.front_rank();
    spells_this_round_ = 0;
    SmallVector<std::pair<BattleDeclaration*, std::size_t>, 8> fighters;
    for (std::size_t place = 0, next = 0; enemy && place < party.size() && next < round_.declarations.size(); ++place) {
        BattleDeclaration& order = round_.declarations[next];
        if (order.character_id != party[place].id()) continue;
        ++next;
        if (!choose_magic(table, party[place], *enemy, order)) fighters.push_back({&order, place});
    }
    // While there is magic to try, the fight is not lost.
    if (fighters.size() == round_.declarations.size() && retreat(table, encounter)) return;

    const bool pressing = enemy && (enemy->distance_feet() == last_distance_ || (!careful_ && !enemy->fleeing()));
    for (const auto& [order, place] : fighters) {
        const Footing footing{arms_[place], contains(front, order->character_id), pressing};
        choose_plain_order(table.view(), party[place], footing, *enemy, *order);
    }
    last_distance_ = enemy ? enemy->distance_feet() : -1;
    withdrew_ = false;
    play_round(table, round_);
}

}  // namespace tenfoot
