/* Windows of every kind, under every kind of epoch, against a plain model; then what they must refuse.
 * Any number of ranks. Prints "ok". */
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "expect.h"

enum { LANE = 150000, ROUNDS = 60 };
enum Kind { PRIVATE, LENT, ALLOCATED, DYNAMIC_PRIVATE, DYNAMIC_LENT, SHARED, KINDS };
enum Epoch { FENCE, POST, LOCK, LOCK_ALL, REQUESTS, EPOCHS };
enum Verb { PUT, GET, ADD, FETCH_ADD, SWAP_IN, VERBS };

/* Each origin has a lane of its own in each rank's part, and after the lanes come two counters. */
typedef struct {
    enum Kind kind;
    MPI_Comm comm;
    MPI_Win win;
    int rank, size, unit, *own;
    MPI_Aint *bases;
} Window;

static uint64_t seed;
static int below(int limit) { return (int)((seed = seed * 6364136223846793005u + 1442695040888963407u) >> 33) % limit; }
static int is_dynamic(const Window *w) { return w->kind == DYNAMIC_PRIVATE || w->kind == DYNAMIC_LENT; }
static MPI_Aint items(const Window *w) { return (MPI_Aint)LANE * w->size + 2; }
static MPI_Aint at(const Window *w, int rank, MPI_Aint item) { return w->bases[rank] + item * w->unit; }

static Window open_window(enum Kind kind) {
    Window w = {.kind = kind, .unit = 1};
    if (kind == SHARED) MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &w.comm);
    else MPI_Comm_dup(MPI_COMM_WORLD, &w.comm);
    MPI_Comm_rank(w.comm, &w.rank);
    MPI_Comm_size(w.comm, &w.size);
    MPI_Aint bytes = items(&w) * sizeof(int), base = 0;
    if (kind == PRIVATE || kind == DYNAMIC_PRIVATE) w.own = malloc(bytes);
    if (kind == LENT || kind == DYNAMIC_LENT) MPI_Alloc_mem(bytes, MPI_INFO_NULL, &w.own);
    if (kind == PRIVATE || kind == LENT) MPI_Win_create(w.own, bytes, sizeof(int), MPI_INFO_NULL, w.comm, &w.win);
    if (kind == ALLOCATED) MPI_Win_allocate(bytes, sizeof(int), MPI_INFO_NULL, w.comm, &w.own, &w.win);
    if (kind == SHARED) MPI_Win_allocate_shared(bytes, sizeof(int), MPI_INFO_NULL, w.comm, &w.own, &w.win);
    if (is_dynamic(&w)) {
        /* Two regions that touch, so that some accesses span both. */
        MPI_Win_create_dynamic(MPI_INFO_NULL, w.comm, &w.win);
        MPI_Win_attach(w.win, w.own, LANE / 2 * sizeof(int));
        MPI_Win_attach(w.win, w.own + LANE / 2, bytes - LANE / 2 * sizeof(int));
        MPI_Get_address(w.own, &base);
        w.unit = sizeof(int);
    }
    memset(w.own, 0, bytes);
    w.bases = malloc(w.size * sizeof base);
    MPI_Allgather(&base, 1, MPI_AINT, w.bases, 1, MPI_AINT, w.comm);
    return w;
}

static void close_window(Window *w) {
    MPI_Win_free(&w->win);
    EXPECT(w->win == MPI_WIN_NULL);
    if (w->kind == PRIVATE || w->kind == DYNAMIC_PRIVATE) free(w->own);
    if (w->kind == LENT || w->kind == DYNAMIC_LENT) MPI_Free_mem(w->own);
    MPI_Comm_free(&w->comm);
    free(w->bases);
}

static MPI_Group group_of(const Window *w, int rank) {
    MPI_Group all, one;
    MPI_Win_get_group(w->win, &all);
    MPI_Group_incl(all, 1, &rank, &one);
    MPI_Group_free(&all);
    return one;
}

