#include "analysis/naming/letters.hpp"

#include <array>

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::naming {
namespace {

constexpr auto plain_forms = std::to_array<std::pair<std::string_view, char>>({{curly_open, '"'},
                                                                               {curly_close, '"'},
                                                                               {"\xE2\x80\x98", '\''},
                                                                               {"\xE2\x80\x99", '\''},
                                                                               {"\xE2\x80\xB2", '\''},
                                                                               {"\xE2\x80\x90", '-'},
                                                                               {"\xE2\x80\x91", '-'},
                                                                               {"\xE2\x80\x93", '-'},
                                                                               {"\xE2\x80\x94", '-'},
                                                                               {"\xE2\x88\x92", '-'},
                                                                               {"\xC3\x97", 'x'},
                                                                               {no_break_space, ' '}});

}  // namespace

std::string plain(std::string_view text) {
    std::string made;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto begins = [&](const auto& form) { return text.substr(i).starts_with(form.first); };
        const auto* form = static_cast<unsigned char>(text[i]) < 0x80 ? nullptr : first_where(plain_forms, begins);
        made += form ? form->second : is_letter(text[i]) ? static_cast<char>(text[i] | 0x20) : text[i];
        if (form) i += form->first.size() - 1;
    }
    return made;
}

bool is_among(std::string_view word, std::string_view choices) {
    if (word.empty() || contains(word, '|')) return false;
    for (std::size_t at = choices.find(word); at != std::string_view::npos; at = choices.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || choices[at - 1] == '|') && (end == choices.size() || choices[end] == '|')) return true;
    }
    return false;
}

std::string slug(std::string_view name) {
    std::string made;
    for (const char letter : plain(name)) {
        if (is_letter(letter) || is_digit(letter) || static_cast<unsigned char>(letter) >= 0x80) {
            made += letter;
        } else if (letter != '\'' && !made.empty() && made.back() != '_') {
            made += '_';
        }
    }
    if (made.ends_with('_')) made.pop_back();
    return made;
}

}  // namespace tenfoot::naming
