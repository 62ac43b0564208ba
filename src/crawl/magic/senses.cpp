#include "crawl/magic/aiming.hpp"
#include "crawl/magic/magic.hpp"
#include "crawl/world/findings.hpp"
#include "crawl/world/surroundings.hpp"
#include "tenfoot/core/effects.hpp"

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

const std::vector<Id>& questions() {
    static const std::vector<Id> senses{name_of(Sense::traps), name_of(Sense::secret_doors), name_of(Sense::treasure),
                                        name_of(Sense::minds), name_of(Sense::magic),        name_of(Sense::evil)};
    return senses;
}

bool consult_oracle(Game& game, const Working& working) {
    constexpr int feet_asked_about = 60;
    constexpr int safest_level = 11;
    const Oracle& oracle = working.power->oracle;
    Dice& dice = game.dice[Stream::magic];
    Findings answers;
    for (const Id& question : working.places) {
        // A sense makes known where things are, and an oracle says only yes or no.
        Game aside = game;
        aside.events = nullptr;
        const Sense sense = *first_where(values_of<Sense>, [&](Sense one) { return name_of(one) == question.view(); });
        const bool is_so = !sense_around(aside, sense, feet_asked_about).empty();
        const bool knows = oracle.ignorance == 0 || dice.die(100) > oracle.ignorance;
        const bool lies = oracle.truth < 100 && dice.die(100) > oracle.truth;
        answers.push_back({.what = !knows ? "unknown" : is_so != lies ? "yes" : "no", .ref = question});
    }
    report_findings(game, working.user->id, "oracle", std::move(answers));
    const int risk = oracle.madness - 5 * std::max(0, working.level - safest_level);
    if (risk > 0 && dice.die(100) <= risk) {
        const int weeks = static_cast<int>(working.power->count.value_or(Amount{}).most());
        attach(game, working.user->id, {"madness", Condition::feebleminded},
               {.duration = lasting(7 * weeks, TimeUnit::day)});
    }
    return true;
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
