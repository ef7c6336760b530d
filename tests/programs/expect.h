/* Checks for test programs. A failed one names its line and ends the job. */
#include <mpi.h>
#include <stdio.h>

#define EXPECT(condition) \
    ((condition) ? 0 : (fprintf(stderr, "%s:%d: not true: %s\n", __FILE__, __LINE__, #condition), MPI_Abort(MPI_COMM_WORLD, 1)))
#define EXPECT_CLASS(call, class) EXPECT(class_of(call) == (class))

static inline int class_of(int code) {
    int class;
    MPI_Error_class(code, &class);
    return class;
}
