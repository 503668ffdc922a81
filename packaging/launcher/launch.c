/* The program that is double-clicked. It starts the referee, checks the bundle's files meanwhile, and shows
   whatever goes wrong. It is in C so that it can still say which file is missing when Python cannot start. */
#include <errno.h>
#include <string.h>
#include <time.h>

#include "system.h"
#include "words.h"

#define LIST "program/files.txt" /* a line for each file: its CRC-32, its size and its path. Then "end" */
#define LOG "tabletop.log"
#define CHECKED "checked" /* the fingerprint of the bundle that was last read through and found whole */
#define PAGE "/assistant/web/static/" /* damage here would give a blank page, and no error */
#define ROOM 8192

static const struct words *words = WORDS;
static char message[ROOM];

/* Eight bytes at a step, since a bundle is half a gigabyte. */
static unsigned crc32_of(FILE *file) {
    static unsigned table[8][256];
    static unsigned char bytes[1 << 16];
    if (!table[0][1])
        for (int row = 0; row < 8; row++)
            for (unsigned byte = 0; byte < 256; byte++) {
                unsigned crc = row ? table[row - 1][byte] : byte;
                for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
                table[row][byte] = crc;
            }
    unsigned crc = ~0u;
    for (size_t length; (length = fread(bytes, 1, sizeof bytes, file));) {
        size_t at = 0;
        for (unsigned long long word; at + 8 <= length; at += 8) {
            memcpy(&word, bytes + at, 8);
            word ^= crc;
            crc = 0;
            for (int row = 0; row < 8; row++) crc ^= table[7 - row][word >> 8 * row & 255];
        }
        for (; at < length; at++) crc = crc >> 8 ^ table[0][(crc ^ bytes[at]) & 255];
    }
    return ~crc;
}

static bool blame(const char *wording, const char *name, const char *reason) {
    snprintf(message, ROOM, wording, name, reason);
    return false;
}

static bool is_intact(const char *name, unsigned crc) {
    FILE *file = open_file(bundle_folder(), name, "rb");
    if (!file) return blame(words->unreadable, name, strerror(errno));
    bool same = crc32_of(file) == crc;
    fclose(file);
    return same || blame(words->damaged, name, "");
}

/* If not, `message` says why. Without `contents`, only sizes are compared, but for the page's files. */
static bool is_whole(bool contents, unsigned long long *fingerprint) {
    FILE *list = open_file(bundle_folder(), LIST, "rb");
    if (!list) return blame(errno == ENOENT ? words->not_unpacked : words->unreadable, LIST, strerror(errno));
    bool whole = true;
    char line[600] = "", name[512];
    unsigned crc;
    unsigned long long changed;
    long long size;
    *fingerprint = 0;
    for (const char *letter = bundle_folder(); *letter; letter++) *fingerprint = *fingerprint * 31 + *letter;
    while (whole && fgets(line, sizeof line, list) && sscanf(line, "%x %lld %511[^\n]", &crc, &size, name) == 3) {
        long long found = size_of(bundle_folder(), name, &changed);
        if (found != size) whole = blame(found < 0 ? words->missing : words->damaged, name, "");
        else if (contents || strstr(name, PAGE)) whole = is_intact(name, crc);
        *fingerprint = *fingerprint * 1000003 + changed + crc;
    }
    fclose(list);
    return whole && (!strcmp(line, "end\n") || blame(words->damaged, LIST, ""));
}

/* Reading every file is slow from a USB stick, so it is done only when one has changed, or `again`. */
static bool passes_check(bool again) {
    unsigned long long fingerprint, checked = 0;
    if (!is_whole(false, &fingerprint)) return false;
    FILE *file = again ? NULL : open_file(state_folder(), CHECKED, "r");
    if (file) fscanf(file, "%llx", &checked), fclose(file);
    if (checked == fingerprint) return true;
    if (!is_whole(true, &fingerprint)) return false;
    if ((file = open_file(state_folder(), CHECKED, "w"))) fprintf(file, "%llx\n", fingerprint), fclose(file);
    return true;
}

static void show_with_log(void) {
    unsigned long long changed;
    char log[ROOM], whole[3 * ROOM];
    snprintf(log, ROOM, words->log, state_folder());
    snprintf(whole, sizeof whole, "%s\n\n%s", message, size_of(state_folder(), LOG, &changed) > 0 ? log : "");
    show(whole);
}

static int fail(void) {
    char when[32];
    time_t now = time(NULL);
    strftime(when, sizeof when, "%Y-%m-%d %H:%M:%S", localtime(&now));
    FILE *log = open_file(state_folder(), LOG, "a");
    if (log) fprintf(log, "%s %s\n", when, message), fclose(log);
    fprintf(stderr, "tabletop: %s\n", message);
    fflush(stderr);
    if (is_windowed()) show_with_log();
    return 1;
}

int launch(void) {
    for (size_t each = 0; each < sizeof WORDS / sizeof *WORDS; each++)
        if (!strncmp(user_language(), WORDS[each].language, 2)) words = &WORDS[each];
    char log[ROOM];
    snprintf(log, ROOM, "%s/" LOG, state_folder());
    set_variable("TABLETOP_LOG", log);
    set_variable("TABLETOP_LANGUAGE", user_language());

    const char *refusal = start_referee();
    if (!passes_check(refusal != NULL)) {
        if (!refusal) stop_referee();
        return fail();
    }
    if (refusal) return blame(words->not_allowed, refusal, ""), fail();

    bool explained = !is_windowed();
    for (; hear_referee(message, ROOM); explained = true) show_with_log();
    int status = wait_for_referee();
    if (status == 0 || (status != CRASHED && explained)) return status;
    if (passes_check(true)) blame(words->crashed, "", "");
    return fail();
}
