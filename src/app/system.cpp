#include "app/system.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <string>
#include <vector>
#elif defined(Q_OS_MACOS)
#include <fcntl.h>
#endif

namespace hmr::app {

#ifdef Q_OS_WIN

void useConsole() {
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr}) {
        // A stream that was sent to a file or a pipe is open already.
        if (attached && _fileno(stream) < 0) {
            std::freopen("CONOUT$", "w", stream);
        } else if (_fileno(stream) >= 0 && _isatty(_fileno(stream)) == 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
}

bool commitToDisk(QSaveFile& file) {
    const std::wstring name = file.fileName().toStdWString();
    DWORD size = 0;
    GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> permissions(size);
    const bool known = size > 0 && GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION,
                                                    permissions.data(), size, &size) != 0;
    if (!file.commit()) {
        return false;
    }
    if (known) {
        SetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, permissions.data());
    }
    return true;
}

#else

void useConsole() {}

bool commitToDisk(QSaveFile& file) {
#ifdef Q_OS_MACOS
    // Qt calls fsync, which on macOS leaves the bytes in the drive's cache.
    fcntl(file.handle(), F_FULLFSYNC);
#endif
    return file.commit();
}

#endif

} // namespace hmr::app
