//! HCCL's interface on host memory, and the calls of `backstay.h` that go with it.
//!
//! Every function here is called from C alone, under the contract of `hccl/hccl.h`: a pointer that is not null is
//! valid for the length that the header gives it, and a buffer stays valid until its call has finished.

/// Exports functions that return an `HcclResult`, each under [`guard`](outcome::guard).
macro_rules! export {
    ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),* $(,)?) $body:block)*) => {$(
        $(#[$doc])*
        #[unsafe(no_mangle)]
        #[allow(non_snake_case, clippy::too_many_arguments, reason = "the interface is HCCL's")]
        extern "C" fn $name($($arg: $type),*) -> $crate::hccl::outcome::Code {
            $crate::hccl::outcome::guard(stringify!($name), || $body)
        }
    )*};
}

mod collectives;
mod communicator;
mod config;
mod create;
mod data;
mod order;
mod outcome;
mod pointer;
mod queries;
mod recover;
mod registry;
mod stream;
mod submit;
mod timeout;
mod transfers;
