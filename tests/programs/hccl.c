/* Checks of the HCCL interface. Each scenario runs in four fresh processes that meet through a root info.
 *
 *   hccl [SCENARIO...] */
#define _GNU_SOURCE
#include <backstay.h>
#include <hccl/hccl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

_Static_assert(sizeof(HcclRootInfo) == 4108 && sizeof(HcclSendRecvItem) == 32, "layout");
_Static_assert(sizeof(HcclCommConfig) == 2248 && offsetof(HcclCommConfig, hcclExecTimeOut) == 316, "layout");

enum { RANKS = 4, MOST = 70000 };
#define I32 HCCL_DATA_TYPE_INT32
#define SUM HCCL_REDUCE_SUM
#define EACH(i, count) for (int i = 0; i < (int)(count); i++)
#define CHECK(holds) ((holds) ? (void)0 : fail(__LINE__, #holds))
#define OK(call) CHECK((call) == HCCL_SUCCESS)
#define REFUSED(call, code, reason) CHECK((call) == (code) && strstr(backstay_hccl_last_error(), reason))

static int me;
static HcclRootInfo root;
static HcclComm comm;
static int32_t in[RANKS * MOST], out[RANKS * MOST];
/* Lets ranks wait for each other without calling the library. */
static int signals[2];

static void fail(int line, const char *what) {
  printf("FAILED on rank %d, line %d: %s (last error: %s)\n", me, line, what, backstay_hccl_last_error());
  _exit(1);
}

static void release(int ranks) { EACH(i, ranks) CHECK(write(signals[1], "", 1) == 1); }
static void await_release(void) { CHECK(read(signals[0], &(char){0}, 1) == 1); }
static void join(void) { OK(HcclCommInitRootInfo(RANKS, &root, me, &comm)); }
static int32_t value(int rank, int index) { return rank * 1000003 + index; }
static int32_t total(int index) { return value(0, index) + value(1, index) + value(2, index) + value(3, index); }

static void fill(void) {
  EACH(i, RANKS * MOST) in[i] = value(me, i), out[i] = -1;
}

static HcclResult async_error(HcclComm of) {
  HcclResult error;
  OK(HcclGetCommAsyncError(of, &error));
  return error;
}

static HcclResult await_async_error(HcclComm of) {
  while (async_error(of) == HCCL_SUCCESS) usleep(1000);
  return async_error(of);
}

static HcclComm pair_with(uint32_t first, uint32_t second, const char *name) {
  HcclCommConfig config;
  HcclComm pair;
  HcclCommConfigInit(&config);
  strcpy(config.hcclCommName, name);
  OK(HcclCreateSubCommConfig(&comm, 2, (uint32_t[]){first, second}, first, (uint32_t)me == second, &config, &pair));
  return pair;
}

