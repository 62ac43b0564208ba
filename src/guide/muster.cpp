#include "tenfoot/guide/muster.hpp"

#include <functional>

#include "guide/words.hpp"
#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::guide {
namespace {

constexpr std::size_t largest_party = 9;

std::string ability_name(Ability ability) {
    std::string name = words(ability);
    for (char& letter : name) letter = static_cast<char>(letter - 'a' + 'A');
    return name;
}

/// The armoured and the hardy go in front.
std::tuple<int, int, Text> marching_place(const Creature& member) {
    const std::optional<std::vector<Id>>& armour = member.character_class->allowed_armour;
    return {!armour ? 0 : armour->empty() ? 2 : 1, -member.max_hp, member.sheet->name};
}

/// Each `ask_` sets the next question, and passes on to the one after if it has nothing to ask.
class Roller {
public:
    Roller(const Adventure& adventure, const Ruleset& rules, Seed seed)
        : catalog_(*adventure.catalog),
          rules_(rules),
          dice_(seed, "rolled_party"),
          ready_(ready_party_for(adventure, seed)) {
        ask_party();
    }

    void answer(const Answer& answer) {
        const Choice* choice = find_by_id(state.menu.choices, answer.pick.str());
        if (!choice) throw ContentValidationError("the answer " + wire::write(answer.pick) + " was not on offer");
        typed_ = answer.name;
        // It is moved out first, since it asks the next question.
        const std::function<void()> act =
            std::move(acts_[static_cast<std::size_t>(choice - state.menu.choices.data())]);
        act();
    }

    Muster state;

private:
    void ask(std::string title, Page body) {
        state.menu = {.title = std::move(title), .body = std::move(body)};
        acts_.clear();
    }
    void ask(std::string title) { ask(std::move(title), {{scores_text(scores_), Tone::gold}}); }

    Choice& add(const std::string& id, std::string label, std::function<void()> act, char key = 0) {
        acts_.push_back(std::move(act));
        Choice& choice = state.menu.add(std::move(label), key);
        choice.id = id;
        choice.value = wire::parse(wire::write(Answer{id}));
        return choice;
    }

    void ask_party() {
        Page roll_call;
        for (const Creature& member : party_)
            roll_call.emplace_back(words(member.sheet->name, ", ", member.character_class->name, ", ", member.max_hp,
                                         " hp, ", member.goods->coins.gp, " gp"));
        ask(words("Your party: ", party_.size(), party_.size() > ready_.size() ? ", more than the " : " of the ",
                  ready_.size(), " advised"),
            std::move(roll_call));
        const bool full = party_.size() >= ready_.size();
        const auto begin = [this] {
            std::ranges::sort(party_, {}, marching_place);
            state = {.party = party_};
        };
        if (full) add("begin", "Begin the adventure", begin, 'b').hint = "begin";
        if (party_.size() < largest_party)
            add("roll", "Roll a character", [this] { roll_scores_and_ask_class(); }, 'r').hint = full ? "" : "roll";
        if (!full)
            add("fill", "Fill the other places with ready-made characters", [this] { fill_up(), ask_party(); }, 'f');
        if (!full && !party_.empty()) add("begin", "Begin the adventure", begin, 'b');
        if (!party_.empty())
            add(
                "dismiss", words("Dismiss ", party_.back().sheet->name), [this] { party_.pop_back(), ask_party(); },
                'd');
    }

    /// Ready-made members, of the classes that are lacking first.
    void fill_up() {
        std::vector<Creature> spare = ready_;
        for (const Creature& member : party_) {
            const auto twin = std::ranges::find(spare, member.character_class, &Creature::character_class);
            if (twin != spare.end()) spare.erase(twin);
        }
        for (std::size_t i = 0; party_.size() < ready_.size(); ++i) party_.push_back(spare[i]);
    }

