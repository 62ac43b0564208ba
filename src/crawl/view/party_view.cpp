#include "core/swords.hpp"
#include "crawl/field/field.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/encumbrance.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

bool is_mystery(const Item& item) { return item.magic && !item.identified; }

bool anyone_bears(const Game& game, Mark mark) {
    return any_of(game.party(), [&](const Creature& member) { return member.has(mark); });
}

bool has_hidden_worth(const Item& item) {
    return item.magic && item.equipped() && (is_mystery(item) || item.seeming() != item.magic);
}

/// The numbers that the member would have if each unidentified item were as plain as it looks.
[[gnu::noinline]] Effective as_it_seems(Creature plain) {
    for (Item& item : plain.goods.edit().items) {
        if (!has_hidden_worth(item)) continue;
        if (item.identified) {
            item.magic = item.seeming();
        } else if (item.base) {
            item.magic = nullptr;
        } else {
            item.slot = Slot::pack;
        }
    }
    refresh(plain);
    return plain.now;
}

}  // namespace

const Creature* known_bearer(const Game& game, const Effect& effect) {
    const Creature* member = find_by_id(game.party(), effect.target);
    if (member && !is_open_book(*member)) return nullptr;
    const Item* source = member && !effect.source.empty() ? find_item(*member->goods, effect.source) : nullptr;
    return source && is_mystery(*source) && !source->has_touched(member->id) ? nullptr : member;
}

std::optional<Slot> ItemView::equipped() const {
    return subject().equipped() ? std::optional(subject().slot) : std::nullopt;
}

std::optional<MagicForm> ItemView::form() const {
    return subject().magic ? std::optional(subject().magic->form) : std::nullopt;
}

const Equipment* ItemView::base() const {
    using enum MagicForm;
    constexpr EnumSet<MagicForm> plain_to_see{armour, shield, weapon, ammunition};
    return !unidentified() || plain_to_see.has(subject().magic->form) ? subject().base : nullptr;
}

std::optional<SwordView> ItemView::sentience() const {
    const Enchantment& own = *subject().enchantment;
    if (!own.sentience || !own.memory) return std::nullopt;
    SwordView mind{own.sentience->alignment};
    for (const Granted& granted : powers_of(*own.sentience)) mind.powers.push_back(granted.power->mode);
    return mind;
}

std::vector<Text> ItemView::effects() const {
    std::vector<Text> kinds;
    for (const Effect& effect : game().effects) {
        const auto* on = effect.keeps<kept::OnItem>();
        if (on && on->instance_id == subject().instance_id) kinds.push_back(effect.kind);
    }
    return kinds;
}

EnumSet<WeaponQuality> ItemView::qualities() const {
    return base() && base()->fights ? base()->fights->qualities : EnumSet<WeaponQuality>();
}

ItemView::Ranges ItemView::range_feet() const {
    if (!base() || !base()->fights || !base()->fights->missile_ranges) return std::nullopt;
    const MissileRanges& ranges = *base()->fights->missile_ranges;
    return std::array{ranges.short_.max_feet, ranges.medium.max_feet, ranges.long_.max_feet};
}

Effective MemberView::believed() const {
    const bool is_deceived = subject().now.wears_magic && any_of(subject().goods->items, has_hidden_worth);
    return is_deceived ? as_it_seems(subject()) : subject().now;
}

std::optional<Xp> MemberView::next_level_xp() const {
    const CharacterClass& calling = character_class();
    return level() < calling.max_level() ? std::optional(calling.at(level() + 1).xp) : std::nullopt;
}

AbilityScores MemberView::scores() const {
    AbilityScores scores = subject().sheet->scores;
    scores[Ability::str] = believed().strength;
    return scores;
}

int MemberView::movement_feet() const { return marching_rate(game(), subject(), share_out_bodies(game())); }

std::int64_t MemberView::load_coins() const {
    return load_of(subject(), game().rules.encumbrance) + share_out_bodies(game()).on(subject());
}

