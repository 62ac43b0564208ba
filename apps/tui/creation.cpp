#include "tui/creation.hpp"

#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/writer.hpp"
#include "tui/words.hpp"

namespace tenfoot::tui {
namespace {

constexpr std::size_t largest_rolled_party = 9;
constexpr std::array suggested_names{"Agnes", "Bertram", "Clemence", "Drogo",   "Edith", "Ferrand", "Godiva", "Hob",
                                     "Ida",   "Jocelin", "Kenelm",   "Lettice", "Miles", "Nest",    "Osbert", "Parnel"};

std::string ability_name(Ability ability) {
    std::string name = words(ability);
    for (char& letter : name) letter = static_cast<char>(letter - 'a' + 'A');
    return name;
}

/// One character, step by step. Each step is false or empty if the player backs out.
class Roller {
public:
    Roller(Front& front, const Catalog& catalog, const Ruleset& rules, Seed seed)
        : front_(front), catalog_(catalog), rules_(rules), dice_(seed, "rolled_party") {}

    std::optional<Creature> roll(const std::vector<Text>& taken) {
        scores_ = roll_scores(dice_);
        while (choose_class()) {
            const AbilityScores rolled = scores_;
            if (std::optional<Creature> character = flesh_out(taken)) return character;
            scores_ = rolled;
        }
        return std::nullopt;
    }

private:
    Menu page(std::string title) const {
        return {.title = std::move(title), .body = {{scores_text(scores_), Tone::gold}}};
    }

    bool choose_class() {
        for (calling_ = nullptr; !calling_;) {
            Menu menu = page("3d6 in order. These classes will have you:");
            for (const CharacterClass* calling : catalog_.classes()) {
                if (!check_requirements(*calling, scores_).empty()) continue;
                Creature trial{.character_class = calling};
                trial.sheet.edit().scores = scores_;
                const int bonus = xp_bonus_percent(trial);
                const std::string aptitude = bonus == 0 ? "" : words(bonus > 0 ? "+" : "", bonus, "% experience");
                menu.add(trimmed(padded(calling->name.str(), 12) + aptitude), [this, calling] { calling_ = calling; })
                    .note = class_note(*calling);
            }
            menu.add("Roll again", [this] { scores_ = roll_scores(dice_); }, 'r');
            if (!front_.offer(menu)) return false;
        }
        return true;
    }

    bool adjust() {
        for (bool done = false; !done;) {
            Menu menu = page("Trade two points for one in a prime requisite?");
            menu.add("Keep these scores", [&] { done = true; });
            for (const Ability raised : values_of<Ability>) {
                for (const Ability lowered : values_of<Ability>) {
                    Adjustment trade;
                    trade.lowered[lowered] = 2;
                    trade.raised[raised] = 1;
                    const Checked<AbilityScores> after = adjust_scores(*calling_, scores_, trade);
                    if (!after) continue;
                    menu.add(words(ability_name(lowered), " -2, ", ability_name(raised), " +1"),
                             [this, scores = *after] { scores_ = scores; });
                }
            }
            if (menu.choices.size() == 1) return true;
            if (!front_.offer(menu)) return false;
        }
        return true;
    }

    bool choose_alignment(Alignment& alignment) {
        Menu menu = page("Alignment");
        for (const Alignment each : values_of<Alignment>)
            menu.add(capitalised(words(each)), [&alignment, each] { alignment = each; });
        return front_.offer(menu);
    }

    bool choose_book(std::vector<const Spell*>& book) {
        Menu menu = page("The first spell in the book");
        for (const Spell* spell : catalog_.spells()) {
            if (!choose_spell_book(*calling_, {&spell->id, 1}, catalog_)) continue;
            if (!calling_->ready_spells.empty() && spell->id == calling_->ready_spells.front())
                menu.cursor = menu.choices.size();
            menu.add(spell->name.str(), [&book, spell] { book = {spell}; }).note = spell->summary.str();
        }
        return menu.choices.empty() || front_.offer(menu);
    }

    bool choose_languages(std::vector<Id>& known) {
        while (true) {
            Menu menu = page("Another language, for a high INT");
            for (const Language& language : character_tables().languages) {
                std::vector<Id> more = known;
                more.push_back(language.id);
                if (check_languages(*calling_, scores_[Ability::int_], more).empty())
                    menu.add(language.name.str(), [&known, more] { known = more; });
            }
            if (menu.choices.empty()) return true;
            if (!front_.offer(menu)) return false;
        }
    }

