#include "play/audited_game.hpp"

#include <iostream>

#include "play/targets.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/detail/crawl/invariants.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/replay.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/text/narrator.hpp"

namespace tenfoot::test {
namespace {

/// Writing a whole game costs as much as hundreds of commands, so one command in this many has that done.
constexpr int sample = 1'000;

bool are_alike(const Rejections& these, const Rejections& those) {
    return std::ranges::equal(these, those, [](const Rejection& a, const Rejection& b) {
        return a.why == b.why && std::ranges::equal(a.params, b.params, {}, &Param::value, &Param::value);
    });
}

}  // namespace

AuditedGame::AuditedGame(Game game, Chance& chance, Coverage& coverage, bool verbose)
    : chance_(chance), coverage_(coverage), verbose_(verbose), session_(std::move(game)) {}

bool AuditedGame::send(const CommandRef& command) {
    last_ = Command(command);
    if (verbose_) std::cerr << to_json(command) << '\n';
    ++coverage_.commands;
    const Rejections foreseen = dry_run(game(), command);
    if (foreseen.empty()) send_accepted(command);
    if (!foreseen.empty()) send_refused(command, foreseen);
    return foreseen.empty();
}

void AuditedGame::send_refused(const CommandRef& command, const Rejections& foreseen) {
    // What the digest misses is caught on the sample, or by the twin, which never sees a refused command.
    const bool in_full = chance_.one_in(sample);
    const auto snapshot = [&] { return std::pair(digest(game()), in_full ? write_state(game()) : ""); };
    const auto before = snapshot();
    const CommandResult result = session_.execute(command);
    require(are_alike(foreseen, result.rejections), "the dry run disagrees");
    require(result.events.empty() && snapshot() == before, "a rejection changed something");
    for (const Rejection& rejection : foreseen) coverage_.rejections.emplace(&command.kind(), rejection.why);
}

void AuditedGame::send_accepted(const CommandRef& command) {
    // While a copy shares everything, each change moves what it changes. The twin has no such copy.
    const Game copy = game();
    const CommandResult result = session_.execute(command);
    require(result.accepted(), "the dry run disagrees");
    require(digest(copy) == digest(twin_.game()), "a command changed a copy of its game");
    const bool told =
        any_of(result.events, [](const Event& event) { return event.visibility() == Visibility::player; });
    require(told || command.kind().seat == Seat::referee, "the players were told nothing");
    ++coverage_.accepted;
    // The events of a trigger's commands are not this command's.
    const bool set_off_nothing = session_.history()->commands.size() == followed_ + 1;
    const std::size_t known = coverage_.events.size();
    for (const Event& event : result.events) {
        if (verbose_) std::cerr << "  " << to_json(event) << '\n';
        if (set_off_nothing) coverage_.events.emplace(&command.kind(), &event.kind());
    }
    audit_state(game());
    audit_targets(game());
    audit_unseen(game(), result.events);
    const Stock stock_before = std::exchange(stock_, stock_of(game()));
    audit_goods(stock_before, stock_, command, result.events);
    follow_with_twin();
    if (chance_.one_in(sample) || coverage_.events.size() > known) look_and_listen(command, result.events);
}

/// The twin reads no events, and is now and then saved and loaded. Neither may make any difference.
void AuditedGame::follow_with_twin() {
    const std::vector<LoggedCommand>& log = session_.history()->commands;
    for (; followed_ < log.size(); ++followed_) twin_.execute(log[followed_].command, nullptr);
    require(digest(twin_.game()) == digest(game()), "a game that was loaded, or that reads no events, has diverged");
    if (!chance_.one_in(game().mode() == Mode::tactical ? sample / 20 : sample)) return;
    wire::ReadContext context;
    twin_ = Session(read_save(wire::parse(write_save(twin_)), context).game(), Keep::nothing, Triggers::off);
    require(write_state(twin_.game()) == write_state(game()), "saving and loading changed something");
}

void AuditedGame::look_and_listen(const CommandRef& command, const Events& events) const {
    require(to_json(parse_command(wire::parse(to_json(command))).value()) == to_json(command), "it is misread");
    require(player_view_json(game()) == player_view_json(twin_.game()), "the twin's players see another game");
    require(referee_view_json(game()) == referee_view_json(twin_.game()), "the twin's referee sees another game");
    const Narrator narrator(game());
    for (const Event& event : events) {
        if (narrator.tell(event) == event.code()) require(false, event.code() + " has no words");
        require(to_json(parse_any_event(wire::parse(to_json(event))).value()) == to_json(event), "an event is misread");
    }
}

void AuditedGame::try_each(const std::vector<Command>& listed) {
    for (const Command& command : listed) {
        last_ = command;
        Session copy(game(), Keep::nothing, Triggers::off);
        require(copy.execute(command, nullptr).empty(), "a listed command was refused");
        require(check_game(copy.game()).empty(), "a listed command broke an invariant");
    }
}

void AuditedGame::audit_replay() const {
    const Replay again = replay(session_);
    if (again.divergence) require(false, "the replay diverges: " + again.divergence->cause);
}

std::string AuditedGame::last() const { return last_ ? to_json(*last_) : "the start"; }

}  // namespace tenfoot::test
