#include "guide/menus/moment.hpp"
#include "habits/roads.hpp"
#include "habits/upkeep.hpp"
#include "tenfoot/wire/codec.hpp"

/// Rest, and the spells that are memorised after it.
namespace tenfoot::guide {
namespace {

constexpr const char* night_below = "That means a night's sleep down here, and monsters may come. Go on?";

std::string names_of_spells(const Moment& now, const std::vector<PreparedSpell>& spells) {
    std::string text;
    for (const PreparedSpell& each : spells)
        list_also(text, spell_name(*now.game().catalog->spell(each.spell_id), each.reversed));
    return text;
}

std::vector<Choice> spells_for_slot(const Moment& now, const MemberView& caster, int level) {
    const CharacterClass& calling = caster.character_class();
    std::vector<Choice> options;
    for (const Spell* spell : now.game().catalog->spells_for(calling, level)) {
        if (calling.spell_book && !contains(caster.spell_book(), spell)) continue;
        // Those who pray for their spells reverse them as they cast.
        for (const bool reversed : {false, true}) {
            if (reversed && (!calling.spell_book || !spell->reversed_name)) continue;
            const wire::Json value = wire::parse(wire::write(PreparedSpell{spell->id, reversed}));
            add_option(options, spell_name(*spell, reversed), value).note = spell->summary.str();
        }
    }
    return options;
}

Menu spells_form(const Moment& now, const Id& id) {
    const MemberView caster = member_of(now.view, id);
    const PrepareSpells usual = usual_spells(now.view, now.notes(), id);
    Menu form{.title = words(caster.name(), "'s spells for the day")};
    for (const PreparedSpell& slot : usual.selections) {
        const int level = now.game().catalog->spell(slot.spell_id)->level;
        form.blanks.push_back({.label = words("Level ", level),
                               .at = words("/selections/", form.blanks.size()),
                               .shown = names_of_spells(now, {slot}),
                               .options = spells_for_slot(now, caster, level)});
    }
    const Errand study{.errand = Task::memorise, .character_id = id, .selections = usual.selections};
    Choice& choice = caster.may_prepare() ? now.offer(form, "Memorise these", 'm', usual)
                                          : now.offer(form, "Sleep, and memorise these", 'm', study);
    if (!caster.may_prepare() && now.view.position()) choice.ask = night_below;
    return form;
}

bool is_a_caster(const Moment& now, const MemberView& member) {
    return member.able() && !member.spell_slots().empty() && !now.view.suggested_spells(member.id()).empty();
}

Menu memorising_menu(const Moment& now) {
    Menu menu{.title = "Spells for the day",
              .body = {{"They are memorised after a night's sleep, and cast once each.", Tone::faint}}};
    const MemberViews party = now.party();
    const bool sleeps =
        any_of(party, [&](const MemberView& one) { return lacks_spells(now.view, one) && !one.may_prepare(); });
    Choice& all =
        now.offer(menu, sleeps ? "Sleep, and memorise the usual" : "Memorise the usual", 'm', Errand{Task::memorise});
    if (sleeps && now.view.position()) all.ask = night_below;
    for (const MemberView& caster : party) {
        if (!is_a_caster(now, caster)) continue;
        const std::string usual = names_of_spells(now, usual_spells(now.view, now.notes(), caster.id()).selections);
        now.nest(menu, words("Choose for ", caster.name(), " (", usual, ")"), 0,
                 [id = caster.id()](const Moment& then) { return spells_form(then, id); })
            .id = caster.id().str();
    }
    return menu;
}

Menu learning_menu(const Moment& now) {
    Menu menu{.title = "Copy a spell into a book", .stays = true};
    for (const MemberView& member : now.party()) {
        const CharacterClass& calling = member.character_class();
        for (int level = 1; calling.spell_book && calling.at(member.level()).slots(level) > 0; ++level) {
            for (const Spell* spell : now.game().catalog->spells_for(calling, level)) {
                Choice* choice = now.offer_if_possible(menu, words(member.name(), ": ", spell->name), 0,
                                                       LearnSpell{member.id(), spell->id});
                if (!choice) continue;
                choice->id = words(member.id(), ":", spell->id);
                choice->note = spell->summary.str();
                choice->ask =
                    words("The place in the book is filled for good",
                          now.view.rules().caster_requirements ? ", and a mentor takes a week" : "", ". Go on?");
            }
        }
    }
    return menu;
}

Menu rest_menu(const Moment& now) {
    Menu menu{.title = "Rest"};
    if (now.view.position()) {
        menu.body = {{"Wandering monsters may come while you rest.", Tone::faint}};
        now.offer(menu, "Ten minutes, to catch your breath", 'r', Rest{RestKind::turn});
    } else if (now.view.outdoors()) {
        menu.body = {{"Something may come upon the camp, by day or by night.", Tone::faint}};
        now.offer(menu, "Ten minutes", 'r', Rest{RestKind::turn});
        now.offer(menu, "A night with no fire", 'f', Rest{.kind = RestKind::night, .hidden = true}).note =
            "Nothing gives the camp away, but whatever comes is met in the dark.";
    } else {
        menu.body = {{"The inn costs nothing but your rations.", Tone::faint}};
        now.offer(menu, "Until everyone is healed", 'r', Errand{Task::rest_until_healed});
    }
    now.offer(menu, "A night", 'n', Rest{RestKind::night}).note = "After it, spells can be memorised.";
    now.offer(menu, "A day", 'd', Rest{RestKind::day}).note = "Each regains 1 to 3 hit points.";
    return menu;
}

}  // namespace

void add_rest(const Moment& now, Menu& menu) {
    const bool in_town = now.view.in_town();
    const MemberViews party = now.party();
    Choice& rest = now.nest(menu, in_town ? "Inn: rest and heal" : "Rest", 'r', rest_menu);
    const bool held = any_of(
        party, [](const MemberView& one) { return one.has(Condition::paralysed) || one.has(Condition::asleep); });
    if ((in_town && needs_rest(party)) || (now.view.travel() && owes_a_day(now.view)) || held || now.view.fatigued() ||
        now.view.exhausted())
        hint(rest, "rest");

    if (!any_of(party, [&](const MemberView& one) { return is_a_caster(now, one); })) return;
    Choice& study = now.nest(menu, "Memorise spells", 'p', memorising_menu);
    if (any_of(party, [&](const MemberView& one) { return lacks_spells(now.view, one) && one.may_prepare(); }))
        hint(study, "memorise");
    if (!learning_menu(now).choices.empty()) hint(now.nest(menu, "Learn a new spell", 'b', learning_menu), "learn");
}

}  // namespace tenfoot::guide
