//! Other stacks' logs, read as evidence.
