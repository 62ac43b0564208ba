#include "sim/bots/tactics.hpp"

#include "tenfoot/core/attacks.hpp"

#include "core/abilities.hpp"
#include "sim/bots/rounds.hpp"

namespace tenfoot {
namespace {

// Thresholds of danger.
constexpr int worth_a_spell = 15;
constexpr int worth_every_spell = 50;
constexpr int time_to_run = 130;

constexpr int most_retreats = 3;
constexpr int longest_fight = 60;

const GroupView* pick_enemy(const GroupViews& groups) {
    const auto rank = [](const GroupView& group) { return std::pair(group.fleeing(), group.distance_feet()); };
    const GroupView* best = nullptr;
    for (const GroupView& group : groups) {
        if (group.present() && (!best || rank(group) < rank(*best))) best = &group;
    }
    return best;
}

/// Something to throw to pursuers: a coin, or a day's food.
std::optional<DropItems> find_bait(const PlayerView& view, bool coin) {
    for (const MemberView& member : view.party()) {
        if (!member.able()) continue;
        const Coins& purse = member.inventory().purse();
        for (const auto kind : {&Coins::cp, &Coins::sp, &Coins::ep, &Coins::gp, &Coins::pp}) {
            if (!coin || purse.*kind == 0) continue;
            DropItems drop{member.id()};
            drop.coins.*kind = std::min<std::int64_t>(purse.*kind, 10);
            return drop;
        }
        for (const ItemView& item : member.inventory().items()) {
            const bool food =
                item.base() && item.base()->traits.has_any({ItemTrait::standard_ration, ItemTrait::iron_ration});
            if (!coin && food) return DropItems{member.id(), {item.id()}};
        }
    }
    return std::nullopt;
}

bool would_work_on(const Power& mode, const MonsterTemplate* kind) {
    const Categories is = kind ? kind->is : Categories{Category::person};
    const int hit_dice = kind ? kind->hit_dice.count : 2;
    const Affects& affects = mode.affects;
    const bool four_plus = kind && hit_dice == 4 && kind->hit_dice.modifier > 0;
    if (affects.proviso == Proviso::arcane_caster || (affects.proviso == Proviso::four_plus && !four_plus) ||
        (affects.proviso == Proviso::not_four_plus && four_plus)) {
        return false;
    }
    if (kind && mode.element && kind->defenses.energy[*mode.element]) return false;
    if (kind && mode.effect && mode.effect->condition &&
        kind->defenses.condition_immunities.has(*mode.effect->condition)) {
        return false;
    }
    return (affects.only.empty() || is.has_any(affects.only)) && !is.has_any(affects.except) &&
           hit_dice >= affects.min_hd && hit_dice <= affects.max_hd;
}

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

std::pair<const Spell*, const Power*> find_spell(const MemberView& caster, Deed deed) {
    for (const MemorizedSpell& copy : caster.memorized()) {
        for (const Power& mode : copy.spell->modes) {
            if (mode.deed == deed && !mode.reversed && !copy.reversed) return {copy.spell, &mode};
        }
    }
    return {};
}

void Tactics::meet(const PlayerView& view) {
    const EncounterView encounter = *view.encounter();
    const bool wants_silver = any_of(encounter.groups(), [](const GroupView& group) {
        const MonsterTemplate* kind = recognise(group.label());
        return kind && !kind->defenses.harmed_only_by.empty();
    });
    const MemberViews party = view.party();
    arms_.clear();
    for (const MemberView& member : party) arms_.push_back(arms_of(member, wants_silver));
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
        if (must_run && pressing && !odds_.greedy && table.offer(Evade{Bait::food})) return;
        if (must_run && table.offer(Evade{})) return;
    }
    withdrew_ = parted_in_peace_ = false;
    table.play(EngageBattle{});
}

void Tactics::run(Table& table) {
    const std::optional<DropItems> bait = find_bait(table.view(), odds_.greedy);
    if (!bait || !table.offer(*bait)) table.play(Wait{});
}

bool Tactics::retreat(Table& table, const EncounterView& encounter) {
    const bool futile = odds_.hopeless || rounds_ > longest_fight;
    const bool losing = careful_ && odds_.danger > time_to_run && retreats_ < most_retreats &&
                        (odds_.can_outrun || find_bait(table.view(), odds_.greedy));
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
    const MonsterTemplate* kind = recognise(enemies.front().name());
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

void Tactics::choose_blow(Table& table, const MemberView& member, const Arms& arms, bool in_front,
                          const GroupView& enemy, BattleDeclaration& order) const {
    order.action = Action::attack;
    order.target_group_id = enemy.id();
    const int distance = enemy.distance_feet() + member.feet_behind();
    const bool engaged = enemy.in_reach() && in_front;
    const auto can_use = [&](const std::optional<Id>& weapon) {
        order.weapon_id = weapon;
        return table.allows(order);
    };
    if (engaged && can_use(arms.melee)) return;
    // A weapon that is thrown is gone, so only one that is not needed for melee is.
    const bool keeps_it = table.view().rules().count_ammunition && arms.missile == arms.melee;
    if (!engaged && distance <= arms.range && !keeps_it && (arms.missile_damage > 0 || !enemy.in_reach()) &&
        can_use(arms.missile))
        return;
    order.move = BattleMove::close;
    const bool fights = member.character_class().ready_kit.armour.has_value();
    const bool wants_melee =
        distance > melee_feet &&
        (enemy.in_reach() ? fights : enemy.distance_feet() == last_distance_ || (!careful_ && !enemy.fleeing()));
    if (wants_melee && fights && can_use(arms.melee)) return;
    order.weapon_id.reset();
    order.action = Action::move;
    if (!wants_melee) order = {order.character_id};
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

    for (const auto& [order, place] : fighters)
        choose_blow(table, party[place], arms_[place], contains(front, order->character_id), *enemy, *order);
    last_distance_ = enemy ? enemy->distance_feet() : -1;
    withdrew_ = false;
    play_round(table, round_);
}

}  // namespace tenfoot
