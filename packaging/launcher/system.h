/* What the launcher asks of the system. windows.c and linux.c each give all of it. Text is UTF-8. */
#include <stdbool.h>
#include <stdio.h>

/* What the referee's exit status is taken to be when a signal or a crash ended it. */
#define CRASHED 70

/* Where the launcher itself is. Paths in the bundle are relative to this. */
const char *bundle_folder(void);

/* For the log, and it exists. It is the temporary folder if the usual one cannot be written. */
const char *state_folder(void);

/* Such as "de-AT". */
const char *user_language(void);

/* By a double click, so that nobody can read what is printed. */
bool is_windowed(void);

FILE *open_file(const char *folder, const char *name, const char *mode);

/* A file's size, or -1 if there is none. `changed` is a number that any write or copy changes. */
long long size_of(const char *folder, const char *name, unsigned long long *changed);

void set_variable(const char *name, const char *value);

/* Runs the `tabletop` command with the launcher's own arguments. It does not outlive the launcher.
   Gives NULL, or the system's reason for not running it. */
const char *start_referee(void);

/* Waits for the next message that the referee wants shown. False once it has ended. */
bool hear_referee(char *message, int room);

/* Gives its exit status. */
int wait_for_referee(void);

void stop_referee(void);

/* In a window, until it is closed. */
void show(const char *message);

/* The launcher itself, which is the same on each system. */
int launch(void);
