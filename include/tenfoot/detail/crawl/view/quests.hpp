#pragma once

#include "tenfoot/detail/adventure/wiring.hpp"
#include "tenfoot/detail/crawl/view/window.hpp"

/// Quests, as far as the party has been told of them.
namespace tenfoot {

TF_ENUM(Progress, incomplete, complete);

class ObjectiveView : public Window<Objective> {
public:
    using Window::Window;

    TF_RECORD(ObjectiveView, "One step of a quest.");
    TF_SHOWN(const Id&, id, "Its id.") { return subject().id; }
    TF_SHOWN(const Text&, name, "Its name.") { return subject().label(); }
    TF_SHOWN(Progress, state, "Whether it has been met.") {
        return game().story->is_achieved(subject()) ? Progress::complete : Progress::incomplete;
    }
};

class QuestView : public Window<Quest> {
public:
    using Window::Window;

    TF_RECORD(QuestView, "A quest that the party has been given.");
    TF_SHOWN(const Id&, id, "Its id.") { return subject().id; }
    TF_SHOWN(const Text&, name, "Its name.") { return subject().name; }
    TF_SHOWN(Text, narrative, "Its offer.") { return text_of(subject().narrative, &Narrative::offer).value_or(Text()); }
    TF_SHOWN(Text, speaker, "Who made it.") {
        return text_of(subject().narrative, &Narrative::speaker).value_or(Text());
    }
    TF_SHOWN(std::vector<ObjectiveView>, objectives, "Those that are not hidden.");
};

}  // namespace tenfoot
