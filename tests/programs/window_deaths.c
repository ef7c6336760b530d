/* Three ranks or more. The last is killed while it holds rank 0's lock and accumulates on rank 1. The others must
 * hear of that, go on with each other, and make a new window. With "private" the memory is malloc's. Prints "ok". */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

#include "expect.h"

enum { ROW = 200000 };

static void die(int signal) { (void)signal, raise(SIGKILL); }

int main(int argc, char **argv) {
    static int ones[ROW] = {1};
    int rank, size, *own = calloc(ROW + 1, sizeof *own), seen, code;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    MPI_Win win;
    MPI_Aint bytes = (ROW + 1) * sizeof *own;
    if (argc > 1 && !strcmp(argv[1], "private")) MPI_Win_create(own, bytes, sizeof *own, MPI_INFO_NULL, MPI_COMM_WORLD, &win);
    else MPI_Win_allocate(bytes, sizeof *own, MPI_INFO_NULL, MPI_COMM_WORLD, &own, &win);
    MPI_Win_set_errhandler(win, MPI_ERRORS_RETURN);
    own[ROW] = 0;
    int victim = size - 1;
    if (rank == victim) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, win);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank == victim) {
        signal(SIGALRM, die);
        setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 100000}, NULL);
        MPI_Win_lock(MPI_LOCK_SHARED, 1, MPI_MODE_NOCHECK, win);
        for (;;) MPI_Accumulate(ones, ROW, MPI_INT, 1, 0, ROW, MPI_INT, MPI_SUM, win);
    }

    if (rank == 1) {
        /* A target that dies under an origin's feet. */
        code = MPI_Win_lock(MPI_LOCK_SHARED, victim, MPI_MODE_NOCHECK, win);
        int is_open = !code;
        while (!code) code = MPI_Get(ones + 1, ROW - 1, MPI_INT, victim, 0, ROW - 1, MPI_INT, win), code = code ? code : MPI_Win_flush(victim, win);
        EXPECT_CLASS(code, MPIX_ERR_PROC_FAILED);
        if (is_open) EXPECT_CLASS(MPI_Win_unlock(victim, win), MPIX_ERR_PROC_FAILED);
    }
    char text[MPI_MAX_ERROR_STRING];
    code = MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, win);
    MPI_Error_string(code, text, &seen);
    EXPECT(class_of(code) == MPIX_ERR_PROC_FAILED && strstr(text, "died"));
    EXPECT_CLASS(MPI_Win_fence(0, win), MPIX_ERR_PROC_FAILED);

    MPI_Comm rest;
    EXPECT(!MPIX_Comm_shrink(MPI_COMM_WORLD, &rest));
    EXPECT(!MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 1, 0, win));
    EXPECT(!MPI_Fetch_and_op(ones, &seen, MPI_INT, 1, ROW, MPI_SUM, win));
    EXPECT(!MPI_Win_unlock(1, win));
    EXPECT(!MPI_Allreduce(MPI_IN_PLACE, &seen, 1, MPI_INT, MPI_SUM, rest) && seen == victim * (victim - 1) / 2);

    /* Rank 1 waits for a post that never comes, until rank 0 revokes the window. */
    MPI_Group all, first;
    MPI_Win_get_group(win, &all);
    MPI_Group_incl(all, 1, (int[]){0}, &first);
    if (rank == 0) MPIX_Win_revoke(win);
    if (rank == 1) EXPECT_CLASS(MPI_Win_start(first, 0, win), MPIX_ERR_REVOKED);
    EXPECT(MPI_Win_free(&win) && win == MPI_WIN_NULL);

    EXPECT(!MPI_Win_allocate(sizeof *own, sizeof *own, MPI_INFO_NULL, rest, &own, &win));
    MPI_Win_fence(0, win);
    MPI_Put(&rank, 1, MPI_INT, (rank + 1) % victim, 0, 1, MPI_INT, win);
    MPI_Win_fence(0, win);
    EXPECT((*own + 1) % victim == rank);
    MPI_Win_free(&win);
    if (rank == 0) puts("ok");
    MPI_Finalize();
}
