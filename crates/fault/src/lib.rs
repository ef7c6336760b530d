//! What a failure is: evidence, verdicts and the reasoning between them. No I/O.
