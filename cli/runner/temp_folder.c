#include "runner/temp_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "console/messages.h"

static char folder[PATH_MAX];

void temp_folder_make(void) {
    const char *const given = getenv("TMPDIR"), *const parent = given && *given ? given : "/tmp";
    char pattern[PATH_MAX], base[PATH_MAX];
    const bool fits =
        realpath(parent, base) && snprintf(pattern, sizeof pattern, "%s/wordladder-XXXXXX", base) < PATH_MAX;
    if (!fits || !mkdtemp(pattern))
        fail("cannot make a folder in %s: %s; set TMPDIR to another", parent, strerror(errno));
    memcpy(folder, pattern, sizeof folder);
}

const char *temp_folder_path(void) {
    return folder;
}

void temp_folder_write(const char *name, span content) {
    char path[PATH_MAX + NAME_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *const file = fopen(path, "wb");
    const bool written = file && fwrite(content.data, 1, content.size, file) == content.size;
    if (!file || fclose(file) != 0 || !written)
        fail("cannot write %s: %s; set TMPDIR to another folder", path, strerror(errno));
}

/* Links are not followed, nor mounts entered. nftw() will not do: it opens a folder before we could unlock
 * it. */
/* NOLINTNEXTLINE(misc-no-recursion): the limit on open descriptors bounds the depth */
static void remove_tree(int parent, const char *name, dev_t device) {
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0) return;
    const bool is_folder = S_ISDIR(status.st_mode);
    if (is_folder && status.st_dev == device) {
        fchmodat(parent, name, S_IRWXU, 0);
        const int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
        DIR *const entries = descriptor < 0 ? NULL : fdopendir(descriptor);
        for (const struct dirent *entry; entries && (entry = readdir(entries));)
            if (!span_is_named(span_of(entry->d_name), ".|.."))
                remove_tree(descriptor, entry->d_name, device);
        if (entries) closedir(entries);
    }
    unlinkat(parent, name, is_folder ? AT_REMOVEDIR : 0);
}

void temp_folder_remove(void) {
    struct stat status;
    if (folder[0] && lstat(folder, &status) == 0) remove_tree(AT_FDCWD, folder, status.st_dev);
    folder[0] = '\0';
}
