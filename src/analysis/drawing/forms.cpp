#include "analysis/drawing/forms.hpp"

#include "analysis/drawing/speech.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::drawing {
namespace {

/// One word of a pattern.
struct Piece {
    explicit Piece(std::string_view text)
        : is_slot(text.front() >= 'A' && text.front() <= 'Z'), is_optional(text.ends_with('?')) {
        text.remove_suffix(is_optional ? 1 : 0);
        name = text.substr(0, text.find(':'));
        field = text.substr(std::min(text.size(), name.size() + 1));
    }
    const Slot* slot() const { return is_slot ? slot_named(name) : nullptr; }

    bool is_slot;
    bool is_optional;
    std::string_view name;
    std::string_view field;
};

std::vector<Piece> pieces_of(std::string_view pattern) {
    std::vector<Piece> pieces;
    for (std::size_t end = 0; !pattern.empty(); pattern.remove_prefix(std::min(pattern.size(), end + 1)))
        pieces.emplace_back(pattern.substr(0, end = std::min(pattern.find(' '), pattern.size())));
    return pieces;
}

const wire::Type& record_for(const Forms& forms, const Json& made) {
    return *(forms.record.empty() ? record_of(made) : record_named(forms.record));
}

using Filling = std::vector<std::pair<Piece, Words>>;

bool fits(std::span<const Piece> pieces, std::span<const Words> words, Filling& filling) {
    if (pieces.empty()) return words.empty();
    const Piece& piece = pieces.front();
    if (piece.is_optional && fits(pieces.subspan(1), words, filling)) return true;
    if (words.empty()) return false;
    if (!piece.is_slot) return words.front().is(piece.name) && fits(pieces.subspan(1), words.subspan(1), filling);
    const Slot* slot = piece.slot();
    const std::size_t most = slot && !slot->is_one_word ? words.size() : 1;
    for (std::size_t taken = pieces.size() == 1 ? most : 1; taken <= most; ++taken) {
        const Words these = words.front().through(words[taken - 1]);
        const std::size_t before = filling.size();
        filling.emplace_back(piece, these);
        if (fits(pieces.subspan(1), words.subspan(taken), filling) && (!slot || !slot->fits || slot->fits(these)))
            return true;
        filling.erase(filling.begin() + static_cast<std::ptrdiff_t>(before), filling.end());
    }
    return false;
}

Json fill(Scope& scope, const Forms& forms, const Form& form, const Filling& filling, Words all) {
    Json made = all.mean(wire::parse(form.json));
    for (const auto& [piece, words] : filling) {
        if (const Slot* slot = piece.slot()) {
            slot->read(scope, words, made, std::string(piece.field));
        } else {
            put(made, piece.field, read_scalar(*type_at(record_for(forms, made), piece.field), words));
        }
    }
    return made;
}

[[noreturn]] void refuse_form(const Forms& forms, Words words) {
    const std::string verb = words.first().plain();
    std::vector<std::string_view> verbs;
    for (const Form& form : forms.all) {
        if (const Piece first = pieces_of(form.pattern).front();
            !first.is_slot && !contains(verbs, each_of(first.name)[0]))
            verbs.push_back(each_of(first.name)[0]);
    }
    NearestName nearest(verb);
    for (const std::string_view known : verbs) nearest.offer(known);
    std::string kin, others;
    for (const Form& form : forms.all) {
        const Piece first = pieces_of(form.pattern).front();
        std::string* list = first.is_slot ? &others : is_among(nearest.name(), first.name) ? &kin : nullptr;
        if (list && list->find(shown(form)) == std::string::npos) *list += (list->empty() ? "" : "; ") + shown(form);
    }
    const std::string message = words.empty() ? std::string(forms.called) + " is missing here"
                                              : quote(words.text()) + " is not " + std::string(forms.called);
    if (!kin.empty()) words.fail(message, (nearest.name() == verb ? "" : nearest.suggestion() + ' ') + "write " + kin);
    words.fail(message, (others.empty() ? "" : "write " + others + "; or ") + "begin with " + listed(verbs));
}

/// Whether a form could be about `wanted` at all.
bool agrees(const Json& given, const Json& wanted) {
    return all_of(given.items, [&](const Json& one) {
        return one.text.view().starts_with('@') || one.is_array() ||
               (one.is_object() ? agrees(one, wanted[one.key]) : one.text == wanted[one.key].text);
    });
}

std::string spell_form(Scope& scope, const Form& form, const Json& wanted) {
    std::string words;
    for (const Piece& piece : pieces_of(form.pattern)) {
        if (piece.is_optional) continue;
        std::string word(each_of(piece.name)[0]);
        if (piece.is_slot)
            word = piece.slot() ? piece.slot()->write(scope, wanted, std::string(piece.field))
                                : value_at(wanted, piece.field).text.str();
        if (word.empty()) return {};
        words += (words.empty() ? "" : " ") + word;
    }
    return words;
}

}  // namespace

