/* Times MPI calls on data that is rewritten before each call and checked after it.
 *
 *   calls [malloc|alloc_mem] [even|odd] [NAME...]
 *
 * Prints lines of "name bytes microseconds", the slowest rank's mean. Bytes are those of one rank's block.
 * Short calls are timed as a whole loop, with their rewriting. Long ones are timed one by one, from a barrier. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHORT = 4096, LONGEST = 16 << 20 };
static const MPI_Comm world = MPI_COMM_WORLD;
static int rank, size, partner;
static float *out, *in;

static void ping_pong(int n) {
  if (partner == rank) return;
  if (rank < partner) MPI_Send(out, n, MPI_FLOAT, partner, 0, world);
  MPI_Recv(in, n, MPI_FLOAT, partner, 0, world, MPI_STATUS_IGNORE);
  if (rank > partner) MPI_Send(out, n, MPI_FLOAT, partner, 0, world);
}
static void sendrecv(int n) {
  MPI_Sendrecv(out, n, MPI_FLOAT, (rank + 1) % size, 0, in, n, MPI_FLOAT, (rank + size - 1) % size, 0, world, MPI_STATUS_IGNORE);
}
static void bcast(int n) { MPI_Bcast(rank ? in : out, n, MPI_FLOAT, 0, world); }
static void reduce(int n) { MPI_Reduce(out, in, n, MPI_FLOAT, MPI_SUM, 0, world); }
#ifndef SUM_FLOATS
#define SUM_FLOATS(out, in, n, comm) MPI_Allreduce(out, in, n, MPI_FLOAT, MPI_SUM, comm)
#endif
static void allreduce(int n) { SUM_FLOATS(out, in, n, world); }
static void reduce_scatter(int n) { MPI_Reduce_scatter_block(out, in, n, MPI_FLOAT, MPI_SUM, world); }
static void allgather(int n) { MPI_Allgather(out, n, MPI_FLOAT, in, n, MPI_FLOAT, world); }
static void alltoall(int n) { MPI_Alltoall(out, n, MPI_FLOAT, in, n, MPI_FLOAT, world); }
static void barrier(int n) { (void)n, MPI_Barrier(world); }
static void iallreduce(int n) {
  MPI_Request request;
  MPI_Iallreduce(out, in, n, MPI_FLOAT, MPI_SUM, world, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}
static void ialltoall(int n) {
  MPI_Request request;
  MPI_Ialltoall(out, n, MPI_FLOAT, in, n, MPI_FLOAT, world, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
}

enum receivers { ALL, PAIRED, ROOT, OTHERS };
static const struct call {
  const char *name;
  void (*run)(int count);
  int sends_all, gets_all, sums;
  enum receivers receivers;
} calls[] = {
    {"PingPong", ping_pong, 0, 0, 0, PAIRED}, {"Sendrecv", sendrecv, 0, 0, 0, ALL},
    {"Bcast", bcast, 0, 0, 0, OTHERS},        {"Reduce", reduce, 0, 0, 1, ROOT},
    {"Allreduce", allreduce, 0, 0, 1, ALL},   {"Reduce_scatter", reduce_scatter, 1, 0, 1, ALL},
    {"Allgather", allgather, 0, 1, 0, ALL},   {"Alltoall", alltoall, 1, 1, 0, ALL},
    {"Iallreduce", iallreduce, 0, 0, 1, ALL}, {"Ialltoall", ialltoall, 1, 1, 0, ALL},
    {"Barrier", barrier, 0, 0, 0, ALL},
};

/* Reads one value in each cache line, as a program that uses the result would. */
static void check(const struct call *call, int n, int round) {
  int receives[] = {[ALL] = 1, [PAIRED] = partner != rank, [ROOT] = rank == 0, [OTHERS] = rank != 0};
  float wanted = round % 1000 * (call->sums ? size : 1);
  int wrong = 0, count = receives[call->receivers] * n * (call->gets_all ? size : 1);
  for (int i = 0; i < count; i += 16) wrong |= in[i] != wanted;
  if (wrong) fprintf(stderr, "%s gave wrong data\n", call->name), MPI_Abort(world, 1);
}

static double seconds_per_call(const struct call *call, int n, int rounds) {
  int one_by_one = n * sizeof *out > SHORT, sent = n * (call->sends_all ? size : 1);
  MPI_Barrier(world);
  double total = 0, start = MPI_Wtime();
  for (int round = 0; round < rounds; round++) {
    float value = round % 1000, *restrict fresh = out;
    int i = 0;
    for (; i + 16 <= sent; i += 16)
      for (int j = 0; j < 16; j++) fresh[i + j] = value;
    for (; i < sent; i++) fresh[i] = value;
    if (one_by_one) MPI_Barrier(world), start = MPI_Wtime();
    call->run(n);
    if (one_by_one) total += MPI_Wtime() - start;
    check(call, n, round);
  }
  if (!one_by_one) total = MPI_Wtime() - start;
  MPI_Allreduce(MPI_IN_PLACE, &total, 1, MPI_DOUBLE, MPI_MAX, world);
  return total / rounds;
}

static void measure(const struct call *call, int bytes) {
  int n = bytes / sizeof *out;
  double guess = seconds_per_call(call, n, bytes > SHORT ? 2 : 20), best = 1e9;
  int rounds = 2 + (guess < 2e-6 ? 2000 : 0.004 / guess);
  for (int repeat = 0; repeat < 3; repeat++) {
    double time = seconds_per_call(call, n, rounds);
    if (time < best) best = time;
  }
  if (rank == 0) printf("%s %d %.3f\n", call->name, bytes, best * 1e6 / (call->run == ping_pong ? 2 : 1));
}

static int given(int argc, char **argv, const char *word) {
  while (--argc) if (!strcmp(argv[argc], word)) return 1;
  return 0;
}

int main(int argc, char **argv) {
  static const int even[] = {8, 1 << 10, 1 << 16, 1 << 20, LONGEST}, odd[] = {52, 3000, 23456, 300004, 5000004};
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(world, &rank), MPI_Comm_size(world, &size);
  partner = (rank ^ 1) < size ? rank ^ 1 : rank;
  /* With many ranks the longest size is left out, to keep the run within a small machine's memory and time. */
  int sizes = size > 8 ? 4 : 5, named = 0, count = sizeof calls / sizeof *calls;
  const int *bytes = given(argc, argv, "odd") ? odd : even;
  size_t room = (size_t)bytes[sizes - 1] * size;
  if (given(argc, argv, "alloc_mem")) MPI_Alloc_mem(room, MPI_INFO_NULL, &out), MPI_Alloc_mem(room, MPI_INFO_NULL, &in);
  else out = malloc(room), in = malloc(room);
  memset(out, 1, room), memset(in, 1, room);

  for (int c = 0; c < count; c++) named += given(argc, argv, calls[c].name);
  for (const struct call *call = calls; call < calls + count; call++) {
    if (named && !given(argc, argv, call->name)) continue;
    if (call->run == barrier) measure(call, 0);
    else for (int s = 0; s < sizes; s++) measure(call, bytes[s]);
  }
  return MPI_Finalize();
}
