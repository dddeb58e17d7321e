#include "lab/caller.h"

void caller_cancel(caller *c)
{
    if (c->in_worker && worker_poll(c->worker, 0) == WORKER_BUSY)
        worker_cancel(c->worker);
}

void caller_start(caller *c, subject formula, const formula_arguments *inputs, size_t count)
{
    caller_cancel(c);
    c->in_worker = !formula.builtin;
    if (c->in_worker) {
        worker_start(c->worker, formula.pair, inputs, count);
        return;
    }
    for (size_t i = 0; i < count; i++)
        c->answers[i] =
            builtin_says(formula.builtin, &inputs[i], i + 1 == count ? &c->trace : NULL);
}

call_state caller_poll(caller *c, int wait_ms)
{
    const worker_state state = c->in_worker ? worker_poll(c->worker, wait_ms) : WORKER_DONE;
    if (state == WORKER_BUSY)
        return CALL_BUSY;
    return state == WORKER_DONE ? CALL_DONE : CALL_FAILED;
}

const bool *caller_answers(const caller *c)
{
    return c->in_worker ? worker_answers(c->worker) : c->answers;
}

const formula_trace *caller_trace(const caller *c)
{
    return c->in_worker ? worker_trace(c->worker) : &c->trace;
}

const char *caller_error(const caller *c)
{
    return c->in_worker ? worker_error(c->worker) : "";
}