std::string shown(const Form& form) {
    std::string words;
    for (const Piece& piece : pieces_of(form.pattern)) {
        if (!piece.is_optional)
            words.append(words.empty() ? "" : " ").append(piece.name == "TEXT" ? "\"TEXT\"" : each_of(piece.name)[0]);
    }
    return words;
}

void require_short(Words words) {
    if (words.text().size() > longest_phrase)
        words.fail("this is longer than 20,000 bytes", "divide it among several lines");
}

Json read_json(Words words) {
    try {
        return words.mean(wire::parse(words.text()));
    } catch (const Error& error) {
        words.fail(error.faults().front().message, error.faults().front().suggestion);
    }
}

Json read_form(Scope& scope, const Forms& forms, Words words) {
    if (words.text().starts_with('{')) return read_json(words);
    require_short(words);
    const std::vector<Words> each = words.each();
    std::optional<Mistake> first;
    for (const Form& form : forms.all) {
        Filling filling;
        if (!fits(pieces_of(form.pattern), each, filling)) continue;
        try {
            return fill(scope, forms, form, filling, words);
        } catch (const Mistake& mistake) {
            // The form that has nearly such a name is the one that was meant.
            const auto is_near = [](const Mistake& one) { return one.suggestion.starts_with("did you mean"); };
            if (!first || (is_near(mistake) && !is_near(*first) && !first->message.empty())) first = mistake;
        }
    }
    if (first) throw Mistake(*first);
    refuse_form(forms, words);
}

Json try_reading(Scope& scope, const std::string& text, const ReadBack& read) {
    const Sentence sentence(text);
    Json made;
    const bool is_one_line = all_of(text, [](char byte) { return byte < 0 || byte >= ' '; });
    if (is_one_line) scope.attempt([&] { made = read(Words(sentence)); });
    return std::exchange(scope.faults, {}).empty() ? made : Json();
}

std::optional<Phrase> write_form(Scope& scope, const Forms& forms, const Json& wanted, const ReadBack& read_back) {
    std::optional<Phrase> best;
    for (const Form& form : forms.all) {
        if (!agrees(wire::parse(form.json), wanted)) continue;
        Phrase phrase{spell_form(scope, form, wanted), wanted};
        const Json made = phrase.words.empty() ? Json() : try_reading(scope, phrase.words, read_back);
        const auto is_wanted = [&](const Json& one) { return means_the_same(one, wanted[one.key]); };
        if (!made.is_object() || !all_of(made.items, is_wanted)) continue;
        std::erase_if(phrase.rest.items, [&](const Json& one) { return one.is_null() || made.find(one.key); });
        if (!best || phrase.rest.items.size() < best->rest.items.size()) best = std::move(phrase);
        if (best->rest.items.empty()) break;
    }
    return best;
}

}  // namespace tenfoot::drawing
