/* A message of over 4 GiB, from rank 0 to the last, in little memory: most of each buffer is one piece mapped often. */
#define _GNU_SOURCE
#include <sys/mman.h>
#include <unistd.h>

#include "check.h"

enum { PIECE = 4 << 20 };
static const MPI_Count BYTES = (4LL << 30) + PIECE;

static char *map_buffer(void) {
    char *buffer = mmap(NULL, BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    int piece = memfd_create("piece", 0);
    CHECK(buffer != MAP_FAILED && ftruncate(piece, PIECE) == 0);
    /* The first and the last piece are their own, so that an offset cut to 32 bits shows. */
    for (MPI_Count at = PIECE; at < BYTES - PIECE; at += PIECE)
        CHECK(mmap(buffer + at, PIECE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, piece, 0) != MAP_FAILED);
    return buffer;
}

int main(void) {
    MPI_Request request = MPI_REQUEST_NULL;
    start(MPI_THREAD_SINGLE);
    if (rank == 0) {
        char *out = map_buffer();
        memset(out, 1, PIECE);
        memset(out + PIECE, 2, PIECE);
        memset(out + BYTES - PIECE, 3, PIECE);
        MPI_Isend_c(out, BYTES, MPI_BYTE, size - 1, 0, MPI_COMM_WORLD, &request);
    }
    if (rank == size - 1) {
        char *in = map_buffer();
        MPI_Status status;
        MPI_Count bytes;
        int narrow;
        MPI_Recv_c(in, BYTES, MPI_BYTE, 0, 0, MPI_COMM_WORLD, &status);
        MPI_Get_count_c(&status, MPI_BYTE, &bytes);
        MPI_Get_count(&status, MPI_BYTE, &narrow);
        CHECK(bytes == BYTES && narrow == MPI_UNDEFINED);
        for (int i = 0; i < PIECE; i++) CHECK(in[i] == 1 && in[PIECE + i] == 2 && in[BYTES - PIECE + i] == 3);
    }
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    return MPI_Finalize();
}
