/* MPI-IO through the C interface: `files FOLDER`. With a second argument, FOLDER is on a file system of under 4 MiB. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "expect.h"

enum { ROWS = 37, COLUMNS = 1021, RECORDS = 50 };
#define WORLD MPI_COMM_WORLD
static int rank, ranks;

static MPI_File scratch(int more_modes) {
    MPI_File file;
    int mode = MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE;
    EXPECT(MPI_File_open(WORLD, "ufs:scratch", mode | more_modes, MPI_INFO_NULL, &file) == MPI_SUCCESS);
    MPI_File_set_errhandler(file, MPI_ERRORS_ARE_FATAL);
    return file;
}

static void settle(MPI_File file) {
    MPI_File_sync(file);
    MPI_Barrier(WORLD);
    MPI_File_sync(file);
}

static void finish(MPI_File file) {
    MPI_File_close(&file);
    EXPECT(file == MPI_FILE_NULL && access("scratch", F_OK) != 0);
    MPI_Barrier(WORLD);
}

/* Columns dealt out in pairs, written and read in each of the ways that there are. */
static void matrix(int way) {
    static int own[ROWS * COLUMNS], back[ROWS * COLUMNS];
    int count = 0, got;
    for (int cell = 0; cell < ROWS * COLUMNS; cell++)
        if (cell % COLUMNS / 2 % ranks == rank) own[count++] = cell + way;
    MPI_Datatype share;
    int distributions[] = {MPI_DISTRIBUTE_NONE, MPI_DISTRIBUTE_CYCLIC}, blocks[] = {MPI_DISTRIBUTE_DFLT_DARG, 2};
    MPI_Type_create_darray(ranks, rank, 2, (int[]){ROWS, COLUMNS}, distributions, blocks, (int[]){1, ranks}, MPI_ORDER_C, MPI_INT, &share);
    MPI_Type_commit(&share);
    MPI_File file = scratch(0);
    MPI_File_set_view(file, 12, MPI_INT, share, "native", MPI_INFO_NULL);
    MPI_Type_free(&share);
    MPI_Request requests[2];
    MPI_Status status;
    if (way == 0) MPI_File_write(file, own, count, MPI_INT, &status);
    if (way == 1) MPI_File_write_all(file, own, count, MPI_INT, &status);
    if (way == 2) MPI_File_write_all_begin(file, own, count, MPI_INT), MPI_File_write_all_end(file, own, &status);
    if (way >= 3) {
        (way == 3 ? MPI_File_iwrite : MPI_File_iwrite_all)(file, own, 5, MPI_INT, &requests[0]);
        (way == 3 ? MPI_File_iwrite : MPI_File_iwrite_all)(file, own + 5, count - 5, MPI_INT, &requests[1]);
        MPI_Wait(&requests[1 - rank % 2], MPI_STATUS_IGNORE), MPI_Wait(&requests[rank % 2], MPI_STATUS_IGNORE);
    }
    MPI_Offset position;
    MPI_File_get_position(file, &position);
    EXPECT(position == count);
    settle(file);

    if (way == 0) MPI_File_read_at(file, 1, back, count, MPI_INT, &status);
    if (way == 1) MPI_File_read_at_all(file, 1, back, count, MPI_INT, &status);
    if (way == 2) MPI_File_read_at_all_begin(file, 1, back, count, MPI_INT), MPI_File_read_at_all_end(file, back, &status);
    if (way >= 3) (way == 3 ? MPI_File_iread_at : MPI_File_iread_at_all)(file, 1, back, count, MPI_INT, requests), MPI_Wait(requests, &status);
    MPI_Get_count(&status, MPI_INT, &got);
    EXPECT(got == count - 1 && memcmp(back, own + 1, got * sizeof(int)) == 0);
    MPI_File_seek(file, -2, MPI_SEEK_END);
    MPI_File_get_position(file, &position);
    EXPECT(position == count - 2);

    FILE *plain = fopen("scratch", "r");
    fseek(plain, 12, SEEK_SET);
    EXPECT(fread(back, sizeof(int), ROWS * COLUMNS, plain) == ROWS * COLUMNS && fgetc(plain) == EOF);
    for (int cell = 0; cell < ROWS * COLUMNS; cell++) EXPECT(back[cell] == cell + way);
    fclose(plain);
    finish(file);
}

