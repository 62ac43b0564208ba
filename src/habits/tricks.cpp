#include "habits/tricks.hpp"

#include "tenfoot/core/attacks.hpp"

namespace tenfoot {
namespace {

// Prices, as percentages of the party's hit points.
constexpr int price_of_a_spell = 10, price_of_each_level = 3;
constexpr int price_of_a_charge = 8, price_of_a_draught = 12, price_of_a_flask = 2;

/// Oil burns for two rounds, and holy water is as bad for the undead.
const Power& flask_of(ItemTrait trait) {
    static const Power oil{
        .deed = Deed::harm, .aim = Aim::one, .attack_roll = true, .dice = Amount{2 * d6}, .element = Element::fire};
    static const Power water{.deed = Deed::harm,
                             .aim = Aim::one,
                             .affects = {.only = {Category::undead}},
                             .attack_roll = true,
                             .dice = Amount{2 * d6}};
    return trait == ItemTrait::oil ? oil : water;
}

bool is_an_attack(const Power& power) {
    using enum Condition;
    if (power.deed == Deed::attach && power.effect->condition)
        return Conditions{asleep, paralysed, charmed, confused, petrified, entangled, afraid, blind}.has(
            *power.effect->condition);
    return EnumSet{Deed::harm, Deed::kill, Deed::remove, Deed::strike}.has(power.deed);
}

/// The share of a fight's wounds, in percent, that it spares the party by helping one member; 0 if it is no such help.
int help_in(const Power& power) {
    using enum ModifierKind;
    if (power.deed == Deed::heroism || power.deed == Deed::harden) return 12;
    if (power.deed != Deed::attach || power.save) return 0;
    if (power.effect->marks.has_any({Mark::haste, Mark::mirror_image})) return 12;
    int help = 0;
    for (const Modifier& modifier : power.modifiers) {
        if (EnumSet{damage_multiplier, melee_damage_multiplier, weapon_damage_dice_bonus}.has(modifier.kind))
            help += 12;
        if (EnumSet{attack_bonus, damage_bonus, ac_bonus, attack_penalty_of_attackers}.has(modifier.kind)) help += 3;
    }
    return help;
}

int percent_who_fail(const Power& power, const Foe& foe) {
    if (!power.save) return 100;
    const int needed = foe.kind ? foe.kind->saves.values[*power.save] : 14;
    return 5 * std::clamp(needed - 1 - power.save_modifier, 1, 19);
}

/// In tenths, on average; 0 if it works some other way.
int damage_of(const Trick& trick) {
    const Power& power = *trick.power;
    if (!power.dice || power.deed == Deed::attach) return 0;
    return tenths(*power.dice) * (power.aim == Aim::missiles ? power.volley.at(trick.level)
                                  : power.dice_per_level     ? trick.level
                                                             : 1);
}

int places_under(const Power& power, int abreast) { return (power.span + 9) / 10 * abreast; }

/// An area that is laid over a melee covers the foes first, and then the party's front rank.
Harm harm_to_friends(const Trick& trick, const Foe& foe, const Odds& odds) {
    const int friends = std::clamp(places_under(*trick.power, odds.abreast) - foe.threats, 0, odds.abreast);
    const bool may_close = foe.range <= melee_feet + (foe.kind ? foe.kind->encounter_rate : 40);
    const Harm each = damage_of(trick) > 0 ? 75 * Harm{damage_of(trick)} : 100 * Harm{odds.party_hp};
    return friends * each * (foe.in_reach ? 2 : may_close ? 1 : 0) / 2;
}

/// How much of each victim it does away with.
Heads share_of_each(const Trick& trick, const MemberView& user, const Foe& foe) {
    const Power& power = *trick.power;
    const int fail = percent_who_fail(power, foe);
    const int lands =
        power.attack_roll || power.deed == Deed::strike ? percent_to_hit(user.thac0(), foe.armour_class) : 100;
    // The entangled are only kept from coming nearer.
    if (power.effect && power.effect->condition == Condition::entangled) return foe.in_reach ? 0 : fail / 5;
    const int damage = damage_of(trick);
    if (damage == 0) return fail * lands / 100;
    const auto slain_by = [&](int dealt) { return std::min(one_head, dealt * one_head / foe.hp); };
    return (fail * slain_by(damage) + (100 - fail) * (power.half ? slain_by(damage / 2) : 0)) * lands / 10'000;
}

Heads heads_reached(const Trick& trick, const Foe& foe, int abreast) {
    const Power& power = *trick.power;
    const int count = power.count ? 10 * tenths(*power.count) : one_head * trick.level;
    switch (power.aim) {
        case Aim::up_to: return count;
        case Aim::budget: {
            const int each = foe.kind ? std::max(1, foe.kind->hit_dice.count) : 2;
            // What is left over is wasted.
            return std::max(0, count - one_head * (each - 1) / 2) / each;
        }
        case Aim::area: return one_head * places_under(power, abreast);
        case Aim::front_rank: return one_head * abreast;
        case Aim::group:
        case Aim::all_foes: return foe.standing;
        default: return one_head;
    }
}

bool is_open_to(const Trick& trick, const Foe& foe) {
    const Power& power = *trick.power;
    const bool in_range = !power.range || foe.range <= std::max(melee_feet, power.range->at(trick.level));
    return foe.standing > 0 && !foe.fleeing && in_range && would_work_on(power, foe.kind);
}

Appraisal appraise_attack(const Trick& trick, const MemberView& user, const Odds& odds, const Ruleset& rules) {
    const Power& power = *trick.power;
    Appraisal best;
    for (std::size_t i = 0; i < odds.foes.size(); ++i) {
        const Foe& foe = odds.foes[i];
        if (!is_open_to(trick, foe)) continue;
        Appraisal use;
        use.fewer.append(odds.foes, [](const Foe&) { return 0; });
        const Heads reached = heads_reached(trick, foe, odds.abreast);
        use.fewer[i] = std::min(foe.standing, reached) * share_of_each(trick, user, foe) / one_head;
        // Hit Dice that are left over go to the next who are no weaker, or they would be taken first.
        for (std::size_t next = 0; power.aim == Aim::budget && reached > foe.standing && next < odds.foes.size();
             ++next) {
            const Foe& other = odds.foes[next];
            if (next == i || other.hp < foe.hp || !is_open_to(trick, other)) continue;
            const Heads more = heads_reached(trick, other, odds.abreast) * (reached - foe.standing) / reached;
            use.fewer[next] = std::min(other.standing, more) * share_of_each(trick, user, other) / one_head;
            break;
        }
        use.saves = odds.wounds - odds.wounds_without(use.fewer);
        // The charmed change sides.
        if (power.effect && power.effect->condition == Condition::charmed) use.saves += use.saves / 2;
        if (power.aim == Aim::area && rules.aoe_friendly_fire) use.saves -= harm_to_friends(trick, foe, odds);
        if (use.saves > best.saves) best = std::move(use);
    }
    return best;
}

/// Healing is wasted in a fight, unless the next blow might kill.
Appraisal appraise_healing(const Power& power, const MemberView& user, const MemberViews& party, const Odds& odds) {
    Appraisal best;
    const Foe* worst = first_where(odds.foes, [](const Foe& foe) { return foe.threats > 0 && !foe.fleeing; });
    int place = 0;
    for (const MemberView& member : party) {
        if (!worst || !member.able() || place++ >= odds.abreast) continue;
        if ((power.aim == Aim::self && &member != &user) || 10 * member.current_hp() > 2 * worst->blows) continue;
        const Harm mended =
            std::min(100 * Harm{tenths(*power.dice)}, 1'000 * Harm{member.max_hp() - member.current_hp()});
        const Harm saves = std::min(2 * mended, odds.wounds);
        if (saves > best.saves) best = {.saves = saves, .patient = &member};
    }
    return best;
}

Appraisal appraise_help(const Power& power, const MemberView& user, const MemberViews& party, const Odds& odds) {
    const bool for_all = EnumSet{Aim::friends, Aim::party, Aim::up_to}.has(power.aim);
    const MemberView* patient = power.aim == Aim::self ? &user : first_where(party, std::mem_fn(&MemberView::able));
    const bool engaged = any_of(odds.foes, [](const Foe& foe) { return foe.in_reach; });
    const auto ahead = std::count_if(party.begin(), patient, std::mem_fn(&MemberView::able));
    if (ahead >= odds.abreast || (power.out_of_melee && engaged)) return {};
    return {.saves = odds.wounds * help_in(power) * (for_all ? 3 : 1) / 100, .patient = patient};
}

/// Only the legal list tells what is on a scroll, and who can read it.
void add_written_spells(const Player& player, const MemberView& reader, const ItemView& scroll, Tricks& tricks) {
    for (const BattleDeclaration& order : player.legal_orders(reader.id())) {
        const Spell* spell =
            order.item_id == scroll.id() && order.spell_id ? player.view().spell(*order.spell_id) : nullptr;
        const Power* mode = spell && order.spell_mode ? spell->mode(*order.spell_mode, order.reversed) : nullptr;
        const auto is_it = [&](const Trick& trick) { return trick.power == mode && trick.item == scroll.id(); };
        if (mode && !mode->for_the_referee() && !any_of(tricks, is_it))
            tricks.push_back({mode, spell->lowest_caster_level(), price_of_a_draught, spell, scroll.id()});
    }
}

}  // namespace

void add_spells(const MemberView& member, Tricks& tricks) {
    const std::vector<MemorizedSpell>& memory = member.memorized();
    for (const MemorizedSpell& copy : memory) {
        const auto is_alike = [&](const MemorizedSpell& one) {
            return one.spell == copy.spell && one.reversed == copy.reversed;
        };
        if (first_where(memory, is_alike) != &copy) continue;
        // The more there are, the less any one will be missed.
        const int price = (price_of_a_spell + price_of_each_level * (copy.spell->level - 1)) * 3 /
                          (2 + static_cast<int>(memory.size()));
        for (const Power& mode : copy.spell->modes) {
            if (mode.reversed != copy.reversed || mode.for_the_referee()) continue;
            // What could win a whole fight is not for the last of its foes.
            const bool is_for_many = any_of(
                copy.spell->modes, [](const Power& one) { return one.aim == Aim::budget || one.aim == Aim::area; });
            tricks.push_back({&mode, member.level(), is_for_many ? 2 * price : price, copy.spell});
        }
    }
}

void add_items(const Player& player, const MemberView& member, Tricks& tricks) {
    const auto has_light_to_spare = [&] {
        const SuppliesView supplies = player.view().supplies();
        return supplies.oil_flasks + supplies.torches > 2;
    };
    for (const ItemView& item : member.inventory().items()) {
        const std::optional<MagicForm> form = item.form();
        if (!form) {
            const EnumSet<ItemTrait> traits = item.base()->traits;
            // A lantern must have something to burn.
            const bool is_spare_oil = traits.has(ItemTrait::oil) && has_light_to_spare();
            if (item.base()->fights && (is_spare_oil || traits.has(ItemTrait::holy)))
                tricks.push_back({&flask_of(is_spare_oil ? ItemTrait::oil : ItemTrait::holy), 1, price_of_a_flask,
                                  nullptr, item.id()});
        } else if (const MagicItem* magic = item.template_id()) {
            const int price = form == MagicForm::potion ? price_of_a_draught : price_of_a_charge;
            for (const Power& power : magic->powers) {
                if (!power.for_the_referee() && !power.sacrifice)
                    tricks.push_back({&power, power.level, price, nullptr, item.id()});
                if (form == MagicForm::potion) break;
            }
        } else if (form == MagicForm::wand || form == MagicForm::staff || form == MagicForm::scroll) {
            tricks.push_back({nullptr, 1, price_of_a_charge, nullptr, item.id()});
        }
        if (form == MagicForm::scroll && item.template_id()) add_written_spells(player, member, item, tricks);
    }
}

Appraisal appraise(const Trick& trick, const MemberView& user, const MemberViews& party, const Odds& odds,
                   const Ruleset& rules) {
    if (!trick.power) return {.saves = odds.wounds / 5};
    const Power& power = *trick.power;
    if (is_an_attack(power)) return power.aim == Aim::self ? Appraisal{} : appraise_attack(trick, user, odds, rules);
    if (power.deed == Deed::heal) return appraise_healing(power, user, party, odds);
    if (power.deed == Deed::summon) return {.saves = power.summons->concentration ? 0 : odds.wounds / 3};
    return help_in(power) > 0 ? appraise_help(power, user, party, odds) : Appraisal{};
}

BattleDeclaration order_for(const Trick& trick, const Appraisal& use, const MemberView& user, const MemberViews& party,
                            const Odds& odds) {
    BattleDeclaration order{user.id(), trick.item.empty() ? Action::cast : Action::use_item};
    if (!trick.item.empty()) order.item_id = trick.item;
    if (trick.spell) order.spell_id = trick.spell->id;
    if (!trick.power) order.target_group_id = odds.foes.front().group;
    if (!trick.power) return order;

    const Power& power = *trick.power;
    if (!power.mode.empty()) order.spell_mode = power.mode;
    order.reversed = power.reversed;
    for (std::size_t i = 0; i < use.fewer.size(); ++i) {
        if (use.fewer[i] > 0) order.targets.push_back(odds.foes[i].group);
    }
    if (order.targets.size() == 1) order.target_group_id = std::exchange(order.targets, {}).front();
    if (use.patient && power.aim == Aim::one) order.targets = {use.patient->id()};
    for (const MemberView& member : party) {
        if (use.patient && power.aim == Aim::up_to && member.able()) order.targets.push_back(member.id());
    }
    return order;
}

}  // namespace tenfoot