static void collectives_on(aclrtStream stream, int n) {
#define RUN(call) (fill(), OK(call), stream ? OK(backstay_stream_synchronize(stream)) : (void)0)
  RUN(HcclBarrier(comm, stream));
  RUN(HcclBroadcast(in, n, I32, 2, comm, stream));
  EACH(i, n + 1) CHECK(in[i] == value(i < n ? 2 : me, i));
  RUN(HcclAllReduce(in, out, n, I32, SUM, comm, stream));
  EACH(i, n + 1) CHECK(out[i] == (i < n ? total(i) : -1));
  RUN(HcclAllReduce(in, in, n, I32, HCCL_REDUCE_MAX, comm, stream));
  EACH(i, n) CHECK(in[i] == value(3, i));
  RUN(HcclReduce(in, me == 1 ? out : NULL, n, I32, HCCL_REDUCE_MIN, 1, comm, stream));
  EACH(i, n) CHECK(out[i] == (me == 1 ? value(0, i) : -1));
  RUN(HcclReduceScatter(in, out, n, I32, SUM, comm, stream));
  EACH(i, n) CHECK(out[i] == total(me * n + i));
  RUN(HcclReduceScatter(in, in + me * n, n, I32, SUM, comm, stream));
  EACH(i, n) CHECK(in[me * n + i] == total(me * n + i));
  RUN(HcclScatter(me == 3 ? in : NULL, out, n, I32, 3, comm, stream));
  EACH(i, n) CHECK(out[i] == value(3, me * n + i));
  RUN(HcclAllGather(in, out, n, I32, comm, stream));
  EACH(i, RANKS * n) CHECK(out[i] == value(i / n, i % n));
  RUN(HcclAllGather(in + me * n, in, n, I32, comm, stream));
  EACH(i, RANKS * n) CHECK(in[i] == value(i / n, i));
  RUN(HcclAlltoAll(in, n, I32, out, n, I32, comm, stream));
  EACH(i, RANKS * n) CHECK(out[i] == value(i / n, me * n + i % n));

  /* Blocks of different lengths, in reverse order and with gaps. */
  uint64_t counts[RANKS], at[RANKS], mine[RANKS], matrix[RANKS][RANKS];
  EACH(r, RANKS) counts[r] = n * r / RANKS, at[r] = (RANKS - 1 - r) * n, mine[r] = n * me / RANKS;
  RUN(HcclAllGatherV(in, counts[me], out, counts, at, I32, comm, stream));
  EACH(r, RANKS) EACH(i, n) CHECK(out[at[r] + i] == (i < (int)counts[r] ? value(r, i) : -1));
  RUN(HcclReduceScatterV(in, counts, at, out, counts[me], I32, SUM, comm, stream));
  EACH(i, n) CHECK(out[i] == (i < (int)counts[me] ? total(at[me] + i) : -1));
  RUN(HcclAlltoAllV(in, counts, at, I32, out, mine, at, I32, comm, stream));
  EACH(r, RANKS) EACH(i, mine[r]) CHECK(out[at[r] + i] == value(r, at[me] + i));
  EACH(from, RANKS) EACH(to, RANKS) matrix[from][to] = counts[(from + 2 * to) % RANKS];
  RUN(HcclAlltoAllVC(in, matrix, I32, out, I32, comm, stream));
  for (int from = 0, got = 0; from < RANKS; from++) {
    int start = 0;
    EACH(to, me) start += matrix[from][to];
    EACH(i, matrix[from][me]) CHECK(out[got++] == value(from, start + i));
  }

  uint32_t next = (me + 1) % RANKS, last = (me + RANKS - 1) % RANKS;
  HcclSendRecvItem ring[] = {{HCCL_SEND, in, n, I32, next}, {HCCL_RECV, out, n, I32, last}};
  RUN(HcclBatchSendRecv(ring, 2, comm, stream));
  EACH(i, n) CHECK(out[i] == value(last, i));
  RUN(HcclGroupStart() || HcclRecv(out, n, I32, next, comm, stream) || HcclSend(in, n, I32, last, comm, stream) ||
      HcclGroupEnd());
  EACH(i, n) CHECK(out[i] == value(next, i));
}

static void collectives(void) {
  aclrtStream stream;
  join();
  OK(backstay_stream_create(&stream));
  /* Half the ranks use a stream, which must not matter to the others. */
  EACH(size, 4) collectives_on((me + size) % 2 ? stream : NULL, (int[]){0, 1, 517, MOST - 1}[size]);
  OK(backstay_stream_destroy(stream));
}

static void types(void) {
  join();
#define PRODUCT(type, code)                                                 \
  {                                                                         \
    type factors[] = {me + 1, me == 0 ? -1 : 1};                            \
    OK(HcclAllReduce(factors, factors, 2, code, HCCL_REDUCE_PROD, comm, 0)); \
    CHECK(factors[0] == 24 && factors[1] == (type)-1);                      \
  }
  PRODUCT(int8_t, 0) PRODUCT(int16_t, 1) PRODUCT(int32_t, 2) PRODUCT(float, 4) PRODUCT(int64_t, 5) PRODUCT(uint64_t, 6)
  PRODUCT(uint8_t, 7) PRODUCT(uint16_t, 8) PRODUCT(uint32_t, 9) PRODUCT(double, 10) PRODUCT(__int128, 12)
  uint16_t half_one = 0x3c00, brain_one = 0x3f80;
  OK(HcclAllReduce(&half_one, &half_one, 1, HCCL_DATA_TYPE_FP16, SUM, comm, NULL));
  OK(HcclAllReduce(&brain_one, &brain_one, 1, HCCL_DATA_TYPE_BFP16, SUM, comm, NULL));
  CHECK(half_one == 0x4400 && brain_one == 0x4080);
  OK(HcclBroadcast(in, 3, HCCL_DATA_TYPE_FP8E4M3, 0, comm, NULL));
  REFUSED(HcclAllReduce(in, out, 3, HCCL_DATA_TYPE_FP8E4M3, SUM, comm, NULL), HCCL_E_NOT_SUPPORT, "not reduced");
}

