#include "analysis/drawing/source_map.hpp"

#include "analysis/drawing/entries.hpp"
#include "tenfoot/analysis/drawing.hpp"

namespace tenfoot {
namespace {

const wire::Json* value_on_path(const wire::Json& root, std::string_view path) {
    const wire::Json* json = &root;
    while (json && !path.empty()) {
        if (path.starts_with('.')) path.remove_prefix(1);
        const bool is_indexed = path.starts_with('[');
        const std::size_t end = std::min(is_indexed ? path.find(']') : path.find_first_of(".["), path.size());
        std::string_view step = path.substr(is_indexed ? 1 : 0, end - (is_indexed ? 1 : 0));
        if (step.size() > 1 && step.starts_with('"')) step = step.substr(1, step.size() - 2);
        const auto index = static_cast<std::size_t>(wire::Json::string(step).integer().value_or(-1));
        json = !json->is_array() ? json->find(step) : index < json->items.size() ? &json->items[index] : nullptr;
        path.remove_prefix(std::min(path.size(), end + (is_indexed ? 1 : 0)));
    }
    return json;
}

}  // namespace

SourceMap::SourceMap(std::string_view text) : text_(text) {
    for (const drawing::Line& line : drawing::split_lines(text)) lines_.push_back(line.text);
    if (is_drawing(text)) {
        drawing::Compiled compiled = drawing::compile(text, {});
        payload_ = std::move(compiled.payload);
        counts_ = std::move(compiled.counts);
    } else {
        const wire::Json document = wire::parse(text);
        payload_ = document.find("payload") ? document["payload"] : document;
    }
}

std::optional<SourceSpan> SourceMap::find(std::string_view path) const {
    const wire::Json* value = value_on_path(payload_, path);
    if (!value || value->line < 1 || value->line > std::ssize(lines_)) return std::nullopt;
    std::string_view rest = lines_[static_cast<std::size_t>(value->line - 1)];
    for (int column = 1; !rest.empty() && (column < value->column || drawing::characters_in(rest.substr(0, 1)) == 0);
         rest.remove_prefix(1))
        column += drawing::characters_in(rest.substr(0, 1));
    // A member of an object is placed at its key.
    if (rest.starts_with('"' + value->key.str() + '"')) {
        rest = text_.substr(static_cast<std::size_t>(rest.data() - text_.data()) + value->key.view().size() + 2);
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(": \t\r\n")));
    }
    const auto count =
        value->key.view().starts_with("count_") ? counts_.find({value->line, value->column}) : counts_.end();
    const std::size_t length = count != counts_.end()       ? count->second
                               : drawing::opens_quote(rest) ? drawing::end_of_quote(rest)
                                                            : rest.find_first_of(" \t\r\n,;)]}");
    return SourceSpan{value->line, value->column, static_cast<std::size_t>(rest.data() - text_.data()),
                      std::min(length, rest.size())};
}

}  // namespace tenfoot
