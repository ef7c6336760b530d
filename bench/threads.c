/* Times exchanges between two ranks under MPI_THREAD_MULTIPLE, with one thread a rank and with two.
 * Prints lines of "name bytes microseconds": the time for one exchange of one thread. */
#include <mpi.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int rank, bytes;
static double seconds;

/* Rank 0 says in each message whether it is the last. */
static void *exchange(void *comm) {
  char *out = calloc(2, bytes), *in = out + bytes;
  long rounds = 0;
  for (double start = MPI_Wtime(); !(rank ? in[0] : out[0]); rounds++) {
    memset(out, rounds % 16 == 15 && MPI_Wtime() - start > seconds, bytes);
    MPI_Sendrecv(out, bytes, MPI_BYTE, !rank, 0, in, bytes, MPI_BYTE, !rank, 0, *(MPI_Comm *)comm, MPI_STATUS_IGNORE);
  }
  free(out);
  return (void *)rounds;
}

int main(int argc, char **argv) {
  int provided;
  MPI_Comm comms[2];
  MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  for (int i = 0; i < 2; i++) MPI_Comm_dup(MPI_COMM_WORLD, comms + i);
  seconds = 0.05;
  for (int threads = 1; threads <= 2; threads++) {
    for (bytes = 8; bytes <= 1 << 17; bytes *= 128) {
      pthread_t other;
      void *rounds = 0;
      MPI_Barrier(MPI_COMM_WORLD);
      double start = MPI_Wtime();
      if (threads == 2) pthread_create(&other, 0, exchange, comms + 1);
      long own = (long)exchange(comms);
      if (threads == 2) pthread_join(other, &rounds);
      double time = (MPI_Wtime() - start) * threads / (own + (long)rounds);
      if (rank == 0) printf("%s %d %.3f\n", threads == 1 ? "OneThread" : "TwoThreads", bytes, time * 1e6);
    }
  }
  return MPI_Finalize();
}
