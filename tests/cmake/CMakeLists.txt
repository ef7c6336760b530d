# A project as users write them: it knows MPI only through FindMPI.
cmake_minimum_required(VERSION 3.16)
project(user C CXX)
find_package(MPI 3.1 REQUIRED)

add_executable(faults ../programs/faults.c)
target_link_libraries(faults MPI::MPI_C)
