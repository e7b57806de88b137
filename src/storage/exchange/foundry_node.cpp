#include "storage/exchange/foundry_node.h"

#include "core/lookup.h"
#include "core/text.h"

#include <fmt/format.h>

#include <cmath>
#include <optional>

namespace hmr::storage {

namespace {

/// Returns what stands for the tag in plain text, or nothing if it is not HTML, as "<see the colonel>" and
/// "<a good man>" are not.
std::optional<std::string_view> plainForTag(std::string_view inside) {
    const FoundryWords& words = foundryWords();
    inside.remove_prefix(inside.starts_with('/') ? 1 : 0);
    const std::string name = lowered(inside.substr(0, inside.find_first_of(" \t\r\n/")));
    const std::string_view attributes = trimmed(inside.substr(name.size()));
    if (!attributes.empty() && attributes != "/" && !contains(attributes, '=')) {
        return std::nullopt;
    }
    if (contains(words.htmlLines, name)) {
        return "\n";
    }
    if (contains(words.htmlCells, name)) {
        return " ";
    }
    return contains(words.htmlInline, name) ? std::optional<std::string_view>("") : std::nullopt;
}

} // namespace

FoundryNode FoundryNode::operator[](std::string_view path) const {
    const std::string key(path.substr(0, path.find('.')));
    if (!absent() && !isObject()) {
        fail("expected an object");
    }
    const FoundryNode child(isObject() && json_->contains(key) ? &json_->at(key) : nullptr,
                            place_ + (place_.empty() ? "" : ".") + excerpt(key), *marks_);
    return key.size() == path.size() ? child : child[path.substr(key.size() + 1)];
}

void FoundryNode::fail(const std::string& cause) const {
    throw Refusal(Error{place_, cause}.text());
}

int FoundryNode::number(int otherwise) const {
    if (absent() || (isText() && text().empty())) {
        return otherwise;
    }
    markRead();
    const double value = json_->is_number()                ? json_->get<double>()
                         : isText() && wholeNumber(text()) ? *wholeNumber(text())
                                                           : 0.5;
    if (value != std::trunc(value) || std::abs(value) > Money::most) {
        fail("expected a whole number");
    }
    return static_cast<int>(value);
}

bool FoundryNode::flag() const {
    if (!absent() && !json_->is_boolean()) {
        fail("expected true or false");
    }
    markRead();
    return !absent() && json_->get<bool>();
}

std::string FoundryNode::text(std::string_view otherwise) const {
    if (absent()) {
        return std::string(otherwise);
    }
    if (!isText() && !json_->is_number()) {
        fail("expected text");
    }
    markRead();
    return isText() ? std::string(trimmed(json_->get_ref<const std::string&>())) : json_->dump();
}

std::string FoundryNode::prose() const {
    const std::string html = text();
    std::string plain;
    for (std::string_view rest = html; !rest.empty();) {
        const auto close = rest.front() == '<' ? rest.find_first_of("<>", 1) : std::string_view::npos;
        const auto tag = close != std::string_view::npos && rest[close] == '>'
                             ? plainForTag(rest.substr(1, close - 1))
                             : std::nullopt;
        if (!tag) {
            plain += rest.front();
        } else if (!plain.ends_with(*tag)) {
            plain += *tag;
        }
        rest.remove_prefix(tag ? close + 1 : 1);
    }
    for (const auto& [entity, letter] : {std::pair{"&nbsp;", " "},
                                         {"&lt;", "<"},
                                         {"&gt;", ">"},
                                         {"&quot;", "\""},
                                         {"&#39;", "'"},
                                         {"&amp;", "&"}}) {
        plain = replaced(std::move(plain), entity, letter);
    }
    return std::string(trimmed(plain));
}

std::vector<std::pair<std::string, FoundryNode>> FoundryNode::children() const {
    std::vector<std::pair<std::string, FoundryNode>> all;
    if (absent()) {
        return all;
    }
    if (json_->is_primitive()) {
        fail("expected an object or a list");
    }
    marks_->opened.insert(json_);
    for (const auto& item : json_->items()) {
        const std::string step = isObject() ? "." + excerpt(item.key()) : "[" + item.key() + "]";
        all.emplace_back(item.key(), FoundryNode(&item.value(), place_ + step, *marks_));
    }
    return all;
}

std::vector<std::string> FoundryNode::unread() const {
    std::vector<std::string> fields;
    if (!absent()) {
        addUnread(*json_, "", fields);
    }
    return fields;
}

void FoundryNode::addUnread(const Json& json, const std::string& path,
                            std::vector<std::string>& fields) const {
    if (marks_->read.contains(&json) || json.empty() || json == false || json == 0 ||
        (json.is_string() && json.get_ref<const std::string&>().empty())) {
        return;
    }
    if (json.is_object() || marks_->opened.contains(&json)) {
        for (const auto& item : json.items()) {
            if (!contains(foundryWords().bookkeeping, item.key())) {
                addUnread(item.value(), path + (path.empty() ? "" : ".") + excerpt(item.key()), fields);
            }
        }
        return;
    }
    constexpr std::string_view system = "system.";
    const std::string name = path.substr(path.starts_with(system) ? system.size() : 0);
    fields.push_back(json.is_string()   ? fmt::format("{} “{}”", name, excerpt(json.get<std::string>()))
                     : json.is_number() ? fmt::format("{} {}", name, json.dump())
                                        : name);
}

} // namespace hmr::storage
