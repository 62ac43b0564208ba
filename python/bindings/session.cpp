#include <mutex>

#include "objects.hpp"
#include "tenfoot/analysis/maps.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/crawl/atlas.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/guide/muster.hpp"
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
        const nb::gil_scoped_acquire python;
        Events returned;
        for (const wire::Json& json : json_of(nb::cast<nb::bytes>(callback_(list_of(events)))).items) {
            returned.push_back(parse_event(json));
        }
        return returned;
    }

private:
    Text key_;
    nb::object callback_;
};

/// Python's threads may share one. Its calls take turns, and let other Python run while the engine works.
class PythonSession {
public:
    explicit PythonSession(Session session) : protocol_(std::move(session), &Phrasebook::english()) {}

    /// The GIL goes first: whoever has the turn may need it, for a listener.
    std::unique_lock<std::recursive_mutex> take_turn() {
        if (std::unique_lock at_once(*turn_, std::try_to_lock); at_once) return at_once;
        const nb::gil_scoped_release released;
        return std::unique_lock(*turn_);
    }

    /// `work` must not touch Python's objects.
    template <class Work>
    auto without_gil(Work work) {
        return python::without_gil([&] {
            const std::lock_guard turn(*turn_);
            return work();
        });
    }

    Session& session() { return protocol_.session(); }
    const Game& game() { return session().game(); }
    const Narrator& narrator() const { return *protocol_.narrator(); }

    CommandResult execute(const nb::bytes& json) {
        const Command command = command_of(json);
        return without_gil([&] { return undoing_on_error([&] { return protocol_.execute(command); }); });
    }

    nb::bytes answer(const nb::bytes& json, bool referee) {
        const std::string_view request = text_of(json);
        const auto reply = [&] { return protocol_.answer(request, referee ? Seat::referee : Seat::player); };
        return bytes_of(without_gil([&] { return undoing_on_error(reply); }));
    }

    void add_listener(std::string_view key, nb::object callback) {
        const auto turn = take_turn();
        session().add_listener(std::make_shared<PythonListener>(key, std::move(callback)));
        runs_python_ = true;
    }

    void set_policy(std::string_view group, const std::optional<Named>& policy) {
        const auto turn = take_turn();
        require_no_rule_running();
        session().policies().set(group, policy_of(policy));
        runs_python_ = true;
    }

    void set_house_rule(const std::optional<Named>& rule) {
        const auto turn = take_turn();
        require_no_rule_running();
        session().policies().house_rule = house_rule_of(rule);
        runs_python_ = true;
    }

    /// As a copy is, it is without Python's listeners and policies.
    PythonSession fork(std::string_view seed) {
        const auto turn = take_turn();
        Session bare(game(), Keep::nothing);
        if (session().history()) bare.history().emplace();
        bare.listener_state() = session().listener_state();
        bare.notebook() = session().notebook();
        return PythonSession(bare.fork(read_seed(seed)));
    }

    /// Without Python's listeners and policies, which belong to one session.
    PythonSession copy() {
        const auto turn = take_turn();
        Session other(game(), Keep::nothing);
        other.history() = session().history();
        other.listener_state() = session().listener_state();
        other.notebook() = session().notebook();
        return PythonSession(std::move(other));
    }

private:
    void require_no_rule_running() {
        if (session().running()) throw nb::value_error("a policy or a house rule cannot change the game itself");
    }

    template <class Work>
    std::invoke_result_t<Work> undoing_on_error(Work work) {
        require_no_rule_running();
        if (!runs_python_ || session().depth() >= 0) return work();
        Session::Checkpoint before = session().checkpoint();
        try {
            return work();
        } catch (...) {
            session().rewind(std::move(before));
            throw;
        }
    }

    LineProtocol protocol_;
    bool runs_python_ = false;
    std::unique_ptr<std::recursive_mutex> turn_ = std::make_unique<std::recursive_mutex>();
};

/// A method that gives what `write` makes of the session.
template <class... Arguments>
auto written_by(std::string (*write)(const Session&, Arguments...)) {
    return [write](PythonSession& self, Arguments... arguments) {
        return bytes_of(self.without_gil([&] { return write(self.session(), arguments...); }));
    };
}

