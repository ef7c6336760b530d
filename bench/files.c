/* A 32 MiB file whose blocks belong to the ranks in turn, written and read through views.
 * Prints lines of "name block-bytes microseconds". The file is made in $TMPDIR, or else in /tmp. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FILE_BYTES = 32 << 20, ROUNDS = 3 };
enum { WRITE_ALL, REWRITE_ALL, READ_ALL, WRITE, READ, STEPS };
static const char *const NAMES[] = {"write_all", "rewrite_all", "read_all", "write", "read"};

static int rank, ranks;

static void measure(const char *path, int block) {
    int bytes = FILE_BYTES / ranks / block * block;
    char *data = malloc(bytes), *back = malloc(bytes);
    for (int index = 0; index < bytes; index++) data[index] = (char)(index % 251 + rank);
    MPI_Datatype own, tile;
    MPI_Type_vector(bytes / block, block, block * ranks, MPI_BYTE, &own);
    MPI_Type_create_resized(own, 0, (MPI_Aint)bytes * ranks, &tile);
    MPI_Type_commit(&tile);
    double best[STEPS];
    for (int round = 0; round < ROUNDS; round++) {
        MPI_File file;
        MPI_File_open(MPI_COMM_WORLD, path, MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL, &file);
        MPI_File_set_view(file, (MPI_Offset)rank * block, MPI_BYTE, tile, "native", MPI_INFO_NULL);
        for (int step = 0; step < STEPS; step++) {
            /* The calls that are not collective take a sixteenth of the file. */
            int count = step < WRITE ? bytes : bytes / 16;
            memset(back, 0, bytes);
            MPI_Barrier(MPI_COMM_WORLD);
            double start = MPI_Wtime();
            if (step <= REWRITE_ALL) MPI_File_write_at_all(file, 0, data, count, MPI_BYTE, MPI_STATUS_IGNORE);
            if (step == READ_ALL) MPI_File_read_at_all(file, 0, back, count, MPI_BYTE, MPI_STATUS_IGNORE);
            if (step == WRITE) MPI_File_write_at(file, 0, data, count, MPI_BYTE, MPI_STATUS_IGNORE);
            if (step == READ) MPI_File_read_at(file, 0, back, count, MPI_BYTE, MPI_STATUS_IGNORE);
            MPI_Barrier(MPI_COMM_WORLD);
            double took = MPI_Wtime() - start;
            if (round == 0 || took < best[step]) best[step] = took;
            if ((step == READ_ALL || step == READ) && memcmp(data, back, count)) MPI_Abort(MPI_COMM_WORLD, 1);
        }
        MPI_File_set_size(file, 0);
        MPI_File_close(&file);
    }
    for (int step = 0; step < STEPS && rank == 0; step++) printf("%s %d %.1f\n", NAMES[step], block, best[step] * 1e6);
    MPI_Type_free(&own);
    MPI_Type_free(&tile);
    free(data);
    free(back);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);
    char path[4096];
    snprintf(path, sizeof path, "%s/bench-files-%d", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp", (int)getpid());
    MPI_Bcast(path, sizeof path, MPI_CHAR, 0, MPI_COMM_WORLD);
    for (int block = 64; block <= 256 << 10; block *= 16) measure(path, block);
    if (rank == 0) MPI_File_delete(path, MPI_INFO_NULL);
    MPI_Finalize();
}
