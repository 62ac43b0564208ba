#include "tenfoot/detail/text/phrasebook.hpp"

#include "tenfoot/wire/codec.hpp"
#include "text/english.hpp"

namespace tenfoot {
namespace {

/// What is wrong with a phrase's notation, or empty.
std::string notation_fault(std::string_view phrase) {
    std::size_t depth = 0;
    for (std::size_t i = 0; i < phrase.size(); ++i) {
        if (phrase[i] == '\\') {
            if (++i == phrase.size()) return "a \\ has nothing after it";
            continue;
        }
        if (phrase[i] == '}') return "a } has no {";
        if (phrase[i] == '[' && ++depth > limits::nesting) return "its brackets nest too deeply";
        if (phrase[i] == ']' && depth-- == 0) return "a ] has no [";
        if (phrase[i] != '{') continue;
        i = phrase.find_first_of("{}[]|\\", i + 1);
        if (i == std::string_view::npos || phrase[i] != '}') return "a { has no }";
    }
    return depth == 0 ? "" : "a [ has no ]";
}

}  // namespace

const Phrasebook& Phrasebook::english() {
    static const Phrasebook book = [] {
        Phrasebook phrases;
        for (const std::span<const Phrase> table :
             {english_allies(), english_campaigns(), english_events(), english_news(), english_outdoors(),
              english_rejections(), english_rulings(), english_tactics(), english_travel(), english_words()}) {
            for (const Phrase& phrase : table) phrases.set(phrase.key, phrase.text);
        }
        return phrases;
    }();
    return book;
}

void Phrasebook::set(std::string_view key, std::string_view phrase) {
    if (std::string fault = notation_fault(phrase); !fault.empty()) {
        throw ContentValidationError(Faults{{.path = wire::member_path("", key), .message = std::move(fault)}});
    }
    phrases_[std::string(key)] = phrase;
}

void Phrasebook::overlay(const wire::Json& phrases, wire::ReadContext& context) {
    Phrasebook changed = *this;
    Faults faults;
    for (const auto& [key, phrase] : wire::read<wire::Dictionary<std::string>>(phrases, context).entries) {
        try {
            changed.set(key.view(), phrase);
        } catch (const Error& error) {
            wire::add_under(faults, "", error.faults());
        }
    }
    context.throw_errors(std::move(faults), phrases);
    *this = std::move(changed);
}

const std::string* Phrasebook::find(std::string_view key) const {
    const auto found = phrases_.find(key);
    return found == phrases_.end() ? nullptr : &found->second;
}

wire::Json Phrasebook::to_json() const {
    wire::Json object = wire::Json::of(wire::JsonKind::object);
    for (const auto& [key, phrase] : phrases_) object.items.emplace_back(wire::Json::string(phrase)).key = key;
    return object;
}

}  // namespace tenfoot
