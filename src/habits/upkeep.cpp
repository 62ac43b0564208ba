#include "habits/upkeep.hpp"

#include <numeric>

namespace tenfoot {
namespace {

constexpr int most_sparks = 30;
constexpr int longest_rest_days = 60;
/// Spells are memorised once a day, which is at most three nights' rest away.
constexpr int most_nights = 3;

int staying_power(const MemberView& member) {
    if (!member.able()) return member.living() ? -1 : -2;
    return member.current_hp() * 100 / std::max(2, member.armour_class() + 3);
}

bool is_bedridden(const MemberView& member) {
    return member.living() && !member.has(Condition::petrified) &&
           (member.has(Condition::weakened) || member.has(Condition::poisoned));
}

std::int64_t wounds_of(const MemberViews& party) {
    std::int64_t wounds = 0;
    for (const MemberView& member : party) {
        if (member.living() && !member.has(Condition::petrified)) wounds += member.max_hp() - member.current_hp();
    }
    return wounds;
}

}  // namespace

bool light_is_failing(const SuppliesView& supplies) {
    return supplies.light_rounds ? *supplies.light_rounds <= rounds_per_turn : !supplies.lit;
}

std::optional<LightSource> light_at_hand(const PlayerView& view) {
    for (const ItemTrait source : {ItemTrait::lantern, ItemTrait::torch}) {
        for (const MemberView& member : view.party()) {
            if (!member.able()) continue;
            for (const ItemView& item : member.inventory().items()) {
                if (!item.base() || !item.base()->traits.has(source)) continue;
                if (LightSource light{member.id(), item.id()}; view.check(light).empty()) return light;
            }
        }
    }
    return std::nullopt;
}

bool light_up(Player& player) {
    const Rounds before = player.view().light_rounds().value_or(0);
    for (int sparks = 0; sparks < most_sparks; ++sparks) {
        const std::optional<LightSource> light = light_at_hand(player.view());
        if (!light || !player.offer(*light)) return sparks > 0;
        if (player.view().light_rounds().value_or(0) >= std::max<Rounds>(before, 1)) break;
    }
    return true;
}

ReorderParty best_marching_order(const MemberViews& party) {
    SmallVector<std::pair<int, const MemberView*>, 8> ranked;
    for (const MemberView& member : party) ranked.push_back({-staying_power(member), &member});
    std::ranges::sort(ranked);
    ReorderParty reorder;
    for (const auto& [power, member] : ranked) reorder.order.push_back(member->id());
    return reorder;
}

bool front_rank_is_weak(const MemberViews& party) {
    constexpr std::size_t abreast = 2;
    if (party.size() <= abreast) return false;
    const int weakest = std::min(staying_power(party[0]), staying_power(party[1]));
    return std::any_of(party.begin() + abreast, party.end(), [&](const MemberView& member) {
        return member.able() && 2 * staying_power(member) > 3 * weakest + 1;
    });
}

int health_of(const MemberViews& party) {
    std::int64_t now = 0;
    std::int64_t full = 0;
    for (const MemberView& member : party) {
        if (!member.living()) continue;
        now += member.current_hp();
        full += member.max_hp();
    }
    return static_cast<int>(100 * now / std::max<std::int64_t>(1, full));
}

bool needs_rest(const MemberViews& party) { return wounds_of(party) > 0 || any_of(party, is_bedridden); }

int rest_until_healed(Player& player) {
    const PlayerView& view = player.view();
    int days = 0;
    // The diseased heal only on every other day.
    for (int days_no_better = 0; days < longest_rest_days && days_no_better < 2 && needs_rest(view.party()); ++days) {
        const std::int64_t before = wounds_of(view.party());
        if (!player.offer(Rest{RestKind::day})) break;
        const bool mending = wounds_of(view.party()) < before || any_of(view.party(), is_bedridden);
        days_no_better = mending ? 0 : days_no_better + 1;
    }
    return days;
}

bool lacks_spells(const PlayerView& view, const MemberView& member) {
    const auto slots = std::accumulate(member.spell_slots().begin(), member.spell_slots().end(), std::size_t{0});
    return member.able() && member.memorized().size() < slots &&
           view.suggested_spells(member.id()).size() > member.memorized().size();
}

bool memorise(Player& player, std::span<const PrepareSpells> wanted) {
    const auto is_rested = [&](const PrepareSpells& study) {
        return any_of(player.view().party(),
                      [&](const MemberView& one) { return one.id() == study.character_id && one.may_prepare(); });
    };
    for (int nights = 0; nights < most_nights && !all_of(wanted, is_rested); ++nights) {
        if (!player.offer(Rest{RestKind::night})) break;
    }
    return count_where(wanted, [&](const PrepareSpells& study) { return player.offer(study); }) == std::ssize(wanted);
}

}  // namespace tenfoot