MemberView::ConditionList MemberView::conditions() const {
    ConditionList conditions;
    for (const ActiveCondition& active : subject().all_conditions()) conditions.push_back(active.condition);
    return conditions;
}

std::vector<Id> MemberView::languages() const { return languages_of(subject()); }

std::optional<ThiefSkills> MemberView::skills() const {
    return row().thief_skills == ThiefSkills{} ? std::nullopt : std::optional(row().thief_skills);
}

MemberView::PreparedSpells MemberView::memorized_spells() const {
    PreparedSpells spells;
    for (const MemorizedSpell& held : memorized()) spells.push_back({held.spell->id, held.reversed});
    return spells;
}

bool MemberView::may_prepare() const { return check_rested(game(), subject()).empty() && row().slots(1) > 0; }

std::optional<GoodsView> MemberView::banked() const {
    const Account* account = find_by_id(*game().bank, id());
    return account ? std::optional(GoodsView(game(), account->goods)) : std::nullopt;
}

MemberViews PlayerView::party() const {
    if (!game().allied) return windows_on<MemberViews>(game(), game().party());
    MemberViews members;
    for (const Creature& member : game().party()) {
        if (is_open_book(member)) members.emplace_back(game(), member);
    }
    return members;
}

std::optional<Rounds> PlayerView::light_rounds() const {
    std::optional<Rounds> longest;
    for (const Effect& effect : game().effects) {
        if (!effect.marks.has_any({Mark::light, Mark::continual_light})) continue;
        const Creature* bearer = find_by_id(game().party(), effect.target);
        if (!bearer || !bearer->living()) continue;
        if (!effect.expires) return std::nullopt;
        longest = std::max(longest.value_or(0), *effect.expires - game().clock);
    }
    return longest;
}

SuppliesView PlayerView::supplies() const {
    constexpr EnumSet<ItemTrait> consumables{ItemTrait::torch, ItemTrait::oil, ItemTrait::standard_ration,
                                             ItemTrait::iron_ration};
    SuppliesView supplies{is_lit(game()), light_rounds()};
    for (const Creature& member : game().party()) {
        if (!member.living() || !is_open_book(member)) continue;
        for (const Item& item : member.goods->items) {
            if (!item.base || !item.base->traits.has_any(consumables)) continue;
            if (item.is(ItemTrait::torch)) supplies.torches += item.quantity;
            if (item.is(ItemTrait::oil)) supplies.oil_flasks += item.quantity;
            if (item.is(ItemTrait::standard_ration) || item.is(ItemTrait::iron_ration))
                supplies.rations += item.quantity;
        }
    }
    for (const Creature& animal : game().followers()) {
        if (animal.role != Role::animal || !is_at_hand(game(), animal)) continue;
        for (const Item& item : animal.goods->items)
            supplies.rations +=
                item.is(ItemTrait::standard_ration) || item.is(ItemTrait::iron_ration) ? item.quantity : 0;
    }
    return supplies;
}

std::vector<MemberEffectView> PlayerView::effects() const {
    std::vector<MemberEffectView> known;
    for (const Effect& effect : game().effects) {
        if (!known_bearer(game(), effect)) continue;
        const bool timed = effect.expires && !effect.marks.has_any({Mark::potion, Mark::affliction});
        known.push_back({effect.target, effect.kind,
                         timed ? std::optional(*effect.expires - game().clock) : std::nullopt, effect.label});
    }
    return known;
}

bool PlayerView::fatigued() const { return anyone_bears(game(), Mark::fatigue); }

bool PlayerView::exhausted() const { return anyone_bears(game(), Mark::exhaustion); }

wire::Dictionary<DeprivationView> PlayerView::deprivation() const {
    wire::Dictionary<DeprivationView> wants;
    for (const Creature& member : game().party()) {
        if (member.sheet->food_days > 0 || member.sheet->water_days > 0)
            wants[member.id] = {member.sheet->food_days, member.sheet->water_days};
    }
    return wants;
}

}  // namespace tenfoot