/* Rank 0's calls return before the others have made theirs, and keep their order across streams. */
static void streams(void) {
  aclrtStream first = NULL, second = NULL;
  join(), fill();
  if (me == 0) OK(backstay_stream_create(&first) || backstay_stream_create(&second));
  if (me != 0) await_release();
  OK(HcclAllReduce(in, out, 1, I32, SUM, comm, first));
  OK(HcclAllReduce(out, out + 1, 1, I32, SUM, comm, second));
  if (me == 0) CHECK(backstay_stream_query(second) == HCCL_E_AGAIN), release(RANKS - 1);
  OK(HcclAllReduce(out + 1, out + 2, 1, I32, SUM, comm, NULL));
  CHECK(out[2] == RANKS * RANKS * total(0));
  if (me == 0) OK(backstay_stream_destroy(first) || backstay_stream_destroy(second));
  if (me == 0) REFUSED(HcclBarrier(comm, first), HCCL_E_PARA, "destroyed");
}

static void bad_input(void) {
  HcclComm other;
  HcclCommConfig config = {0};
  HcclResult error;
  REFUSED(HcclCommInitRootInfo(RANKS, &root, RANKS, &other), HCCL_E_PARA, "no rank 4");
  REFUSED(HcclCommInitRootInfo(RANKS, &(HcclRootInfo){"junk"}, me, &other), HCCL_E_PARA, "root info");
  REFUSED(HcclCommInitRootInfo(RANKS, &root, me, NULL), HCCL_E_PTR, "comm is null");
  REFUSED(HcclCommInitRootInfoConfig(RANKS, &root, me, &config, &other), HCCL_E_PARA, "HcclCommConfigInit");
  REFUSED(HcclCommInitClusterInfo("/no/such/table.json", me, &other), HCCL_E_OPEN_FILE_FAILURE, "table.json");
  REFUSED(HcclCommInitClusterInfo("/dev/null", me, &other), HCCL_E_PARA, "not JSON");
  join();
  REFUSED(HcclCommInitRootInfo(RANKS, &root, me, &other), HCCL_E_TCP_CONNECT, "serves one communicator");
  REFUSED(HcclBarrier(NULL, NULL), HCCL_E_PTR, "comm is null");
  REFUSED(HcclBarrier(in, NULL), HCCL_E_PARA, "not made by backstay");
  REFUSED(HcclBarrier(comm, in), HCCL_E_PARA, "backstay_stream_create");
  REFUSED(HcclAllReduce(in, out, 1, 13, SUM, comm, NULL), HCCL_E_PARA, "HcclDataType");
  REFUSED(HcclAllReduce(in, out, 1, I32, 4, comm, NULL), HCCL_E_PARA, "HcclReduceOp");
  REFUSED(HcclAllReduce(NULL, out, 1, I32, SUM, comm, NULL), HCCL_E_PTR, "sendBuf");
  REFUSED(HcclAllReduce(in, in + 1, 2, I32, SUM, comm, NULL), HCCL_E_PARA, "overlap");
  REFUSED(HcclAllGather(in, out, -1, I32, comm, NULL), HCCL_E_PARA, "too large");
  REFUSED(HcclAlltoAllV(in, NULL, NULL, I32, out, NULL, NULL, I32, comm, NULL), HCCL_E_PTR, "sendCounts");
  REFUSED(HcclBroadcast(in, 1, I32, RANKS, comm, NULL), HCCL_E_PARA, "root");
  REFUSED(HcclSend(in, 1, I32, -1, comm, NULL), HCCL_E_PARA, "peer");
  REFUSED(HcclGetCommAsyncError(comm, NULL), HCCL_E_PTR, "asyncError");
  REFUSED(HcclGroupEnd(), HCCL_E_PARA, "no group");
  other = pair_with(me & 2, me | 1, "");
  OK(HcclCommDestroy(other));
  REFUSED(HcclGetCommAsyncError(other, &error), HCCL_E_PARA, "destroyed");
  REFUSED(HcclCommDestroy(other), HCCL_E_PARA, "destroyed");
  OK(HcclBarrier(comm, NULL));
}

