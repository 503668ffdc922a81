#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <shlwapi.h>

#include "system.h"

#define ROOM 32768 /* the longest path, and the longest command line */

static char bundle[ROOM], state[ROOM], language[LOCALE_NAME_MAX_LENGTH];
static bool windowed, has_console;
static HANDLE referee, messages;

/* Each is good until the next but one. */
static wchar_t *wide(const char *text) {
    static wchar_t rooms[2][ROOM];
    static int turn;
    MultiByteToWideChar(CP_UTF8, 0, text, -1, rooms[turn ^= 1], ROOM);
    return rooms[turn];
}

static char *narrow(const wchar_t *text, char *into, int room) {
    WideCharToMultiByte(CP_UTF8, 0, text, -1, into, room, NULL, NULL);
    return into;
}

static wchar_t *joined(const char *folder, const char *name) {
    static char path[2 * ROOM];
    snprintf(path, sizeof path, "%s\\%s", folder, name);
    return wide(path);
}

const char *bundle_folder(void) { return bundle; }
const char *state_folder(void) { return state; }
const char *user_language(void) { return language; }
bool is_windowed(void) { return windowed; }
void set_variable(const char *name, const char *value) { SetEnvironmentVariableW(wide(name), wide(value)); }
FILE *open_file(const char *folder, const char *name, const char *mode) { return _wfopen(joined(folder, name), wide(mode)); }
void show(const char *message) { MessageBoxW(NULL, wide(message), L"Tabletop Assistant", MB_ICONERROR | MB_SETFOREGROUND); }

long long size_of(const char *folder, const char *name, unsigned long long *changed) {
    WIN32_FILE_ATTRIBUTE_DATA found = {0};
    BOOL there = GetFileAttributesExW(joined(folder, name), GetFileExInfoStandard, &found);
    *changed = found.ftCreationTime.dwLowDateTime * 31ull + found.ftLastWriteTime.dwLowDateTime;
    return there ? (long long)found.nFileSizeHigh << 32 | found.nFileSizeLow : -1;
}

static bool is_open(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

/* One of ours, or else one that leads nowhere. */
static HANDLE for_referee(DWORD stream) {
    HANDLE ours = GetStdHandle(stream), self = GetCurrentProcess(), copy = NULL;
    if (!is_open(stream))
        ours = CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    DuplicateHandle(self, ours, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return copy;
}

/* The referee shares the console, so it hears Ctrl+C too, and needs time to tidy up. */
static BOOL WINAPI outwait_referee(DWORD event) {
    if (event == CTRL_CLOSE_EVENT) WaitForSingleObject(referee, INFINITE);
    return TRUE;
}

static const char *last_error(void) {
    static char reason[2048];
    wchar_t words[512] = L"";
    DWORD how = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    FormatMessageW(how, NULL, GetLastError(), 0, words, 512, NULL);
    StrTrimW(words, L" .");
    return narrow(words, reason, sizeof reason);
}

const char *start_referee(void) {
    HANDLE telling = NULL;
    if (windowed && CreatePipe(&messages, &telling, NULL, 1 << 16)) {
        char number[32];
        SetHandleInformation(telling, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        snprintf(number, sizeof number, "%llu", (unsigned long long)telling);
        set_variable("TABLETOP_LAUNCHER", number);
    }
    static wchar_t command[2 * ROOM] = L"referee.exe -I -B -X utf8 -m assistant ";
    wcscat(command, PathGetArgsW(GetCommandLineW()));
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = for_referee(STD_INPUT_HANDLE),
        .hStdOutput = for_referee(STD_OUTPUT_HANDLE),
        .hStdError = for_referee(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION started;
    DWORD how = has_console ? 0 : CREATE_NO_WINDOW;
    if (!CreateProcessW(joined(bundle, "program\\referee.exe"), command, NULL, NULL, TRUE, how, NULL, NULL, &startup, &started))
        return last_error();
    CloseHandle(telling);
    referee = started.hProcess;
    SetConsoleCtrlHandler(outwait_referee, TRUE);

    /* A browser that the referee opens breaks away, or Quit would close it too. */
    HANDLE job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK,
    };
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, referee);
    return NULL;
}

bool hear_referee(char *message, int room) {
    DWORD length = 0;
    if (messages) ReadFile(messages, message, room - 1, &length, NULL);
    message[length] = 0;
    return length > 0;
}

int wait_for_referee(void) {
    DWORD status = 0;
    WaitForSingleObject(referee, INFINITE);
    GetExitCodeProcess(referee, &status);
    return status == STATUS_CONTROL_C_EXIT ? 130 : status <= 2 || status == 130 ? (int)status : CRASHED;
}

void stop_referee(void) {
    TerminateProcess(referee, 1);
    wait_for_referee();
}

static bool made_state_folder(const wchar_t *variable) {
    static wchar_t parent[ROOM];
    if (!GetEnvironmentVariableW(variable, parent, ROOM)) return false;
    strcat(narrow(parent, state, ROOM / 2), "\\tabletop-assistant-log");
    CreateDirectoryW(wide(state), NULL);
    FILE *log = open_file(state, "tabletop.log", "a");
    return log && !fclose(log);
}

int WINAPI wWinMain(HINSTANCE, HINSTANCE, PWSTR, int) {
    /* The referee inherits this: we name a damaged file ourselves, in place of Windows' own box. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    static wchar_t found[ROOM];
    GetModuleFileNameW(NULL, found, ROOM);
    *strrchr(narrow(found, bundle, ROOM), '\\') = 0;
    LCIDToLocaleName(GetUserDefaultUILanguage(), found, LOCALE_NAME_MAX_LENGTH, 0);
    narrow(found, language, sizeof language);
    if (!made_state_folder(L"LOCALAPPDATA")) made_state_folder(L"TEMP");

    /* Typed at a prompt, a program with no console of its own borrows the prompt's. */
    bool redirected = is_open(STD_ERROR_HANDLE);
    const DWORD streams[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    HANDLE given[3];
    for (int each = 0; each < 3; each++) given[each] = is_open(streams[each]) ? GetStdHandle(streams[each]) : NULL;
    has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    for (int each = 0; each < 3; each++)
        if (given[each]) SetStdHandle(streams[each], given[each]); /* attaching may have undone a redirection */
    if (has_console && !redirected) freopen("CONOUT$", "w", stderr);
    windowed = !has_console && !redirected;
    return launch();
}
