#include "underheel/server/guest_sharing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/published_page.h"
#include "underheel/base/memory.h"
#include "underheel/import/pack_source.h"
#include "underheel/io/file.h"
#include "underheel/level/level_text.h"
#include "underheel/server/guest.h"
#include "underheel/server/publisher.h"
#include "underheel/store/won_levels.h"

struct Sharing {
    Player *player;
    const Caps *caps;
    PublishedPage hosts;
    PublishedPage published;
    RowAction *own_actions;
    Publisher publisher;
    // What the player is being asked whether to publish.
    Path offered_path;
    Phrase offered_name;
};

static void note_win(void *player, uint64_t fingerprint) {
    won_levels_note(&((const Player *)player)->store, fingerprint);
}

static void word_question(void *player, const char *name, Question *question) {
    const Store *store = &((const Player *)player)->store;
    const Publication publication = publication_of(store->player_folder, text_of(name));
    const Phrase reference = publication_reference(store->root, &publication);
    const Phrase consequence =
        publication_bytes(store->root, &publication) > 0
            ? phrase_of("It replaces %s. An edit starts a new table of times.", reference.text)
            : phrase_of("Everyone on this server can play it, as %s.", reference.text);
    *question = (Question){.title = "Publish it?", .verb = "Publish"};
    text_copy_printable(question->consequence, sizeof question->consequence,
                        text_of(consequence.text));
}

static void begin_publishing(void *guest, const char *name, Text text) {
    Sharing *sharing = ((Guest *)guest)->sharing;
    Player *player = sharing->player;
    Problem problem;
    if (publisher_start(&sharing->publisher, &player->store, sharing->caps, text, name, &problem)) {
        session_tell(player->session, "Proving it, to publish it...");
    } else {
        session_tell_problem(player->session, &problem);
    }
}

static Sharing *sharing_of(const FolderPage *own_page) {
    return ((Guest *)own_page->player)->sharing;
}

static bool ask_to_publish_row(void *context, int index, Question *question) {
    Sharing *sharing = sharing_of(context);
    Problem problem;
    sharing->offered_path = folder_page_path(context, index);
    const Pack *pack = pack_source_load_listed(sharing->offered_path.text, &problem);
    if (pack == NULL) {
        session_tell(sharing->player->session,
                     phrase_of("It cannot be published: %s.", problem.message).text);
        return false;
    }
    sharing->offered_name = phrase_copy(pack_name(pack));
    pack_release(pack);
    word_question(sharing->player, sharing->offered_name.text, question);
    return true;
}

// The files are read as they are, since a Pack keeps no solutions.
static bool read_levels(const char *path, Buffer *text, Problem *problem) {
    const LevelSource source = {.name = path};
    if (!pack_source_is_folder(&source)) {
        return file_read(path, LEVEL_MAX_FILE_BYTES, text, problem);
    }
    StringList files;
    Buffer each = {0};
    bool is_read = pack_source_list(&source, &files, problem);
    for (int i = 0; i < files.count && is_read; i++) {
        is_read = file_read(files.all[i], LEVEL_MAX_FILE_BYTES, &each, problem);
        buffer_add_string(text, i > 0 ? "\n" PACK_SEPARATOR "\n" : "");
        buffer_add(text, buffer_text(&each));
    }
    buffer_free(&each);
    string_list_free(&files);
    return is_read;
}

static void publish_row(void *context, int index) {
    (void)index;
    Sharing *sharing = sharing_of(context);
    Buffer text = {0};
    Problem problem;
    if (read_levels(sharing->offered_path.text, &text, &problem)) {
        begin_publishing(sharing->player, sharing->offered_name.text, buffer_text(&text));
    } else {
        session_tell(sharing->player->session,
                     phrase_of("Not published: %s.", problem.message).text);
    }
    buffer_free(&text);
}

void sharing_add_publish_key(Sharing *sharing) {
    LevelPage *own = &sharing->player->own_levels.page;
    int count = 0;
    for (int i = 0; i < own->actions.count; i++) {
        ARRAY_APPEND(sharing->own_actions, count, own->actions.all[i]);
    }
    ARRAY_APPEND(
        sharing->own_actions, count,
        (RowAction){
            .key = 'p', .hint = "p publish", .ask = ask_to_publish_row, .carry_out = publish_row});
    own->actions = (RowActions){sharing->own_actions, count};
}

void sharing_check_publishing(Sharing *sharing) {
    Phrase outcome;
    if (publisher_finish(&sharing->publisher, &outcome)) {
        session_tell(sharing->player->session, outcome.text);
    }
}

void sharing_stop_publishing(Sharing *sharing) {
    publisher_stop(&sharing->publisher);
}

// A bundled level comes before one of the same name.
bool sharing_is_requested(const Sharing *sharing) {
    const LevelSource *source = &sharing->player->request.source;
    if (source->name == NULL) {
        return false;
    }
    Problem ignored;
    Publication publication;
    return !level_source_is_bundled(source->name) &&
           (strchr(source->name, '/') != NULL ||
            published_find(&sharing->player->store, source->name, &publication, &ignored));
}

bool sharing_start_requested(Sharing *sharing, Problem *problem) {
    Player *player = sharing->player;
    Publication publication;
    if (!run_request_is_standard(&player->request) ||
        level_source_has_options(&player->request.source)) {
        return problem_set(problem, 0, 0,
                           "a published level is timed, so it takes no run options but --pace, "
                           "--speed and --ascii");
    }
    return published_find(&player->store, player->request.source.name, &publication, problem) &&
           published_page_start(player, &publication, NULL, problem);
}

Sharing *sharing_create(Player *player, const Caps *caps) {
    Sharing *sharing = memory_zeroed(1, sizeof *sharing);
    sharing->player = player;
    sharing->caps = caps;
    published_page_init(&sharing->hosts, player, true);
    published_page_init(&sharing->published, player, false);
    const Path hosts = published_folder(player->store.root, PUBLISHED_HOST_FOLDER);
    player->backend.level_pages[LEVEL_PAGE_HOSTS] =
        access(hosts.text, F_OK) == 0 ? &sharing->hosts.page : NULL;
    player->backend.level_pages[LEVEL_PAGE_PUBLISHED] = &sharing->published.page;
    player->backend.level_won = note_win;
    player->backend.word_publishing = word_question;
    player->backend.publish = begin_publishing;
    return sharing;
}

void sharing_free(Sharing *sharing) {
    publisher_stop(&sharing->publisher);
    published_page_free(&sharing->hosts);
    published_page_free(&sharing->published);
    free(sharing->own_actions);
    free(sharing);
}
