#pragma once

#include <span>
#include <string>
#include <vector>

#include "tenfoot/detail/core/rejection.hpp"
#include "tenfoot/detail/text/names.hpp"
#include "tenfoot/detail/text/phrasebook.hpp"

namespace tenfoot {

/// Puts events and rejections into words:
///
///     Narrator narrator(session.game());
///     const Result result = session.execute(command);
///     for (const std::string& line : narrator.narrate(session.game(), result.events)) std::cout << line << '\n';
///
/// A code that has no phrase comes back as itself. Nothing that it returns can drive a terminal.
class Narrator {
public:
    /// `phrases` must outlive the narrator.
    explicit Narrator(const Phrasebook& phrases = Phrasebook::english()) : phrases_(&phrases) {}
    explicit Narrator(const Game& game, const Phrasebook& phrases = Phrasebook::english());

    /// Learns the names in the game and in the events that led to it. Call it, or `narrate`, after every command.
    void observe(const Game& game, std::span<const Event> events = {});
    /// Observes, and returns a line for each event that `audience` may see.
    std::vector<std::string> narrate(const Game& game, std::span<const Event> events,
                                     Visibility audience = Visibility::player);

    std::string tell(const Event& event) const;
    std::string tell(const Rejection& rejection) const;
    /// An event or a rejection as JSON, which may be of a type that this version does not know.
    std::string tell(const wire::Json& message) const;

private:
    const Phrasebook* phrases_;
    Names names_;
};

/// `Lizard Men` from `Lizard Man`.
std::string english_plural(std::string_view name);
/// A monster's name as it is said, and not as it is indexed: `Crab, Giant` is `Giant Crab`.
std::string english_name(std::string_view name);

}  // namespace tenfoot
