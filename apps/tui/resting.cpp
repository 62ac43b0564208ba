#include "tenfoot/catalog/catalog.hpp"
#include "tui/menus.hpp"

/// Rest, and the spells that are prepared after it.
namespace tenfoot::tui {
namespace {

constexpr int longest_convalescence_days = 60;

PrepareSpells usual_spells(const Play& play, const Id& caster) {
    PrepareSpells usual{caster, suggested_spells(play.game(), caster)};
    const auto last = play.habits.spells.find(caster);
    const bool fills_slots = last != play.habits.spells.end() && last->second.size() == usual.selections.size();
    return fills_slots && play.allows(PrepareSpells{caster, last->second}) ? PrepareSpells{caster, last->second}
                                                                           : usual;
}

std::vector<PrepareSpells> usual_preparations(const Play& play) {
    std::vector<PrepareSpells> all;
    for (const MemberView& member : play.view.party()) {
        if (!member.may_prepare()) continue;
        if (PrepareSpells usual = usual_spells(play, member.id()); !usual.selections.empty() && play.allows(usual)) {
            all.push_back(std::move(usual));
        }
    }
    return all;
}

std::string names_of_spells(const Play& play, const std::vector<PreparedSpell>& spells) {
    std::string text;
    for (const PreparedSpell& each : spells)
        list_also(text, spell_name(*play.game().catalog->spell(each.spell_id), each.reversed));
    return text;
}

/// Asks for one spell after another, until no more would fit. False if the player backs out.
bool choose_spells(Play& play, const Id& caster) {
    for (PrepareSpells chosen{caster};;) {
        Menu menu{.title = words(play.member(caster).name(), " memorises"),
                  .body = {names_of_spells(play, chosen.selections)}};
        for (const Spell* spell : play.game().catalog->spells()) {
            for (const bool reversed : {false, true}) {
                PrepareSpells more = chosen;
                more.selections.push_back({spell->id, reversed});
                if (!play.allows(more)) continue;
                menu.add(words(spell_name(*spell, reversed), " (level ", spell->level, ")"),
                         [&chosen, more] { chosen = more; })
                    .note = spell->summary.str();
            }
        }
        if (menu.choices.empty()) {
            play.habits.spells[caster] = chosen.selections;
            return play.send(chosen);
        }
        if (!play.front.offer(menu)) return false;
    }
}

void prepare_usual(Play& play) {
    for (const PrepareSpells& usual : usual_preparations(play)) {
        if (play.allows(usual)) play.send(usual);
    }
}

void offer_preparation(Play& play) {
    play.front.browse([&] {
        Menu menu{.title = "Spells for the day"};
        const std::vector<PrepareSpells> all = usual_preparations(play);
        if (!all.empty()) menu.add("Memorise these", [&] { prepare_usual(play); });
        for (const PrepareSpells& usual : all) {
            const Text& name = play.member(usual.character_id).name();
            menu.body.emplace_back(words(name, ": ", names_of_spells(play, usual.selections)), Tone::story);
            menu.add(words("Choose for ", name), [&play, id = usual.character_id] { choose_spells(play, id); });
        }
        return menu;
    });
}

Menu study_menu(Play& play) {
    Menu menu{.title = "Copy a spell into a book"};
    for (const MemberView& member : play.view.party()) {
        if (!member.character_class().spell_book) continue;
        for (const Spell* spell : play.game().catalog->spells()) {
            Choice* choice =
                play.offer(menu, words(member.name(), ": ", spell->name), LearnSpell{member.id(), spell->id});
            if (choice) choice->note = spell->summary.str();
        }
    }
    return menu;
}

void convalesce(Play& play) {
    const auto is_weak = [](const MemberView& member) { return member.living() && member.has(Condition::weakened); };
    int days = 0;
    for (bool mending = true; mending && days < longest_convalescence_days; ++days) {
        const int before = wounds_of(play.view);
        if (!play.send_quietly(Rest{RestKind::day})) break;
        const int wounds = wounds_of(play.view);
        mending = (wounds > 0 && wounds < before) || any_of(play.view.party(), is_weak);
    }
    play.front.tell(words("The party rests for ", counted(days, "day"), "."));
}

void offer_rest(Play& play) {
    const bool in_town = play.view.mode() == Mode::town;
    Menu menu{.title = "Rest"};
    if (in_town && wounds_of(play.view) > 0) menu.add("Until everyone is healed", [&] { convalesce(play); }, 'r');
    if (!in_town) {
        menu.body = {{"Wandering monsters may come while you rest.", Tone::faint}};
        play.offer(menu, "Ten minutes, to catch your breath", Rest{RestKind::turn}, 'r');
    }
    const std::size_t naps = in_town ? 0 : menu.choices.size();
    play.offer(menu, "A night, to regain spells", Rest{RestKind::night}, 'n');
    play.offer(menu, "A day, to heal a little and regain spells", Rest{RestKind::day}, 'd');
    const std::optional<std::size_t> chosen = play.front.choose(menu);
    if (!chosen) return;
    menu.choices[*chosen].act();
    if (*chosen < naps) return;
    play.front.browse([&] { return study_menu(play); });
    offer_preparation(play);
}

}  // namespace

void add_rest(Play& play, Menu& menu) {
    const bool in_town = play.view.mode() == Mode::town;
    Choice& rest = menu.add(in_town ? "Inn: rest and heal" : "Rest", [&] { offer_rest(play); }, 'r');
    const bool held = any_of(play.view.party(), [](const MemberView& one) {
        return one.has(Condition::paralysed) || one.has(Condition::asleep);
    });
    if (in_town || held || play.view.fatigued() || play.view.exhausted()) rest.hint = "rest";
    if (!usual_preparations(play).empty())
        menu.add("Memorise spells", [&] { offer_preparation(play); }, 'p').hint = "memorise";
    if (!study_menu(play).choices.empty()) {
        menu.add("Learn a new spell", [&] { play.front.browse([&] { return study_menu(play); }); }, 'b').hint = "learn";
    }
}

void ready_spells(Play& play) {
    const auto is_unready = [&](const MemberView& member) {
        return member.memorized().empty() && !suggested_spells(play.game(), member.id()).empty();
    };
    if (any_of(play.view.party(), is_unready) && play.send_quietly(Rest{RestKind::night})) prepare_usual(play);
}

}  // namespace tenfoot::tui
