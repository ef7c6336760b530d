/* Random nested datatypes, packed and transferred, against their type maps written out byte by byte.
 *
 *   datatypes SEED TYPES     rank 0 prints each type's measures, for comparison between libraries
 *   datatypes errors         bad arguments give their error classes
 */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "expect.h"

enum { MOST_BYTES = 20000, MOST_BLOCKS = 40 };
static int rank, ranks;
static uint64_t state;

static int below(int bound) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int)((state >> 33) % bound);
}

typedef struct {
    MPI_Datatype type;
    MPI_Aint extent, *places; /* the displacement of each packed byte */
    int size, derived;
} Model;

static void place(Model *whole, const Model *part, int length, MPI_Aint at) {
    whole->places = realloc(whole->places, (whole->size + (size_t)length * part->size + 1) * sizeof(MPI_Aint));
    for (int item = 0; item < length; item++)
        for (int byte = 0; byte < part->size; byte++)
            whole->places[whole->size++] = at + item * part->extent + part->places[byte];
}

static void release(Model *model) {
    if (model->derived) MPI_Type_free(&model->type);
    free(model->places);
}

static Model basic(void) {
    const struct { MPI_Datatype type; int size, extent, gap_at; } kinds[] = {
        {MPI_CHAR, 1, 1, 1}, {MPI_SHORT, 2, 2, 2}, {MPI_INT, 4, 4, 4}, {MPI_DOUBLE, 8, 8, 8},
        {MPI_C_DOUBLE_COMPLEX, 16, 16, 16}, {MPI_DOUBLE_INT, 12, 16, 12}, {MPI_SHORT_INT, 6, 8, 2}};
    int kind = below(7);
    Model model = {kinds[kind].type, kinds[kind].extent, malloc(16 * sizeof(MPI_Aint)), kinds[kind].size, 0};
    for (int byte = 0; byte < model.size; byte++) model.places[byte] = byte + (byte < kinds[kind].gap_at ? 0 : 2);
    return model;
}

static void array(Model *whole, const Model *old) {
    int sizes[2], subsizes[2], starts[2], kinds[2], blocks[2], grid[2], distributed = below(2), fortran = below(2);
    for (int side = 0; side < 2; side++) {
        sizes[side] = 3 + below(5), starts[side] = below(sizes[side]);
        subsizes[side] = 1 + below(sizes[side] - starts[side]);
        grid[side] = 1 + below(3), kinds[side] = below(2) ? MPI_DISTRIBUTE_BLOCK : MPI_DISTRIBUTE_CYCLIC;
        blocks[side] = kinds[side] == MPI_DISTRIBUTE_BLOCK ? (sizes[side] - 1) / grid[side] + 1 : 1 + below(3);
    }
    int owner = below(grid[0] * grid[1]), order = fortran ? MPI_ORDER_FORTRAN : MPI_ORDER_C;
    if (distributed) MPI_Type_create_darray(grid[0] * grid[1], owner, 2, sizes, kinds, blocks, grid, order, old->type, &whole->type);
    else MPI_Type_create_subarray(2, sizes, subsizes, starts, order, old->type, &whole->type);
    for (int cell = 0; cell < sizes[0] * sizes[1]; cell++) {
        int index[2] = {fortran ? cell % sizes[0] : cell / sizes[1], fortran ? cell / sizes[0] : cell % sizes[1]};
        int coordinates[2] = {owner / grid[1], owner % grid[1]}, taken = 1;
        for (int side = 0; side < 2; side++)
            taken &= distributed ? index[side] / blocks[side] % grid[side] == coordinates[side]
                                 : index[side] >= starts[side] && index[side] < starts[side] + subsizes[side];
        place(whole, old, taken, cell * old->extent);
    }
}

