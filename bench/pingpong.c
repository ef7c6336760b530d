/* pingpong BYTES ROUNDS: prints the median time for one message between two ranks, and the rate that this makes. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

int main(int argc, char **argv) {
  if (argc != 3) return fputs("usage: pingpong BYTES ROUNDS\n", stderr), 2;
  int bytes = atoi(argv[1]), rounds = atoi(argv[2]), rank;
  char *data = calloc(bytes, 1);
  double *times = malloc(rounds * sizeof *times);
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  for (int round = 0; round < rounds; round++) {
    double start = MPI_Wtime();
    if (rank == 0) MPI_Send(data, bytes, MPI_BYTE, 1, 0, MPI_COMM_WORLD);
    MPI_Recv(data, bytes, MPI_BYTE, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (rank == 1) MPI_Send(data, bytes, MPI_BYTE, 0, 0, MPI_COMM_WORLD);
    times[round] = (MPI_Wtime() - start) / 2;
  }
  qsort(times, rounds, sizeof *times, ascending);
  if (rank == 0) printf("%d bytes: %.0f us, %.1f MB/s\n", bytes, times[rounds / 2] * 1e6, bytes / times[rounds / 2] / 1e6);
  return MPI_Finalize();
}
