//! Getting our library under a program.

use crate::Sandbox;

/// Prints whose library answers, which needs no `MPI_Init`.
const WHOSE: &str = r#"#include <stdio.h>
int MPI_Get_library_version(char *, int *);
int main(void) { static char text[8192]; int n; MPI_Get_library_version(text, &n); printf("%.8s\n", text); }"#;

fn with_other_mpi() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("whose.c", WHOSE);
    sandbox.write("other.c", "int MPI_Get_library_version(char *text, int *n) { *text = 'x'; return 0; }");
    sandbox
}

fn build(soname: &str, flags: &str) -> String {
    format!(
        "cc -shared -fPIC other.c -Wl,-soname,{soname} -o {soname} && cc whose.c {flags} ./{soname} -o whose"
    )
}

#[test]
fn any_soname_and_any_run_path_gives_way() {
    let sandbox = with_other_mpi();
    for soname in ["libmpi.so.12", "libmpich.so.12", "libmpi.so.0", "libmpifort.so.12"] {
        for tags in ["enable", "disable"] {
            let build = build(soname, &format!("-Wl,-z,now,--{tags}-new-dtags,-rpath,'$ORIGIN'"));
            let script = format!("{build} && ./whose && backstay run whose && backstay run env ./whose");
            assert_eq!(sandbox.lines(&script), ["backstay", "backstay", "x"], "{soname} {tags}");
        }
    }
}

#[test]
fn a_linked_profiler_still_sees_the_calls() {
    let sandbox = with_other_mpi();
    sandbox.lines("cc -shared -fPIC other.c -o libtrace.so");
    sandbox.lines(&build("libmpi.so.12", "-Wl,--no-as-needed ./libtrace.so"));
    assert_eq!(sandbox.lines("backstay run whose"), ["x"]);
}

#[test]
fn a_program_for_open_mpi_is_told_to_rebuild() {
    let sandbox = with_other_mpi();
    sandbox.lines(&build("libmpi.so.40", ""));
    sandbox.refuses("backstay run -n 2 whose", 1, "built with Open MPI");
    assert_eq!(sandbox.lines("backstay cc whose.c -o whose && ./whose"), ["backstay"]);
}

#[test]
fn a_cache_that_is_damaged_is_mended_and_one_that_others_can_write_is_not_used() {
    let sandbox = Sandbox::new();
    let library = "export XDG_CACHE_HOME=$PWD TMPDIR=$PWD; backstay info | sed -n 's/ *library *//p'";
    let first = sandbox.lines(library).remove(0);
    std::fs::write(&first, "").unwrap();
    assert_eq!(sandbox.lines(library), [first.as_str()]);
    assert!(std::fs::read(&first).unwrap().starts_with(b"\x7fELF"));
    assert!(sandbox.lines(&format!("chmod 777 backstay; {library}"))[0].contains("/backstay-cache-"));
}

#[test]
fn an_installed_prefix_works_after_it_is_moved() {
    let sandbox = with_other_mpi();
    sandbox.lines("backstay install --prefix old && backstay install --prefix old && mv old 'new place'");
    let tools = "PATH=\"$PWD/new place/bin:$PATH\"";
    let script =
        format!("{tools}; mpicc -c whose.c && mpicc whose.o -o whose && ./whose && mpiexec whose : whose");
    assert_eq!(sandbox.lines(&script), ["backstay"; 3]);
    let shown = sandbox.lines(&format!("{tools}; mpicxx -show -c 'a b.cc'"));
    assert_eq!(shown, [format!("c++ -I\"{}\" -c \"a b.cc\"", sandbox.path("new place/include").display())]);

    sandbox.lines("mkdir -p other/include && touch other/include/mpi.h");
    sandbox.refuses("backstay install --prefix other", 2, "belongs to another MPI");
}