static void begin(const Window *w, enum Epoch epoch, int target, int origin) {
    MPI_Group targets = group_of(w, target), origins = group_of(w, origin);
    if (epoch == FENCE) MPI_Win_fence(MPI_MODE_NOPRECEDE, w->win);
    if (epoch == POST) MPI_Win_post(origins, 0, w->win), MPI_Win_start(targets, 0, w->win);
    if (epoch == LOCK) MPI_Win_lock(below(2) ? MPI_LOCK_SHARED : MPI_LOCK_EXCLUSIVE, target, 0, w->win);
    if (epoch >= LOCK_ALL) MPI_Win_lock_all(0, w->win);
    MPI_Group_free(&targets);
    MPI_Group_free(&origins);
}

static void end(const Window *w, enum Epoch epoch, int target) {
    int done = below(2);
    if (epoch == FENCE) MPI_Win_fence(MPI_MODE_NOSUCCEED, w->win);
    if (epoch == POST) MPI_Win_complete(w->win);
    if (epoch == POST && done) MPI_Win_wait(w->win);
    while (epoch == POST && !done) MPI_Win_test(w->win, &done);
    /* Accesses are done at a target only once it has waited, and until then it may not be locked. */
    if (epoch == POST) MPI_Barrier(w->comm);
    if (epoch == LOCK) MPI_Win_unlock(target, w->win);
    if (epoch >= LOCK_ALL) MPI_Win_unlock_all(w->win);
}

/* `count` ints with a gap of `stride - 1` after each. It is built item by item now and then, to be long to describe. */
static MPI_Datatype every(int stride, int count) {
    MPI_Datatype type;
    int *places = malloc(count * sizeof(int));
    for (int index = 0; index < count; index++) places[index] = index * stride;
    if (below(3)) MPI_Type_vector(count, 1, stride, MPI_INT, &type);
    else MPI_Type_create_indexed_block(count, 1, places, MPI_INT, &type);
    MPI_Type_commit(&type);
    free(places);
    return type;
}

static void check_accesses(const Window *w) {
    static const int LONGEST[] = {2, 40, 700, 6000, LANE / 2};
    static int private[2 * LANE], expected[LANE];
    int *mapped;
    MPI_Alloc_mem(sizeof private, MPI_INFO_NULL, &mapped);
    int *model = calloc(items(w), sizeof(int)), *theirs = calloc(items(w), sizeof(int));
    for (int round = 0; round < ROUNDS; round++) {
        enum Epoch epoch = round % EPOCHS;
        enum Verb verb = below(VERBS);
        int target = (w->rank + round / EPOCHS) % w->size, origin = (w->rank + w->size * ROUNDS - round / EPOCHS) % w->size;
        int *data = below(2) ? private : mapped, *old = data + LANE;
        int count = 1 + below(LONGEST[below(5)]), here = 1 + !below(3), there = 1 + !below(3);
        if (round % 12 == 0) count = LANE - below(100), here = there = 1, verb = below(2) ? PUT : GET;
        int first = below(LANE - count * there + 1), *lane = model + target * LANE + first;
        MPI_Datatype own = every(here, count), far = every(there, count);
        int is_row = here == 1 && there == 1 && below(2), n = is_row ? count : 1;
        MPI_Datatype made[] = {own, far};
        if (is_row) own = far = MPI_INT;
        for (int index = 0; index < count; index++) {
            int *item = &lane[index * there], value = data[index * here] = below(1000);
            expected[index] = *item;
            *item = verb == GET ? *item : verb == PUT || verb == SWAP_IN ? value : *item + value;
        }
        MPI_Aint place = at(w, target, (MPI_Aint)w->rank * LANE + first);
        MPI_Op op = verb == SWAP_IN ? MPI_REPLACE : MPI_SUM;
        MPI_Request request = MPI_REQUEST_NULL;
        begin(w, epoch, target, origin);
        if (epoch == REQUESTS) {
            if (verb == PUT) MPI_Rput(data, n, own, target, place, n, far, w->win, &request);
            if (verb == GET) MPI_Rget(old, n, own, target, place, n, far, w->win, &request);
            if (verb == ADD) MPI_Raccumulate(data, n, own, target, place, n, far, op, w->win, &request);
            if (verb >= FETCH_ADD) MPI_Rget_accumulate(data, n, own, old, n, own, target, place, n, far, op, w->win, &request);
        } else {
            if (verb == PUT) MPI_Put(data, n, own, target, place, n, far, w->win);
            if (verb == GET) MPI_Get(old, n, own, target, place, n, far, w->win);
            if (verb == ADD) MPI_Accumulate(data, n, own, target, place, n, far, op, w->win);
            if (verb >= FETCH_ADD) MPI_Get_accumulate(data, n, own, old, n, own, target, place, n, far, op, w->win);
        }
        MPI_Type_free(&made[0]);
        MPI_Type_free(&made[1]);
        /* Once an access is complete here, its result is in and its data may be overwritten. */
        if (epoch == REQUESTS) MPI_Wait(&request, MPI_STATUS_IGNORE);
        else if (epoch == LOCK_ALL) MPI_Win_flush_local_all(w->win);
        else end(w, epoch, target);
        memset(data, -1, count * here * sizeof(int));
        for (int index = 0; index < count && (verb == GET || verb >= FETCH_ADD); index++) EXPECT(old[index * here] == expected[index]);
        if (epoch >= LOCK_ALL) end(w, epoch, target);
    }
    MPI_Alltoall(model, LANE, MPI_INT, theirs, LANE, MPI_INT, w->comm);
    EXPECT(!memcmp(theirs, w->own, items(w) * sizeof(int)));
    MPI_Barrier(w->comm);
    MPI_Free_mem(mapped);
    free(model);
    free(theirs);
}

