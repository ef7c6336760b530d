/* MPI_THREAD_MULTIPLE: threads make, use and free objects at once, and end each other's waits. */
#include <pthread.h>
#include <unistd.h>

#include "check.h"

enum { THREADS = 4, ROUNDS = 40, WINDOW = 50 };
static MPI_Comm comms[THREADS], doomed;
static MPI_Request shared;

static void *work(void *argument) {
    int thread = (int)(MPI_Aint)argument;
    for (int round = 0; round < ROUNDS; round++) {
        MPI_Request requests[2 * WINDOW];
        int out[WINDOW], in[WINDOW], sum;
        MPI_Comm comm;
        for (int i = 0; i < WINDOW; i++) {
            out[i] = (round * WINDOW + i) * THREADS + thread;
            MPI_Irecv(&in[i], 1, MPI_INT, previous(), thread, MPI_COMM_WORLD, &requests[i]);
            MPI_Isend(&out[i], 1, MPI_INT, next(), thread, MPI_COMM_WORLD, &requests[WINDOW + i]);
        }
        MPI_Comm_dup(comms[thread], &comm);
        MPI_Allreduce(&thread, &sum, 1, MPI_INT, MPI_SUM, comm);
        MPI_Comm_free(&comm);
        MPI_Waitall(2 * WINDOW, requests, MPI_STATUSES_IGNORE);
        CHECK(sum == thread * size && !memcmp(in, out, sizeof in));
    }
    return NULL;
}

static int query(void *state, MPI_Status *status) { return (void)state, MPI_Status_set_cancelled(status, 0); }
static int release(void *state) { return ++*(int *)state, MPI_SUCCESS; }
static int cancel(void *state, int complete) { return (void)state, (void)complete, MPI_SUCCESS; }

/* The pauses make it likely that the other thread is asleep by then. The checks hold either way. */
static void *complete_later(void *unused) {
    usleep(100000);
    MPI_Grequest_complete(shared);
    return unused;
}

static void *cancel_later(void *unused) {
    usleep(100000);
    MPI_Cancel(&shared);
    return unused;
}

static void *receive_then_free(void *unused) {
    MPI_Request request;
    MPI_Comm comm = doomed;
    int value;
    /* Once this has arrived, the other thread is inside its call. */
    MPI_Recv(&value, 1, MPI_INT, rank, 0, comm, MPI_STATUS_IGNORE);
    MPI_Send_init(&size, 1, MPI_INT, rank, 1, comm, &request);
    MPI_Comm_free(&comm);
    MPI_Comm_dup(MPI_COMM_SELF, &comm);
    MPI_Start(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Request_free(&request);
    MPI_Comm_free(&comm);
    return unused;
}

int main(void) {
    pthread_t threads[THREADS];
    MPI_Request request;
    MPI_Status status;
    int released = 0, cancelled, value = 0;
    start(MPI_THREAD_MULTIPLE);
    for (int i = 0; i < THREADS; i++) MPI_Comm_dup(MPI_COMM_WORLD, &comms[i]);
    for (MPI_Aint i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, work, (void *)i);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);

    MPI_Grequest_start(query, release, cancel, &released, &shared);
    request = shared;
    pthread_create(threads, NULL, complete_later, NULL);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    pthread_join(threads[0], NULL);
    CHECK(released == 1);

    MPI_Irecv(&value, 1, MPI_INT, MPI_ANY_SOURCE, 99, MPI_COMM_WORLD, &shared);
    request = shared;
    pthread_create(threads, NULL, cancel_later, NULL);
    MPI_Wait(&request, &status);
    pthread_join(threads[0], NULL);
    MPI_Test_cancelled(&status, &cancelled);
    CHECK(cancelled);

    MPI_Comm_dup(MPI_COMM_WORLD, &doomed);
    pthread_create(threads, NULL, receive_then_free, NULL);
    MPI_Sendrecv(&rank, 1, MPI_INT, rank, 0, &value, 1, MPI_INT, rank, 1, doomed, &status);
    pthread_join(threads[0], NULL);
    CHECK(value == size && status.MPI_SOURCE == rank);
    return MPI_Finalize();
}
