#pragma once

#include <string>
#include <vector>

#include "tenfoot/detail/base/enums.hpp"
#include "tenfoot/detail/wire/fields.hpp"

/// What the guide says. Its text may be an author's or a player's, so a front end shows it as text.
namespace tenfoot::guide {

TF_ENUM(Tone, plain, faint, strong, good, bad, story, gold, selected);

struct Snippet {
    TF_RECORD(Snippet, "Some words in one tone.");
    TF_FIELD(std::string, text, "With any space that comes before it.");
    TF_SPARSE(Tone, tone, "How to colour it.") = Tone::plain;
};

/// `round` opens a round of battle, `room` describes one that is new, and `summary` closes a fight.
TF_ENUM(PassageKind, plain, round, room, summary);

struct Passage {
    TF_RECORD(Passage, "A paragraph. An empty one is a gap.");
    TF_FIELD(std::vector<Snippet>, snippets, "Its words, in order.");
    TF_SPARSE(PassageKind, kind, "What it tells of.") = PassageKind::plain;

    Passage() = default;
    Passage(std::string text, Tone tone = Tone::plain) { add(std::move(text), tone); }
    Passage(const char* text, Tone tone = Tone::plain) { add(text, tone); }

    Passage& add(std::string text, Tone tone = Tone::plain) {
        snippets.push_back({std::move(text), tone});
        return *this;
    }
    /// All its words, without their tones.
    std::string text() const;
};

using Page = std::vector<Passage>;

}  // namespace tenfoot::guide
