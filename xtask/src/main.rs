//! Generated code, the RDMA lab, benchmarks and packages.

fn main() {}
