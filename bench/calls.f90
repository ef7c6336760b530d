! Times short and middling calls through Fortran. Prints lines of "name bytes microseconds".
program calls
  implicit none
  include 'mpif.h'
  character(*), parameter :: names(3) = ['Sendrecv ', 'Allreduce', 'Alltoall ']
  integer, parameter :: counts(3) = [2, 256, 16384], rounds(3) = [5000, 5000, 300]
  real, allocatable :: out(:), in(:)
  double precision :: time, best
  integer :: rank, ranks, e, which, size, repeat, round, n

  call MPI_Init(e)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, e)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks, e)
  allocate (out(ranks * maxval(counts)), in(ranks * maxval(counts)))
  do which = 1, 3
    do size = 1, 3
      n = counts(size)
      best = huge(best)
      do repeat = 1, 4
        call MPI_Barrier(MPI_COMM_WORLD, e)
        time = MPI_Wtime()
        do round = 1, rounds(size)
          out(:merge(n * ranks, n, which == 3)) = round
          if (which == 1) call MPI_Sendrecv(out, n, MPI_REAL, mod(rank + 1, ranks), 0, in, n, MPI_REAL, &
            mod(rank + ranks - 1, ranks), 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, e)
          if (which == 2) call MPI_Allreduce(out, in, n, MPI_REAL, MPI_MAX, MPI_COMM_WORLD, e)
          if (which == 3) call MPI_Alltoall(out, n, MPI_REAL, in, n, MPI_REAL, MPI_COMM_WORLD, e)
          if (any(in(:n:16) /= round)) call MPI_Abort(MPI_COMM_WORLD, 1, e)
        end do
        best = min(best, (MPI_Wtime() - time) / rounds(size))
      end do
      if (rank == 0) print '(a, 1x, i0, 1x, f0.3)', trim(names(which)), 4 * n, best * 1d6
    end do
  end do
  call MPI_Finalize(e)
end program
