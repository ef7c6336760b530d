/* One-sided calls from rank 0 to the last rank, on an allocated window and on one created over malloc's memory.
 * Prints lines of "name bytes microseconds": the time of one access with the calls that complete it. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST = 1 << 20, BURST = 32, BATCHES = 5 };
enum Step { PUT, GET, ACCUMULATE, PUT_BURST, STRIDED_PUT, LOCK_PUT, FENCE_PUT, POST_PUT, FETCH_ADD, COMPARE_SWAP, STEPS };
static const char *const NAMES[] = {"put", "get", "accumulate", "put_burst", "strided_put",
                                    "lock_put", "fence_put", "post_put", "fetch_add", "compare_swap"};

static int rank, target;
static long *data;
static MPI_Group other;
static MPI_Datatype every_other;

static void once(enum Step step, int bytes, MPI_Win win) {
    int longs = bytes / sizeof(long), origin = rank == 0;
    switch (step) {
    case PUT: MPI_Put(data, bytes, MPI_BYTE, target, 0, bytes, MPI_BYTE, win); break;
    case GET: MPI_Get(data, bytes, MPI_BYTE, target, 0, bytes, MPI_BYTE, win); break;
    case ACCUMULATE: MPI_Accumulate(data, longs, MPI_LONG, target, 0, longs, MPI_LONG, MPI_SUM, win); break;
    case FETCH_ADD: MPI_Fetch_and_op(data, data + 1, MPI_LONG, target, 0, MPI_SUM, win); break;
    case COMPARE_SWAP: MPI_Compare_and_swap(data, data + 1, data + 2, MPI_LONG, target, 0, win); break;
    case STRIDED_PUT: MPI_Put(data, longs, MPI_LONG, target, 0, 1, every_other, win); break;
    case PUT_BURST:
        for (int index = 0; index < BURST; index++) MPI_Put(data, bytes, MPI_BYTE, target, index * bytes, bytes, MPI_BYTE, win);
        break;
    case LOCK_PUT:
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, target, 0, win);
        MPI_Put(data, bytes, MPI_BYTE, target, 0, bytes, MPI_BYTE, win);
        MPI_Win_unlock(target, win);
        return;
    case FENCE_PUT:
        if (origin) MPI_Put(data, bytes, MPI_BYTE, target, 0, bytes, MPI_BYTE, win);
        MPI_Win_fence(0, win);
        return;
    default:
        if (origin) MPI_Win_start(other, 0, win), MPI_Put(data, bytes, MPI_BYTE, target, 0, bytes, MPI_BYTE, win), MPI_Win_complete(win);
        else MPI_Win_post(other, 0, win), MPI_Win_wait(win);
        return;
    }
    MPI_Win_flush(target, win);
}

static void measure(const char *flavor, enum Step step, int bytes, MPI_Win win) {
    int flushes = rank == 0 && step != LOCK_PUT && step != FENCE_PUT && step != POST_PUT;
    int takes_part = rank == 0 || step == FENCE_PUT || (step == POST_PUT && rank == target);
    int accesses = step == PUT_BURST ? BURST : 1, repeats = 8 + (4 << 20) / (bytes + 2048) / accesses;
    double best = 1e9;
    MPI_Type_vector(bytes / sizeof(long), 1, 2, MPI_LONG, &every_other);
    MPI_Type_commit(&every_other);
    if (flushes) MPI_Win_lock(MPI_LOCK_SHARED, target, 0, win);
    if (step == FENCE_PUT) MPI_Win_fence(MPI_MODE_NOPRECEDE, win);
    for (int batch = 0; batch < BATCHES; batch++) {
        MPI_Barrier(MPI_COMM_WORLD);
        double start = MPI_Wtime();
        for (int repeat = 0; repeat < repeats && takes_part; repeat++) once(step, bytes, win);
        double took = (MPI_Wtime() - start) / repeats / accesses;
        if (took < best) best = took;
    }
    if (step == FENCE_PUT) MPI_Win_fence(MPI_MODE_NOSUCCEED, win);
    if (flushes) MPI_Win_unlock(target, win);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Type_free(&every_other);
    if (rank == 0) printf("%s_%s %d %.4f\n", flavor, NAMES[step], bytes, best * 1e6);
}

static void measure_all(const char *flavor, char *memory, MPI_Win win) {
    static const int SIZES[] = {8, 1 << 10, 1 << 16, LARGEST};
    memset(memory, 0, LARGEST);
    for (enum Step step = 0; step < STEPS; step++) {
        int sizes = step >= FETCH_ADD ? 1 : step == PUT_BURST ? 2 : step == STRIDED_PUT ? 3 : 4;
        for (int size = step == STRIDED_PUT; size < sizes; size++) measure(flavor, step, SIZES[size], win);
    }
    MPI_Win_free(&win);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &target);
    target -= 1;
    MPI_Group all;
    MPI_Comm_group(MPI_COMM_WORLD, &all);
    MPI_Group_incl(all, 1, (int[]){rank == 0 ? target : 0}, &other);
    data = memset(malloc(LARGEST), 1, LARGEST);
    char *memory;
    MPI_Win win;
    MPI_Win_allocate(LARGEST, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &memory, &win);
    measure_all("allocated", memory, win);
    memory = malloc(LARGEST);
    MPI_Win_create(memory, LARGEST, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    measure_all("created", memory, win);
    MPI_Finalize();
}