    void roll_scores_and_ask_class() {
        scores_ = roll_scores(dice_, rules_.ability_score_method);
        book_.clear();
        languages_.clear();
        ask("3d6 in order. These classes will have you:");
        for (const CharacterClass* calling : catalog_.classes()) {
            if (!check_requirements(*calling, scores_).empty()) continue;
            Creature trial{.character_class = calling};
            trial.sheet.edit().scores = scores_;
            const int bonus = xp_bonus_percent(trial);
            const std::string aptitude = bonus == 0 ? "" : words(" (", bonus > 0 ? "+" : "", bonus, "% experience)");
            add(calling->id.str(), calling->name.str() + aptitude, [this, calling] {
                calling_ = calling, ask_trade();
            }).note = class_note(*calling);
        }
        add("again", "Roll again", [this] { roll_scores_and_ask_class(); }, 'r');
    }

    void ask_trade() {
        ask("Trade two points for one in a prime requisite?");
        add("keep", "Keep these scores", [this] { ask_spell(); });
        for (const Ability raised : values_of<Ability>) {
            for (const Ability lowered : values_of<Ability>) {
                Adjustment trade;
                trade.lowered[lowered] = 2;
                trade.raised[raised] = 1;
                const Checked<AbilityScores> after = adjust_scores(*calling_, scores_, trade);
                const std::string label = words(ability_name(lowered), " -2, ", ability_name(raised), " +1");
                if (after) add(label, label, [this, scores = *after] { scores_ = scores, ask_trade(); });
            }
        }
        if (acts_.size() == 1) ask_spell();
    }

    void ask_spell() {
        ask("The first spell in the book");
        for (const bool advised : {true, false}) {
            for (const Spell* spell : catalog_.spells()) {
                const bool is_advised = !calling_->ready_spells.empty() && spell->id == calling_->ready_spells.front();
                if (is_advised != advised || !choose_spell_book(*calling_, {&spell->id, 1}, catalog_)) continue;
                add(spell->id.str(), spell->name.str(), [this, spell] { book_ = {spell}, ask_language(); }).note =
                    spell->summary.str();
            }
        }
        if (acts_.empty()) ask_language();
    }

    void ask_language() {
        ask("Another language, for a high INT");
        for (const Language& language : character_tables().languages) {
            std::vector<Id> more = languages_;
            more.push_back(language.id);
            if (check_languages(*calling_, scores_[Ability::int_], more).empty())
                add(language.id.str(), language.name.str(), [this, more] { languages_ = more, ask_language(); });
        }
        if (acts_.empty()) ask_alignment();
    }

    void ask_alignment() {
        ask("Alignment");
        for (const Alignment each : values_of<Alignment>)
            add(words(each), capitalised(words(each)), [this, each] { ask_name(each); });
    }

    void ask_name(Alignment alignment) {
        std::vector<Text> taken;
        for (const Creature& member : party_) taken.push_back(member.sheet->name);
        const std::string name = unused_name(taken);
        ask("Name");
        state.menu.blanks = {
            {.kind = BlankKind::text, .label = "Name", .at = "/name", .shown = name, .most = longest_name}};
        add(
            "name", "Join the party", [=, this] { enlist(typed_.empty() ? Text(name) : typed_, alignment); }, 'j')
            .hint = "join";
    }

    void enlist(const Text& name, Alignment alignment) {
        Creature& character = party_.emplace_back(roll_novice(*calling_, scores_, rules_, dice_));
        character.alignment = alignment;
        character.sheet.edit().name = name;
        character.sheet.edit().spell_book = book_;
        character.sheet.edit().extra_languages = languages_;
        character.goods.edit().coins.gp = roll_starting_gold(dice_);
        ask_party();
    }

    const Catalog& catalog_;
    const Ruleset& rules_;
    Dice dice_;
    const std::vector<Creature> ready_;
    std::vector<std::function<void()>> acts_;  // One for each choice.
    std::vector<Creature> party_;
    AbilityScores scores_;
    const CharacterClass* calling_ = nullptr;
    std::vector<const Spell*> book_;
    std::vector<Id> languages_;
    Text typed_;
};

}  // namespace

Muster muster(const Adventure& adventure, const Ruleset& rules, Seed seed, std::span<const Answer> answers) {
    Roller roller(adventure, rules, seed);
    for (const Answer& answer : answers) roller.answer(answer);
    return std::move(roller.state);
}

}  // namespace tenfoot::guide