/* No two of a type's bytes coincide, nor do those of two items, so it can be received into. */
static Model random_model(int depth) {
    if (depth == 0) return basic();
    Model old = random_model(depth - 1 - (depth > 1 && below(2))), whole = {.derived = 1};
    int count = 1 + below(below(4) ? 4 : MOST_BLOCKS), length = 1 + below(3), kind = below(10), backwards = !below(4);
    int stride = (length + below(3)) * (backwards ? -1 : 1), lengths[MOST_BLOCKS], places[MOST_BLOCKS], end = 0;
    MPI_Aint addresses[MOST_BLOCKS], lb, true_lb, true_extent;
    for (int step = 0; step < count; step++) {
        int block = backwards ? count - 1 - step : step;
        lengths[block] = kind < 6 ? length : below(4) + (step == 0);
        places[block] = kind < 4 ? block * stride : end + below(3);
        addresses[block] = places[block] * old.extent;
        end = places[block] + lengths[block];
    }
    if (kind == 0) array(&whole, &old);
    if (kind == 1) MPI_Type_contiguous(count, old.type, &whole.type), place(&whole, &old, count, 0);
    if (kind == 2) MPI_Type_vector(count, length, stride, old.type, &whole.type);
    if (kind == 3) MPI_Type_create_hvector(count, length, stride * old.extent, old.type, &whole.type);
    if (kind == 4) MPI_Type_create_indexed_block(count, length, places, old.type, &whole.type);
    if (kind == 5) MPI_Type_create_hindexed_block(count, length, addresses, old.type, &whole.type);
    if (kind == 6) MPI_Type_indexed(count, lengths, places, old.type, &whole.type);
    if (kind == 7) MPI_Type_create_hindexed(count, lengths, addresses, old.type, &whole.type);
    for (int block = 0; block < count && kind >= 2 && kind < 8; block++) place(&whole, &old, lengths[block], addresses[block]);
    MPI_Type_get_extent(old.type, &lb, &old.extent);
    if (kind == 8) {
        MPI_Type_create_resized(old.type, lb - 4 * below(3), old.extent + 8 + below(9), &whole.type);
        place(&whole, &old, 1, 0);
    }
    if (kind == 9) {
        Model other = random_model(below(depth));
        MPI_Aint other_lb;
        MPI_Type_get_extent(other.type, &other_lb, &other.extent);
        MPI_Aint fields[] = {-lb, length * old.extent + below(9) - other_lb};
        MPI_Type_create_struct(2, (int[]){length, 1}, fields, (MPI_Datatype[]){old.type, other.type}, &whole.type);
        place(&whole, &old, length, fields[0]), place(&whole, &other, 1, fields[1]);
        release(&other);
    }
    release(&old);
    MPI_Type_get_extent(whole.type, &lb, &whole.extent);
    MPI_Type_get_true_extent(whole.type, &true_lb, &true_extent);
    if (whole.size > 0 && whole.size <= MOST_BYTES && whole.extent < 20 * MOST_BYTES) return whole;
    release(&whole);
    return random_model(depth);
}

static void print_measures(MPI_Datatype type, int size) {
    MPI_Aint lb, extent, true_lb, true_extent;
    int integers, addresses, types, combiner;
    MPI_Type_get_extent(type, &lb, &extent);
    MPI_Type_get_true_extent(type, &true_lb, &true_extent);
    MPI_Type_get_envelope(type, &integers, &addresses, &types, &combiner);
    printf("%d bytes, bounds %ld %ld, true %ld %ld, combiner %d of %d %d %d\n", size, (long)lb, (long)extent,
           (long)true_lb, (long)true_extent, combiner, integers, addresses, types);
}

static void fill(unsigned char *bytes, size_t length, int owner) {
    for (size_t index = 0; index < length; index++) bytes[index] = (unsigned char)(index * 7 + index / 251 + owner * 31);
}

static void exclusive_or(void *from, void *into, int *count, MPI_Datatype *type) {
    int bytes, positions[3] = {0};
    MPI_Pack_size(*count, *type, MPI_COMM_SELF, &bytes);
    char *left = malloc(bytes), *right = malloc(bytes);
    MPI_Pack(from, *count, *type, left, bytes, &positions[0], MPI_COMM_SELF);
    MPI_Pack(into, *count, *type, right, bytes, &positions[1], MPI_COMM_SELF);
    for (int byte = 0; byte < positions[0]; byte++) right[byte] ^= left[byte];
    MPI_Unpack(right, bytes, &positions[2], into, *count, *type, MPI_COMM_SELF);
    free(left), free(right);
}

static void check(Model *model, MPI_Op op) {
    int count = 1 + below(below(5) ? 3 : 1 + 400000 / model->extent), size, position = 0, received;
    Model all = {0};
    place(&all, model, count, 0);
    MPI_Aint low = 0, high = 0;
    for (int byte = 0; byte < all.size; byte++) {
        if (all.places[byte] < low) low = all.places[byte];
        if (all.places[byte] >= high) high = all.places[byte] + 1;
    }
    size_t span = high - low;
    unsigned char *own = malloc(span), *got = malloc(span), *theirs = malloc(span), *expected = malloc(span);
    unsigned char *packed = malloc(all.size);
    int next = (rank + 1) % ranks, previous = (rank + ranks - 1) % ranks, root = below(ranks);
    MPI_Type_commit(&model->type);
    MPI_Type_size(model->type, &size);
    EXPECT(size == model->size);
    if (rank == 0) print_measures(model->type, size);

    fill(own, span, rank);
    MPI_Pack(own - low, count, model->type, packed, all.size, &position, MPI_COMM_WORLD);
    for (int byte = 0; byte < all.size; byte++) EXPECT(packed[byte] == own[all.places[byte] - low]);

    enum { TYPED, FROM_PACKED, SHORT, BROADCAST, REDUCE, WAYS };
    for (int way = 0; way < WAYS; way++) {
        int items = way == SHORT ? below(count + 1) : count;
        MPI_Status status;
        fill(got, span, way == BROADCAST ? rank : -1);
        memcpy(expected, got, span);
        for (int source = 0, first = 1; source < ranks; source++) {
            if (way != REDUCE && source != (way == BROADCAST ? root : previous)) continue;
            fill(theirs, span, source);
            for (int byte = 0; byte < items * size; byte++) {
                size_t at = all.places[byte] - low;
                expected[at] = theirs[at] ^ (first ? 0 : expected[at]);
            }
            first = 0;
        }
        if (way == BROADCAST) MPI_Bcast(got - low, count, model->type, root, MPI_COMM_WORLD);
        else if (way == REDUCE) MPI_Allreduce(own - low, got - low, count, model->type, op, MPI_COMM_WORLD);
        else {
            MPI_Request request;
            if (way == FROM_PACKED) MPI_Isend(packed, all.size, MPI_PACKED, next, 0, MPI_COMM_WORLD, &request);
            else MPI_Isend(own - low, items, model->type, next, 0, MPI_COMM_WORLD, &request);
            MPI_Recv(got - low, count, model->type, previous, 0, MPI_COMM_WORLD, &status);
            MPI_Wait(&request, MPI_STATUS_IGNORE);
            MPI_Get_count(&status, model->type, &received);
            EXPECT(received == items);
        }
        EXPECT(memcmp(got, expected, span) == 0);
    }
    free(own), free(got), free(theirs), free(expected), free(packed), free(all.places);
}

