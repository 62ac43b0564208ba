#pragma once

#include <map>
#include <string>
#include <string_view>

#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {

/// The templates that turn events and rejections into words, keyed by code, with the words that they share.
/// `docs/translating.md` describes the notation. To translate a game, copy `english()` and replace its phrases.
class Phrasebook {
public:
    static const Phrasebook& english();

    /// Throws `ContentValidationError` if the phrase's brackets or braces do not match.
    void set(std::string_view key, std::string_view phrase);
    /// Sets each phrase of a JSON object, or throws `ContentValidationError` and sets none.
    void overlay(const wire::Json& phrases, wire::ReadContext& context);

    /// Null if there is no such phrase.
    const std::string* find(std::string_view key) const;
    /// Every phrase, as `overlay` takes them.
    wire::Json to_json() const;

private:
    std::map<std::string, std::string, std::less<>> phrases_;
};

}  // namespace tenfoot
