#pragma once

#include <string>
#include <string_view>

/// Text as people type it.
namespace tenfoot::naming {

inline constexpr std::string_view curly_open = "\xE2\x80\x9C", curly_close = "\xE2\x80\x9D",
                                  no_break_space = "\xC2\xA0";

inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
inline bool is_letter(char letter) { return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z'); }
/// In small letters, with curly quotes, dashes and the sign of multiplication in their plain forms.
std::string plain(std::string_view text);
/// `choices` have `|` between them.
bool is_among(std::string_view word, std::string_view choices);
/// `crypt_key`, from `Crypt key`.
std::string slug(std::string_view name);

}  // namespace tenfoot::naming
