#include "table/http.h"

#include "table/json.h"

#include <fmt/format.h>

#include <boost/asio/buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/status.hpp>
#include <boost/beast/http/string_body.hpp>

namespace hmr::serving {

namespace http = boost::beast::http;

std::string bytesOf(const Response& response) {
    const int code = static_cast<int>(response.status);
    return fmt::format(
        "HTTP/1.1 {} {}\r\nContent-Type: {}\r\n{}{}"
        "Cache-Control: no-store\r\nConnection: close\r\nReferrer-Policy: no-referrer\r\n"
        "X-Content-Type-Options: nosniff\r\nCross-Origin-Resource-Policy: same-origin\r\n"
        "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors "
        "'none'\r\n\r\n{}",
        code, std::string(http::obsolete_reason(http::int_to_status(code))), response.type,
        response.stream ? "" : fmt::format("Content-Length: {}\r\n", response.body.size()),
        response.cookie.empty() ? "" : "Set-Cookie: " + response.cookie + "\r\n", response.body);
}

Response refusal(HttpStatus status, std::string_view reason) {
    return {status, textOf(Json{{"error", reason}})};
}

struct RequestReader::Parser : http::request_parser<http::string_body> {};

RequestReader::RequestReader() : parser_(std::make_unique<Parser>()) {
    parser_->header_limit(mostHeader);
    parser_->body_limit(mostBody);
}

RequestReader::~RequestReader() = default;

std::optional<HttpStatus> RequestReader::read(std::string_view bytes) {
    // The parser's own limits leave out the lines between chunks.
    received_ += bytes.size();
    if (received_ > mostHeader + mostBody) {
        return HttpStatus::TooLarge;
    }
    unread_ += bytes;
    while (!unread_.empty() && !parser_->is_done()) {
        boost::beast::error_code error;
        unread_.erase(0, parser_->put(boost::asio::buffer(unread_), error));
        if (error == http::error::need_more) {
            break;
        }
        if (error) {
            const bool large = error == http::error::body_limit || error == http::error::header_limit;
            return large ? HttpStatus::TooLarge : HttpStatus::BadRequest;
        }
    }
    return parser_->is_done() ? std::optional(HttpStatus::Ok) : std::nullopt;
}

Request RequestReader::request() const {
    const auto& message = parser_->get();
    const auto header = [&](http::field name) { return std::string(message[name]); };
    const std::string target(message.target());
    return {std::string(message.method_string()),
            target.substr(0, target.find('?')),
            header(http::field::host),
            header(http::field::origin),
            header(http::field::content_type),
            header(http::field::cookie),
            message.body()};
}

} // namespace hmr::serving
