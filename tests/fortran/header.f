! mpif.h in fixed form, with the markers and MPI-1's calls.
      program header
      implicit none
      include 'mpif.h'
      integer rank, ranks, e, total, key, val, which, n, extent, pair
      integer status(MPI_STATUS_SIZE), requests(2), values(4), got(2)
      integer(kind=MPI_ADDRESS_KIND) bound
      logical found
      character*(MPI_MAX_LIBRARY_VERSION_STRING) version

      call MPI_Init(e)
      call MPI_Comm_rank(MPI_COMM_WORLD, rank, e)
      call MPI_Comm_size(MPI_COMM_WORLD, ranks, e)
      total = rank + 1
      call MPI_Allreduce(MPI_IN_PLACE, total, 1, MPI_INTEGER, MPI_SUM,
     &                   MPI_COMM_WORLD, e)
      if (total /= ranks * (ranks + 1) / 2) stop 1

      values = (/ 10, 20, 30, 40 /)
      call MPI_Type_hindexed(2, (/ 1, 1 /), (/ 4, 12 /), MPI_INTEGER,
     &                       pair, e)
      call MPI_Address(values(1), n, e)
      call MPI_Address(values(3), val, e)
      if (val - n /= 8) stop 8
      call MPI_Type_commit(pair, e)
      call MPI_Type_extent(pair, extent, e)
      requests(1) = MPI_REQUEST_NULL
      call MPI_Irecv(got, 2, MPI_INTEGER, MPI_ANY_SOURCE, 7,
     &               MPI_COMM_WORLD, requests(2), e)
      call MPI_Send(values, 1, pair, mod(rank + 1, ranks), 7,
     &              MPI_COMM_WORLD, e)
      call MPI_Waitany(2, requests, which, status, e)
      if (which /= 2 .or. status(MPI_TAG) /= 7) stop 2
      if (got(1) /= 20 .or. got(2) /= 40 .or. extent /= 12) stop 3
      call MPI_Waitall(2, requests, MPI_STATUSES_IGNORE, e)
      if (any(MPI_STATUSES_IGNORE /= 0)) stop 4

      call MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, bound, found,
     &                       e)
      if (.not. found .or. bound /= huge(1)) stop 5
      call MPI_Keyval_create(MPI_DUP_FN, MPI_NULL_DELETE_FN, key, 0, e)
      call MPI_Attr_put(MPI_COMM_WORLD, key, -5, e)
      call MPI_Comm_dup(MPI_COMM_WORLD, n, e)
      call MPI_Attr_get(n, key, val, found, e)
      if (.not. found .or. val /= -5 .or. MPI_Wtime() <= 0) stop 6

      call MPI_Get_library_version(version, n, e)
      if (version(n + 1:) /= ' ') stop 7
      if (rank == 0) print '(2a)', 'ok: on ', version(1:8)
      call MPI_Finalize(e)
      end
