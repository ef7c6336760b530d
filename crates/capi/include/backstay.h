/* What backstay adds to MPI and HCCL: the verdict behind an error code, going on without a failed rank, and ordered
 * streams. Link with -lbackstay. */
#ifndef BACKSTAY_H
#define BACKSTAY_H

#include "hccl/hccl_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The state of a communicator. Texts end with a zero byte, and are empty while it is healthy. */
typedef struct backstay_health {
  int error;                  /* 0, or why it is broken: an HcclResult or an MPI error class */
  int suspect;                /* the rank to check first, in this communicator; -1 if there is none */
  int status;                 /* the first failed RDMA completion's status, such as 12; -1 if there was none */
  uint32_t vendor_code;       /* that completion's vendor code */
  uint64_t link_faults;       /* how often one of this rank's links lost a path; all are mended while error is 0 */
  uint64_t completion_errors; /* how many RDMA completions failed in those faults, flushes included */
  char cause[32];             /* "process-died", "link", "mismatch", "revoked", ... */
  char host[80];              /* the suspect's host */
  char verdict[2048];         /* the verdict, as it is printed */
} backstay_health;

/* Any thread may ask, also while others are inside calls. The second takes an MPI_Comm and returns an MPI error code. */
HcclResult backstay_hccl_health(HcclComm comm, backstay_health *health);
int backstay_mpi_health(int comm, backstay_health *health);

/* Why this thread's latest failed HCCL call failed. The text lasts until its next failure. */
const char *backstay_hccl_last_error(void);

/* Ends this rank's calls on comm, those that are blocked and all later ones, and revokes it for the other
 * ranks. Any thread may call it. */
HcclResult backstay_hccl_abort(HcclComm comm);

/* Ends every rank's calls on comm, so that all come to shrink it. It returns at once. */
HcclResult backstay_hccl_revoke(HcclComm comm);

/* Collective over the living ranks, on a broken communicator too: a new communicator of the survivors, in their old
 * order. The old one must still be destroyed. */
HcclResult backstay_hccl_shrink(HcclComm comm, HcclComm *survivors);

/* Collective over the living ranks, on a broken communicator too: all get the bitwise AND of their flags. All also get
 * HCCL_E_REMOTE if there is a failure that not all had acknowledged. */
HcclResult backstay_hccl_agree(HcclComm comm, int *flag);

/* Acknowledges every failure that this rank knows of. */
HcclResult backstay_hccl_acknowledge(HcclComm comm);

/* The ranks that this one knows to have failed: count says how many, and ranks gets at most capacity of them. */
HcclResult backstay_hccl_failed(HcclComm comm, uint32_t *ranks, uint32_t capacity, uint32_t *count);

/* A stream runs the HCCL calls that are given to it one after another, in a thread of its own. Their buffers are in use
 * until it has been synchronized. */
HcclResult backstay_stream_create(aclrtStream *stream);

/* Waits for the calls given so far. Returns the first error among those that no earlier wait has reported. */
HcclResult backstay_stream_synchronize(aclrtStream stream);

/* The same without waiting: HCCL_E_AGAIN while calls remain. */
HcclResult backstay_stream_query(aclrtStream stream);

/* Synchronizes the stream and ends it. */
HcclResult backstay_stream_destroy(aclrtStream stream);

#ifdef __cplusplus
}
#endif
#endif
