/* Times streams of short messages between pairs of ranks, and matching against long queues.
 * Prints lines of "name number microseconds": the number is a message's bytes or a queue's length, and the
 * time is for one message. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { WINDOW = 64, MOST = 20000 };
static const MPI_Comm world = MPI_COMM_WORLD;
static int rank, partner, sends;
static MPI_Request requests[MOST];
static char data[WINDOW][1024];
static int values[MOST];

static void handshake(void) { MPI_Sendrecv(0, 0, MPI_BYTE, partner, MOST, 0, 0, MPI_BYTE, partner, MOST, world, MPI_STATUS_IGNORE); }

static int stream(int bytes) {
  for (int round = 0; round < 200; round++) {
    for (int i = 0; i < WINDOW; i++) {
      if (sends) data[i][0] = round, MPI_Isend(data[i], bytes, MPI_BYTE, partner, 0, world, requests + i);
      else MPI_Irecv(data[i], bytes, MPI_BYTE, partner, 0, world, requests + i);
    }
    MPI_Waitall(WINDOW, requests, MPI_STATUSES_IGNORE);
    if (data[WINDOW - 1][0] != (char)round) MPI_Abort(world, 1);
    handshake();
  }
  return 200 * WINDOW;
}

/* The messages are received in the reverse of the order in which they were sent. */
static int reversed(int length, int receives_first) {
  if (sends == receives_first) handshake();
  for (int i = 0; i < length; i++) {
    int tag = sends ? i : length - 1 - i;
    values[tag] = sends ? tag : -1;
    if (sends) MPI_Isend(values + tag, 1, MPI_INT, partner, tag, world, requests + i);
    else MPI_Irecv(values + tag, 1, MPI_INT, partner, tag, world, requests + i);
  }
  if (sends != receives_first) handshake();
  MPI_Waitall(length, requests, MPI_STATUSES_IGNORE);
  for (int i = 0; i < length; i++) if (values[i] != i) MPI_Abort(world, 1);
  return length;
}
static int unexpected(int length) { return reversed(length, 0); }
static int posted(int length) { return reversed(length, 1); }

static void measure(const char *name, int (*run)(int), int number) {
  double best = 1e9;
  for (int repeat = 0; repeat < 3; repeat++) {
    MPI_Barrier(world);
    double start = MPI_Wtime();
    int messages = partner == rank ? 1 : run(number);
    double time = partner == rank ? 0 : (MPI_Wtime() - start) / messages;
    MPI_Allreduce(MPI_IN_PLACE, &time, 1, MPI_DOUBLE, MPI_MAX, world);
    if (time < best) best = time;
  }
  if (rank == 0) printf("%s %d %.4f\n", name, number, best * 1e6);
}

int main(int argc, char **argv) {
  int size;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(world, &rank), MPI_Comm_size(world, &size);
  partner = (rank ^ 1) < size ? rank ^ 1 : rank, sends = rank < partner;
  measure("Stream", stream, 8), measure("Stream", stream, 1024);
  for (int length = 200; length <= MOST; length *= 10) measure("Unexpected", unexpected, length), measure("Posted", posted, length);
  return MPI_Finalize();
}
