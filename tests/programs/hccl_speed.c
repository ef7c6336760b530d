/* Times HcclAllReduce beside MPI_Allreduce, the asynchronous error query, and an abort.
 *
 *   backstay cc -O2 tests/programs/hccl_speed.c -o hccl_speed -pthread && backstay run -n 2 ./hccl_speed
 *
 * The two interfaces take turns on the same buffers. Each figure is the median of its rounds. */
#include <backstay.h>
#include <hccl/hccl.h>
#include <mpi.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { ROUNDS = 41, LARGEST = 16 << 20, QUERIES = 100000 };
static HcclComm comm;
static double aborted_at;

static void must(int error) {
  if (error) MPI_Abort(MPI_COMM_WORLD, error);
}

static int ascending(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

static double median(double *values) { return qsort(values, ROUNDS, sizeof *values, ascending), values[ROUNDS / 2]; }

static double time_allreduce(int hccl, float *send, float *recv, int bytes) {
  int calls = 1 + (4 << 20) / (bytes + 2048), count = bytes / sizeof *send;
  must(hccl ? (int)HcclBarrier(comm, NULL) : MPI_Barrier(MPI_COMM_WORLD));
  double start = MPI_Wtime();
  for (int call = 0; call < calls; call++)
    must(hccl ? (int)HcclAllReduce(send, recv, count, HCCL_DATA_TYPE_FP32, HCCL_REDUCE_SUM, comm, NULL)
              : MPI_Allreduce(send, recv, count, MPI_FLOAT, MPI_SUM, MPI_COMM_WORLD));
  return (MPI_Wtime() - start) / calls;
}

static void *abort_later(void *unused) {
  usleep(500000);
  aborted_at = MPI_Wtime();
  must(backstay_hccl_abort(comm));
  return unused;
}

int main(int argc, char **argv) {
  int rank, ranks;
  HcclRootInfo root;
  double times[2][ROUNDS], ratios[ROUNDS];
  float *send = malloc(LARGEST), *recv = malloc(LARGEST);
  for (size_t i = 0; i < LARGEST / sizeof *send; i++) send[i] = recv[i] = 1;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank), MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  if (rank == 0) must(HcclGetRootInfo(&root));
  MPI_Bcast(&root, sizeof root, MPI_BYTE, 0, MPI_COMM_WORLD);
  must(HcclCommInitRootInfo(ranks, &root, rank, &comm));

  if (rank == 0) puts("     bytes   MPI (us)  HCCL (us)  HCCL/MPI");
  for (int bytes = 1024; bytes <= LARGEST; bytes *= 4) {
    for (int round = 0; round < ROUNDS; round++) {
      for (int turn = round; turn < round + 2; turn++) times[turn % 2][round] = time_allreduce(turn % 2, send, recv, bytes);
      ratios[round] = times[1][round] / times[0][round];
    }
    if (rank == 0) printf("%10d %10.3f %10.3f %9.3f\n", bytes, median(times[0]) * 1e6, median(times[1]) * 1e6, median(ratios));
  }

  if (rank == 0) {
    HcclResult error;
    for (int round = 0; round < ROUNDS; round++) {
      double start = MPI_Wtime();
      for (int query = 0; query < QUERIES; query++) must(HcclGetCommAsyncError(comm, &error) || error);
      times[0][round] = (MPI_Wtime() - start) / QUERIES;
    }
    printf("HcclGetCommAsyncError: %.1f ns\n", median(times[0]) * 1e9);

    pthread_t thread;
    pthread_create(&thread, NULL, abort_later, NULL);
    must(HcclBarrier(comm, NULL) != HCCL_E_UNAVAIL);
    double freed_at = MPI_Wtime();
    pthread_join(thread, NULL);
    printf("abort to a sleeping caller's return: %.2f ms\n", (freed_at - aborted_at) * 1e3);
  }
  MPI_Barrier(MPI_COMM_WORLD);
  must(HcclCommDestroy(comm));
  return MPI_Finalize();
}
