/* An MPI job that loses ranks at random moments, one or two at a time, shrinks after each loss and checks every result.
 *
 *   attrition SEED LOSSES LONGEST_GAP_MS
 *
 * The kernel kills each victim at its appointed time, wherever it then is: with short gaps, often inside a shrink. Wrong
 * data or survivors that disagree print "WRONG". A good end prints "ok", and the time from each death to the first good
 * collective without that rank. */
#include <mpi.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#ifdef OPEN_MPI
#include <mpi-ext.h>
#endif

enum { MOST_RANKS = 62, ELEMENTS = 40000 };
static int me, ranks;
/* When each rank of the job dies, or 0, and how long after that the survivors had a result. */
static double dies_at[MOST_RANKS], recovered_in[MOST_RANKS];

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec + t.tv_nsec * 1e-9;
}

static void expect(int holds, const char *what) {
  if (holds) return;
  printf("WRONG on rank %d: %s\n", me, what);
  _exit(99);
}

/* Gives a bit for each rank that is to survive. */
static long plan_deaths(int seed, int losses, double longest_gap) {
  long survivors = (1L << ranks) - 1;
  MPI_Barrier(MPI_COMM_WORLD);
  double time = now() + 0.3;
  MPI_Bcast(&time, 1, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  srand48(seed);
  for (int lost = 0, paired = 1; lost < losses; lost++) {
    /* The lowest rank leads an agreement, so it is a favourite. */
    int victim = drand48() < 0.3 ? 0 : lrand48() % ranks;
    while (!(survivors >> victim & 1)) victim = (victim + 1) % ranks;
    paired = !paired && drand48() < 0.4;
    if (!paired) time += longest_gap * drand48();
    dies_at[victim] = time;
    survivors &= ~(1L << victim);
  }
  if (dies_at[me]) {
    timer_t timer;
    struct sigevent kill = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    struct itimerspec when = {.it_value = {dies_at[me], (dies_at[me] - (long)dies_at[me]) * 1e9}};
    expect(!timer_create(CLOCK_MONOTONIC, &kill, &timer) && !timer_settime(timer, TIMER_ABSTIME, &when, NULL), "timer");
  }
  return survivors;
}

static long members_of(MPI_Comm comm) {
  MPI_Group group, world;
  int size, job_rank;
  long members = 0;
  MPI_Comm_size(comm, &size), MPI_Comm_group(comm, &group), MPI_Comm_group(MPI_COMM_WORLD, &world);
  for (int rank = 0; rank < size; rank++) {
    MPI_Group_translate_ranks(group, 1, &rank, world, &job_rank);
    members |= 1L << job_rank;
  }
  MPI_Group_free(&group), MPI_Group_free(&world);
  return members;
}

/* A sum of a bit from each rank shows that all hold the same members. */
static int checked_allreduce(MPI_Comm comm, long members, int count) {
  static long mine[ELEMENTS], sums[ELEMENTS];
  for (int i = 0; i < count; i++) mine[i] = (1L << me) + i;
  int error = MPI_Allreduce(mine, sums, count, MPI_LONG, MPI_SUM, comm);
  for (int i = 0; !error && i < count; i++) expect(sums[i] == members + (long)i * __builtin_popcountl(members), "sum");
  return error;
}

static int ascending(const void *a, const void *b) { return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b); }

int main(int argc, char **argv) {
  if (argc != 4) return fputs("usage: attrition SEED LOSSES LONGEST_GAP_MS\n", stderr), 2;
  setvbuf(stdout, NULL, _IOLBF, 0);
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &me), MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int losses = atoi(argv[2]), shrinks = 0;
  expect(ranks <= MOST_RANKS && 0 < losses && losses < ranks, "too many ranks or losses");
  MPI_Comm comm, smaller;
  MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
  MPI_Comm_dup(MPI_COMM_WORLD, &comm);
  long survivors = plan_deaths(atoi(argv[1]), losses, atof(argv[3]) / 1e3), members = members_of(comm);

  for (int round = 0, done = 0; !done; round++) {
    int error = checked_allreduce(comm, members, (int[]){1, 100, 3000, ELEMENTS}[round % 4]);
    for (int rank = 0; !error && rank < ranks; rank++)
      if (!(members >> rank & 1) && !recovered_in[rank]) recovered_in[rank] = now() - dies_at[rank];
    done = !error && members == survivors;
    if (!error && !done) continue;
    if (error) MPIX_Comm_revoke(comm);
    int all_done = done;
    MPIX_Comm_agree(comm, &all_done);
    expect(all_done == done, "agreement");
    if (done) break;
    expect(MPIX_Comm_shrink(comm, &smaller) == MPI_SUCCESS, "shrink");
    MPI_Comm_free(&comm);
    comm = smaller, members = members_of(comm), round = -1, shrinks++;
    MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);
    expect((members & survivors) == survivors, "a living rank was left out");
  }
  qsort(recovered_in, ranks, sizeof(double), ascending);
  if (me == __builtin_ctzl(survivors))
    printf("ok: %d ranks left after %d shrinks; death to first good collective: median %.1f ms, longest %.1f ms\n",
           ranks - losses, shrinks, recovered_in[ranks - 1 - losses / 2] * 1e3, recovered_in[ranks - 1] * 1e3);
  MPI_Comm_free(&comm);
  return MPI_Finalize();
}
