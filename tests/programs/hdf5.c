/* Writes one file with parallel HDF5, in the ways that simulation codes do, and reads it back: `hdf5 FILE`. */
#include <hdf5.h>
#include <stdlib.h>

#include "expect.h"

enum { ROWS = 240, COLUMNS = 360 };
typedef enum { BY_ROWS, BY_COLUMNS, BY_POINTS } Selection;
static int rank, ranks;

/* Selects this rank's cells, lists their values, and says how many they are. */
static hsize_t select_cells(hid_t space, Selection selection, double *values) {
    static hsize_t points[ROWS * COLUMNS][2];
    hsize_t count = 0, rows = ROWS / ranks, columns = COLUMNS / ranks;
    for (hsize_t cell = 0; cell < ROWS * COLUMNS; cell++) {
        hsize_t row = cell / COLUMNS, column = cell % COLUMNS;
        hsize_t owner = selection == BY_ROWS ? row / rows : selection == BY_COLUMNS ? column % ranks : cell * cell / 7 % ranks;
        if (owner != (hsize_t)rank) continue;
        points[count][0] = row, points[count][1] = column;
        values[count++] = cell * 0.5 + selection;
    }
    if (selection == BY_ROWS) H5Sselect_hyperslab(space, H5S_SELECT_SET, points[0], NULL, (hsize_t[]){rows, COLUMNS}, NULL);
    if (selection == BY_COLUMNS) H5Sselect_hyperslab(space, H5S_SELECT_SET, points[0], (hsize_t[]){1, ranks}, (hsize_t[]){ROWS, columns}, NULL);
    if (selection == BY_POINTS) H5Sselect_elements(space, H5S_SELECT_SET, count, points[0]);
    return count;
}

static void dataset(hid_t file, const char *name, Selection selection, int collective, int chunked, int compressed) {
    static double values[ROWS * COLUMNS], back[ROWS * COLUMNS];
    hid_t space = H5Screate_simple(2, (hsize_t[]){ROWS, COLUMNS}, NULL);
    hid_t layout = H5Pcreate(H5P_DATASET_CREATE), transfer = H5Pcreate(H5P_DATASET_XFER);
    if (chunked) H5Pset_chunk(layout, 2, (hsize_t[]){50, 70});
    if (compressed) H5Pset_deflate(layout, 1);
    H5Pset_dxpl_mpio(transfer, collective ? H5FD_MPIO_COLLECTIVE : H5FD_MPIO_INDEPENDENT);
    hid_t set = H5Dcreate(file, name, H5T_NATIVE_DOUBLE, space, H5P_DEFAULT, layout, H5P_DEFAULT);
    hsize_t count = select_cells(space, selection, values);
    hid_t memory = H5Screate_simple(1, &count, NULL);
    EXPECT(H5Dwrite(set, H5T_NATIVE_DOUBLE, memory, space, transfer, values) >= 0);
    EXPECT(H5Fflush(file, H5F_SCOPE_GLOBAL) >= 0);
    EXPECT(H5Dread(set, H5T_NATIVE_DOUBLE, memory, space, transfer, back) >= 0);
    for (hsize_t index = 0; index < count; index++) EXPECT(back[index] == values[index]);
    H5Sclose(memory), H5Dclose(set), H5Pclose(transfer), H5Pclose(layout), H5Sclose(space);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    EXPECT(argc == 2 && ROWS % ranks == 0 && COLUMNS % ranks == 0);
    hid_t access = H5Pcreate(H5P_FILE_ACCESS);
    H5Pset_fapl_mpio(access, MPI_COMM_WORLD, MPI_INFO_NULL);
    H5Pset_coll_metadata_write(access, 1);
    hid_t file = H5Fcreate(argv[1], H5F_ACC_TRUNC, H5P_DEFAULT, access);
    EXPECT(file >= 0);
    dataset(file, "rows", BY_ROWS, 1, 0, 0);
    dataset(file, "rows-independent", BY_ROWS, 0, 1, 0);
    dataset(file, "columns", BY_COLUMNS, 1, 0, 0);
    dataset(file, "columns-chunked", BY_COLUMNS, 1, 1, 0);
    dataset(file, "rows-compressed", BY_ROWS, 1, 1, 1);
    dataset(file, "points", BY_POINTS, 1, 0, 0);
    EXPECT(H5Fclose(file) >= 0);
    H5Pclose(access);
    MPI_Finalize();
}