static void short_message(void) {
  join();
  if (me == 0) OK(HcclSend(in, 1, I32, 1, comm, NULL)), release(1);
  if (me == 1) await_release();
  if (me == 1) REFUSED(HcclRecv(out, 2, I32, 0, comm, NULL), HCCL_E_PARA, "sent 4 bytes");
  CHECK(await_async_error(comm) == (me == 1 ? HCCL_E_PARA : HCCL_E_REMOTE));
}

static void names(void) {
  char name[COMM_NAME_MAX_LENGTH];
  uint32_t rank, size;
  HcclComm found;
  join(), fill();
  HcclComm pair = pair_with(me | 1, me & 2, "pair");
  OK(HcclGetRankId(pair, &rank) || HcclGetRankSize(pair, &size) || HcclGetCommName(pair, name));
  OK(HcclCommGetHandleWithName(name, &found));
  CHECK(rank == !(me & 1) && size == 2 && !strcmp(name, "pair") && found == pair);
  /* A sub-communicator outlives its parent. */
  OK(HcclCommDestroy(comm));
  comm = pair;
  OK(HcclAllReduce(in, out, 1, I32, SUM, pair, NULL));
  CHECK(out[0] == value(me, 0) + value(me ^ 1, 0));
}

/* The survivors make no call, and still hear; a pair without the dead rank stays healthy. */
static void death(void) {
  backstay_health health;
  HcclComm survivors;
  uint32_t failed[RANKS], count;
  join(), fill();
  HcclComm pair = pair_with(me & 2, me | 1, "");
  if (me != 3) release(1);
  if (me == 3) {
    EACH(i, RANKS - 1) await_release();
    raise(SIGKILL);
  }
  CHECK(await_async_error(comm) == HCCL_E_REMOTE);
  OK(backstay_hccl_health(comm, &health));
  CHECK(health.error == 21 && health.suspect == 3 && !strcmp(health.cause, "process-died") && *health.host);
  CHECK(HcclBarrier(comm, NULL) == HCCL_E_REMOTE);
  if (me < 2) OK(HcclBarrier(pair, NULL) || async_error(pair));
  OK(backstay_hccl_failed(comm, failed, RANKS, &count));
  CHECK(count == 1 && failed[0] == 3);
  int flag = ~(1 << me);
  CHECK(backstay_hccl_agree(comm, &flag) == HCCL_E_REMOTE && flag == ~7);
  OK(backstay_hccl_acknowledge(comm) || backstay_hccl_agree(comm, &flag) || backstay_hccl_shrink(comm, &survivors));
  OK(HcclAllReduce(in, out, 1, I32, SUM, survivors, NULL) || async_error(survivors));
  CHECK(out[0] == total(0) - value(3, 0) && async_error(comm) == HCCL_E_REMOTE);
  OK(HcclCommDestroy(pair) || HcclCommDestroy(survivors));
}

/* A rank that has finished is no failure, until somebody waits for it. */
static void early_leaver(void) {
  join(), fill();
  OK(HcclAllReduce(in, out, MOST, I32, SUM, comm, NULL));
  if (me == 0) OK(HcclCommDestroy(comm)), release(RANKS - 1), exit(0);
  await_release(), usleep(300000);
  OK(async_error(comm));
}

static void waiting_for_a_leaver(void) {
  join();
  if (me != 0) CHECK(HcclBarrier(comm, NULL) != HCCL_SUCCESS);
}

static void mismatch(void) {
  backstay_health health;
  join();
  CHECK(HcclAllReduce(in, out, me == 2 ? 50 : 100, I32, SUM, comm, NULL) == HCCL_E_PARA);
  CHECK(await_async_error(comm) == HCCL_E_PARA);
  OK(backstay_hccl_health(comm, &health));
  CHECK(health.suspect == 2 && !strcmp(health.cause, "mismatch"));
}

static void *end_later(void *how) {
  usleep(50000);
  OK(((HcclResult(*)(HcclComm))how)(comm));
  return NULL;
}

/* Rank 0 blocks while the others stay away, and another thread aborts or destroys its communicator. */
static void blocked_caller_freed_by(HcclResult (*how)(HcclComm)) {
  pthread_t thread;
  join();
  if (me != 0) return await_release();
  pthread_create(&thread, NULL, end_later, how);
  CHECK(HcclAllReduce(in, out, MOST, I32, SUM, comm, NULL) != HCCL_SUCCESS);
  pthread_join(thread, NULL);
  release(RANKS - 1);
}

