/* The last rank dies. Every kind of wait on it must end with an error that names it. Needs 3 ranks or more. */
#include <signal.h>

#include "check.h"

static void check_names_the_dead(int code, int class) {
    char text[MPI_MAX_ERROR_STRING], dead[32];
    int len;
    MPI_Error_string(code, text, &len);
    snprintf(dead, sizeof dead, "rank %d", size - 1);
    int right = class_of(code) == class && strstr(text, dead) && strstr(text, "died");
    if (!right) fprintf(stderr, "wanted class %d, got \"%s\"\n", class, text);
    CHECK(right);
}

int main(void) {
    static int large[1 << 18];
    int value = 0, values[2], period = 1, index;
    MPI_Comm comm, half, inter, ring, survivors;
    MPI_Request requests[2], persistent, wildcard;
    MPI_Status statuses[2];
    MPI_Message message;
    start(MPI_THREAD_SINGLE);
    int last = size - 1;
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    MPI_Comm_split(comm, rank == last, 0, &half);
    MPI_Intercomm_create(half, 0, comm, rank == last ? 0 : last, 0, &inter);
    MPI_Cart_create(comm, 1, &size, &period, 0, &ring);
    MPI_Barrier_init(comm, MPI_INFO_NULL, &persistent);
    MPI_Buffer_attach(MPI_BUFFER_AUTOMATIC, 0);
    if (rank == last) {
        for (int i = 0; i < last; i++) MPI_Recv(NULL, 0, MPI_INT, i, 9, comm, MPI_STATUS_IGNORE);
        raise(SIGKILL);
    }
    MPI_Irecv(&value, 1, MPI_INT, MPI_ANY_SOURCE, 1, comm, &wildcard);
    MPI_Irecv(values, 1, MPI_INT, last, 0, comm, &requests[0]);
    MPI_Issend(large, 1, MPI_INT, last, 0, comm, &requests[1]);
    MPI_Bsend(large, 1 << 18, MPI_INT, last, 0, comm);
    MPI_Start(&persistent);
    MPI_Send(NULL, 0, MPI_INT, last, 9, comm);

    check_names_the_dead(MPI_Waitany(2, requests, &index, statuses), MPIX_ERR_PROC_FAILED);
    check_names_the_dead(MPI_Waitall(2, requests, statuses), MPI_ERR_IN_STATUS);
    check_names_the_dead(statuses[1 - index].MPI_ERROR, MPIX_ERR_PROC_FAILED);
    check_names_the_dead(MPI_Wait(&persistent, MPI_STATUS_IGNORE), MPIX_ERR_PROC_FAILED);
    check_names_the_dead(MPI_Mprobe(last, 0, comm, &message, statuses), MPIX_ERR_PROC_FAILED);
    check_names_the_dead(MPI_Buffer_flush(), MPIX_ERR_PROC_FAILED);
    check_names_the_dead(MPI_Allreduce(&rank, values, 1, MPI_INT, MPI_SUM, inter), MPIX_ERR_PROC_FAILED);
    check_names_the_dead(MPI_Neighbor_allgather(&rank, 1, MPI_INT, values, 1, MPI_INT, ring), MPIX_ERR_PROC_FAILED);

    /* A wildcard receive stays pending, and works again once the failure is acknowledged. */
    check_names_the_dead(MPI_Wait(&wildcard, MPI_STATUS_IGNORE), MPIX_ERR_PROC_FAILED_PENDING);
    MPIX_Comm_failure_ack(comm);
    MPI_Send(&size, 1, MPI_INT, rank, 1, comm);
    CHECK(MPI_Wait(&wildcard, MPI_STATUS_IGNORE) == MPI_SUCCESS && value == size);
    CHECK(MPIX_Comm_shrink(comm, &survivors) == MPI_SUCCESS && MPI_Barrier(survivors) == MPI_SUCCESS);
    return MPI_Finalize();
}
