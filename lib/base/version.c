#include <digdun/base.h>

#define QUOTE(text) #text
#define VERSION_TEXT(major, minor, patch) QUOTE(major) "." QUOTE(minor) "." QUOTE(patch)

const char *digdun_version(void) {
    return VERSION_TEXT(DIGDUN_VERSION_MAJOR, DIGDUN_VERSION_MINOR, DIGDUN_VERSION_PATCH);
}
