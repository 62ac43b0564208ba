#include "fuzz/targets.hpp"

#include "analysis/lines/lines.hpp"
#include "tenfoot/analysis/check.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/analysis/import.hpp"
#include "tenfoot/analysis/print.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/detail/crawl/invariants.hpp"
#include "tenfoot/host/line_protocol.hpp"
#include "tenfoot/host/scene_protocol.hpp"
#include "tenfoot/host/setup.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::test {
namespace {

constexpr int commands_played = 3;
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

/// In battle, any order for each member. Otherwise the list has ways on before housekeeping, so the lower of two picks
/// gets further.
Command any_of_those(const LegalMoves& moves, Dice& dice) {
    if (moves.declarations.empty()) return moves.commands[dice.pick(dice.pick(moves.commands.size()) + 1)];
    ResolveBattleRound round;
    for (const auto& [member, orders] : moves.declarations)
        round.declarations.push_back(orders[dice.pick(orders.size())]);
    return round;
}

void play_legally(LineProtocol& table, Dice& dice) {
    const Game& game = table.session().game();
    for (int played = 0; played < commands_played; ++played) {
        const LegalMoves moves = legal_moves(game);
        if (moves.commands.empty()) return;
        const std::string command = to_json(any_of_those(moves, dice));
        if (!table.answer(command, Seat::referee).starts_with(R"({"accepted":true)")) {
            throw std::logic_error("a listed command was refused: " + command);
        }
        audit(game);
    }
}

/// What loads must be safe to look at, to play on, to fight in, and to save and open again.
void play_on(LineProtocol& table, std::string_view bytes) {
    const Game& game = table.session().game();
    const auto rule = [&](const CommandRef& command) {
        table.answer(to_json(command), Seat::referee);
        audit(game);
    };
    Dice dice(std::hash<std::string_view>()(bytes), "fuzz");
    rule(EnterDungeon{game.adventure->dungeons.front().id});
    play_legally(table, dice);
    // An adventure's own monsters come last in the catalog.
    rule(SpawnMonsters{game.catalog->monsters().back()->id, {}, 3, 5, Reaction::attacks});
    play_legally(table, dice);
    rule(AdvanceTime{2, TimeUnit::day});
    wire::parse(player_view_json(game));
    wire::parse(referee_view_json(game));
    wire::ReadContext context;
    read_snapshot(wire::parse(write_snapshot(table.session())), game.adventure, context);
}

template <class Open>
bool open_and_play(std::string_view bytes, Depth depth, Open open) {
    Faults warnings;
    std::optional<Session> session = unless_refused([&] { return open(warnings); });
    if (!session || depth == Depth::reading) return session.has_value();
    LineProtocol table(std::move(*session), &Phrasebook::english());
    play_on(table, bytes);
    return true;
}

const std::shared_ptr<const Adventure>& starter() {
    Faults warnings;
    static const auto adventure = open_adventure(parse_source(starter_drawing(), "starter"), warnings);
    return adventure;
}

bool fuzz_adventure(std::string_view bytes, Depth depth) {
    if (depth == Depth::playing) check_text(check_document(bytes, "input", search_bound), bytes);
    Faults ignored;
    const auto adventure = unless_refused([&] { return open_adventure(parse_source(bytes, "input"), ignored); });
    if (!adventure || depth == Depth::reading) return adventure.has_value();
    module_html(**adventure);
    players_html(**adventure);
    // A drawing has a character for each cell, so that of a wide level is slow to make.
    const auto is_small = [](const Level* level) { return level->width * level->height < 2'500; };
    if (all_of((*adventure)->levels, is_small)) {
        open_adventure(parse_source(write_drawing(**adventure, (*adventure)->levels), "redrawn"), ignored);
    }
    return open_and_play(bytes, depth,
                         [&](Faults& warnings) { return open_session(*adventure, {.seed = 1}, warnings); });
}

bool fuzz_save(std::string_view bytes, Depth depth) {
    return open_and_play(bytes, depth,
                         [&](Faults& warnings) { return resume_session(parse_source(bytes, "input"), warnings); });
}

bool fuzz_party(std::string_view bytes, Depth depth) {
    return open_and_play(bytes, depth, [&](Faults& warnings) {
        return open_session(starter(), {.party = parse_source(bytes, "input"), .seed = 1}, warnings);
    });
}

/// The first line is a monster's and a person's, and each of the rest is an ability.
bool fuzz_stat_line(std::string_view bytes, Depth depth) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    lines::Problems problems, ignored;
    lines::read_person("Thing", line, *Catalog::standard(), ignored);
    wire::Json monster = lines::read_monster("Thing", line, *Catalog::standard(), problems);
    for (const lines::Problem& problem : problems) {
        if (problem.offset + problem.length > line.size()) throw std::logic_error("a problem lies outside its line");
    }
    for (std::string_view rest = bytes.substr(line.size()); rest.size() > 1;) {
        const std::string_view clause = rest.substr(1, rest.find('\n', 1) - 1);
        lines::add_ability(monster, clause, problems);
        rest.remove_prefix(clause.size() + 1);
    }
    if (depth == Depth::reading) return problems.empty();
    return problems.empty() && open_and_play(bytes, depth, [&](Faults& warnings) {
               AdventureSpec spec = *starter();
               spec.monsters.push_back(wire::read<MonsterTemplate>(monster));
               lines::stat_line(spec.monsters.back());
               return open_session(make_adventure(spec), {.seed = 1}, warnings);
           });
}

std::vector<std::string_view> lines_of(std::string_view bytes) {
    std::vector<std::string_view> lines;
    while (!bytes.empty()) {
        lines.push_back(bytes.substr(0, bytes.find('\n')));
        bytes.remove_prefix(std::min(lines.back().size() + 1, bytes.size()));
    }
    return lines;
}

bool fuzz_requests(std::string_view bytes, Depth depth) {
    const auto is_a_command = [](std::string_view line) {
        wire::ReadContext context;
        return unless_refused([&] { return parse_command(wire::parse(line), context); })
            .value_or(std::nullopt)
            .has_value();
    };
    if (depth == Depth::reading) return count_where(lines_of(bytes), is_a_command) > 0;
    Faults warnings;
    LineProtocol table(open_session(starter(), {.seed = 1}, warnings), &Phrasebook::english());
    const Game& game = table.session().game();
    table.execute(EnterDungeon{game.adventure->dungeons.front().id});
    bool accepted = false;
    for (const std::string_view line : lines_of(bytes)) {
        const std::string reply = table.answer(line, Seat::referee);
        accepted |= !reply.empty() && wire::parse(reply)["accepted"].is_true();
        audit(game);
    }
    if (accepted) play_on(table, bytes);
    return accepted;
}

bool fuzz_phrases(std::string_view bytes, Depth depth) {
    Phrasebook phrases = Phrasebook::english();
    const bool read = unless_refused([&] {
                          wire::ReadContext context;
                          phrases.overlay(wire::parse(bytes), context);
                          return true;
                      }).has_value();
    if (!read || depth == Depth::reading) return read;
    Faults warnings;
    LineProtocol table(open_session(starter(), {.seed = 1}, warnings), &phrases);
    play_on(table, bytes);
    return true;
}

bool fuzz_dice(std::string_view bytes, Depth depth) {
    const std::optional<DiceExpr> expression = unless_refused([&] { return parse_dice(bytes); });
    if (expression && depth == Depth::playing) Dice(0, "fuzz").roll(*expression);
    return expression.has_value();
}

/// What is imported must be an adventure that loads.
bool fuzz_map(std::string_view bytes, Depth depth) {
    const std::optional<Imported> imported = unless_refused([&] { return import_map(bytes, "input"); });
    if (!imported || depth == Depth::reading) return imported.has_value();
    if (!fuzz_adventure(imported->words, depth)) throw std::logic_error("an imported map does not load");
    return true;
}

bool fuzz_scene(std::string_view bytes, Depth depth) {
    Faults warnings;
    SceneProtocol scene(Catalog::standard(), 1, {});
    const auto is_answered = [&](std::string_view line) {
        return unless_refused([&] { return scene.answer(line, warnings, depth == Depth::playing); }).has_value();
    };
    if (count_where(lines_of(bytes), is_answered) == 0) return false;
    wire::ReadContext context;
    if (depth == Depth::playing && SceneProtocol(wire::parse(scene.save()), context).save() != scene.save())
        throw std::logic_error("a scene changed by being saved");
    return true;
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
    static constexpr FuzzTarget targets[] = {
        {"adventure", fuzz_adventure}, {"drawing", fuzz_adventure},   {"save", fuzz_save},
        {"party", fuzz_party},         {"requests", fuzz_requests},   {"phrases", fuzz_phrases},
        {"dice", fuzz_dice},           {"stat_line", fuzz_stat_line}, {"map", fuzz_map},
        {"scene", fuzz_scene}};
    return targets;
}

}  // namespace tenfoot::test
