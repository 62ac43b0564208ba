#include "tui/title.hpp"

#include "cli/inputs.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tui/creation.hpp"
#include "tui/menus.hpp"

namespace tenfoot::tui {
namespace {

class Title {
public:
    Title(Front& front, const std::shared_ptr<const Adventure>& adventure, const SetupMaker& setup)
        : front_(front), adventure_(adventure), setup_(setup), saves_(Shelf::saves_of(adventure->name.view())) {}

    void run(std::optional<Session> game) {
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

    Menu title_menu() {
        Menu menu{.title = adventure_->name.str(), .body = {{}, {adventure_->description.str(), Tone::story}}};
        if (const std::vector<Shelf::Entry> saves = saves_.entries(); !saves.empty()) {
            const Shelf::Entry& newest = saves.front();
            menu.add(words("Continue (", newest.name, ", ", newest.age(), ")"), [this, newest] { load(newest); }, 'c');
            menu.add("Load a save", [this] { offer_saves(); }, 'l');
        }
        if (setup_().party) {
            menu.add("New game, with the party that you gave", [this] { begin(setup_()); }, 'n');
        } else {
            menu.add("New game, with a ready party", [this] { begin(setup_()); }, 'n');
            menu.add("New game, rolling your own party", [this] { roll_party(); }, 'r');
            if (!Shelf::parties().entries().empty())
                menu.add("New game, with an exported party", [this] { offer_parties(); }, 'e');
        }
        menu.add("Quit", [this] { leaving_ = Leaving::for_good; }, 'q');
        return menu;
    }

    void begin(const Setup& setup) { next_.session = open_session(adventure_, setup, next_.warnings); }

    void load(const Shelf::Entry& save) {
        // The claim comes first, so that what is read is the last that any other terminal wrote.
        NextGame game{.autosave = Autosave(saves_, save.name)};
        game.session = resume_session(cli::read_source(save.path), game.warnings);
        if (write_adventure_payload(*game.session->game().adventure) != write_adventure_payload(*adventure_)) {
            game.warnings.push_back(
                {.message = "the adventure has changed since this game began, and this game goes on in the old one",
                 .suggestion = "start a new game to play it as it is now"});
        }
        next_ = std::move(game);
    }

    void offer_shelf(const std::string& title, const Shelf& shelf,
                     const std::function<void(const Shelf::Entry&)>& open) {
        Menu menu{.title = title};
        for (const Shelf::Entry& entry : shelf.entries())
            menu.add(padded(entry.name, 30) + entry.age(), [&open, entry] { open(entry); });
        front_.offer(menu);
    }

    void offer_saves() {
        offer_shelf("Load which?", saves_, [this](const Shelf::Entry& save) { load(save); });
    }

    void offer_parties() {
        offer_shelf("Which party?", Shelf::parties(), [this](const Shelf::Entry& party) {
            Setup setup = setup_();
            setup.party = cli::read_source(party.path);
            begin(setup);
        });
    }

    void roll_party() {
        Setup setup = setup_();
        wire::ReadContext context{.file = setup.rules ? setup.rules->name : ""};
        const Ruleset rules = setup.rules ? read_ruleset(setup.rules->json, context) : Ruleset();
        const std::vector<Creature> party = create_party(front_, *adventure_, rules, *setup.seed);
        if (party.empty()) return;
        setup.party = parse_source(write_party(party), "the party");
        begin(setup);
    }

    static void outfit(Play& play) {
        std::vector<Id> bare;
        for (const MemberView& member : play.view.party()) {
            if (member.inventory().items().empty()) bare.push_back(member.id());
        }
        if (bare.empty()) return;
        Menu menu{.title = "Equipment", .body = {"Each new character has some gold, and nothing else."}};
        menu.add("Buy each the starting kit of their class", [&] {
            for (const Id& id : bare) buy_kit(play, id);
        });
        menu.add("Go to the shop", [&] { offer_shop(play); });
        play.front.offer(menu);
        put_armour_in_front(play);
    }

    static void welcome(Play& play) {
        if (play.view.clock_rounds() > 0 || !play.session().history()->commands.empty()) {
            if (play.view.room()) play.front.tell_of_room(play.chronicle.room_passage());
            return;
        }
        read_opening(play);
        outfit(play);
        ready_spells(play);
    }

    void play(NextGame game) {
        Play play(front_, std::move(*game.session), game.autosave ? std::move(*game.autosave) : Autosave(saves_));
        for (const Fault& warning : game.warnings) front_.tell({"Warning: " + to_string(warning), Tone::gold});
        try {
            welcome(play);
            play_on(play);
        } catch (...) {
            play.autosave();
            throw;
        }
        leaving_ = play.leaving;
    }

    Front& front_;
    std::shared_ptr<const Adventure> adventure_;
    const SetupMaker& setup_;
    Shelf saves_;
    NextGame next_;
    Leaving leaving_ = Leaving::no;
};

}  // namespace

void play_adventure(Front& front, const std::shared_ptr<const Adventure>& adventure, const SetupMaker& setup,
                    std::optional<Session> game) {
    try {
        Title(front, adventure, setup).run(std::move(game));
    } catch (const Farewell&) {
        return;
    }
}

}  // namespace tenfoot::tui
