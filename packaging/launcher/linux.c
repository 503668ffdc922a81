#define _GNU_SOURCE
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system.h"

#define TITLE "Tabletop Assistant"

static const int STOPS[] = {SIGINT, SIGTERM, SIGHUP, 0};
static char bundle[PATH_MAX], state[PATH_MAX], **arguments;
static int argument_count, messages = -1;
static volatile pid_t referee;

static const char *variable(const char *name, const char *otherwise) {
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}

static const char *joined(const char *folder, const char *name) {
    static char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

const char *bundle_folder(void) { return bundle; }
const char *state_folder(void) { return state; }
void set_variable(const char *name, const char *value) { setenv(name, value, 1); }
FILE *open_file(const char *folder, const char *name, const char *mode) { return fopen(joined(folder, name), mode); }

const char *user_language(void) {
    return variable("LANGUAGE", variable("LC_ALL", variable("LC_MESSAGES", variable("LANG", "en"))));
}

bool is_windowed(void) {
    return argument_count == 1 && !isatty(STDERR_FILENO) && variable("DISPLAY", variable("WAYLAND_DISPLAY", NULL));
}

long long size_of(const char *folder, const char *name, unsigned long long *changed) {
    struct stat found = {0};
    int failed = stat(joined(folder, name), &found);
    *changed = found.st_ctim.tv_sec * 1000000000ull + found.st_ctim.tv_nsec;
    return failed ? -1 : found.st_size;
}

/* A terminal's Ctrl+C comes from the kernel, and has reached the referee already. */
static void pass_on(int number, siginfo_t *about, void *) {
    if (number != SIGINT || about->si_code != SI_KERNEL) kill(referee, number);
}

const char *start_referee(void) {
    const char *python = strdup(joined(bundle, "program/bin/python3.11"));
    if (access(python, X_OK)) return strerror(errno);
    const char *command[argument_count + 7];
    memcpy(command, (const char *[]){python, "-I", "-B", "-X", "utf8", "-m", "assistant"}, 7 * sizeof *command);
    memcpy(command + 7, arguments + 1, argument_count * sizeof *command);

    int ends[2] = {-1, -1};
    if (is_windowed() && !pipe(ends)) {
        char number[16];
        snprintf(number, sizeof number, "%d", ends[1]);
        set_variable("TABLETOP_LAUNCHER", number);
    }
    if ((referee = fork()) < 0) return strerror(errno);
    if (!referee) {
        close(ends[0]);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execv(python, (char **)command);
        _exit(CRASHED);
    }
    close(ends[1]);
    messages = ends[0];
    for (const int *number = STOPS; *number; number++)
        if (signal(*number, SIG_IGN) != SIG_IGN) /* as nohup leaves one */
            sigaction(*number, &(struct sigaction){.sa_sigaction = pass_on, .sa_flags = SA_SIGINFO | SA_RESTART}, NULL);
    return NULL;
}

bool hear_referee(char *message, int room) {
    ssize_t length = read(messages, message, room - 1);
    message[length > 0 ? length : 0] = 0;
    return length > 0;
}

int wait_for_referee(void) {
    int status = 0;
    waitpid(referee, &status, 0);
    for (const int *number = STOPS; *number; number++) signal(*number, SIG_DFL);
    if (WIFEXITED(status)) return WEXITSTATUS(status);
    for (const int *number = STOPS; *number; number++)
        if (WTERMSIG(status) == *number) return 128 + *number;
    return CRASHED;
}

void stop_referee(void) {
    kill(referee, SIGTERM);
    wait_for_referee();
}

/* With whichever of these the desktop has. Failing all, the log is opened, and it ends with the message. */
void show(const char *message) {
    const char *const ways[][8] = {
        {"zenity", "--error", "--no-markup", "--title", TITLE, "--text", message},
        {"kdialog", "--title", TITLE, "--error", message},
        {"notify-send", "--urgency=critical", "--", TITLE, message},
        {"xmessage", "-center", message},
        {"xdg-open", getenv("TABLETOP_LOG")},
    };
    pid_t shower = fork();
    if (!shower) {
        for (size_t each = 0; each < sizeof ways / sizeof *ways; each++) execvp(*ways[each], (char **)ways[each]);
        _exit(1);
    }
    waitpid(shower, NULL, 0);
}

static bool made_state_folder(const char *parent, const char *name) {
    snprintf(state, sizeof state, "%s/%s", parent, name);
    for (char *slash = state; (slash = strchr(slash + 1, '/')); *slash = '/') *slash = 0, mkdir(state, 0700);
    mkdir(state, 0700);
    struct stat found; /* in a shared folder, another account might have made it first */
    return !lstat(state, &found) && S_ISDIR(found.st_mode) && found.st_uid == geteuid() && !access(state, W_OK);
}

int main(int count, char **given) {
    argument_count = count, arguments = given;
    if (!realpath("/proc/self/exe", bundle)) return perror("tabletop"), 1;
    *strrchr(bundle, '/') = 0;
    char spare[64];
    snprintf(spare, sizeof spare, "tabletop-assistant-%u", geteuid());
    const char *usual = variable("XDG_STATE_HOME", joined(variable("HOME", ""), ".local/state"));
    if (!made_state_folder(usual, "tabletop-assistant") && !made_state_folder(variable("TMPDIR", "/tmp"), spare))
        strcpy(state, "/dev/null"); /* nothing can be made under this */
    return launch();
}
