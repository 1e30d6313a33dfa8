#include "delivery.h"

#include "messages.h"
#include "tileset.h"

#include <string.h>

static bool succeeded(digdun_status status, const digdun_error *error) {
    if (status != DIGDUN_OK &&
        status != DIGDUN_ERROR_IO) { /* the output knows the cause of those */
        say("%s%s", strncmp(error->message, "storey:", strlen("storey:")) == 0 ? "--" : "",
            error->message);
    }
    return status == DIGDUN_OK;
}

static bool suits_output(const format *chosen, const output *out) {
    if ((chosen->traits & IS_BINARY) && out->is_terminal) {
        say("%s cannot go to a terminal; add -o FILE%s",
            chosen->traits & IS_PICTURE ? "a picture" : "binary data", chosen->extension);
        return false;
    }
    return !(chosen->traits & HAS_TILESET) || tileset_can_go_beside(out);
}

static bool open_sheet(destination *to, seed_range seeds) {
    uint64_t span = seeds.last - seeds.first;
    int32_t count = span < INT32_MAX ? (int32_t)span + 1 : INT32_MAX;
    digdun_error error;
    return succeeded(digdun_sheet_create(to->picture.view, count, &to->sheet, &error), &error);
}

bool delivery_open(delivery *job, const arguments *given) {
    const int32_t usual_view =
        given->format == format_named("png") ? DIGDUN_VIEW_PLAN : DIGDUN_VIEW_MAP;
    *job = (delivery){
        .format = given->format,
        .to.glb = given->glb,
        .to.picture = {.struct_size = sizeof job->to.picture,
                       .view = given->view == DIGDUN_NONE ? usual_view : given->view,
                       .one_storey = given->storey != DIGDUN_NONE,
                       .storey = given->storey == DIGDUN_NONE ? 0 : given->storey,
                       .paper = given->paper == DIGDUN_NONE ? DIGDUN_PAPER_A4 : given->paper}};
    if (!output_open(&job->to.out, given->path)) {
        return false;
    }
    bool wants_sheet = (job->format->traits & IS_PICTURE) && given->is_range;
    if (!suits_output(job->format, &job->to.out) ||
        (wants_sheet && !open_sheet(&job->to, given->seeds))) {
        output_close(&job->to.out, false);
        return false;
    }
    return true;
}

bool delivery_add(delivery *job, uint64_t seed, const digdun_dungeon *dungeon) {
    digdun_error error;
    digdun_status status = DIGDUN_OK;
    if (job->format->traits & HAS_STOREYS) {
        progress_show("drawing");
    }
    if (job->to.sheet) {
        status = digdun_sheet_add(job->to.sheet, seed, dungeon, &error);
    } else if (dungeon && job->format->write) {
        status = job->format->write(&job->to, dungeon, &error);
    }
    job->to.written += dungeon != NULL;
    return succeeded(status, &error);
}

bool delivery_close(delivery *job, bool keep) {
    destination *to = &job->to;
    keep = keep && to->written > 0 && job->format->write;
    digdun_error error;
    bool is_whole =
        !keep || !to->sheet ||
        succeeded(digdun_write_sheet(to->sheet, output_write, &to->out, &error), &error);
    digdun_sheet_destroy(to->sheet);
    if (keep && (job->format->traits & HAS_TILESET)) {
        return tileset_close_with(&to->out);
    }
    return output_close(&to->out, keep && is_whole) && is_whole;
}
