#include "term/environment.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "underheel/base/array.h"
#include "underheel/base/text.h"

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

static bool names_utf8(const char *name) {
    return text_has_keyword(text_of(name), "utf-8") || text_has_keyword(text_of(name), "utf8");
}

// The name comes first: it describes the player's terminal even if this machine lacks the locale.
static bool locale_is_utf8(void) {
    const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *name = "";
    for (int i = 0; i < COUNT_OF(variables) && name[0] == '\0'; i++) {
        name = variable(variables[i]);
    }
    return names_utf8(name) ||
           (setlocale(LC_CTYPE, "") != NULL && names_utf8(nl_langinfo(CODESET)));
}

PainterOptions environment_painter_options(void) {
    return (PainterOptions){
        .terminal_type = variable("TERM"),
        .unicode = locale_is_utf8(),
        .colour = variable("NO_COLOR")[0] == '\0',
    };
}
