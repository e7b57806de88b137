#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace hmr::serving {

enum class HttpStatus {
    Ok = 200,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    Conflict = 409,
    TooLarge = 413,
    TooMany = 429,
    Busy = 503
};

struct Request {
    std::string method;
    std::string path;
    std::string host;
    std::string origin;
    std::string contentType;
    std::string cookies;
    std::string body;
};

struct Response {
    HttpStatus status = HttpStatus::Ok;
    std::string body;
    std::string type = "application/json";
    std::string cookie;
    /// If set, the connection stays open for the events of whoever holds this key.
    std::optional<std::string> stream;
};

/// Returns a refusal whose body gives the reason, as `{"error": reason}`.
Response refusal(HttpStatus status, std::string_view reason);

/// Returns the bytes to send. For a stream, they end with the headers.
std::string bytesOf(const Response& response);

/// Reads one request from bytes that may come a few at a time.
class RequestReader {
public:
    static constexpr std::size_t mostHeader = std::size_t{8} * 1024;
    static constexpr std::size_t mostBody = std::size_t{32} * 1024;

    RequestReader();
    RequestReader(const RequestReader&) = delete;
    RequestReader& operator=(const RequestReader&) = delete;
    ~RequestReader();

    /// Returns none while more bytes are needed. `Ok` means that the request is whole.
    std::optional<HttpStatus> read(std::string_view bytes);
    Request request() const;

private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
    std::string unread_;
    std::size_t received_ = 0;
};

} // namespace hmr::serving
