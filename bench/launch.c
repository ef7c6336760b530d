/* Starts, makes one round of neighbour exchange and one allreduce, and ends. Prints "Memory ranks MiB":
 * the mean proportional set size of a rank. */
#include <mpi.h>
#include <stdio.h>

int main(int argc, char **argv) {
  int rank, size, token;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank), MPI_Comm_size(MPI_COMM_WORLD, &size);
  MPI_Sendrecv(&rank, 1, MPI_INT, (rank + 1) % size, 0, &token, 1, MPI_INT, MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  MPI_Barrier(MPI_COMM_WORLD);

  double kib = 0;
  char line[256];
  FILE *maps = fopen("/proc/self/smaps_rollup", "r");
  while (maps && fgets(line, sizeof line, maps) && sscanf(line, "Pss: %lf", &kib) != 1) {}
  MPI_Allreduce(MPI_IN_PLACE, &kib, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  if (rank == 0) printf("Memory %d %.3f\n", size, kib / 1024 / size);
  return MPI_Finalize();
}
