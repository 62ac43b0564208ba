#include <fmt/format.h>

#include "adventure/mentions.hpp"
#include "analysis/solver/chance.hpp"
#include "analysis/solver/lints.hpp"
#include "analysis/solver/words.hpp"
#include "base/suggest.hpp"

/// Lints for conditions, texts, rulings and prices.
namespace tenfoot::solver {
namespace {

/// SRD, Creating a Character: 3d6 x 10 gp at most, for each member.
constexpr std::int64_t richest_novice_gp = 180;

class WordLinter {
public:
    WordLinter(const Prospects& prospects, const Reach& reach, Faults& faults)
        : plot_(prospects.plot), adventure_(plot_.adventure), terms_(plot_.terms), reach_(reach), faults_(faults) {}

    void run() {
        conditions();
        texts();
        rulings();
        prices();
        ranks();
    }

private:
    /// Appends the plain facts, with their signs, that must be so for this one to be.
    void list_musts(int term, std::vector<Part>& musts) const {
        if (terms_[term].topic == Topic::any) return;
        if (!terms_[term].is_compound()) return musts.push_back({term});
        for (const Part part : terms_[term].parts) part.negated ? musts.push_back(part) : list_musts(part.term, musts);
    }

    /// Whether `one` being so rules out `other` being as its sign has it.
    static bool rules_out(const Term& one, const Term& other, bool negated) {
        if (one.id != other.id) return false;
        if (!negated && one.topic == other.topic && (one.topic == Topic::flag || one.topic == Topic::belief))
            return one.value != other.value;
        if (!negated) return one.topic == Topic::gone && other.topic == Topic::calm;
        const bool is_a_sum = one.topic == Topic::count || one.topic == Topic::coin;
        return one.topic == other.topic && (is_a_sum ? one.value >= other.value : one.value == other.value);
    }

    bool is_contradictory(const TermList& facts) const {
        constexpr std::size_t most_compared = 200;
        std::vector<Part> musts;
        for (const int fact : facts) list_musts(fact, musts);
        musts.resize(std::min(musts.size(), most_compared));
        return any_of(musts, [&](Part one) {
            return !one.negated && any_of(musts, [&](Part other) {
                return rules_out(terms_[one.term], terms_[other.term], other.negated);
            });
        });
    }

    /// The plot has mentioned every condition, so this finds it and adds nothing that `reach_` lacks.
    int term_of(const Requirement& condition, const Where& at) { return terms_.mention(condition, at.path()); }
    bool never_holds(int term) const { return !reach_[{Aspect::term, term}] || is_contradictory({term}); }

    void conditions() {
        std::set<int> told;
        const auto check = [&](const TermList& facts, const std::string& path) {
            if (contains(facts, none) || !is_contradictory(facts) ||
                (facts.size() == 1 && !told.insert(facts.front()).second))
                return;
            faults_.push_back({path, "these conditions can never all hold at once", "use an any_of, if one will do",
                               "condition_never_holds"});
        };
        for (const Hook& hook : plot_.hooks) check(hook.facts, hook.path);
        for (const int gate : plot_.link_gates) check({gate}, gate == none ? "" : terms_[gate].path);
        for_each_feature(adventure_, [&](const Feature& feature, const Where&) {
            for (const Use& use : plot_.uses_of(feature))
                check({use.gate}, use.gate == none ? "" : terms_[use.gate].path);
        });
        for_each_condition(adventure_, [&](const Requirement& condition, Decides what, const Where& at) {
            if (what != Decides::presence || !never_holds(term_of(condition, at))) return;
            faults_.push_back(
                {at.path(), "this never holds, so these monsters are never met", "", "condition_never_holds"});
        });
    }

    void unseen(const Where& at, std::string why) {
        faults_.push_back({at.path(), "no player can see this: " + std::move(why), "", "text_never_seen"});
    }

    void variants(const DescriptionVariants& list, const Where& owner) {
        std::set<int> earlier;
        for_each_at(list, owner / "description_when", [&](const DescriptionVariant& variant, const Where& at) {
            const int term = term_of(variant.condition, at / "condition");
            const Term& asked = terms_[term];
            const auto covers = [&](int other) {
                return other == term || (!asked.is_compound() && rules_out(asked, terms_[other], true));
            };
            if (never_holds(term)) {
                unseen(at, "its condition never holds");
            } else if (any_of(earlier, covers)) {
                unseen(at, "whenever its condition holds, so does an earlier one's");
            }
            earlier.insert(term);
        });
    }

    void shown_when(const Requirements& list, const Where& owner) {
        for_each_at(list, owner / "shown_when", [&](const Requirement& condition, const Where& at) {
            if (never_holds(term_of(condition, at))) unseen(owner, "its shown_when never holds");
        });
    }

