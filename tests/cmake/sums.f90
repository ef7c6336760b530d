! Adds up the ranks. With `kill` as its argument, rank 1 is killed first.
program sums
  use mpi
  implicit none
  integer :: rank, ranks, total, e
  character(8) :: mode

  call get_command_argument(1, mode)
  call MPI_Init(e)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, e)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks, e)
  call MPI_Barrier(MPI_COMM_WORLD, e)
  if (rank == 1 .and. mode == 'kill') call kill(getpid(), 9)
  call MPI_Allreduce(rank, total, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, e)
  if (total /= ranks * (ranks - 1) / 2) stop 1
  if (rank == 0) print '(a, i0, a)', 'ok: ', ranks, ' ranks'
  call MPI_Finalize(e)
end program
