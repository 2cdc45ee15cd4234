// Preloaded into the server to make chosen allocations fail, and to count those that are live.
// test_allocation_failures.py steers it through the file named by FAILING_ALLOCATOR_CONTROLS.

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef struct {
    _Atomic int64_t attempts;      // allocations asked for so far
    _Atomic int64_t first_failure; // attempts from this one,
    _Atomic int64_t last_failure;  // up to and including this one, fail
    _Atomic int64_t live_blocks;
    _Atomic int64_t mapped_bytes;
} Controls;

// glibc's own allocator. Finding it with dlsym would itself allocate.
void *libc_malloc(size_t size) __asm__("__libc_malloc");
void *libc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *libc_realloc(void *block, size_t size) __asm__("__libc_realloc");
void *libc_memalign(size_t alignment, size_t size) __asm__("__libc_memalign");
void libc_free(void *block) __asm__("__libc_free");

// Libraries allocate before the constructor below has run.
static Controls early_controls;
static Controls *controls = &early_controls;

static void *as_pointer(long address) {
    return (void *)address; // NOLINT(performance-no-int-to-ptr): syscall() returns a long
}

__attribute__((constructor)) static void map_controls(void) {
    const char *path = getenv("FAILING_ALLOCATOR_CONTROLS");
    int file = path == NULL ? -1 : open(path, O_RDWR | O_CLOEXEC);
    Controls *shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (shared == MAP_FAILED) {
        abort();
    }
    close(file);
    controls = shared;
}

static bool must_fail(void) {
    int64_t attempt = ++controls->attempts;
    bool fails = controls->first_failure <= attempt && attempt <= controls->last_failure;
    if (fails) {
        errno = ENOMEM;
    }
    return fails;
}

static void *counted(void *block) {
    controls->live_blocks += block != NULL;
    return block;
}

void *malloc(size_t size) {
    return must_fail() ? NULL : counted(libc_malloc(size));
}

void *calloc(size_t nmemb, size_t size) {
    return must_fail() ? NULL : counted(libc_calloc(nmemb, size));
}

void *aligned_alloc(size_t alignment, size_t size) {
    return must_fail() ? NULL : counted(libc_memalign(alignment, size));
}

int posix_memalign(void **memptr, size_t alignment, size_t size) {
    *memptr = aligned_alloc(alignment, size);
    return *memptr == NULL ? ENOMEM : 0;
}

void *realloc(void *ptr, size_t size) {
    if (ptr == NULL) {
        return malloc(size);
    }
    return must_fail() ? NULL : libc_realloc(ptr, size);
}

void free(void *ptr) {
    controls->live_blocks -= ptr != NULL;
    libc_free(ptr);
}

static void *counted_mapping(long address, int64_t growth) {
    controls->mapped_bytes += address == -1 ? 0 : growth;
    return as_pointer(address);
}

void *mmap(void *addr, size_t len, int prot, int flags, int fd, off_t offset) {
    if (must_fail()) {
        return MAP_FAILED;
    }
    return counted_mapping(syscall(SYS_mmap, addr, len, prot, flags, fd, offset), (int64_t)len);
}

void *mmap64(void *addr, size_t len, int prot, int flags, int fd, off64_t offset) {
    return mmap(addr, len, prot, flags, fd, offset);
}

// MREMAP_FIXED, the one use of a fifth argument, is not supported.
void *mremap(void *addr, size_t old_len, size_t new_len, int flags, ...) {
    if (must_fail()) {
        return MAP_FAILED;
    }
    return counted_mapping(syscall(SYS_mremap, addr, old_len, new_len, flags),
                           (int64_t)new_len - (int64_t)old_len);
}

int munmap(void *addr, size_t len) {
    controls->mapped_bytes -= (int64_t)len;
    return (int)syscall(SYS_munmap, addr, len);
}
