/* The scratch reuses its memory, and stops a program that gives back out of turn. */
#include "base/scratch.h"
#include "support/ledger.h"
#include "support/testing.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static void take_and_give_back(ddn_scratch *scratch, int32_t first, int32_t second) {
    int32_t *one = ddn_scratch_take_filled(scratch, first, 7);
    int32_t *other = ddn_scratch_take_filled(scratch, second, -1);
    assert_int_equal(one[0] + one[first - 1], 14);
    assert_int_equal(other[0] + other[second - 1], -2);
    ddn_scratch_give_back(scratch, other);
    ddn_scratch_give_back(scratch, one);
}

TEST(memory_is_reused_in_whatever_order_it_is_asked_for) {
    ledger book = {0};
    const digdun_allocator allocator = allocator_of(&book);
    ddn_memory memory;
    assert_true(ddn_memory_open(&memory, &allocator));
    ddn_scratch scratch = {.memory = &memory};
    take_and_give_back(&scratch, 10000, 10);
    take_and_give_back(&scratch, 10, 10000);
    take_and_give_back(&scratch, 9000, 8);
    assert_int_equal(book.requests, 2);

    ddn_scratch_discard(&scratch, ddn_scratch_take(&scratch, 10000));
    assert_int_equal(book.held, 10 * sizeof(int32_t));

    book.failing_request = book.requests + 1;
    assert_null(ddn_scratch_take(&scratch, 500));
    ddn_scratch_unwind(&scratch, 0);
    take_and_give_back(&scratch, 500, 1);
    ddn_scratch_free(&scratch);
    assert_int_equal(book.held, 0);
}

TEST(giving_back_out_of_turn_aborts) {
#ifndef DDN_CHECKED
    skip();
#endif
    const pid_t child = fork();
    if (child == 0) {
        ddn_memory memory;
        ddn_memory_open(&memory, NULL);
        ddn_scratch scratch = {.memory = &memory};
        const int32_t *first = ddn_scratch_take(&scratch, 4);
        ddn_scratch_take(&scratch, 4);
        ddn_scratch_give_back(&scratch, first);
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

RUN_TESTS(cmocka_unit_test(memory_is_reused_in_whatever_order_it_is_asked_for),
          cmocka_unit_test(giving_back_out_of_turn_aborts))
