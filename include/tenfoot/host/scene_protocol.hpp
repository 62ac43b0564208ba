#pragma once

#include "tenfoot/core/house_rule.hpp"
#include "tenfoot/core/morale.hpp"
#include "tenfoot/detail/crawl/game.hpp"
#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {

/// The kernel behind JSON, for Python, C and JavaScript: a scene, and one request for each rule. `docs/kernel.md`
/// describes them. A copy is another scene, with the same dice to come.
class SceneProtocol {
public:
    /// All that a rule may change. Only its `Scene` is played with: it is a `Game` so that saves' records can store it.
    struct State : Game {
        using Game::Game;
        wire::Dictionary<Morale> nerves;  ///< By whose they are.
    };

    SceneProtocol(std::shared_ptr<const Catalog> catalog, Seed seed, const Ruleset& rules);
    /// From what `save` wrote. Throws `ContentValidationError` or `SaveVersionError`.
    SceneProtocol(const wire::Json& document, wire::ReadContext& context);

    /// A `scene` document, with whatever content the book lacks.
    std::string save() const;

    /// `{"result": …, "events": […]}`, in which each event has its English if there are to be `lines`. Throws
    /// `ContentValidationError` for a request that is malformed or that the rules refuse, and then nothing has changed.
    std::string answer(std::string_view request, Faults& warnings, bool lines = true);

    /// One line of English for each event or rejection, with the names of those who are in the scene.
    std::vector<std::string> tell(std::span<const wire::Json> messages) const;

    const Scene& scene() const { return state_; }

    std::shared_ptr<HouseRule> house_rule;

private:
    State state_;
    SceneProtocol* answering_ = nullptr;  // Itself while a rule runs. A copy that is made meanwhile is not that.
};

/// JSON Schema of the requests, and of their results.
std::string scene_schema();

}  // namespace tenfoot
