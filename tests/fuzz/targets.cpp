#include "fuzz/targets.hpp"

#include "tenfoot/analysis/check.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/crawl/invariants.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/host/line_protocol.hpp"
#include "tenfoot/host/setup.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

constexpr int commands_played = 8;
constexpr std::int64_t search_bound = 20'000;

/// Bad input may be refused, but only while it is being read.
template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error&) {
        return std::nullopt;
    }
}

void audit(const Game& game) {
    for (const Fault& fault : check_game(game)) throw std::logic_error(to_string(fault));
}

/// What loads must be safe to look at, to play on, and to save and open again.
void play_on(LineProtocol& table, std::string_view bytes) {
    const Game& game = table.session().game();
    Dice dice(bytes.size(), "fuzz");
    for (int played = 0; played < commands_played; ++played) {
        const LegalMoves moves = legal_moves(game);
        if (moves.commands.empty()) break;
        // The list has ways on before housekeeping, so the lower of two picks gets further.
        const std::size_t first = dice.pick(moves.commands.size());
        const std::string command = to_json(moves.commands[dice.pick(first + 1)]);
        if (!table.answer(command, Seat::referee).starts_with(R"({"accepted":true)")) {
            throw std::logic_error("a listed command was refused: " + command);
        }
        audit(game);
    }
    wire::parse(player_view_json(game));
    wire::parse(referee_view_json(game));
    wire::ReadContext context;
    read_snapshot(wire::parse(write_snapshot(table.session())), game.adventure, context);
}

template <class Open>
bool open_and_play(std::string_view bytes, Open open) {
    Faults warnings;
    std::optional<Session> session = unless_refused([&] { return open(warnings); });
    if (!session) return false;
    LineProtocol table(std::move(*session), &Phrasebook::english());
    play_on(table, bytes);
    return true;
}

const std::shared_ptr<const Adventure>& starter() {
    Faults warnings;
    static const auto adventure = open_adventure(parse_source(starter_drawing(), "starter"), warnings);
    return adventure;
}

bool fuzz_adventure(std::string_view bytes) {
    check_text(check_document(bytes, "input", search_bound), bytes);
    return open_and_play(bytes, [&](Faults& warnings) {
        const auto adventure = open_adventure(parse_source(bytes, "input"), warnings);
        return open_session(adventure, {.seed = 1}, warnings);
    });
}

bool fuzz_save(std::string_view bytes) {
    return open_and_play(bytes,
                         [&](Faults& warnings) { return resume_session(parse_source(bytes, "input"), warnings); });
}

bool fuzz_party(std::string_view bytes) {
    return open_and_play(bytes, [&](Faults& warnings) {
        return open_session(starter(), {.party = parse_source(bytes, "input"), .seed = 1}, warnings);
    });
}

bool fuzz_requests(std::string_view bytes) {
    Faults warnings;
    LineProtocol table(open_session(starter(), {.seed = 1}, warnings), &Phrasebook::english());
    const Game& game = table.session().game();
    table.answer(to_json(legal_moves(game).commands.front()));
    bool accepted = false;
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        const std::string reply = table.answer(line, Seat::referee);
        accepted |= !reply.empty() && wire::parse(reply)["accepted"].is_true();
        audit(game);
    }
    play_on(table, bytes);
    return accepted;
}

bool fuzz_dice(std::string_view bytes) {
    const std::optional<DiceExpr> expression = unless_refused([&] { return parse_dice(bytes); });
    if (expression) Dice(0, "fuzz").roll(*expression);
    return expression.has_value();
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
    static constexpr FuzzTarget targets[] = {{"adventure", fuzz_adventure}, {"drawing", fuzz_adventure},
                                             {"save", fuzz_save},           {"party", fuzz_party},
                                             {"requests", fuzz_requests},   {"dice", fuzz_dice}};
    return targets;
}

}  // namespace tenfoot::test