/* One counter is raised by single and by long updates at once, and the other by compare-and-swap. */
static void check_atomics(const Window *w) {
    enum { EACH = 40, LONG = 20000 };
    static int ones[LONG] = {[LONG - 1] = 1};
    MPI_Aint counter = items(w) - 2;
    int one = 1, seen, last = -1, guess = 0;
    MPI_Win_lock_all(0, w->win);
    for (int round = 0; round < EACH; round++) {
        MPI_Accumulate(ones, LONG, MPI_INT, 0, at(w, 0, counter + 1 - LONG), LONG, MPI_INT, MPI_SUM, w->win);
        MPI_Fetch_and_op(&one, &seen, MPI_INT, 0, at(w, 0, counter), MPI_SUM, w->win);
        MPI_Win_flush_local(0, w->win);
        EXPECT(seen >= last + 2);
        last = seen;
        for (int next, done = 0; !done; done = seen == guess, guess = done ? next : seen) {
            next = guess + 1;
            MPI_Compare_and_swap(&next, &guess, &seen, MPI_INT, 0, at(w, 0, counter + 1), w->win);
            MPI_Win_flush(0, w->win);
        }
    }
    MPI_Win_flush_all(w->win);
    MPI_Barrier(w->comm);
    int both[2];
    MPI_Get_accumulate(NULL, 0, MPI_DATATYPE_NULL, both, 2, MPI_INT, 0, at(w, 0, counter), 2, MPI_INT, MPI_NO_OP, w->win);
    MPI_Win_unlock_all(w->win);
    EXPECT(both[0] == 2 * EACH * w->size && both[1] == EACH * w->size);
    MPI_Barrier(w->comm);
}

/* Threads of one epoch, each with a strided piece of its rank's lane on the next rank. */
enum { THREADS = 3, PIECE = 9000, PASSES = 12 };
typedef struct { const Window *window; int index; } Worker;

static void *work(void *argument) {
    const Window *w = ((Worker *)argument)->window;
    int index = ((Worker *)argument)->index, next = (w->rank + 1) % w->size, data[PIECE], back[PIECE];
    MPI_Aint place = at(w, next, (MPI_Aint)w->rank * LANE + index * THREADS * PIECE);
    MPI_Datatype far;
    MPI_Type_vector(PIECE, 1, 1 + index, MPI_INT, &far);
    MPI_Type_commit(&far);
    for (int pass = 0; pass < PASSES; pass++) {
        for (int item = 0; item < PIECE; item++) data[item] = item + pass + index;
        MPI_Put(data, PIECE, MPI_INT, next, place, 1, far, w->win);
        MPI_Win_flush(next, w->win);
        MPI_Accumulate(data, PIECE, MPI_INT, next, place, 1, far, MPI_SUM, w->win);
        MPI_Win_flush_all(w->win);
        MPI_Request request;
        MPI_Rget(back, PIECE, MPI_INT, next, place, 1, far, w->win, &request);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        for (int item = 0; item < PIECE; item++) EXPECT(back[item] == 2 * data[item]);
    }
    MPI_Type_free(&far);
    return NULL;
}

