#include "tenfoot/core/attacks.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/spells.hpp"

namespace tenfoot {
namespace {

SpellCastEvent report_of(const Working& working) {
    const Power& mode = *working.power;
    SpellCastEvent report{SpellCastEvent::cast, working.user ? working.user->id : Id("town-cleric"), working.spell->id,
                          mode.mode, mode.reversed};
    for (const Creature* target : working.targets) report.target_ids.push_back(target->id);
    for (const Id& place : working.places) report.target_ids.push_back(place);
    report.manual = mode.for_the_referee();
    if (mode.for_the_referee()) report.summary = working.spell->summary;
    return report;
}

/// SRD, Conjure Elemental: each plane has a wait of its own.
Text cooldown_of(const Spell& spell, const Power& mode) {
    return spell.id.str() + (mode.summons ? "_" + mode.mode.str() : "") + "_cooldown";
}

/// A spell that the other side aims at one creature alone may be turned back, or spent on an image.
void deflect(Scene& scene, Working& working) {
    const Aim aim = working.power->aim;
    if (!working.user || working.targets.empty() || (aim != Aim::one && aim != Aim::missiles)) return;
    Creature& target = *working.targets.front();
    if (target.in_party() == working.user->in_party()) return;
    if (!all_of(working.targets, [&](const Creature* other) { return other == &target; })) return;

    if (spend_charm(scene, target, Mark::spell_turning)) {
        for (Creature*& turned : working.targets) turned = working.user;
    } else if (image_takes_it(scene, target, {.keys = {DamageKey::magic}, .attacker = working.user, .spell = true})) {
        working.targets.clear();
    }
}

}  // namespace

Rejections check_caster(const Scene& scene, const Creature& caster, Restraint restraint) {
    using enum Condition;
    const auto incapacitated = [&](const Param& cause) {
        return refuse(Why::cast_caster_incapacitated, {{"caster", caster.id}, cause});
    };
    for (const Condition condition : {dead, petrified, paralysed, asleep, silenced, feebleminded, weakened}) {
        if (caster.has(condition)) return incapacitated({"condition", condition});
    }
    if (caster.has(Mark::no_spells)) {
        return incapacitated({"condition", find_effect(scene, caster.id, Mark::no_spells)->kind});
    }
    if (restraint != Restraint::none) {
        return refuse(Why::cast_caster_restrained, {{"caster", caster.id}, {"restraint", restraint}});
    }
    return caster.has(Mark::anti_magic) ? refuse(Why::cast_anti_magic_shell, {{"caster", caster.id}}) : Rejections{};
}

Rejections check_interval(const Scene& scene, const Creature& caster, const Spell& spell, const Power& mode) {
    const bool too_soon = mode.every && find_effect(scene, caster.id, cooldown_of(spell, mode));
    return too_soon ? refuse(Why::cast_too_soon, {{"caster", caster.id}, {"spell", spell.id}}) : Rejections{};
}

Checked<const Power*> check_mode(const Spell& spell, const Text& mode, bool reversed) {
    if (reversed && !spell.reversed_name) return refuse(Why::cast_not_reversible, {{"spell", spell.id}});
    if (const Power* found = spell.mode(mode, reversed)) return found;
    return refuse(Why::cast_unknown_mode, {{"spell", spell.id}, {"mode", mode}});
}

const MemorizedSpell* find_copy(const Creature& caster, const Spell& spell, bool reversed) {
    const bool either_form = caster.character_class && !caster.character_class->spell_book;
    return first_where(caster.sheet->memorized, [&](const MemorizedSpell& copy) {
        return copy.spell == &spell && (either_form || copy.reversed == reversed);
    });
}

void spend_copy(Creature& caster, const Spell& spell, bool reversed) {
    if (const MemorizedSpell* copy = find_copy(caster, spell, reversed)) {
        const std::ptrdiff_t place = copy - caster.sheet->memorized.data();
        std::vector<MemorizedSpell>& memorized = caster.sheet.edit().memorized;
        memorized.erase(memorized.begin() + place);
    }
}

Rejections check_target_count(const Power& mode, int level, int supplied) {
    int expected = 1;
    switch (mode.aim) {
        case Aim::self: expected = 0; break;
        case Aim::missiles: expected = mode.volley.at(level); break;
        case Aim::one:
        case Aim::door:
        case Aim::word:
        case Aim::item:
        case Aim::place: break;
        case Aim::up_to:
        case Aim::budget:
        case Aim::group:
        case Aim::front_rank: expected = std::max(1, supplied); break;
        case Aim::words:
            expected =
                std::clamp<int>(supplied, 1, std::max<int>(1, static_cast<int>(mode.count.value_or(Amount{}).most())));
            break;
        default: return {};
    }
    if (supplied == expected) return {};
    return refuse(Why::cast_target_count, {{"mode", mode.mode}, {"expected", expected}, {"supplied", supplied}});
}

Announcement announce_cast(Scene& scene, Working& working) {
    TF_ASSERT(working.spell && working.power);
    Announcement announcement;
    if (scene.reports<SpellCastEvent>()) {
        announcement.event = scene.events->size();
        scene.emit(report_of(working));
    }
    if (working.user) release_marked(scene, working.user->id, {Mark::invisibility});
    if (working.user && working.power->every) {
        attach(scene, working.user->id, {.kind = cooldown_of(*working.spell, *working.power)},
               {.duration = working.power->every});
    }
    deflect(scene, working);
    return announcement;
}

void conclude_cast(Scene& scene, Announcement announcement, const Worked& worked) {
    if (!announcement.event || worked.changed) return;
    Event& event = (*scene.events)[*announcement.event];
    SpellCastEvent report = *event.as<SpellCastEvent>();
    if (!report.manual) report.code = SpellCastEvent::no_effect;
    event = std::move(report);
}

Worked cast(Scene& scene, Working working) {
    const Announcement announcement = announce_cast(scene, working);
    Worked worked = work(scene, working);
    conclude_cast(scene, announcement, worked);
    return worked;
}

}  // namespace tenfoot