static void aborted(void) {
  blocked_caller_freed_by(backstay_hccl_abort);
  if (me == 0) CHECK(async_error(comm) == HCCL_E_UNAVAIL && HcclBarrier(comm, NULL) == HCCL_E_UNAVAIL);
  if (me != 0) CHECK(HcclRecv(out, 1, I32, 0, comm, NULL) == HCCL_E_REMOTE && async_error(comm) == HCCL_E_REMOTE);
}

static void destroyed(void) {
  blocked_caller_freed_by(HcclCommDestroy);
  if (me == 0) comm = NULL;
}

static void revoked(void) {
  join();
  if (me == 0) OK(backstay_hccl_revoke(comm));
  CHECK(HcclRecv(out, 1, I32, 0, comm, NULL) == HCCL_E_REMOTE);
}

static void exec_timeout(void) {
  setenv("HCCL_EXEC_TIMEOUT", "1", 1);
  join();
  if (me != 0) return await_release();
  REFUSED(HcclBarrier(comm, NULL), HCCL_E_TIMEOUT, "HCCL_EXEC_TIMEOUT");
  CHECK(async_error(comm) == HCCL_E_TIMEOUT);
  release(RANKS - 1);
}

static void never_joins(void) {
  if (me != 0) return;
  setenv("HCCL_CONNECT_TIMEOUT", "0.2", 1);
  OK(HcclGetRootInfo(&root));
  REFUSED(HcclCommInitRootInfo(2, &root, 0, &comm), HCCL_E_TIMEOUT, "rank 1 never arrived");
}

static void one_process(void) {
  HcclComm all[3];
  int32_t numbers[] = {1, 20, 300};
  if (me != 0) return;
  OK(HcclCommInitAll(3, (int32_t[]){0, 1, 2}, all) || HcclGroupStart());
  EACH(r, 3) OK(HcclAllReduce(numbers + r, numbers + r, 1, I32, SUM, all[r], NULL));
  OK(HcclGroupEnd());
  EACH(r, 3) CHECK(numbers[r] == 321), OK(HcclCommDestroy(all[r]));
}

#define SCENARIO(name, deaths) {#name, name, deaths}
static const struct {
  const char *name;
  void (*run)(void);
  int deaths;
} scenarios[] = {SCENARIO(collectives, 0),  SCENARIO(types, 0),        SCENARIO(streams, 0),
                 SCENARIO(bad_input, 0),    SCENARIO(names, 0),        SCENARIO(death, 1),
                 SCENARIO(early_leaver, 0), SCENARIO(mismatch, 0),     SCENARIO(waiting_for_a_leaver, 0),
                 SCENARIO(aborted, 0),      SCENARIO(destroyed, 0),    SCENARIO(revoked, 0),
                 SCENARIO(exec_timeout, 0), SCENARIO(never_joins, 0),  SCENARIO(one_process, 0),
                 SCENARIO(short_message, 0)};

/* Runs in a process of its own, which holds the meeting point. */
static int run(int scenario) {
  int failures = 0, deaths = 0;
  OK(HcclGetRootInfo(&root));
  CHECK(pipe(signals) == 0);
  for (me = 0; me < RANKS; me++)
    if (fork() == 0) {
      alarm(60);
      scenarios[scenario].run();
      if (comm) OK(HcclCommDestroy(comm));
      exit(0);
    }
  for (int status; wait(&status) > 0;) {
    deaths += status == SIGKILL;
    if (status != 0 && status != SIGKILL) failures++, printf("a rank ended with wait status %#x\n", status);
  }
  return failures || deaths != scenarios[scenario].deaths;
}

int main(int argc, char **argv) {
  int passed = 0, failed = 0, status;
  setvbuf(stdout, NULL, _IOLBF, 0);
  EACH(scenario, sizeof scenarios / sizeof *scenarios) {
    int chosen = argc == 1;
    EACH(i, argc) chosen |= !strcmp(argv[i], scenarios[scenario].name);
    if (!chosen) continue;
    if (fork() == 0) exit(run(scenario));
    wait(&status);
    printf("%s: %s\n", scenarios[scenario].name, status ? "FAILED" : "ok");
    status ? failed++ : passed++;
  }
  printf("hccl: %d passed, %d failed\n", passed, failed);
  return failed || !passed;
}
