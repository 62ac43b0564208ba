#include "catalog/link.hpp"
#include "tenfoot/base/ranges.hpp"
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
        if constexpr (wire::Record<Mechanic>) wire::read_into(mechanic, params, context);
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

void keep_mechanic(bool& flag, const Grant& /*grant*/) { flag = true; }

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
};

// `defences` and `routines` follow from the stat block, so they need no row.
constexpr KnownMechanic known_mechanics[] = {
    {"rider", grant_on_hit<mechanic::Rider>},
    {"poison", grant_on_hit<mechanic::Poison>},
    {"energy_drain", grant_on_hit<mechanic::EnergyDrain>},
    {"hold", grant_on_hit<mechanic::Hold>},
    {"swallow", grant_on_hit<mechanic::Swallow>},
    {"corrode", grant_on_hit<mechanic::Corrode>},
    {"scorch", grant_on_hit<mechanic::Scorch>},
    {"dies_stinging", grant_on_hit<mechanic::DiesStinging>},
    {"infect", grant_on_hit<mechanic::Infect>},
    {"hug", grant_monster<&Mechanics::hug>},
    {"to_hit", grant_monster<&Mechanics::to_hit>},
    {"charge", grant_monster<&Mechanics::charge>},
    {"trample", grant_monster<&Mechanics::trample>},
    {"heads", grant_monster<&Mechanics::heads>},
    {"pack", grant_monster<&Mechanics::pack>},
    {"spares_helpless", grant_monster<&Mechanics::spares_helpless>},
    {"devour", grant_monster<&Mechanics::devour>},
    {"breath", grant_monster<&Mechanics::breath>},
    {"gaze", grant_monster<&Mechanics::gaze>},
    {"presence", grant_monster<&Mechanics::presence>},
    {"aura", grant_monster<&Mechanics::aura>},
    {"charm", grant_monster<&Mechanics::charm>},
    {"blink", grant_monster<&Mechanics::blink>},
    {"ranged", grant_monster<&Mechanics::ranged>},
    {"spells", grant_monster<&Mechanics::spells>},
    {"uses_fire", grant_monster<&Mechanics::uses_fire>},
    {"elusive", grant_monster<&Mechanics::elusive>},
    {"regeneration", grant_monster<&Mechanics::regeneration>},
    {"split", grant_monster<&Mechanics::split>},
    {"retaliate", grant_monster<&Mechanics::retaliate>},
    {"surprise", grant_monster<&Mechanics::surprise>},
    {"initiative", grant_monster<&Mechanics::initiative>},
    {"morale", grant_monster<&Mechanics::morale>},
    {"leader", grant_monster<&Mechanics::leads>},
    {"shriek", grant_monster<&Mechanics::shriek>},
};

}  // namespace

void add_mechanic(MonsterTemplate& monster, const MonsterAbility& ability, Faults& faults) {
    if (ability.manual) return;
    const SpeltAbility spelt = respell(ability);
    const KnownMechanic* known =
        first_where(known_mechanics, [&](const KnownMechanic& mechanic) { return mechanic.tag == spelt.tag.view(); });
    if (!known) return;
    wire::ReadContext context{.path = "params", .hand_written = true};
    known->grant({monster, ability.tag, spelt.params, context});
    faults.insert(faults.end(), context.errors.begin(), context.errors.end());
}

}  // namespace tenfoot
