/* Preloaded into a node, it shifts the wall clock by the seconds in the file that CLOCK_OFFSET_FILE names.
   libfaketime would do, but Debian's build for ARM makes every timed wait of a JVM return at once. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>

static int (*true_time)(clockid_t, struct timespec *);
static const volatile int64_t *offset;

__attribute__((constructor)) static void load(void) {
    true_time = dlsym(RTLD_NEXT, "clock_gettime");
    offset = mmap(NULL, sizeof *offset, PROT_READ, MAP_SHARED, open(getenv("CLOCK_OFFSET_FILE"), O_RDONLY), 0);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    int result = true_time(clock, time);
    if (clock == CLOCK_REALTIME) {
        time->tv_sec += *offset;
    }
    return result;
}
