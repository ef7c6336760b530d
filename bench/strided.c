/* Derived datatypes: packing, and transfer between ranks 0 and 1. Prints lines of "name bytes microseconds". */
#include <mpi.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int rank;

typedef struct {
    const char *name;
    MPI_Datatype type;
    int count;
} Shape;

static Shape vector(const char *name, int bytes, int length, int stride, MPI_Datatype item) {
    Shape shape = {name, MPI_DATATYPE_NULL, 1};
    int size;
    MPI_Type_size(item, &size);
    MPI_Type_vector(bytes / size / length, length, stride, item, &shape.type);
    return shape;
}

/* A face of a cube of doubles, two cells deep across its fastest dimension. */
static Shape face(int bytes) {
    Shape shape = {"face", MPI_DATATYPE_NULL, 1};
    int side = 2;
    while (side * side * 16 < bytes) side++;
    int sizes[] = {side + 2, side + 2, 18}, subsizes[] = {side, side, 2}, starts[] = {1, 1, 1};
    MPI_Type_create_subarray(3, sizes, subsizes, starts, MPI_ORDER_C, MPI_DOUBLE, &shape.type);
    return shape;
}

/* Irregular places, with blocks of one double or of one to four. */
static Shape indexed(const char *name, int bytes, int longest) {
    Shape shape = {name, MPI_DATATYPE_NULL, 1};
    int most = bytes / 8, *lengths = malloc(most * sizeof(int)), *places = malloc(most * sizeof(int)), blocks = 0;
    srand(1);
    for (int taken = 0, place = 0; taken < most; blocks++) {
        lengths[blocks] = 1 + rand() % longest;
        places[blocks] = place;
        taken += lengths[blocks];
        place += lengths[blocks] + 1 + rand() % 4;
    }
    MPI_Type_indexed(blocks, lengths, places, MPI_DOUBLE, &shape.type);
    free(lengths);
    free(places);
    return shape;
}

/* Some of the fields of an array of structs. */
static Shape particles(int bytes) {
    typedef struct {
        int id;
        double position[3], velocity[3];
        float charge;
    } Particle;
    Shape shape = {"struct", MPI_DATATYPE_NULL, bytes / 32};
    int lengths[] = {1, 3, 1};
    MPI_Aint places[] = {offsetof(Particle, id), offsetof(Particle, position), offsetof(Particle, charge)};
    MPI_Datatype types[] = {MPI_INT, MPI_DOUBLE, MPI_FLOAT};
    MPI_Type_create_struct(3, lengths, places, types, &shape.type);
    return shape;
}

static void pack_and_unpack(Shape shape, char *memory, char *packed, int bytes) {
    int position = 0;
    MPI_Pack(memory, shape.count, shape.type, packed, bytes, &position, MPI_COMM_WORLD);
    position = 0;
    MPI_Unpack(packed, bytes, &position, memory, shape.count, shape.type, MPI_COMM_WORLD);
}

static void there_and_back(Shape shape, char *memory) {
    if (rank == 0) MPI_Send(memory, shape.count, shape.type, 1, 0, MPI_COMM_WORLD);
    if (rank < 2) MPI_Recv(memory, shape.count, shape.type, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (rank == 1) MPI_Send(memory, shape.count, shape.type, 0, 0, MPI_COMM_WORLD);
}

static void measure(Shape shape, int nominal) {
    MPI_Aint lb, extent;
    int bytes;
    MPI_Type_commit(&shape.type);
    MPI_Type_get_extent(shape.type, &lb, &extent);
    MPI_Pack_size(shape.count, shape.type, MPI_COMM_WORLD, &bytes);
    char *memory = malloc(extent * shape.count), *packed = malloc(bytes);
    memset(memory, 1, extent * shape.count);
    int repeats = 1 + (1 << 20) / (nominal + 2048);
    for (int sending = 0; sending < 2; sending++) {
        double best = 1e9;
        for (int round = 0; round < 4; round++) {
            MPI_Barrier(MPI_COMM_WORLD);
            double start = MPI_Wtime();
            for (int repeat = 0; repeat < repeats; repeat++) {
                if (sending) there_and_back(shape, memory);
                else if (rank == 0) pack_and_unpack(shape, memory, packed, bytes);
            }
            double each = (MPI_Wtime() - start) / repeats / 2;
            if (each < best) best = each;
        }
        if (rank == 0) printf("%s_%s %d %.3f\n", sending ? "send" : "pack", shape.name, nominal, best * 1e6);
    }
    MPI_Type_free(&shape.type);
    free(memory);
    free(packed);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (int bytes = 256; bytes <= 1 << 20; bytes *= 64) {
        measure(vector("floats", bytes, 1, 2, MPI_FLOAT), bytes);
        measure(vector("column", bytes, 1, 17, MPI_DOUBLE), bytes);
        measure(vector("triples", bytes, 3, 5, MPI_DOUBLE), bytes);
        measure(vector("rows", bytes, bytes > 256 ? 64 : 16, 80, MPI_DOUBLE), bytes);
        measure(face(bytes), bytes);
        measure(indexed("gather", bytes, 1), bytes);
        measure(indexed("indexed", bytes, 4), bytes);
        measure(particles(bytes), bytes);
    }
    MPI_Finalize();
}