static void check_threads(const Window *w) {
    pthread_t threads[THREADS];
    Worker workers[THREADS];
    MPI_Win_lock_all(0, w->win);
    for (int index = 0; index < THREADS; index++) {
        workers[index] = (Worker){w, index};
        pthread_create(&threads[index], NULL, work, &workers[index]);
    }
    for (int index = 0; index < THREADS; index++) pthread_join(threads[index], NULL);
    MPI_Win_unlock_all(w->win);
}

/* A pair has padding, and a rank may wait for a flag by looking at its own memory. */
static void check_pairs_and_flags(const Window *w) {
    struct { double value; int rank; } own[2] = {{w->rank, w->rank}, {-w->rank, w->rank}}, *best = (void *)w->own;
    memset(w->own, 0, 64);
    best[1].rank = w->size;
    MPI_Win_fence(0, w->win);
    MPI_Accumulate(own, 2, MPI_DOUBLE_INT, 0, at(w, 0, 0), 2, MPI_DOUBLE_INT, MPI_MAXLOC, w->win);
    MPI_Win_fence(MPI_MODE_NOSUCCEED, w->win);
    EXPECT(w->rank != 0 || (best[0].value == w->size - 1 && best[0].rank == w->size - 1 && best[1].rank == 0));
    int one = 1, next = (w->rank + 1) % w->size;
    MPI_Win_lock_all(MPI_MODE_NOCHECK, w->win);
    MPI_Accumulate(&one, 1, MPI_INT, next, at(w, next, 10), 1, MPI_INT, MPI_REPLACE, w->win);
    MPI_Win_flush(next, w->win);
    while (!((volatile int *)w->own)[10]) MPI_Win_sync(w->win);
    MPI_Win_unlock_all(w->win);
    MPI_Barrier(w->comm);
}

static int says(int code, const char *words) {
    char text[MPI_MAX_ERROR_STRING];
    int length;
    MPI_Error_string(code, text, &length);
    return strstr(text, words) != NULL;
}

