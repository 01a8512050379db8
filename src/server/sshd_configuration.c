// The text of sshd_config.
#include "server/sshd.h"

#include "server/program.h"
#include "underheel/server/admission.h"

static const char FIXED_SETTINGS[] =
    "# Written by `underheel serve` at each start. Edits here are lost.\n"
    "AuthenticationMethods publickey\n"
    "AuthorizedKeysFile none\n"
    "AuthorizedKeysCommandUser " SSHD_USER_NAME "\n"
    "PasswordAuthentication no\n"
    "KbdInteractiveAuthentication no\n"
    "PermitRootLogin no\n"
    "ExposeAuthInfo yes\n"
    "DisableForwarding yes\n"
    "PermitTunnel no\n"
    "PermitUserRC no\n"
    "PermitUserEnvironment " ADMISSION_VARIABLE "\n"
    "AcceptEnv LANG LC_ALL LC_CTYPE\n"
    "PrintMotd no\n"
    "PrintLastLog no\n"
    "LoginGraceTime 30\n"
    "MaxAuthTries 10\n"
    "MaxSessions 4\n"
    "MaxStartups 50:30:200\n"
    "ClientAliveInterval 60\n"
    "ClientAliveCountMax 5\n"
    // It would refuse a data folder under /tmp. Our own folder is closed to others.
    "StrictModes no\n";

// A path may hold any character but a line's end. Only some settings expand a %.
static void add_quoted(Buffer *text, const char *before, const char *path, bool expands) {
    buffer_format(text, "%s\"", before);
    for (const char *byte = path; *byte != '\0'; byte++) {
        const bool needs_backslash = *byte == '"' || *byte == '\\';
        buffer_add_string(text, needs_backslash ? "\\" : expands && *byte == '%' ? "%" : "");
        buffer_add(text, (Text){byte, 1});
    }
    buffer_add_string(text, "\"");
}

void sshd_add_configuration(const Sshd *sshd, Buffer *text) {
    const Path host_key = sshd_path(sshd, "host_key");
    const Path pid_file = sshd_path(sshd, "sshd.pid");
    const Path keys = sshd_path(sshd, SSHD_KEYS_FILE);
    buffer_add_string(text, FIXED_SETTINGS);
    buffer_format(text, "ListenAddress [%s]:%d\n", sshd->address.host, sshd->address.port);
    add_quoted(text, "HostKey ", host_key.text, false);
    add_quoted(text, "\nPidFile ", pid_file.text, false);
    if (sshd->admits_anyone) {
        buffer_add_string(text, "\nAuthorizedKeysCommand /bin/echo %t %k");
    } else {
        // From OpenSSH 10, AuthorizedKeysFile would take the data folder's path for a pattern.
        add_quoted(text, "\nAuthorizedKeysCommand /bin/cat ", keys.text, true);
    }
    // In a variable, the path is never read as shell syntax.
    add_quoted(text, "\nSetEnv DATA=", sshd->root.text, false);
    // So that each guest finds the ssh-keygen that the server did.
    const Path keygen = program_find("ssh-keygen");
    const Text folder = text_through_last(text_of(keygen.text), '/');
    add_quoted(text, " PATH=", path_of("%.*s", TEXT_PRINTF(folder)).text, false);
    buffer_add_string(text, "\nForceCommand exec \"$DATA/" SSHD_FOLDER
                            "/underheel\" guest --data-dir \"$DATA\"");
    caps_add_options(&sshd->caps, text);
    buffer_add_string(text, "\n");
}
