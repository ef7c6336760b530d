//! libibverbs, loaded at run time, and port counters.
