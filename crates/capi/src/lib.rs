//! The MPI and HCCL entry points: translation only.
