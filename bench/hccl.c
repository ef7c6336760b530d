/* Times HcclAllReduce on two or more ranks, by the method and in the format of calls.c. MPI only starts it. */
#include <hccl/hccl.h>
#include <mpi.h>

static HcclComm hccl;

static int allreduce_by_hccl(void *out, void *in, int count, MPI_Comm comm) {
  if (!hccl) {
    int rank, size;
    HcclRootInfo root;
    MPI_Comm_rank(comm, &rank), MPI_Comm_size(comm, &size);
    if (rank == 0 && HcclGetRootInfo(&root)) MPI_Abort(comm, 1);
    MPI_Bcast(&root, sizeof root, MPI_BYTE, 0, comm);
    if (HcclCommInitRootInfo(size, &root, rank, &hccl)) MPI_Abort(comm, 1);
  }
  return HcclAllReduce(out, in, count, HCCL_DATA_TYPE_FP32, HCCL_REDUCE_SUM, hccl, 0);
}

#define SUM_FLOATS allreduce_by_hccl
#define MPI_Finalize() (HcclCommDestroy(hccl) || MPI_Finalize())
#include "calls.c"
