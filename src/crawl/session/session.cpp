#include "tenfoot/crawl/session.hpp"

#include <stdexcept>

#include "crawl/session/dispatch.hpp"
#include "crawl/session/triggers.hpp"
#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/detail/core/combat_events.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"
#include "tenfoot/detail/protocol/story_commands.hpp"

namespace tenfoot {
namespace {

/// Ten years make some 40,000 events, so towards the limit of a cascade a command counts once more for this many.
constexpr std::size_t events_per_command = 100;
constexpr EventTypes every_event = EventTypes::all();

bool has_any(const Events& events, const EventTypes& types) {
    return any_of(events, [&](const Event& event) { return types.may_have(event.kind()); });
}

}  // namespace

[[gnu::cold]] void Notebook::turn(const Id& from, const Id& to) {
    const AdventureNotes* kept = elsewhere.find(to);
    AdventureNotes left = std::exchange<AdventureNotes>(*this, kept ? *kept : AdventureNotes());
    std::erase_if(elsewhere.entries, [&](const auto& entry) { return entry.key == to; });
    elsewhere[from] = std::move(left);
    // The party may be carrying a key from elsewhere, and an adventure's own spells go by other ids outside it.
    worth_retrying = !shut_ways.empty();
    const auto is_own = [](const PreparedSpell& one) { return !Catalog::standard()->spell(one.spell_id); };
    std::erase_if(spells, [&](const PrepareSpells& usual) { return any_of(usual.selections, is_own); });
}

struct Session::Turn {
    Turn(Session& session, Events* audience) : session(session) {
        if (session.depth_++ == 0) session.issued_ = 0;
        session.audiences_.push_back(audience);
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() {
        session.audiences_.pop_back();
        --session.depth_;
    }

    Session& session;
};

Session::Session(Game game, Keep keep, Triggers triggers)
    : game_(std::move(game)), triggers_(triggers), heard_(watched_events) {
    game_.events = nullptr;
    if (keep == Keep::history) history_ = History{.start = std::make_shared<const Game>(game_)};
}

CommandResult Session::execute(const CommandRef& command) {
    CommandResult result;
    result.rejections = execute(command, &result.events);
    return result;
}

Rejections Session::execute(const CommandRef& command, Events* events) {
    if (!history_ && depth_ == 0 && listeners_.empty() && !has_triggers() && !game_.adventure->campaign)
        return run(command, events, every_event);
    const Turn turn(*this, events);
    if (depth_ == 1) return run_and_tell(command);

    if (cascade_cut()) return {};
    issued_ = depth_ > limits::cascade_depth ? limits::cascade_commands + 1 : issued_ + 1;
    if (!cascade_cut()) return run_and_tell(command);
    run_and_tell(RecordNote{"A cascade of listeners' commands was cut short."});
    return {};
}

Rejections Session::run(const CommandRef& command, Events* events, const EventTypes& wanted) {
    game_.wanted = wanted;
    if (!policies_.empty()) return run_on_a_copy(command, events);
    // The buffer is the caller's, so the game must let go of it even if the command throws.
    const auto let_go = [](Game* game) { game->events = nullptr; };
    const std::unique_ptr<Game, decltype(let_go)> lent(&game_);
    game_.events = events;
    return play_command(game_, command);
}

/// A policy or a house rule is someone else's code, and may throw in the middle of a round.
[[gnu::noinline]] Rejections Session::run_on_a_copy(const CommandRef& command, Events* events) {
    const auto finish = [](Session* session) { session->running_ = nullptr; };
    const std::unique_ptr<Session, decltype(finish)> busy(this);
    running_ = &command;
    Game next = game_;
    next.events = events;
    next.policies = &policies_;
    next.house_rule = policies_.house_rule.get();
    Rejections rejections = play_command(next, command);
    next.events = nullptr;
    next.policies = nullptr;
    next.house_rule = nullptr;
    game_ = std::move(next);
    return rejections;
}

Rejections Session::run_and_tell(const CommandRef& command) {
    Events heard = std::move(spare_);
    const bool had_monsters = game_.encounter.has_value();
    const Adventure* adventure = game_.adventure.get();
    // A listener's command makes all its events, since they count towards the limit of a cascade.
    const EventTypes& wanted = history_ || depth_ > 1 || audiences_.front() ? every_event : heard_;
    {
        const auto finish = [](Session* session) { session->running_ = nullptr; };
        const std::unique_ptr<Session, decltype(finish)> busy(this);
        running_ = &command;
        TF_REQUIRE(run(command, &heard, wanted));
    }
    if (game_.adventure.get() != adventure) notebook_.turn(adventure->key, game_.adventure->key);
    if (history_) log(command, heard, had_monsters);
    if (!heard.empty() || !listeners_.empty()) pass_on(heard);
    spare_ = std::move(heard);
    return {};
}

[[gnu::noinline]] void Session::pass_on(Events& heard) {
    record(heard);
    if (depth_ > 1 && !cascade_cut()) {
        issued_ = std::min(issued_ + static_cast<int>(heard.size() / events_per_command), limits::cascade_commands);
    }
    if (has_triggers() && has_any(heard, watched_events)) run_triggers(*this, heard);
    if (!listeners_.empty()) tell_listeners(heard);
    heard.clear();
}

[[gnu::noinline]] void Session::log(const CommandRef& command, const Events& heard, bool had_monsters) {
    const bool fought = had_monsters || any_of(heard, [](const Event& event) {
                            return event.as<BattleStartedEvent>() || event.as<AttackRolledEvent>();
                        });
    history_->commands.push_back({Command(command), digest(game_), fought ? policies_.describe() : Text{}});
}

bool Session::has_triggers() const { return triggers_ == Triggers::on && game_.adventure->is_wired(); }

void Session::tell_listeners(Events& heard) {
    // By index, since a listener may add another.
    for (std::size_t i = 0; i < listeners_.size(); ++i) {  // NOLINT(modernize-loop-convert)
        const auto [listener, hears] = listeners_[i];
        if (hears != every_event && !has_any(heard, hears)) continue;
        wire::Json& state = listener_state_[listener->key()];
        if (!state.is_object()) state = wire::Json::of(wire::JsonKind::object);
        Events returned = listener->hear(*this, heard, state);
        record(returned);
        for (Event& event : returned) heard.push_back(std::move(event));
    }
}

void Session::record(std::span<const Event> events) {
    if (history_) history_->events.insert(history_->events.end(), events.begin(), events.end());
    for (Events* audience : audiences_) {
        if (audience) audience->insert(audience->end(), events.begin(), events.end());
    }
}

void Session::restart(const Game& start, Seed seed) {
    game_ = start;
    game_.dice = {.seed = seed};
    listener_state_.clear();
    if (history_) compact();
}

void Session::add_listener(std::shared_ptr<Listener> listener) {
    const Text key = listener->key();
    if (any_of(listeners_, [&](const Registered& other) { return other.listener->key() == key; })) {
        throw std::invalid_argument("a listener with the key " + key.str() + " is already registered");
    }
    const EventTypes hears = listener->hears();
    listeners_.push_back({std::move(listener), hears});
    heard_ |= hears;
}

Session::Checkpoint Session::checkpoint() const {
    return {game_, listener_state_, history_ ? history_->commands.size() : 0, history_ ? history_->events.size() : 0,
            notebook_};
}

void Session::rewind(Checkpoint checkpoint) {
    game_ = std::move(checkpoint.game);
    listener_state_ = std::move(checkpoint.listener_state);
    notebook_ = std::move(checkpoint.notebook);
    if (!history_) return;
    while (history_->commands.size() > checkpoint.commands) history_->commands.pop_back();
    while (history_->events.size() > checkpoint.events) history_->events.pop_back();
}

void Session::compact() {
    if (history_) history_ = History{.start = std::make_shared<const Game>(game_)};
}

}  // namespace tenfoot
