#include "core/deeds.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/turning.hpp"

namespace tenfoot {
namespace {

void blast_gear(Scene& scene, const Power& power, Creature& victim) {
    if (!power.destroys_gear) return;
    if (power.permanent) return destroy_everything(scene, victim);
    destroy_gear(scene, victim, power.save == SaveCategory::wands ? SaveCategory::wands : SaveCategory::spells,
                 Stream::magic);
}

}  // namespace

bool harm(Scene& scene, const Working& working, Creature& target) {
    const Power& power = *working.power;
    const Blow blow{.keys = {DamageKey::magic}, .element = power.element, .attacker = working.user, .spell = true};
    if (absorbs(scene, target, blow)) return false;
    const bool saved = resists(scene, working, target);
    if (saved && !power.half) return false;

    DiceExpr dice = power.dice.value_or(Amount{});
    if (power.dice_per_level) dice.count *= working.level;
    Faces faces;
    const int amount = scene.dice[Stream::magic].roll(dice, &faces) / (saved ? 2 : 1);
    if (amount <= 0) return false;
    const bool was_living = target.living();
    deal_damage(scene, target, amount, faces, blow);
    if (was_living && !target.living()) blast_gear(scene, power, target);
    return true;
}

bool slay(Scene& scene, const Working& working, Creature& target) {
    if (!target.living()) return false;
    const Power& power = *working.power;
    kill(scene, target, {.by_poison = power.element == Element::poison, .permanent = power.permanent});
    blast_gear(scene, power, target);
    return true;
}

bool banish(Scene& scene, const Working& working, Creature& target) {
    return resists(scene, working, target) ? put_to_flight(scene, target) : slay(scene, working, target);
}

bool curse_reader(Scene& scene, const Working& working, Creature& reader) {
    if (spend_charm(scene, reader, Mark::curse_proof)) return false;
    // Two of the six can be run. The rest need a referee.
    constexpr int drained = 4;
    constexpr int slow_to_heal = 6;
    constexpr std::array<std::string_view, 6> rulings{
        "The reader turns into a harmless animal.",      "A wandering monster appears, and has surprise.",
        "One of the reader's magic items vanishes.",     "",
        "The reader's prime requisite is rolled again.", ""};
    const int curse = scene.dice[Stream::effects].die(6);
    ItemUsedEvent report{ItemUsedEvent::cursed, reader.id, working.item};
    const std::string_view ruling = rulings[static_cast<std::size_t>(curse - 1)];
    if (!ruling.empty()) report.manual.emplace_back(ruling);
    scene.emit(std::move(report));

    if (curse == drained) drain_levels(scene, reader, 1, DrainedXp::halfway);
    if (curse == slow_to_heal) {
        const std::array halved{Modifier{.kind = ModifierKind::magical_healing_half, .from_item = true}};
        attach(scene, reader.id, {.kind = "cursed_slow_healing", .marks = {Mark::slow_healing, Mark::curse}},
               {.modifiers = halved});
    }
    return true;
}

}  // namespace tenfoot