auto written_by(std::string (*write)(const Game&)) {
    return [write](PythonSession& self) { return bytes_of(self.without_gil([&] { return write(self.game()); })); };
}

PythonSession wrapped(Session session, bool history) {
    if (!history) session.history().reset();
    return PythonSession(std::move(session));
}

PythonSession start_game(const LoadedAdventure& loaded, PartyDocument* party, std::string_view digits,
                         const std::optional<nb::bytes>& rules, bool history) {
    const std::shared_ptr<const Adventure>& adventure = loaded.adventure;
    const Seed seed = read_seed(digits);
    LoadedParty members = party ? party->with(adventure->catalog) : LoadedParty{ready_party_for(*adventure, seed)};
    const std::optional<Source> flags = rules ? std::optional(Source{json_of(*rules)}) : std::nullopt;
    Faults warnings;
    const Ruleset ruleset = rules_for(*adventure, {.rules = flags}, warnings);
    warn_of(warnings);
    Game game = new_game(adventure, std::move(members.members), seed, ruleset, members.catalog);
    if (party && is_party_state(party->source.json)) {
        wire::ReadContext context{.file = party->source.name};
        carry_over(game, party->source.json, context);
        warn_of(context.warnings);
    }
    return wrapped(Session(std::move(game)), history);
}

std::string command_log(const Session& session) {
    std::vector<CommandRef> commands;
    if (const std::optional<History>& history = session.history()) {
        for (const LoggedCommand& logged : history->commands) commands.push_back(logged.command);
    }
    return json_list(commands);
}

std::string event_log(const Session& session) {
    return json_list(session.history() ? std::span<const Event>(session.history()->events) : std::span<const Event>());
}

std::string save_of(const Session& session, bool history) { return write_save(session, {history}); }
using Counts = std::tuple<std::uint64_t, std::uint64_t>;

std::tuple<nb::bytes, nb::bytes, std::optional<Counts>> instalment_of(PythonSession& self,
                                                                      const std::optional<Counts>& counts) {
    const std::optional<Logged> before = counts ? std::optional(std::make_from_tuple<Logged>(*counts)) : std::nullopt;
    const Instalment next = self.without_gil([&] { return write_instalment(self.session(), before); });
    return {bytes_of(next.save), bytes_of(next.log),
            next.logged ? std::optional(Counts(next.logged->commands, next.logged->events)) : std::nullopt};
}

/// The next question, and the party's document once there are no more.
std::tuple<nb::bytes, std::optional<nb::bytes>> muster_of(const LoadedAdventure& loaded, std::string_view digits,
                                                          const nb::bytes& answers) {
    const guide::Muster muster = guide::muster(*loaded.adventure, {}, read_seed(digits),
                                               wire::read<std::vector<guide::Answer>>(json_of(answers)));
    return {bytes_of(wire::write(muster.menu)),
            muster.party.empty() ? std::nullopt
                                 : std::optional(bytes_of(write_party(muster.party, loaded.adventure->catalog.get())))};
}

std::string party_of(const Game& game) { return write_party(game.party().copies(), game.catalog.get()); }

std::string listener_state(const Session& session) {
    wire::Writer out;
    out.begin_object();
    for (const auto& [key, state] : session.listener_state()) out.key(key.view()).json(state);
    return out.end_object().take();
}

std::string party_map(PythonSession& self, bool svg) {
    const auto turn = self.take_turn();
    const std::optional<MapView> map = PlayerView(self.game()).map();
    if (!map) return "";
    const Sheet sheet = player_sheet(self.game(), *map);
    return svg ? sheets_svg({&sheet, 1}) : sheet_text(sheet);
}

