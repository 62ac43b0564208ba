#include "tenfoot/text/narrator.hpp"

#include "base/suggest.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "text/sentence.hpp"

namespace tenfoot {

Narrator::Narrator(const Game& game, const Phrasebook& phrases) : phrases_(&phrases) { observe(game); }

void Narrator::observe(const Game& game, std::span<const Event> events) {
    names_.learn(game);
    for (const Event& event : events) names_.learn(event);
}

std::vector<std::string> Narrator::narrate(const Game& game, std::span<const Event> events, Visibility audience) {
    observe(game, events);
    std::vector<std::string> lines;
    for (const Event& event : events) {
        if (audience != Visibility::referee && event.visibility() != Visibility::player) continue;
        if (std::string line = tell(event); !line.empty()) lines.push_back(std::move(line));
    }
    return lines;
}

std::string Narrator::tell(const Event& event) const { return tell(wire::parse(to_json(event))); }

std::string Narrator::tell(const Rejection& rejection) const { return tell(wire::parse(to_json(rejection))); }

std::string Narrator::tell(const wire::Json& message) const {
    if (message["moot"].is_true()) return {};
    const std::string_view code = message["code"].text.view();
    const wire::Json* params = message.find("params");
    Sentence::Words words = Sentence(*phrases_, names_, params ? *params : message).say(code);
    if (!words || words->empty()) return printable(code);
    if (char& first = words->front(); first >= 'a' && first <= 'z') first = static_cast<char>(first - 'a' + 'A');
    return printable(*words);
}

}  // namespace tenfoot
