#include "shared.hpp"
#include "tenfoot/analysis/maps.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/crawl/atlas.hpp"
#include "tenfoot/crawl/interpreter.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/host/line_protocol.hpp"
#include "tenfoot/save/replay.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::python {
namespace {

class PythonListener final : public Listener {
public:
    PythonListener(Text key, nb::object callback) : key_(std::move(key)), callback_(std::move(callback)) {}

    Text key() const override { return key_; }

    Events hear(Session& /*session*/, std::span<const Event> events, wire::Json& /*state*/) override {
        Events returned;
        for (const wire::Json& json : json_of(nb::cast<nb::bytes>(callback_(list_of(events)))).items) {
            if (std::optional<Event> event = parse_any_event(json)) returned.push_back(std::move(*event));
        }
        return returned;
    }

private:
    Text key_;
    nb::object callback_;
};

class PythonPolicy final : public ActionPolicy {
public:
    PythonPolicy(Text name, nb::object callback) : name_(std::move(name)), callback_(std::move(callback)) {}

    Text name() const override { return name_; }

    void choose(const Game& game, const Group& group, Dice& dice, MonsterActions& actions) override {
        std::vector<std::string> able;
        for (const int place : group.members) {
            const Creature& monster = game.foes[static_cast<std::size_t>(place)];
            if (monster.able()) able.push_back(monster.id.str());
        }
        std::vector<std::string> front_rank;
        for (const Id& id : PlayerView(game).encounter()->front_rank()) front_rank.push_back(id.str());
        // Python gets dice of its own, which it may keep for as long as it likes.
        const nb::object lent = nb::cast(dice, nb::rv_policy::copy);
        const wire::Json chosen = json_of(nb::cast<nb::bytes>(
            callback_(bytes_of(referee_view_json(game)), group.id.view(), group.distance, able, front_rank, lent)));
        dice = nb::cast<Dice>(lent);
        for (const wire::Json& one : chosen.items) actions.push_back(action_of(game, one));
    }

private:
    static MonsterAction action_of(const Game& game, const wire::Json& json) {
        const auto* kind =
            first_where(values_of<Tactic>, [&](Tactic one) { return name_of(one) == json["kind"].text.view(); });
        if (!kind) throw ContentValidationError("there is no such kind of action as " + wire::to_string(json["kind"]));
        const Spell* spell = game.catalog->spell(json["spell_id"].text);
        return {game.find(json["monster_id"].text),
                *kind,
                json["target_id"].is_null() ? nullptr : game.find(json["target_id"].text),
                static_cast<int>(json["routine"].integer().value_or(0)),
                spell,
                spell ? spell->mode(json["spell_mode"].text, false) : nullptr};
    }

    Text name_;
    nb::object callback_;
};

class PythonSession {
public:
    explicit PythonSession(Session session) : protocol_(std::move(session), &Phrasebook::english()) {}

    Session& session() { return protocol_.session(); }
    const Game& game() { return session().game(); }
    const Narrator& narrator() const { return *protocol_.narrator(); }

    CommandResult execute(const nb::bytes& json) {
        const Command command = command_of(json);
        return undoing_on_error([&] { return protocol_.execute(command); });
    }

    std::string answer(const nb::bytes& request, bool referee) {
        return undoing_on_error(
            [&] { return protocol_.answer(text_of(request), referee ? Seat::referee : Seat::player); });
    }

    void add_listener(std::string_view key, nb::object callback) {
        session().add_listener(std::make_shared<PythonListener>(key, std::move(callback)));
        has_listeners_ = true;
    }

    /// Without Python's listeners and policies, which belong to one session.
    PythonSession copy() {
        Session other(game(), Keep::nothing);
        other.history() = session().history();
        other.listener_state() = session().listener_state();
        add_interpreter(other);
        return PythonSession(std::move(other));
    }

private:
    template <class Work>
    std::invoke_result_t<Work> undoing_on_error(Work work) {
        if (!has_listeners_ || session().depth() >= 0) return work();
        Session::Checkpoint before = session().checkpoint();
        try {
            return work();
        } catch (...) {
            session().rewind(std::move(before));
            throw;
        }
    }

