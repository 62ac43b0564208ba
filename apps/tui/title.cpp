#include "tui/title.hpp"

#include <set>

#include <functional>

#include "cli/inputs.hpp"
#include "guide/news/chronicle.hpp"
#include "host/export.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/guide/muster.hpp"
#include "tenfoot/wire/codec.hpp"
#include "tui/dungeons.hpp"
#include "tui/forms.hpp"
#include "tui/play.hpp"

namespace tenfoot::tui {
namespace {

constexpr EnumArray<BattleStyle, std::pair<const char*, const char*>> battle_words{
    {{{"in ranks", "Quick, as the book has it: one order for each member, and no map."},
      {"on a grid", "Figures on five-foot squares. Each member moves and acts in turn."},
      {"on a grid, by phases", "The same, but that all move, then all shoot, then cast, then strike."}}}};

class Title {
public:
    Title(Front& front, const std::shared_ptr<const Adventure>& adventure, const SetupMaker& setup)
        : front_(front),
          first_{title_of(*adventure).str(), adventure},
          setup_(setup),
          saves_(Shelf::saves_of(first_.name)) {}

    void run(std::optional<Session> game, const Faults& warnings) {
        tell_of_ignored_fields(warnings);
        if (game) next_ = {.session = std::move(game)};
        while (leaving_ != Leaving::for_good) {
            if (next_.session) {
                play(std::exchange(next_, {}));
                continue;
            }
            try {
                const bool loading =
                    std::exchange(leaving_, Leaving::no) == Leaving::to_load && !saves_.entries().empty();
                if (loading) {
                    offer_saves();
                } else {
                    front_.offer(title_menu());
                }
            } catch (const Error& error) {
                front_.read("That could not be opened", {{error.what(), Tone::bad}});
            }
        }
    }

private:
    struct NextGame {
        std::optional<Session> session;
        std::optional<Autosave> autosave;  ///< Absent unless the game came from the shelf.
        Faults warnings;
    };

    /// On a page of their own, before anything is played. Each is told once.
    void tell_of_ignored_fields(const Faults& warnings) {
        Page page{{"The game will be played without these, and may not be what its author meant.", Tone::gold}};
        for (const Fault& warning : warnings) {
            if (wire::is_ignored_field(warning) && told_.insert(to_string(warning)).second)
                page.emplace_back(to_string(warning));
        }
        if (page.size() > 1) front_.read("Fields that Tenfoot does not know", page);
    }

    Menu title_menu() {
        Menu menu{.title = title_of(*adventure_).str(), .body = {{}, {blurb_of(*adventure_).str(), Tone::story}}};
        if (const std::vector<Shelf::Entry> saves = saves_.entries(); !saves.empty()) {
            const Shelf::Entry& newest = saves.front();
            menu.add(
                    words("Continue (", newest.name, ", ", newest.age(), ")"), [this, newest] { load(newest); }, 'c')
                .note = synopsis_of(newest);
            menu.add("Load a save", [this] { offer_saves(); }, 'l');
            menu.add("Delete a save", [this] { offer_deletion(); }, 'd');
        }
        if (setup_().party) {
            menu.add("New game, with the party that you gave", [this] { begin(setup_()); }, 'n');
        } else {
            menu.add("New game, with a ready party", [this] { begin(setup_()); }, 'n');
            menu.add("New game, rolling your own party", [this] { roll_party(); }, 'r');
            if (!Shelf::parties().entries().empty())
                menu.add("New game, with an exported party", [this] { offer_parties(); }, 'e');
        }
        menu.add(
                "Battles in a new game: " + std::string(battle_words[battle()].first), [this] { offer_battles(); }, 'g')
            .note = battle_words[battle()].second;
        if (!adventure_->campaign)
            menu.add(
                    "The Salt Road, a campaign", [this] { turn_to(bundled_campaign()); }, 's')
                .note = "Both of the adventures that come with Tenfoot, and the country between them.";
        menu.add("A new dungeon", [this] { turn_to(offer_new_dungeon(front_, setup_())); }, 'a');
        menu.add("The dungeon of the day", [this] { turn_to(todays_dungeon(front_)); }, 't');
        if (!Shelf::dungeons().entries().empty() || adventure_ != first_.adventure)
            menu.add("Back to another dungeon", [this] { offer_dungeons(); }, 'b');
        menu.add("Quit", [this] { leaving_ = Leaving::for_good; }, 'q');
        return menu;
    }

    BattleStyle battle() const {
        Faults unheard;
        Setup setup = setup_();
        if (battle_) setup.battle = battle_;
        return battle_style_of(rules_for(*adventure_, setup, unheard));
    }

    void offer_battles() {
        Menu menu{.title = "How are battles fought?", .cursor = static_cast<std::size_t>(battle())};
        for (const BattleStyle style : values_of<BattleStyle>)
            menu.add(guide::capitalised(battle_words[style].first), [this, style] { battle_ = style; }).note =
                battle_words[style].second;
        front_.offer(menu);
    }

    /// This becomes its title screen. If it was made for a party, they set out at once.
    void turn_to(const std::optional<ShelvedDungeon>& dungeon) {
        if (!dungeon) return;
        adventure_ = dungeon->adventure;
        saves_ = Shelf::saves_of(dungeon->name);
        if (!dungeon->party) return;
        Setup setup = setup_();
        setup.party = dungeon->party;
        begin(setup);
    }