static void errors(void) {
    MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    MPI_Datatype type, freed, predefined = MPI_INT;
    int numbers[4] = {0}, out[4], position = 0, length;
    char text[MPI_MAX_ERROR_STRING];
    MPI_Type_contiguous(2, MPI_INT, &type);
    int code = MPI_Send(numbers, 1, type, rank, 0, MPI_COMM_WORLD);
    MPI_Error_string(code, text, &length);
    EXPECT(class_of(code) == MPI_ERR_TYPE && strstr(text, "MPI_Send: datatype has not been committed"));
    freed = type;
    MPI_Type_free(&type);
    EXPECT_CLASS(MPI_Type_size(freed, out), MPI_ERR_TYPE);
    EXPECT_CLASS(MPI_Type_free(&predefined), MPI_ERR_TYPE);
    EXPECT_CLASS(MPI_Type_contiguous(1, MPI_DATATYPE_NULL, &type), MPI_ERR_TYPE);
    EXPECT_CLASS(MPI_Type_contiguous(-1, MPI_INT, &type), MPI_ERR_COUNT);
    EXPECT_CLASS(MPI_Type_vector(1, -1, 1, MPI_INT, &type), MPI_ERR_ARG);
    EXPECT_CLASS(MPI_Type_indexed(1, NULL, NULL, MPI_INT, &type), MPI_ERR_ARG);
    EXPECT_CLASS(MPI_Type_create_hvector(5, 1, (MPI_Aint)1 << 62, MPI_INT, &type), MPI_ERR_ARG);
    EXPECT_CLASS(MPI_Type_create_subarray(1, (int[]){4}, (int[]){3}, (int[]){2}, MPI_ORDER_C, MPI_INT, &type), MPI_ERR_ARG);
    MPI_Type_create_resized(MPI_INT, 0, (MPI_Aint)1 << 62, &type);
    MPI_Type_commit(&type);
    EXPECT_CLASS(MPI_Send(numbers, 4, type, rank, 0, MPI_COMM_WORLD), MPI_ERR_COUNT);
    EXPECT_CLASS(MPI_Pack(numbers, 4, MPI_INT, out, 15, &position, MPI_COMM_WORLD), MPI_ERR_TRUNCATE);
    EXPECT_CLASS(MPI_Pack(MPI_IN_PLACE, 4, MPI_INT, out, 16, &position, MPI_COMM_WORLD), MPI_ERR_BUFFER);
    EXPECT_CLASS(MPI_Unpack(MPI_IN_PLACE, 16, &position, numbers, 4, MPI_INT, MPI_COMM_WORLD), MPI_ERR_BUFFER);
    EXPECT_CLASS(MPI_Pack(NULL, 4, MPI_INT, out, 16, &position, MPI_COMM_WORLD), MPI_ERR_BUFFER);
    EXPECT_CLASS(MPI_Pack(numbers, 4, MPI_INT, out, 16, &position, MPI_COMM_NULL), MPI_ERR_COMM);
    EXPECT_CLASS(MPI_Reduce_local(numbers, out, 1, MPI_DOUBLE, MPI_BAND), MPI_ERR_OP);
    EXPECT_CLASS(MPI_Reduce_local(numbers, out, 1, MPI_INT, MPI_OP_NULL), MPI_ERR_OP);
    EXPECT_CLASS(MPI_Allreduce(numbers, out, 1, MPI_INT, MPI_REPLACE, MPI_COMM_WORLD), MPI_ERR_OP);
    EXPECT(position == 0);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_Op op;
    MPI_Op_create(exclusive_or, 1, &op);
    if (argc == 2) errors();
    for (int index = 0; argc == 3 && index < atoi(argv[2]); index++) {
        state = (uint64_t)atoi(argv[1]) << 32 | index;
        Model model = random_model(1 + index % 4);
        check(&model, op);
        release(&model);
    }
    MPI_Op_free(&op);
    MPI_Finalize();
}