    LineProtocol protocol_;
    bool has_listeners_ = false;
};

PythonSession interpreted(Session session, bool history) {
    add_interpreter(session);
    if (!history) session.history().reset();
    return PythonSession(std::move(session));
}

PythonSession start_game(const LoadedAdventure& loaded, PartyDocument* party, std::string_view digits,
                         const std::optional<nb::bytes>& rules, bool history) {
    const std::shared_ptr<const Adventure>& adventure = loaded.adventure;
    const Seed seed = read_seed(digits);
    LoadedParty members = party ? party->with(adventure->catalog) : LoadedParty{ready_party_for(*adventure, seed)};
    return interpreted(Session(new_game(adventure, std::move(members.members), seed, rules_of(rules), members.catalog)),
                       history);
}

nb::bytes command_log(PythonSession& self) {
    std::vector<CommandRef> commands;
    if (const std::optional<History>& history = self.session().history()) {
        for (const LoggedCommand& logged : history->commands) commands.push_back(logged.command);
    }
    return list_of(commands);
}

nb::bytes listener_state(PythonSession& self) {
    wire::Writer out;
    out.begin_object();
    for (const auto& [key, state] : self.session().listener_state()) out.key(key.view()).json(state);
    return bytes_of(out.end_object().take());
}

std::string party_map(PythonSession& self, bool svg) {
    const std::optional<MapView> map = PlayerView(self.game()).map();
    if (!map) return "";
    const Sheet sheet = player_sheet(self.game(), *map);
    return svg ? sheets_svg({&sheet, 1}) : sheet_text(sheet);
}

/// The next command on the way to a place of the party's map, to its way home, or else to where it has not been.
std::optional<nb::bytes> step_towards(Atlas& atlas, PythonSession& self, const std::optional<nb::bytes>& place,
                                      bool home) {
    const PlayerView view(self.game());
    atlas.update(view);
    const PartyLocation goal = place ? wire::read<PartyLocation>(json_of(*place)) : PartyLocation{};
    const auto wanted = [&](int index) {
        const Atlas::Place& one = atlas.place(index);
        if (!place) return home ? one.entrance : !one.stood_on;
        const Level& level = self.game().adventure->level(one.spot.level);
        return level.dungeon->id == goal.dungeon_id && level.number == goal.level_number &&
               one.spot.cell == goal.position;
    };
    while (const std::optional<Atlas::Heading> heading = atlas.head_for(view, wanted)) {
        if (heading->command) return bytes_of(to_json(*heading->command));
    }
    return std::nullopt;
}

void bind_starting(nb::class_<PythonSession>& type) {
    type.def_static("new", start_game, "adventure"_a, "party"_a.none(), "seed"_a, "rules"_a.none(), "history"_a)
        .def_static("load",
                    [](const nb::bytes& save, const std::string& name) {
                        Faults warnings;
                        PythonSession session(resume_session(parse_source(text_of(save), name), warnings));
                        warn_of(warnings);
                        return session;
                    })
        .def_static("restore",
                    [](const nb::bytes& snapshot, const LoadedAdventure& loaded, bool history) {
                        wire::ReadContext context;
                        return interpreted(read_snapshot(json_of(snapshot), loaded.adventure, context), history);
                    })
        .def("copy", &PythonSession::copy)
        .def("save", [](PythonSession& self, bool history) { return bytes_of(write_save(self.session(), {history})); })
        .def("snapshot", [](PythonSession& self) { return bytes_of(write_snapshot(self.session())); })
        .def("compact", [](PythonSession& self) {
            if (self.session().depth() >= 0) throw nb::value_error("a listener cannot compact the logs");
            self.session().compact();
        });
}

void bind_looking(nb::class_<PythonSession>& type) {
    type.def("mode", [](PythonSession& self) { return name_of(self.game().mode()); })
        .def("clock", [](PythonSession& self) { return self.game().clock; })
        .def("player_view", [](PythonSession& self) { return bytes_of(player_view_json(self.game())); })
        .def("referee_view", [](PythonSession& self) { return bytes_of(referee_view_json(self.game())); })
        .def("encounter", [](PythonSession& self) { return bytes_of(encounter_view_json(self.game())); })
        .def("legal", [](PythonSession& self) { return bytes_of(legal_json(self.game())); })
        .def("party", [](PythonSession& self) { return bytes_of(write_party(self.game().party)); })
        .def("adventure", [](PythonSession& self) { return LoadedAdventure{self.game().adventure}; })
        .def("map", party_map)
        .def("command_log", command_log)
        .def("event_log",
             [](PythonSession& self) { return list_of(self.session().history().value_or(History{}).events); })
        .def("tell",
             [](PythonSession& self, const nb::bytes& message) { return self.narrator().tell(json_of(message)); });
}

}  // namespace

void bind_session(nb::module_& module) {
    nb::class_<CommandResult>(module, "Result")
        .def("accepted", &CommandResult::accepted)
        .def("rejections", [](const CommandResult& self) { return list_of(self.rejections); })
        .def("events", [](const CommandResult& self) { return list_of(self.events); });

    nb::class_<Atlas>(module, "Atlas")
        .def(nb::init<>())
        .def("step", step_towards, "game"_a, "place"_a.none(), "home"_a);

    nb::class_<PythonSession> type(module, "Session");
    bind_starting(type);
    bind_looking(type);
    type.def("execute", &PythonSession::execute)
        .def("answer", [](PythonSession& self, const nb::bytes& request,
                          bool referee) { return bytes_of(self.answer(request, referee)); })
        .def("check",
             [](PythonSession& self, const nb::bytes& json) { return list_of(self.session().check(command_of(json))); })
        .def("add_listener", &PythonSession::add_listener)
        .def("listener_state", listener_state)
        .def("set_listener_state",
             [](PythonSession& self, std::string_view key, const nb::bytes& state) {
                 self.session().listener_state()[key] = json_of(state);
             })
        .def(
            "set_policy",
            [](PythonSession& self, std::string_view group, std::string_view name, const nb::object& callback) {
                self.session().policies().set(
                    group, callback.is_none() ? nullptr : std::make_shared<PythonPolicy>(name, callback));
            },
            "group"_a, "name"_a, "callback"_a.none());

    module.def("replay", [](const nb::bytes& save, const std::vector<std::pair<std::string, nb::object>>& policies) {
        ReplayOptions options;
        for (const auto& [name, callback] : policies)
            options.policies.push_back(std::make_shared<PythonPolicy>(name, callback));
        wire::ReadContext context;
        const std::optional<Divergence> found = replay_save(json_of(save), context, options).divergence;
        return found ? std::optional(std::tuple(found->index, found->command, found->cause)) : std::nullopt;
    });
}

}  // namespace tenfoot::python
