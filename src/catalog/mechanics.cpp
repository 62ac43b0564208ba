#include "catalog/link.hpp"
#include "tenfoot/base/ranges.hpp"
#include "tenfoot/base/suggest.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

/// One ability on its way into a monster.
struct Grant {
    MonsterTemplate& monster;
    const Text& tag;  ///< As written, which is how attacks list it.
    const wire::Json& params;
    wire::ReadContext& context;

    template <class Mechanic>
    Mechanic read() const {
        Mechanic mechanic{};
        if constexpr (!std::is_empty_v<Mechanic>) wire::read_into(mechanic, params, context);
        return mechanic;
    }
};

template <class Mechanic>
void grant_on_hit(const Grant& grant) {
    const auto mechanic = grant.read<Mechanic>();
    for (AttackRoutine& routine : grant.monster.attacks) {
        for (MonsterAttack& attack : routine.attacks) {
            if (contains(attack.effects, grant.tag)) attack.on_hit.emplace_back(mechanic);
        }
    }
}

template <class Mechanic>
void keep_mechanic(std::optional<Mechanic>& one, const Grant& grant) {
    one = grant.read<Mechanic>();
}

template <class Mechanic>
void keep_mechanic(std::vector<Mechanic>& several, const Grant& grant) {
    several.push_back(grant.read<Mechanic>());
}

template <auto Member>
void grant_monster(const Grant& grant) {
    keep_mechanic(grant.monster.mechanics.*Member, grant);
    grant.monster.mechanics.any = true;
}

struct KnownMechanic {
    std::string_view tag;
    void (*grant)(const Grant&);
    bool follows_a_hit = false;
};

template <class Mechanic>
constexpr KnownMechanic known_on_hit() {
    const std::string_view description = Mechanic::record_spec.description;
    return {description.substr(0, description.find(':')), grant_on_hit<Mechanic>, true};
}

template <class... OnHit>
constexpr auto list_mechanics(std::type_identity<std::variant<OnHit...>> /*each*/) {
    // These two follow from the stat block.
    constexpr auto nothing_to_do = [](const Grant& /*grant*/) {};
#define TF_KNOWN(Type, tag) KnownMechanic{#tag, grant_monster<&Mechanics::tag>},
    return std::array{KnownMechanic{"defences", nothing_to_do}, KnownMechanic{"routines", nothing_to_do},
                      TF_MECHANICS(TF_KNOWN) known_on_hit<OnHit>()...};
#undef TF_KNOWN
}

constexpr auto known_mechanics = list_mechanics(std::type_identity<mechanic::OnHit>());

const KnownMechanic* find_mechanic(const Text& tag) {
    return first_where(known_mechanics, [&](const KnownMechanic& mechanic) { return mechanic.tag == tag.view(); });
}

}  // namespace

void add_mechanic(MonsterTemplate& monster, const MonsterAbility& ability, Faults& faults) {
    if (ability.manual) return;
    const SpeltAbility spelt = respell(ability);
    const KnownMechanic* known = find_mechanic(spelt.tag);
    if (!known) return;
    wire::ReadContext context{.path = "params", .hand_written = true};
    known->grant({monster, ability.tag, spelt.params, context});
    faults.insert(faults.end(), context.errors.begin(), context.errors.end());
}

std::optional<Fault> why_idle(const MonsterTemplate& monster, const MonsterAbility& ability) {
    if (ability.manual) return std::nullopt;
    const KnownMechanic* known = find_mechanic(respell(ability).tag);
    if (!known) {
        NearestName nearest(ability.tag.view());
        for (const KnownMechanic& other : known_mechanics) {
            if (other.tag != ability.tag.view()) nearest.offer(other.tag);
        }
        return Fault{"tag", "the engine runs no such ability, so it is left to the referee",
                     nearest.name().empty() ? R"(say so with "manual": true)" : nearest.suggestion(), "idle_ability"};
    }
    const auto lists_it = [&](const AttackRoutine& routine) {
        return any_of(routine.attacks,
                      [&](const MonsterAttack& attack) { return contains(attack.effects, ability.tag); });
    };
    if (!known->follows_a_hit || any_of(monster.attacks, lists_it)) return std::nullopt;
    return Fault{"tag", "this follows a hit, but no attack has it", "add it to an attack's effects", "idle_ability"};
}

}  // namespace tenfoot
