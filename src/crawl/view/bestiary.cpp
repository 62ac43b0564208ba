#include "tenfoot/detail/crawl/view/bestiary.hpp"

#include "crawl/legal/candidates.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/protocol/events.hpp"

namespace tenfoot {
namespace {

MonsterTemplate outside_of(MonsterTemplate kind) {
    constexpr int usual_morale = 9;
    kind.abilities.clear();
    const std::optional<mechanic::Ranged> missiles = kind.mechanics.ranged;
    kind.mechanics = {};
    kind.mechanics.ranged = missiles;
    kind.mechanics.any = missiles.has_value();
    kind.defenses = {};
    kind.has_defenses = false;
    kind.hit_dice.asterisks = 0;
    kind.hit_dice.fixed_hp.reset();
    kind.morale = kind.is.has(Category::undead) ? fearless_morale : usual_morale;
    kind.morale_alternates.clear();
    kind.guise = kind.true_kind = nullptr;
    for (AttackRoutine& routine : kind.attacks) {
        if (routine.use == RoutineUse::charm) routine.use = RoutineUse::never;
        for (MonsterAttack& attack : routine.attacks) attack.on_hit.clear();
    }
    return kind;
}

}  // namespace

const MonsterTemplate* GroupView::in_the_book() const {
    const Creature& first = game()[subject().members.front()];
    return first.kind && is_in_the_book(first.apparent_kind()) ? &first.apparent_kind() : nullptr;
}

bool Bestiary::is_known(const MonsterTemplate& kind) const { return is_in_the_book(kind) || contains(shown_, &kind); }

const MonsterTemplate* Bestiary::taken_for(const Creature& monster) {
    if (!monster.kind) return nullptr;
    const MonsterTemplate& kind = monster.kind->seen_as();
    if (is_known(kind)) return &kind;
    const auto* made = first_where(outsides_, [&](const auto& pair) { return pair.first == &kind; });
    if (!made) made = &outsides_.emplace_back(&kind, std::make_shared<const MonsterTemplate>(outside_of(kind)));
    return made->second.get();
}

const MonsterTemplate* Bestiary::kind_of(const GroupView& group) {
    return taken_for(group.game()[group.subject().members.front()]);
}

bool Bestiary::is_curious_about(const EncounterView& encounter) const {
    return any_of(encounter.subject().groups, [&](const Group& group) {
        const Creature& first = encounter.game()[group.members.front()];
        return first.kind && !is_known(first.kind->seen_as());
    });
}

void Bestiary::note_shown(const Creature& monster) {
    if (monster.kind && !is_known(monster.kind->seen_as())) shown_.push_back(&monster.kind->seen_as());
}

void Bestiary::note_defences_of(const GroupView& group) { note_shown(group.game()[group.subject().members.front()]); }

void Bestiary::learn(const EncounterView& encounter, std::span<const Event> news) {
    const auto note = [&](const Id& id) {
        if (const Creature* foe = find_by_id(encounter.game().foes(), id)) note_shown(*foe);
    };
    const AttackRolledEvent* last_blow = nullptr;
    for (const Event& event : news) {
        if (const auto* blow = event.as<AttackRolledEvent>()) last_blow = blow;
        if (const auto* shrug = event.as<DamageAbsorbedEvent>()) note(shrug->target_id);
        if (const auto* power = event.as<MonsterAbilityEvent>()) note(power->monster_id);
        const auto* save = event.as<SavingThrowRolledEvent>();
        if (last_blow && (event.as<LevelDrainedEvent>() || (save && save->target_id == last_blow->defender_id)))
            note(last_blow->attacker_id);
    }
}

}  // namespace tenfoot