    void offer_dungeons() {
        Menu menu{.title = "Which dungeon?"};
        menu.add(first_.name, [this] { turn_to(first_); });
        for (const Shelf::Entry& entry : Shelf::dungeons().entries())
            menu.add(padded(entry.name, 50) + entry.age(), [this, entry] { turn_to(take_down(entry)); });
        front_.offer(menu);
    }

    void begin(Setup setup) {
        if (battle_) setup.battle = battle_;
        next_.session = open_session(adventure_, setup, next_.warnings);
    }

    void load(const Shelf::Entry& save) {
        // The claim comes first, so that what is read is the last that any other terminal wrote.
        NextGame game{.autosave = Autosave(saves_, save.name)};
        game.session = resume_session(cli::read_source(save.path), game.warnings);
        if (edition_of(*game.session->game().adventure) != edition_of(*adventure_)) {
            game.warnings.push_back(
                {.message = "the adventure has changed since this game began, and this game goes on in the old one",
                 .suggestion = "start a new game to play it as it is now"});
        }
        next_ = std::move(game);
    }

    static std::string synopsis_of(const Shelf::Entry& save) {
        try {
            Faults warnings;
            return guide::synopsis_of(PlayerView(resume_session(cli::read_source(save.path), warnings).game()));
        } catch (const Error&) {
            return "It cannot be read.";
        }
    }

    void offer_each_save(const std::string& title, const std::function<void(const Shelf::Entry&)>& act) {
        Menu menu{.title = title};
        for (const Shelf::Entry& save : saves_.entries())
            menu.add(padded(save.name, 30) + save.age(), [&act, save] { act(save); }).note = synopsis_of(save);
        front_.offer(menu);
    }

    void offer_saves() {
        offer_each_save("Load which?", [this](const Shelf::Entry& save) { load(save); });
    }

    void offer_deletion() {
        offer_each_save("Delete which?", [this](const Shelf::Entry& save) {
            const Autosave not_open_elsewhere(saves_, save.name);
            if (front_.confirm(words("\"", save.name, "\": ", synopsis_of(save)), "Delete it for good"))
                saves_.remove(save.name);
        });
    }

    void offer_parties() {
        Menu menu{.title = "Which party?"};
        for (const Shelf::Entry& party : Shelf::parties().entries()) {
            menu.add(padded(party.name, 30) + party.age(), [this, party] {
                Setup setup = setup_();
                setup.party = cli::read_source(party.path);
                begin(setup);
            });
        }
        front_.offer(menu);
    }

    void roll_party() {
        Setup setup = setup_();
        Faults unheard;
        const Ruleset rules = rules_for(*adventure_, setup, unheard);
        std::vector<guide::Answer> answers;
        guide::Muster muster;
        while ((muster = guide::muster(*adventure_, rules, *setup.seed, answers)).party.empty()) {
            Form form(front_, muster.menu);
            if (const guide::Choice* choice = form.ask()) {
                answers.push_back(wire::read<guide::Answer>(choice->value));
            } else if (answers.empty()) {
                return;
            } else {
                answers.pop_back();
            }
        }
        setup.party = parse_source(write_party(muster.party, adventure_->catalog.get()), "the party");
        begin(setup);
    }

    static void welcome(Play& play) {
        const bool is_new = play.view.clock_rounds() == 0 && play.guide.session().history()->commands.empty();
        if (const guide::Page opening = is_new ? play.guide.opening() : guide::Page(); !opening.empty())
            return play.front.read(play.view.adventure_name().str(), opening);
        if (play.view.room()) play.front.tell_of_room(guide::room_passage(*play.view.room()));
    }

    void play(NextGame game) {
        tell_of_ignored_fields(game.warnings);
        Play play(front_, std::move(*game.session), game.autosave ? std::move(*game.autosave) : Autosave(saves_));
        for (const Fault& warning : game.warnings) {
            if (!wire::is_ignored_field(warning)) front_.tell({"Warning: " + to_string(warning), Tone::gold});
        }
        try {
            welcome(play);
            play_on(play);
        } catch (...) {
            play.autosave(Autosave::Occasion::leaving);
            throw;
        }
        if (modes::ended.has(play.view.mode())) play.autosave(Autosave::Occasion::leaving);
        leaving_ = play.leaving;
    }

    Front& front_;
    ShelvedDungeon first_;  ///< The adventure that the program was started with.
    std::shared_ptr<const Adventure> adventure_ = first_.adventure;
    const SetupMaker& setup_;
    Shelf saves_;
    std::optional<BattleStyle> battle_;
    NextGame next_;
    std::set<std::string> told_;
    Leaving leaving_ = Leaving::no;
};

}  // namespace

void play_adventure(Front& front, const std::shared_ptr<const Adventure>& adventure, const SetupMaker& setup,
                    std::optional<Session> game, const Faults& warnings) {
    try {
        Title(front, adventure, setup).run(std::move(game), warnings);
    } catch (const Farewell&) {
        return;
    }
}

}  // namespace tenfoot::tui
