#include <ranges>
#include <set>

#include "guide/menus/moment.hpp"
#include "habits/hirelings.hpp"
#include "habits/money.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/catalog/transport.hpp"

/// Finding help in town: retainers, recruits and animals; and paying it.
namespace tenfoot::guide {
namespace {

std::string applicant_text(const Moment& now, const ApplicantTerms& asked) {
    const Text& calling = now.game().catalog->character_class(asked.class_id)->name;
    return words(asked.name, ", ", calling, asked.level > 0 ? words(" ", asked.level) : "");
}

/// Adds a blank for one of the members who could send the command.
void ask_who(const Moment& now, Menu& form, const char* label, const MemberView& usual,
             const std::function<Command(const Id&)>& command) {
    Blank& who =
        form.blanks.emplace_back(Blank{.label = label, .at = "/character_id", .shown = usual.name().str(), .key = "e"});
    for (const MemberView& member : now.party()) {
        if (member.id() != usual.id() && !now.allows(command(member.id()))) continue;
        add_option(who.options, member.name().str(), wire::Json::string(member.id())).note =
            words("CHA ", member.scores()[Ability::cha], ", and ", means_gp(member), " gp.");
    }
}

Menu offer_form(const Moment& now, const ApplicantTerms& asked) {
    const MemberView employer = best_employer(now.view, asked);
    const auto offer_by = [&](const Id& member) {
        return OfferRetainer{member, asked.id, asked.wage_cp_per_day, asked.treasure_share_pct};
    };
    Menu form{.title = applicant_text(now, asked),
              .body = {{"Twice the wage, or a full share, makes a yes likelier. One who says no will not hear the same "
                        "member again.",
                        Tone::faint}}};
    ask_who(now, form, "Employer", employer, offer_by);
    const auto add_terms = [&](const char* label, const char* at, const char* key, std::int64_t usual,
                               std::initializer_list<std::int64_t> all, auto text) {
        Blank& blank = form.blanks.emplace_back(Blank{.label = label, .at = at, .shown = text(usual), .key = key});
        for (const std::int64_t each : std::set(all))
            add_option(blank.options, text(each) + (each == usual ? ", as asked" : ""), wire::Json::number(each));
    };
    const std::int64_t wage = asked.wage_cp_per_day;
    add_terms("Wage", "/wage_cp_per_day", "w", wage, {wage / 2, wage, wage > 0 ? 2 * wage : 100},
              [](std::int64_t cp) { return money_text(cp) + " a day"; });
    add_terms("Share", "/treasure_share_pct", "s", asked.treasure_share_pct, {0, asked.treasure_share_pct, 50, 100},
              [](std::int64_t pct) { return words(pct, "% of a share"); });
    hint(now.offer(form, "Make the offer", 'o', offer_by(employer.id())), "offer");
    return form;
}

Menu stable_menu(const Moment& now) {
    Menu menu{.title = "The stable",
              .body = {{"An animal is given the coins that the party finds, and carries the fallen.", Tone::faint}}};
    const MemberView buyer =
        std::ranges::max(now.party(), {}, [](const MemberView& one) { return one.able() ? means_gp(one) : -1; });
    for (const Mount& mount : transport().mounts) {
        const Errand buying{.errand = Task::buy, .character_id = buyer.id(), .item_id = mount.id};
        Choice& choice = priced(now.offer(menu, mount.name.str(), 0, buying), mount.cost_gp);
        choice.id = mount.id.str();
        choice.note = words("Bears ", mount.unencumbered.load_coins, " coins, or twice that at half speed. ",
                            mount.goes_below ? "It goes underground, and eats a ration a day there."
                                             : "It waits at a dungeon's entrance.");
        if (now.view.travel())
            choice.note += words(" With a rider it makes ", mount.unencumbered.miles_per_day, " miles a day.");
    }
    for (const Vehicle& vehicle : transport().vehicles) {
        if (!now.view.travel()) break;
        const Errand buying{.errand = Task::buy, .character_id = buyer.id(), .item_id = vehicle.id};
        Choice& choice = priced(now.offer(menu, vehicle.name.str(), 0, buying), vehicle.cost_gp);
        choice.id = vehicle.id.str();
        choice.note =
            words("Takes ", vehicle.teams.front().load_coins, " coins, or ", vehicle.teams.back().load_coins,
                  " with a double team, ", vehicle.pace.miles_per_day, " miles a day. Rough country needs a road.");
    }
    return menu;
}

Menu enrolling_form(const Moment& now, const CharacterClass& calling, const AbilityScores& scores) {
    std::vector<Text> taken;
    for (const MemberView& member : now.view.party()) taken.push_back(member.name());
    EnrolRecruit enrolling{.name = unused_name(taken), .class_id = calling.id};
    Menu form{.title = calling.name.str(), .body = {scores_text(scores)}};
    form.blanks = {{.kind = BlankKind::text,
                    .label = "Name",
                    .at = "/name",
                    .shown = enrolling.name.str(),
                    .key = "n",
                    .most = longest_name},
                   {.label = "Alignment", .at = "/alignment", .shown = "Neutral", .key = "a"}};
    for (const Alignment each : values_of<Alignment>)
        add_option(form.blanks.back().options, capitalised(words(each)), wire::Json::string(name_of(each)));
    enrolling.starting_spell_ids = ask_first_spell(now, form, calling, "/starting_spell_ids/0");
    if (const std::vector<EstateView> estates = now.view.estates(); !estates.empty()) {
        const auto label = [](const EstateView& estate) {
            return words(estate.name, ", who left ", estate.coins_gp_value, " gp");
        };
        enrolling.heir_of = estates.front().id;
        Blank& heir = form.blanks.emplace_back(
            Blank{.label = "Heir of", .at = "/heir_of", .shown = label(estates.front()), .key = "h"});
        for (const EstateView& estate : estates)
            add_option(heir.options, label(estate), wire::Json::string(estate.id)).note = "A tenth goes in tax.";
    }
    hint(now.offer(form, "Take them on", 't', enrolling), "join");
    return form;
}

Menu recruit_menu(const Moment& now) {
    const AbilityScores scores = *now.view.town()->recruit;
    Menu menu{.title = "Which class?", .body = {scores_text(scores)}};
    for (const CharacterClass* calling : now.game().catalog->classes()) {
        if (!check_requirements(*calling, scores).empty()) continue;
        Choice& choice = now.nest(menu, calling->name.str(), 0,
                                  [=](const Moment& then) { return enrolling_form(then, *calling, scores); });
        choice.id = calling->id.str();
        choice.note = class_note(*calling);
    }
    return menu;
}

Menu hiring_menu(const Moment& now) {
    const TownView town = *now.view.town();
    Menu menu{.title = "Hired help",
              .body = {{"A retainer fights like anyone else, for a wage and a share, and may run when things go badly.",
                        Tone::faint}},
              .stays = true};
    if (town.ill_will) menu.body.emplace_back("The party is ill spoken of here.", Tone::bad);
    for (const ApplicantTerms& asked : town.applicants | std::views::take(limits::listed)) {
        Choice& choice = now.nest(menu,
                                  words(applicant_text(now, asked), ": ", money_text(asked.wage_cp_per_day), " a day, ",
                                        asked.treasure_share_pct, "% share"),
                                  0, [asked](const Moment& then) { return offer_form(then, asked); });
        choice.id = asked.id.str();
        choice.refused = now.reason(now.view.check(OfferRetainer{best_employer(now.view, asked).id(), asked.id}));
    }
    Choice& seek = now.offer(menu, "Spend a day seeking retainers", 's', SeekRetainers{});
    if (town.search_fee_gp > 0) priced(seek, town.search_fee_gp);
    now.nest(menu, "Buy an animal", 'm', stable_menu);
    now.offer(menu, "Spend a day finding a new character", 'r', RollRecruit{}).note =
        "You see their scores, and then choose a class.";
    if (town.recruit) now.nest(menu, "Give the recruit a class", 'c', recruit_menu);
    return menu;
}

Menu settling_menu(const Moment& now) {
    Menu menu{.title = "Settling up"};
    SettleRetainers generous;
    std::int64_t due_cp = 0, bonuses_cp = 0;
    for (const MemberView& member : now.party()) {
        const std::optional<RetainerView> terms = member.living() ? member.retainer() : std::nullopt;
        if (!terms) continue;
        menu.body.emplace_back(words(member.name(), " is owed ", money_text(terms->owed_cp), "."));
        due_cp += terms->owed_cp;
        bonuses_cp += terms->loyalty_bonus_cp;
        if (terms->unsettled) generous.bonuses.push_back({member.id(), terms->loyalty_bonus_cp});
    }
    const bool has_jewels = !sale_of_jewels(now.view).command.item_ids.empty();
    if (has_jewels) now.offer(menu, "Sell the jewels first", 'v', Errand{Task::sell});
    Choice& pay = now.offer(menu, words("Pay what is owed, ", money_text(due_cp)), 'p', SettleRetainers{});
    if (100 * means_gp(now.view.party()) + 99 < due_cp)
        pay.ask = "The party has not that much, and whoever goes short will think the worse of it. Go on?";
    hint(pay, "pay");
    if (generous.bonuses.empty()) return menu;
    now.offer(menu, words("Pay, with bonuses of ", money_text(bonuses_cp)), 'b', generous).note =
        "Each will be the more loyal for it.";
    return menu;
}

}  // namespace

std::vector<Id> ask_first_spell(const Moment& now, Menu& form, const CharacterClass& calling, const char* at) {
    if (!calling.spell_book || calling.at(1).slots(1) == 0) return {};
    const std::span<const Spell* const> spells = now.game().catalog->spells(*calling.spell_list, 1);
    const auto* advised = first_where(spells, [&](const Spell* one) {
        return !calling.ready_spells.empty() && one->id == calling.ready_spells.front();
    });
    const Spell& usual = **(advised ? advised : spells.data());
    Blank& blank = form.blanks.emplace_back(Blank{.label = "Spell", .at = at, .shown = usual.name.str(), .key = "s"});
    for (const Spell* spell : spells)
        add_option(blank.options, spell->name.str(), wire::Json::string(spell->id)).note = spell->summary.str();
    return {usual.id};
}

void add_hiring(const Moment& now, Menu& menu) {
    if (now.allows(SettleRetainers{})) hint(now.nest(menu, "Pay the retainers", 'w', settling_menu), "pay");
    now.nest(menu, "Hire help, or buy a mule", 'h', hiring_menu);
}

}  // namespace tenfoot::guide
