#include "crawl/session/dispatch.hpp"

#include "crawl/allies/allies.hpp"
#include "crawl/authored/story.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/magic/magic.hpp"
#include "crawl/outdoors/outdoors.hpp"
#include "crawl/tactics/tactics.hpp"
#include "crawl/town/bank.hpp"
#include "crawl/town/town.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot {

TF_COMMANDS(TF_DECLARE_HANDLER)

namespace {

[[gnu::cold, gnu::noinline]] Rejections refuse_in_this_mode(const Game& game, const CommandKind& kind) {
    return refuse(Why::wrong_mode, {{"command", Text(kind.command_type)}, {"mode", game.mode()}});
}

template <class Visit>
[[gnu::always_inline]] inline Rejections with_record(const Game& game, const CommandRef& command, Visit visit) {
    require_bounds(command);
    const CommandKind& kind = command.kind();
    if (!kind.allowed_modes.has(game.mode())) return refuse_in_this_mode(game, kind);
    switch (kind.tag) {
#define TF_VISIT_RECORD(Name) \
    case CommandTag::Name: return visit(*static_cast<const Name*>(command.record()));
        TF_COMMANDS(TF_VISIT_RECORD)
#undef TF_VISIT_RECORD
    }
    return {};
}

/// The one place that notices what any command may have brought about.
[[gnu::always_inline]] inline void settle(Game& game, bool anyone_stood, Rounds began) {
    if (std::exchange(game.loose_ends.homeward, false) && anyone_standing(game)) come_home(game, 0);
    if (game.allied) settle_allies(game, began);
    settle_magic(game);
    if (!game.loose_ends.loads.empty()) shed_unbearable_loads(game);
    // A party that was already down, and has been carried home to be raised, does not fall again.
    const auto notice_a_fall = [&] {
        if (game.ending == Ending::none && anyone_stood && !anyone_standing(game)) end_in_defeat(game);
    };
    notice_a_fall();
    // Time passes as an encounter closes, and poison may then do what the monsters could not.
    if (game.encounter && game.encounter->battle) {
        if (game.rules.combat_mode == CombatMode::tactical ? settle_on_grid(game) : ends_battle(game)) notice_a_fall();
    } else if (game.encounter && !any_present(game)) {
        close_encounter(game, EncounterOutcome::victory);
        notice_a_fall();
    }
    if (std::exchange(game.loose_ends.flight, false)) {
        run_back(game);
        notice_a_fall();
    }
    if (game.allied) {
        settle_allies(game, game.clock);
        if (const Creature* heir = first_character(game)) inherit_lost_accounts(game, *heir);
        notice_a_fall();
    }
    if (game.outdoors()) [[unlikely]] {
        settle_in_the_open(game);
        notice_a_fall();
    }
    if (game.encounter && on_grid(game)) [[unlikely]] {
        if (game.allied) tidy_board(game);
    } else {
        for (Creature& member : game.party()) member.this_round = {};
        for (Creature& follower : game.followers()) follower.this_round = {};
    }
    game.just_sprung.clear();
    game.just_rung = 0;
    if (game.in_town() && game.story->homeward) win_if_home(game);
    look_around(game);
}

}  // namespace

Rejections dry_run(const Game& game, const CommandRef& command) {
    return with_record(game, command, [&](const auto& record) { return check_in_mode(game, record); });
}

Rejections play_command(Game& game, const CommandRef& command) {
    const bool anyone_stood = anyone_standing(game);
    const Rounds began = game.clock;
    Rejections rejections = with_record(game, command, [&](const auto& record) { return run(game, record); });
    if (rejections.empty()) settle(game, anyone_stood, began);
    return rejections;
}

}  // namespace tenfoot
