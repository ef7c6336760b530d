! Sums the ranks, twice. With the argument "kill", rank 1 is killed in between.
program sums
  use mpi
  implicit none
  integer :: rank, ranks, total, round, error
  character(len=8) :: mode

  call get_command_argument(1, mode)
  call MPI_Init(error)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, error)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks, error)
  do round = 1, 2
    call MPI_Allreduce(rank, total, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, error)
    if (total /= ranks * (ranks - 1) / 2) error stop 'WRONG'
    if (mode == 'kill' .and. rank == 1) call kill(getpid(), 9)
  end do
  if (rank == 0) print '(a, i0, a)', 'ok: ', ranks, ' ranks'
  call MPI_Finalize(error)
end program sums