static void check_refusals(Window *w) {
    int next = (w->rank + 1) % w->size, two[2] = {7, 7}, flag, last = w->own[items(w) - 1];
    MPI_Aint edge = at(w, next, items(w) - 1);
    MPI_Win win = w->win;
    MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
    EXPECT_CLASS(MPI_Put(two, 1, MPI_INT, next, edge, 1, MPI_INT, win), MPI_ERR_RMA_SYNC);
    EXPECT_CLASS(MPI_Win_unlock(next, win), MPI_ERR_RMA_SYNC);
    EXPECT_CLASS(MPI_Win_flush(next, win), MPI_ERR_RMA_SYNC);
    EXPECT_CLASS(MPI_Win_unlock_all(win), MPI_ERR_RMA_SYNC);
    EXPECT_CLASS(MPI_Win_complete(win), MPI_ERR_RMA_SYNC);
    EXPECT_CLASS(MPI_Win_test(win, &flag), MPI_ERR_RMA_SYNC);
    EXPECT_CLASS(MPI_Win_lock(0, next, 0, win), MPI_ERR_LOCKTYPE);
    EXPECT_CLASS(MPI_Win_lock(MPI_LOCK_SHARED, w->size, 0, win), MPI_ERR_RANK);
    EXPECT_CLASS(MPI_Win_fence(1, win), MPI_ERR_ASSERT);
    EXPECT_CLASS(MPI_Win_attach(win, w->own + 1, 4), is_dynamic(w) ? MPI_ERR_RMA_ATTACH : MPI_ERR_RMA_FLAVOR);
    EXPECT(!MPI_Win_lock(MPI_LOCK_SHARED, next, 0, win));
    EXPECT_CLASS(MPI_Win_lock(MPI_LOCK_SHARED, next, 0, win), MPI_ERR_RMA_SYNC);
    EXPECT_CLASS(MPI_Win_lock_all(0, win), MPI_ERR_RMA_SYNC);
    EXPECT_CLASS(MPI_Win_fence(0, win), MPI_ERR_RMA_SYNC);
    EXPECT_CLASS(MPI_Win_free(&win), MPI_ERR_RMA_SYNC);
    int code = MPI_Put(two, 2, MPI_INT, next, edge, 2, MPI_INT, win);
    EXPECT(class_of(code) == MPI_ERR_RMA_RANGE && says(code, is_dynamic(w) ? "8 bytes at address" : "8 bytes at offset"));
    EXPECT_CLASS(MPI_Accumulate(two, 2, MPI_INT, next, edge, 2, MPI_INT, MPI_SUM, win), MPI_ERR_RMA_RANGE);
    EXPECT_CLASS(MPI_Get(two, 1, MPI_INT, next, at(w, next, -1), 1, MPI_INT, win), MPI_ERR_RMA_RANGE);
    EXPECT_CLASS(MPI_Get(two, 1, MPI_INT, next, INTPTR_MAX, 1, MPI_INT, win), MPI_ERR_RMA_RANGE);
    EXPECT_CLASS(MPI_Put(two, 2, MPI_INT, next, edge, 1, MPI_INT, win), MPI_ERR_TRUNCATE);
    EXPECT_CLASS(MPI_Put(two, -1, MPI_INT, next, edge, 1, MPI_INT, win), MPI_ERR_COUNT);
    EXPECT_CLASS(MPI_Accumulate(two, 1, MPI_FLOAT, next, edge, 1, MPI_INT, MPI_SUM, win), MPI_ERR_TYPE);
    EXPECT_CLASS(MPI_Get_accumulate(two, 1, MPI_INT, two + 1, 1, MPI_FLOAT, next, edge, 1, MPI_INT, MPI_SUM, win), MPI_ERR_TYPE);
    EXPECT_CLASS(MPI_Accumulate(two, 1, MPI_FLOAT, next, edge, 1, MPI_FLOAT, MPI_BAND, win), MPI_ERR_OP);
    EXPECT(!MPI_Win_unlock(next, win));
    MPI_Barrier(w->comm);
    if (is_dynamic(w)) {
        /* The origin has used this region before. From another host it hears of the change when the epoch ends. */
        EXPECT(!MPI_Win_detach(win, w->own + LANE / 2));
        MPI_Barrier(w->comm);
        MPI_Win_lock(MPI_LOCK_SHARED, next, 0, win);
        code = MPI_Put(two, 1, MPI_INT, next, edge, 1, MPI_INT, win);
        EXPECT_CLASS(code | MPI_Win_unlock(next, win), MPI_ERR_RMA_RANGE);
        MPI_Barrier(w->comm);
    }
    EXPECT(w->own[items(w) - 1] == last);
}

static void check_shared_parts(const Window *w) {
    int *part, *before = NULL, unit;
    MPI_Aint bytes;
    w->own[0] = 100 + w->rank;
    MPI_Win_fence(MPI_MODE_NOSUCCEED, w->win);
    for (int rank = 0; rank < w->size; rank++, before = part) {
        MPI_Win_shared_query(w->win, rank, &bytes, &unit, &part);
        EXPECT(part[0] == 100 + rank && bytes == items(w) * unit && (!before || part == before + items(w)));
    }
    MPI_Barrier(w->comm);
}

int main(int argc, char **argv) {
    int rank, level;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &level);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    seed = (argc > 1 ? atoi(argv[1]) : 1) * 1000 + rank;
    for (enum Kind kind = 0; kind < KINDS; kind++) {
        Window window = open_window(kind);
        check_accesses(&window);
        check_atomics(&window);
        check_pairs_and_flags(&window);
        if (kind == SHARED) check_shared_parts(&window);
        check_refusals(&window);
        close_window(&window);
    }
    /* Last, since a second thread changes how the library locks for good. */
    for (enum Kind kind = 0; kind < KINDS; kind++) {
        Window window = open_window(kind);
        check_threads(&window);
        close_window(&window);
    }
    if (rank == 0) puts("ok");
    MPI_Finalize();
}