/// The next command on the way to a place of the party's map, to its way home, or else to where it has not been.
std::optional<nb::bytes> step_towards(Atlas& atlas, PythonSession& self, const std::optional<nb::bytes>& place,
                                      bool home) {
    const auto turn = self.take_turn();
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
                    [](const nb::bytes& save, const std::string& name, const nb::bytes& log) {
                        Faults warnings;
                        const std::string_view text = text_of(save), entries = text_of(log);
                        PythonSession session(without_gil([&] {
                            Source source = parse_source(text, name);
                            attach_log(source.json, entries);
                            return resume_session(source, warnings);
                        }));
                        warn_of(warnings);
                        return session;
                    })
        .def_static("restore",
                    [](const nb::bytes& snapshot, const LoadedAdventure& loaded, bool history) {
                        const std::string_view text = text_of(snapshot);
                        const nb::gil_scoped_release released;
                        wire::ReadContext context;
                        return wrapped(read_snapshot(wire::parse(text), loaded.adventure, context), history);
                    })
        .def("copy", &PythonSession::copy)
        .def("fork", &PythonSession::fork)
        .def("sample",
             [](PythonSession& self, std::string_view seed) {
                 const auto turn = self.take_turn();
                 return PythonSession(sample_battle(PlayerView(self.game()), read_seed(seed)));
             })
        .def("save", written_by(save_of))
        .def("instalment", instalment_of, "before"_a.none())
        .def("snapshot", written_by(write_snapshot))
        .def("compact", [](PythonSession& self) {
            const auto turn = self.take_turn();
            if (self.session().depth() >= 0) throw nb::value_error("a listener cannot compact the logs");
            self.session().compact();
        });
}

void bind_looking(nb::class_<PythonSession>& type) {
    type.def("mode", [](PythonSession& self) { return self.without_gil([&] { return name_of(self.game().mode()); }); })
        .def("clock", [](PythonSession& self) { return self.without_gil([&] { return self.game().clock; }); })
        .def("referee_view", written_by(referee_view_json))
        .def(
            "view",
            [](PythonSession& self, nb::handle last) {
                const auto turn = self.take_turn();
                return object_of(PlayerView(self.game()), last);
            },
            "last"_a.none())
        .def("encounter",
             [](PythonSession& self) {
                 const auto turn = self.take_turn();
                 return object_of(PlayerView(self.game()).encounter());
             })
        .def("legal",
             [](PythonSession& self, const std::vector<std::string_view>& types, const nb::tuple& commands,
                const nb::dict& declarations) {
                 const auto turn = self.take_turn();
                 const auto list = [&](const CommandSink& sink) {
                     return list_legal(self.game(), kinds_named(types), sink);
                 };
                 return legal_objects(list, commands, declarations);
             })
        .def("party", written_by(party_of))
        .def("adventure",
             [](PythonSession& self) {
                 return self.without_gil([&] { return LoadedAdventure{self.game().adventure}; });
             })
        .def("map", party_map)
        .def("command_log", written_by(command_log))
        .def("event_log", written_by(event_log))
        .def("tell", [](PythonSession& self, const nb::bytes& message) {
            const auto turn = self.take_turn();
            return self.narrator().tell(json_of(message));
        });
}

}  // namespace

nb::object session_object(Session session) { return nb::cast(PythonSession(std::move(session))); }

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
        .def("answer", &PythonSession::answer)
        .def("check",
             [](PythonSession& self, const nb::bytes& json) {
                 const Command command = command_of(json);
                 return list_of(self.without_gil([&] { return self.session().check(command); }));
             })
        .def("add_listener", &PythonSession::add_listener)
        .def("listener_state", written_by(listener_state))
        .def("set_listener_state",
             [](PythonSession& self, std::string_view key, const nb::bytes& state) {
                 const auto turn = self.take_turn();
                 self.session().listener_state()[key] = json_of(state);
             })
        .def("set_policy", &PythonSession::set_policy, "group"_a, "policy"_a.none())
        .def("set_house_rule", &PythonSession::set_house_rule, "rule"_a.none());

    module.def("muster", muster_of);
    module.def("replay", [](const nb::bytes& save, const nb::bytes& log, const std::vector<Named>& policies,
                            const std::vector<Named>& house_rules) {
        ReplayOptions options;
        for (const Named& policy : policies) options.policies.push_back(policy_of(policy));
        for (const Named& rule : house_rules) options.house_rules.push_back(house_rule_of(rule));
        wire::ReadContext context;
        const std::string_view text = text_of(save), entries = text_of(log);
        const std::optional<Divergence> found = without_gil([&] {
            wire::Json document = wire::parse(text);
            attach_log(document, entries);
            return replay_save(document, context, options).divergence;
        });
        return found ? std::optional(std::tuple(found->index, found->command, found->cause)) : std::nullopt;
    });
}

}  // namespace tenfoot::python
