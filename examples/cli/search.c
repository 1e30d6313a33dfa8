#include "search.h"

#include "problems.h"
#include "survey.h"

#include <inttypes.h>

typedef struct search {
    const arguments *given;
    output out;
    uint64_t dungeons, matches;
    exit_status refusal; /* of the options, once a seed has shown them to be at fault */
    /* By condition, what its stat was seen to be, to tell how far off a fruitless search was. */
    int32_t least[MAX_CONDITIONS], most[MAX_CONDITIONS];
} search;

static void note_extremes(search *job, const digdun_stats *stats) {
    const conditions *wanted = &job->given->conditions;
    for (int i = 0; i < wanted->count; i++) {
        int32_t value = digdun_stat_value(stats, wanted->items[i].stat);
        job->least[i] = job->dungeons == 0 || value < job->least[i] ? value : job->least[i];
        job->most[i] = value > job->most[i] ? value : job->most[i];
    }
    job->dungeons++;
}

static bool take_finding(void *user, const finding *found) {
    search *job = user;
    if (found->status != DIGDUN_OK) {
        failure failed = report_failure(found->seed, &found->error);
        job->refusal = failed.is_final ? failed.status : EXIT_DONE;
        return !failed.is_final;
    }
    note_extremes(job, &found->stats);
    if (!conditions_hold(&job->given->conditions, &found->stats)) {
        return true;
    }
    char line[24];
    snprintf(line, sizeof line, "%" PRIu64 "\n", found->seed);
    job->matches++;
    return output_text(&job->out, line) && output_flush(&job->out) &&
           job->matches != job->given->limit;
}

static void explain_no_match(const search *job) {
    const arguments *given = job->given;
    say("no seed from %" PRIu64 " to %" PRIu64 " matches", given->seeds.first, given->seeds.last);
    for (int i = 0; job->dungeons > 0 && i < given->conditions.count; i++) {
        int first = 0;
        while (given->conditions.items[first].stat != given->conditions.items[i].stat) {
            first++;
        }
        if (first == i) {
            say("%s ran from %d to %d", digdun_stat_name(given->conditions.items[i].stat),
                job->least[i], job->most[i]);
        }
    }
}

exit_status run_search(const arguments *given, digdun_generator *generator) {
    if (!given->has_seeds || given->conditions.count == 0) {
        say("search needs --seeds and --where, as in --seeds 1..1000 --where 'route_length>=60'");
        return EXIT_BAD_INPUT;
    }
    search job = {.given = given};
    if (!output_open(&job.out, NULL)) {
        return EXIT_BAD_INPUT;
    }
    warn_of_settings(generator, &given->settings);
    if (!survey_seeds(generator, given->seeds, (int)given->jobs, take_finding, &job)) {
        say("out of memory");
        job.refusal = EXIT_BAD_INPUT;
    }
    if (!output_close(&job.out, true)) {
        return EXIT_BAD_INPUT;
    }
    if (job.refusal == EXIT_DONE && job.matches == 0) {
        explain_no_match(&job);
        return EXIT_NO_DUNGEON;
    }
    return job.refusal;
}