    void texts() {
        const Where root;
        for_each_town(adventure_, [&](const Town& town, const Where& here) {
            variants(town.description_when, here);
            if (!town.rumours) return;
            for_each_at(town.rumours->rows, here / "rumours" / "rows", [&](const Rumour& row, const Where& at) {
                if (row.requires_ && never_holds(term_of(*row.requires_, at / "requires")))
                    unseen(at, "its condition never holds");
            });
        });
        for_each_area(adventure_, [&](const Area& area, const Where& at) {
            variants(area.description_when, at);
            if (area.encounter) variants(area.encounter->description_when, at / "encounter");
        });
        for_each_feature(adventure_, [&](const Feature& feature, const Where& at) {
            variants(feature.description_when, at);
            shown_when(feature.shown_when, at);
        });
        for_each_use(adventure_, [&](const FeatureUse& use, const Where& at) { shown_when(use.shown_when, at); });
        for_each_at(adventure_.quests, root / "quests", [&](const Quest& quest, const Where& at) {
            if (!quest.failure && text_of(quest.narrative, &Narrative::failure))
                unseen(at / "narrative" / "failure", "nothing but a referee makes this quest fail");
        });
    }

    void rulings() {
        for_each_trap_effect(adventure_, [&](const TrapEffect& effect, const Where& at) {
            if (!effect.manual || effect.manual->empty()) return;
            faults_.push_back(
                {(at / "manual").path(), "this takes a referee's ruling, and without one nothing comes of it",
                 "give the effect damage, a condition or a modifier, or have a trigger do it", "needs_ruling"});
        });
        const auto is_manual = [](const SpellMode& mode) { return mode.manual; };
        for_each_at(adventure_.spells, Where() / "spells", [&](const SpellTemplate& spell, const Where& at) {
            if (!any_of(spell.modes, is_manual) &&
                !(spell.reversed_form && any_of(spell.reversed_form->modes, is_manual)))
                return;
            faults_.push_back({at.path(), "this spell takes a referee's ruling, and without one nothing comes of it",
                               "give each mode targeting and an effect", "needs_ruling"});
        });
    }

    /// Nothing if treasure is rolled, or can be had again and again.
    std::optional<std::int64_t> all_the_wealth_cp() const {
        if (has_rolled_treasure(plot_) || (adventure_.party && adventure_.party->max_level > 1)) return std::nullopt;
        const int members = adventure_.party ? adventure_.party->max_size.value_or(8) : 8;
        std::int64_t wealth = 100 * richest_novice_gp * std::min(members, limits::number);
        const auto add = [&](std::int64_t cp) { wealth = std::min(wealth + cp, 1'000 * limits::wealth); };
        for (const Feature* feature : adventure_.features) {
            add(feature->coins.worth_cp());
            if (!feature->rolled_coins.empty()) return std::nullopt;
            for (const PlacedValuable& valuable : feature->valuables) add(100 * valuable.value_gp);
        }
        const auto pays = [](const Consequence& each) {
            return std::holds_alternative<ThenGrantCoins>(each) || std::holds_alternative<ThenGrantValuable>(each);
        };
        const auto has_monsters = [](const Area* area) { return area->encounter && area->encounter->hoard; };
        if (any_of(plot_.hooks, [&](const Hook& hook) { return any_of(hook.consequences, pays); }) ||
            any_of(adventure_.areas, has_monsters))
            return std::nullopt;
        return wealth;
    }

    void prices() {
        const std::optional<std::int64_t> wealth = terms_.has_any(Topic::coin) ? all_the_wealth_cp() : std::nullopt;
        for (const int index : wealth ? terms_.about(Topic::coin, {}) : TermList()) {
            const std::int64_t price_cp = std::get<std::int64_t>(*terms_[index].value);
            if (price_cp <= *wealth || plot_.is_shunned(index)) continue;
            faults_.push_back(
                {terms_[index].path,
                 fmt::format("this takes {} gp, but a new party and all that is here come to {} gp at most",
                             price_cp / 100, *wealth / 100),
                 "ask for less, or place more treasure", "beyond_means"});
        }
    }

    void ranks() {
        for (const int index : adventure_.party ? plot_.terms.about(Topic::member, {}) : TermList()) {
            const Term& term = plot_.terms[index];
            const int level = std::get<HasMember>(*term.requirement).min_level.value_or(1);
            if (level <= adventure_.party->max_level || !plot_.is_material(index) || plot_.is_shunned(index)) continue;
            faults_.push_back({term.path,
                               fmt::format("this takes a member of level {}, but the party is of level {} at most",
                                           level, adventure_.party->max_level),
                               "ask for less, unless they are meant to rise so far", "beyond_means"});
        }
    }

    const Plot& plot_;
    const Adventure& adventure_;
    Terms terms_;
    const Reach& reach_;
    Faults& faults_;
};

}  // namespace

void find_idle_words(const Prospects& prospects, const Reach& reach, Faults& faults) {
    WordLinter(prospects, reach, faults).run();
}

}  // namespace tenfoot::solver
