#include "tenfoot/detail/core/rejection.hpp"

#include <stdexcept>

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {

std::string_view code_of(Why why) {
#define TF_CODE_OF(name, code) std::string_view(code),
    static constexpr std::string_view codes[]{TF_REJECTIONS(TF_CODE_OF)};
#undef TF_CODE_OF
    return codes[static_cast<std::size_t>(why)];
}

[[gnu::noinline]] Param::Param(std::string_view key, const Text& text) : key(key), value(text) {}
[[gnu::noinline]] Param::Param(std::string_view key, std::vector<Text> texts) : key(key), value(std::move(texts)) {}

const Param::Value* Rejection::find(std::string_view key) const {
    const Param* found = first_where(params, [&](const Param& param) { return param.key == key; });
    return found ? &found->value : nullptr;
}

const Rejection& Rejections::operator[](std::size_t index) const {
    if (index >= size()) throw std::out_of_range("there is no such rejection");
    return begin()[index];
}

[[gnu::noinline]] void Rejections::push_back(Rejection rejection) {
    if (list_) return list_->push_back(std::move(rejection));
    List first;
    first.push_back(std::move(rejection));
    list_ = new List(std::move(first));
}

Rejections::List* Rejections::copy(const List& list) { return new List(list); }

[[gnu::noinline]] void Rejections::discard(List* list) { delete list; }

[[gnu::noinline]] Rejections refuse(Why why, std::initializer_list<Param> params) {
    Rejections rejections;
    rejections.push_back({why, params});
    return rejections;
}

}  // namespace tenfoot
