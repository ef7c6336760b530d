# A project as users write them: it knows MPI only through FindMPI.
cmake_minimum_required(VERSION 3.16)
project(user C CXX Fortran)
find_package(MPI 3.1 REQUIRED)

add_executable(faults ../programs/faults.c)
target_link_libraries(faults MPI::MPI_C)

add_executable(sums sums.f90)
target_link_libraries(sums MPI::MPI_Fortran)
