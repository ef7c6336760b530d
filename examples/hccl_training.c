/* A data-parallel training loop on HCCL's interface, with a watchdog thread as frameworks have.
 *
 *   backstay cc examples/hccl_training.c -o hccl_training -pthread
 *   ./hccl_training -n 4                 four processes on this machine, joined by a root info
 *   ./hccl_training -n 4 -k 2            rank 2 is killed half way; the others shrink and finish
 *   ./hccl_training -t table.json -r 1   one rank of a rank table
 *
 * -s STEPS sets how long it trains. It checks every gradient, and exits 0 only if all were right. */
#include <backstay.h>
#include <hccl/hccl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LAYERS = 4, WIDTH = 4096 };

static struct {
  int64_t step;
  float weights[LAYERS][WIDTH];
} model;
static float gradients[LAYERS][WIDTH];
static int steps = 200, victim = -1, first_rank;

#define MUST(call)                                                   \
  do {                                                               \
    HcclResult result = (call);                                      \
    if (result == HCCL_SUCCESS) break;                               \
    fprintf(stderr, "%s: %s\n", #call, HcclGetErrorString(result)); \
    exit(1);                                                         \
  } while (0)

struct watchdog {
  HcclComm comm;
  atomic_bool stop;
  backstay_health health;
};

static void *watch(void *argument) {
  struct watchdog *dog = argument;
  HcclResult error = HCCL_SUCCESS;
  for (bool last = false; error == HCCL_SUCCESS && !last; usleep(5000)) {
    last = dog->stop;
    MUST(HcclGetCommAsyncError(dog->comm, &error));
  }
  MUST(backstay_hccl_health(dog->comm, &dog->health));
  if (error != HCCL_SUCCESS) {
    printf("rank %d: watchdog read %d: %s, status %d: %.*s\n", first_rank, error, dog->health.cause, dog->health.status,
           (int)strcspn(dog->health.verdict, "\n"), dog->health.verdict);
    MUST(backstay_hccl_abort(dog->comm));
  }
  return NULL;
}

/* Small whole numbers, whose sums are exact and so can be checked. */
static float gradient(uint32_t rank, int layer, int index) { return (model.step + layer + index) % 7 + rank; }

/* Each layer's gradients are summed on the stream while the next layer's are computed. */
static HcclResult train(HcclComm comm, aclrtStream stream) {
  uint32_t rank, ranks;
  MUST(HcclGetRankId(comm, &rank));
  MUST(HcclGetRankSize(comm, &ranks));
  /* After a failure, some ranks may be a step ahead. */
  HcclResult error = HcclBroadcast(&model, sizeof model, HCCL_DATA_TYPE_UINT8, 0, comm, NULL);
  while (error == HCCL_SUCCESS && model.step < steps) {
    if (first_rank == victim && model.step == steps / 2) raise(SIGKILL);
    if (rank == 0 && model.step == 1) puts("training");
    for (int layer = 0; layer < LAYERS; layer++) {
      float *row = gradients[layer];
      for (int i = 0; i < WIDTH; i++) row[i] = gradient(rank, layer, i);
      MUST(HcclAllReduce(row, row, WIDTH, HCCL_DATA_TYPE_FP32, HCCL_REDUCE_SUM, comm, stream));
    }
    if ((error = backstay_stream_synchronize(stream)) != HCCL_SUCCESS) break;
    for (int layer = 0; layer < LAYERS; layer++)
      for (int i = 0; i < WIDTH; i++) {
        if (gradients[layer][i] != ranks * gradient(0, layer, i) + ranks * (ranks - 1) / 2) puts("WRONG gradient"), exit(1);
        model.weights[layer][i] -= 0.01f * gradients[layer][i] / ranks;
      }
    model.step++;
  }
  return error;
}

static int run(HcclComm comm) {
  aclrtStream stream;
  MUST(backstay_stream_create(&stream));
  for (;;) {
    struct watchdog dog = {.comm = comm};
    pthread_t thread;
    pthread_create(&thread, NULL, watch, &dog);
    int finished = train(comm, stream) == HCCL_SUCCESS;
    /* All ranks must take the same branch, though only some may have seen an error. */
    finished = backstay_hccl_agree(comm, &finished) == HCCL_SUCCESS && finished;
    dog.stop = true;
    pthread_join(thread, NULL);
    if (finished) {
      printf("rank %d: ok after %d steps, watchdog read %d, %d faults mended\n", first_rank, steps, dog.health.error,
             (int)dog.health.link_faults);
      break;
    }
    if (strcmp(dog.health.cause, "process-died") != 0) return 1;
    HcclComm survivors;
    MUST(backstay_hccl_shrink(comm, &survivors));
    MUST(HcclCommDestroy(comm));
    comm = survivors;
  }
  MUST(backstay_stream_destroy(stream));
  MUST(HcclCommDestroy(comm));
  return 0;
}

int main(int argc, char **argv) {
  const char *table = NULL;
  int ranks = 2, failed = 0;
  for (int option; (option = getopt(argc, argv, "n:k:t:r:s:")) != -1;) {
    if (option == '?') return 2;
    if (option == 'n') ranks = atoi(optarg);
    if (option == 'k') victim = atoi(optarg);
    if (option == 't') table = optarg;
    if (option == 'r') first_rank = atoi(optarg);
    if (option == 's') steps = atoi(optarg);
  }
  setvbuf(stdout, NULL, _IOLBF, 0);
  HcclComm comm;
  if (table) {
    MUST(HcclCommInitClusterInfo(table, first_rank, &comm));
    return run(comm);
  }

  /* A framework would pass the root info through its store; children simply inherit it. */
  HcclRootInfo root;
  MUST(HcclGetRootInfo(&root));
  for (first_rank = 0; first_rank < ranks; first_rank++)
    if (fork() == 0) {
      MUST(HcclCommInitRootInfo(ranks, &root, first_rank, &comm));
      return run(comm);
    }
  for (int status; wait(&status) > 0;) failed += status != 0;
  return failed != (victim >= 0);
}