/* A rank's nonblocking collective call must return although the others have not made theirs. */
static void nonblocking_does_not_wait(void) {
    MPI_File file = scratch(0);
    MPI_Request request;
    if (rank > 0) MPI_Recv(NULL, 0, MPI_INT, rank - 1, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_File_iwrite_at_all(file, rank * sizeof rank, &rank, 1, MPI_INT, &request);
    if (rank + 1 < ranks) MPI_Send(NULL, 0, MPI_INT, rank + 1, 0, WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    finish(file);
}

static void shared_pointer(void) {
    MPI_File file = scratch(0);
    MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "native", MPI_INFO_NULL);
    for (int record = 0; record < RECORDS; record++)
        MPI_File_write_shared(file, &(int){rank * RECORDS + record}, 1, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_write_ordered(file, &rank, 1, MPI_INT, MPI_STATUS_IGNORE);
    settle(file);
    int total = (RECORDS + 1) * ranks, *all = calloc(total, sizeof(int)), *next = calloc(ranks, sizeof(int)), own;
    MPI_Offset position;
    MPI_File_get_position_shared(file, &position);
    EXPECT(position == total);
    MPI_File_read_at(file, 0, all, total, MPI_INT, MPI_STATUS_IGNORE);
    for (int index = 0; index < RECORDS * ranks; index++) EXPECT(all[index] % RECORDS == next[all[index] / RECORDS]++);
    MPI_File_seek_shared(file, -ranks, MPI_SEEK_CUR);
    MPI_File_read_ordered(file, &own, 1, MPI_INT, MPI_STATUS_IGNORE);
    EXPECT(own == rank);
    free(all), free(next);
    finish(file);
}

/* All ranks write the same scattered bytes at once. Every read must see one writer's alone. */
static void atomic_mode(void) {
    char own[2000], back[2000];
    MPI_Datatype scattered;
    MPI_Type_vector(20, 100, 5000, MPI_CHAR, &scattered);
    MPI_Type_commit(&scattered);
    MPI_File file = scratch(0);
    MPI_File_set_view(file, 0, MPI_CHAR, scattered, "native", MPI_INFO_NULL);
    MPI_File_set_atomicity(file, 1);
    for (int round = 0; round < 300; round++) {
        memset(own, round * ranks + rank, sizeof own);
        (round % 50 == 0 ? MPI_File_write_at_all : MPI_File_write_at)(file, 0, own, sizeof own, MPI_CHAR, MPI_STATUS_IGNORE);
        MPI_File_read_at(file, 0, back, sizeof back, MPI_CHAR, MPI_STATUS_IGNORE);
        EXPECT(memcmp(back, back + 1, sizeof back - 1) == 0);
    }
    MPI_Type_free(&scattered);
    finish(file);
}

static void external32(void) {
    MPI_File file = scratch(0);
    MPI_Datatype turns;
    MPI_Aint extent;
    MPI_Type_vector(2, 1, ranks, MPI_LONG, &turns);
    MPI_Type_commit(&turns);
    MPI_File_set_view(file, 4 * rank, MPI_LONG, turns, "external32", MPI_INFO_NULL);
    MPI_File_get_type_extent(file, MPI_LONG, &extent);
    long own[] = {-2, 256 + rank}, back[2];
    unsigned char bytes[4];
    MPI_File_write_all(file, own, 2, MPI_LONG, MPI_STATUS_IGNORE);
    MPI_File_read_at_all(file, 0, back, 2, MPI_LONG, MPI_STATUS_IGNORE);
    MPI_File_set_view(file, 0, MPI_BYTE, MPI_BYTE, "native", MPI_INFO_NULL);
    MPI_File_read_at(file, 4 * (ranks + rank), bytes, 4, MPI_BYTE, MPI_STATUS_IGNORE);
    EXPECT(extent == 4 && !memcmp(own, back, sizeof own) && !memcmp(bytes, (char[]){0, 0, 1, rank}, 4));
    MPI_Type_free(&turns);
    finish(file);
}

static void errors(void) {
    MPI_File file = scratch(0), other;
    int number = 0, create = MPI_MODE_CREATE | MPI_MODE_WRONLY;
    MPI_File_set_errhandler(file, MPI_ERRORS_RETURN);
    EXPECT_CLASS(MPI_File_open(WORLD, "absent", MPI_MODE_RDONLY, MPI_INFO_NULL, &other), MPI_ERR_NO_SUCH_FILE);
    EXPECT_CLASS(MPI_File_open(WORLD, ".", MPI_MODE_RDONLY, MPI_INFO_NULL, &other), MPI_ERR_BAD_FILE);
    EXPECT_CLASS(MPI_File_open(WORLD, "scratch", create | MPI_MODE_EXCL, MPI_INFO_NULL, &other), MPI_ERR_FILE_EXISTS);
    EXPECT_CLASS(MPI_File_open(WORLD, "scratch", create | MPI_MODE_RDONLY, MPI_INFO_NULL, &other), MPI_ERR_AMODE);
    EXPECT_CLASS(MPI_File_delete("absent", MPI_INFO_NULL), MPI_ERR_NO_SUCH_FILE);
    if (ranks > 1) {
        EXPECT_CLASS(MPI_File_open(WORLD, "scratch", rank ? create : MPI_MODE_RDWR, MPI_INFO_NULL, &other), MPI_ERR_NOT_SAME);
        EXPECT_CLASS(MPI_File_open(WORLD, rank ? "absent" : "scratch", create, MPI_INFO_NULL, &other), MPI_ERR_NO_SUCH_FILE);
        EXPECT_CLASS(MPI_File_set_size(file, rank), MPI_ERR_NOT_SAME);
    }
    EXPECT_CLASS(MPI_File_write_at(file, -1, &number, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_ARG);
    EXPECT_CLASS(MPI_File_write_at_all(file, rank ? 0 : 0x7fffffffffffffff, &number, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_ARG);
    EXPECT_CLASS(MPI_File_write(MPI_FILE_NULL, &number, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_FILE);
    EXPECT_CLASS(MPI_File_seek(file, -1, MPI_SEEK_SET), MPI_ERR_ARG);
    EXPECT_CLASS(MPI_File_read_all_end(file, &number, MPI_STATUS_IGNORE), MPI_ERR_IO);
    EXPECT_CLASS(MPI_File_set_view(file, 0, MPI_INT, MPI_SHORT, "native", MPI_INFO_NULL), MPI_ERR_TYPE);
    EXPECT_CLASS(MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "other", MPI_INFO_NULL), MPI_ERR_UNSUPPORTED_DATAREP);
    MPI_File_open(WORLD, "scratch", MPI_MODE_RDONLY, MPI_INFO_NULL, &other);
    EXPECT_CLASS(MPI_File_write(other, &number, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_READ_ONLY);
    MPI_File_close(&other);
    MPI_File_open(WORLD, "scratch", MPI_MODE_WRONLY | MPI_MODE_SEQUENTIAL, MPI_INFO_NULL, &other);
    EXPECT_CLASS(MPI_File_read_shared(other, &number, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_ACCESS);
    EXPECT_CLASS(MPI_File_write(other, &number, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_UNSUPPORTED_OPERATION);
    MPI_File_close(&other);
    finish(file);
}

/* The last rank's bad argument is every rank's error, moves no pointer, and leaves the ranks in step. */
static void one_rank_errs(void) {
    MPI_File file = scratch(0);
    MPI_File_set_errhandler(file, MPI_ERRORS_RETURN);
    MPI_Request request;
    MPI_Status status;
    MPI_Offset position;
    MPI_Datatype flat;
    int bad = rank == ranks - 1, back = -1;
    EXPECT_CLASS(MPI_File_write_at_all(file, -bad, &rank, 1, MPI_INT, &status), MPI_ERR_ARG);
    EXPECT_CLASS(MPI_File_write_all(file, bad ? MPI_IN_PLACE : &rank, 1, MPI_INT, &status), MPI_ERR_BUFFER);
    EXPECT_CLASS(MPI_File_write_ordered(file, &rank, bad ? -1 : 1, MPI_INT, &status), MPI_ERR_COUNT);
    EXPECT_CLASS(MPI_File_write_all_begin(file, &rank, 1, bad ? MPI_DATATYPE_NULL : MPI_INT), MPI_ERR_TYPE);
    EXPECT_CLASS(MPI_File_write_all_end(file, &rank, &status), MPI_ERR_TYPE);
    int code = MPI_File_iwrite_all(file, &rank, bad ? -1 : 1, MPI_INT, &request);
    EXPECT_CLASS(bad ? code : MPI_Wait(&request, &status), MPI_ERR_COUNT);
    MPI_File_get_position(file, &position);
    EXPECT(position == 0);
    EXPECT_CLASS(MPI_File_set_view(file, -8 * bad, MPI_INT, MPI_INT, "native", MPI_INFO_NULL), MPI_ERR_ARG);
    EXPECT_CLASS(MPI_File_set_view(file, 0, MPI_INT, MPI_INT, bad ? "other" : "native", MPI_INFO_NULL), MPI_ERR_UNSUPPORTED_DATAREP);
    MPI_Type_create_resized(MPI_INT, 0, 0, &flat);
    MPI_Type_commit(&flat);
    EXPECT_CLASS(MPI_File_set_view(file, 0, MPI_INT, bad ? flat : MPI_INT, "native", MPI_INFO_NULL), MPI_ERR_TYPE);
    MPI_Type_free(&flat);
    EXPECT_CLASS(MPI_File_set_size(file, -bad), MPI_ERR_ARG);
    EXPECT_CLASS(MPI_File_preallocate(file, -bad), MPI_ERR_ARG);
    EXPECT_CLASS(MPI_File_seek_shared(file, -bad, MPI_SEEK_SET), MPI_ERR_ARG);
    EXPECT(MPI_File_write_ordered(file, &rank, 1, MPI_INT, &status) == MPI_SUCCESS);
    EXPECT(MPI_File_read_at_all(file, rank * sizeof rank, &back, 1, MPI_INT, &status) == MPI_SUCCESS && back == rank);
    finish(file);
}

static void full_disk(void) {
    enum { BYTES = 4 << 20 };
    char *data = calloc(BYTES, 1);
    for (int block = 8; block <= BYTES; block *= 512) {
        MPI_File file = scratch(0);
        MPI_Datatype turns;
        MPI_Request request;
        MPI_File_set_errhandler(file, MPI_ERRORS_RETURN);
        MPI_Type_vector(BYTES / block, block, block * ranks, MPI_BYTE, &turns);
        MPI_Type_commit(&turns);
        MPI_File_set_view(file, block * rank, MPI_BYTE, turns, "native", MPI_INFO_NULL);
        EXPECT_CLASS(MPI_File_write_at_all(file, 0, data, BYTES, MPI_BYTE, MPI_STATUS_IGNORE), MPI_ERR_NO_SPACE);
        EXPECT_CLASS(MPI_File_write_at(file, 0, data, BYTES, MPI_BYTE, MPI_STATUS_IGNORE), MPI_ERR_NO_SPACE);
        EXPECT(MPI_File_iwrite_at_all(file, 0, data, BYTES, MPI_BYTE, &request) == MPI_SUCCESS);
        EXPECT_CLASS(MPI_Wait(&request, MPI_STATUS_IGNORE), MPI_ERR_NO_SPACE);
        MPI_Offset position;
        EXPECT_CLASS(MPI_File_write(file, data, BYTES, MPI_BYTE, MPI_STATUS_IGNORE), MPI_ERR_NO_SPACE);
        EXPECT(MPI_File_get_position(file, &position) == MPI_SUCCESS && position == 0);
        EXPECT_CLASS(MPI_File_preallocate(file, 2 * BYTES), MPI_ERR_NO_SPACE);
        MPI_Type_free(&turns);
        finish(file);
    }
    free(data);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &ranks);
    EXPECT(argc > 1 && chdir(argv[1]) == 0);
    if (argc > 2) {
        full_disk();
    } else {
        for (int way = 0; way < 5; way++) matrix(way);
        nonblocking_does_not_wait();
        shared_pointer();
        atomic_mode();
        external32();
        errors();
        one_rank_errs();
    }
    MPI_Finalize();
}