    std::optional<Creature> flesh_out(const std::vector<Text>& taken) {
        Alignment alignment{};
        std::vector<const Spell*> book;
        std::vector<Id> languages;
        if (!adjust() || !choose_book(book) || !choose_languages(languages) || !choose_alignment(alignment))
            return std::nullopt;
        const std::optional<std::string> name = ask_name(front_, taken);
        if (!name) return std::nullopt;
        Creature character = roll_novice(*calling_, scores_, rules_, dice_);
        character.sheet.edit().name = *name;
        character.alignment = alignment;
        character.sheet.edit().spell_book = std::move(book);
        character.sheet.edit().extra_languages = std::move(languages);
        character.goods.edit().coins.gp = roll_starting_gold(dice_);
        return character;
    }

    Front& front_;
    const Catalog& catalog_;
    const Ruleset& rules_;
    Dice dice_;
    AbilityScores scores_;
    const CharacterClass* calling_ = nullptr;
};

/// The armoured and the hardy go in front.
std::tuple<int, int, Text> marching_place(const Creature& member) {
    const std::optional<std::vector<Id>>& armour = member.character_class->allowed_armour;
    return {!armour ? 0 : armour->empty() ? 2 : 1, -member.max_hp, member.sheet->name};
}

/// Ready-made members, of the classes that are lacking first.
void fill_up(std::vector<Creature>& party, const std::vector<Creature>& ready) {
    std::vector<Creature> spare = ready;
    for (const Creature& member : party) {
        const auto twin = std::ranges::find(spare, member.character_class, &Creature::character_class);
        if (twin != spare.end()) spare.erase(twin);
    }
    for (std::size_t i = 0; party.size() < ready.size(); ++i) party.push_back(spare[i]);
}

}  // namespace

std::string class_note(const CharacterClass& calling) {
    std::string note = words("d", calling.hit_die, " hit points");
    list_also(note, !calling.allowed_armour           ? "any armour"
                    : calling.allowed_armour->empty() ? "no armour"
                                                      : "light armour");
    if (calling.spell_list) list_also(note, calling.at(1).slots(1) > 0 ? "spells" : "spells later on");
    if (calling.turns_undead) list_also(note, "turns the undead");
    if (calling.at(1).thief_skills[ThiefSkill::open_locks] > 0) list_also(note, "locks and traps");
    if (calling.infravision) list_also(note, "sees in the dark");
    if (calling.missile_bonus > 0) list_also(note, "a good shot");
    return calling.max_level() > 1 ? words(note, "; level 2 at ", calling.at(2).xp, " XP") : note;
}

std::optional<std::string> ask_name(Front& front, const std::vector<Text>& taken) {
    const auto* unused = first_where(suggested_names, [&](const char* name) { return !contains(taken, Text(name)); });
    while (const std::optional<std::string> name =
               front.ask("Name", unused ? *unused : words("Recruit ", taken.size()))) {
        try {
            // A name that could not be read back would spoil every save.
            wire::parse(wire::to_string(wire::Json::string(*name)));
            return name;
        } catch (const Error&) {
            front.tell({"That name is not UTF-8 text.", Tone::gold});
        }
    }
    return std::nullopt;
}

std::vector<Creature> create_party(Front& front, const Adventure& adventure, const Ruleset& rules, Seed seed) {
    const std::vector<Creature> ready = ready_party_for(adventure, seed);
    Roller roller(front, *adventure.catalog, rules, seed);
    std::vector<Creature> party;
    for (bool done = false; !done;) {
        Menu menu{.title =
                      words("Your party: ", party.size(), party.size() > ready.size() ? ", more than the " : " of the ",
                            ready.size(), " advised")};
        std::vector<Text> names;
        for (const Creature& member : party) {
            names.push_back(member.sheet->name);
            menu.body.emplace_back(words(padded(member.sheet->name.str(), 14),
                                         padded(member.character_class->name.str(), 12),
                                         padded(words(member.max_hp, " hp"), 7), member.goods->coins.gp, " gp"));
        }
        const auto roll_one = [&] {
            if (std::optional<Creature> character = roller.roll(names)) party.push_back(std::move(*character));
        };
        if (party.size() < largest_rolled_party) menu.add("Roll a character", roll_one, 'r');
        if (party.size() >= ready.size()) menu.cursor = menu.choices.size();
        if (!party.empty()) menu.add("Begin the adventure", [&] { done = true; }, 'b');
        if (party.size() < ready.size())
            menu.add("Fill the other places with ready-made characters", [&] { fill_up(party, ready); }, 'f');
        if (!party.empty()) menu.add(words("Dismiss ", party.back().sheet->name), [&] { party.pop_back(); }, 'd');
        if (!front.offer(menu) && (party.empty() || front.confirm("These characters will be lost.", "Discard them")))
            return {};
    }
    std::ranges::sort(party, {}, marching_place);
    return party;
}

}  // namespace tenfoot::tui
