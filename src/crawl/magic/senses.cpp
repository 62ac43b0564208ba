#include "crawl/magic/aiming.hpp"
#include "crawl/magic/magic.hpp"
#include "crawl/world/findings.hpp"
#include "crawl/world/surroundings.hpp"

/// Spells and items that tell the party something.
namespace tenfoot {

bool begin_sensing(Game& game, const Working& working) {
    const Power& power = *working.power;
    const Sense sense = power.effect->sense.value_or(Sense::magic);
    const int feet = working.reach();

    const bool lasts = power.duration || (game.encounter && power.effect->marks.has(Mark::for_the_fight));
    Effect* effect = lasts ? attach_power(game, working, working.user->id) : nullptr;
    const Id sought = working.places.empty() ? Id{} : working.places.front();
    if (effect) {
        effect->feet = feet;
        effect->keep<kept::Sensing>().sought = sought;
    }
    if (!game.position()) return lasts;
    if (power.backfires_in_six > 0 && game.dice[Stream::magic].die(6) <= power.backfires_in_six) {
        for (const Area* area : inhabited_within(game, feet)) game.dungeon.edit().record(*area, Fact::alerted);
        return report_findings(game, working.user->id, name_of(sense), {});
    }
    Findings findings = sense_around(game, sense, feet, sought);
    if (effect) effect->keep<kept::Sensing>().fingerprint = fingerprint(sense, findings);
    return report_findings(game, working.user->id, name_of(sense), std::move(findings));
}

bool know_alignment(Game& game, const Working& working, const Creatures& affected) {
    Findings findings;
    for (const Creature* creature : affected) {
        findings.push_back({.what = creature->alignment ? name_of(*creature->alignment) : "none", .ref = creature->id});
    }
    for (const Id& handle : working.places) {
        const std::optional<SwordSentience>& mind = find_carried(game, handle).item->enchantment->sentience;
        findings.push_back({.what = mind ? name_of(mind->alignment) : "none", .ref = handle});
    }
    return report_findings(game, working.user->id, "alignment", std::move(findings));
}

bool read_magic(Game& game, const Working& working) {
    Findings findings;
    for (Item& item : working.user->goods.edit().items) {
        if (!item.magic || item.magic->form != MagicForm::scroll) continue;
        // Not `identify`, which would make a cursed scroll stick to its reader.
        if (!std::exchange(item.identified, true)) game.emit(ItemIdentifiedEvent{item.instance_id, item.magic->id});
        for (const Spell* spell : item.enchantment->spells)
            findings.push_back({.what = spell->name, .ref = item.instance_id});
    }
    return report_findings(game, working.user->id, "writing", std::move(findings));
}

}  // namespace tenfoot
