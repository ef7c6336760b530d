//! The Fortran side: `mpif.h`, the sources of the two modules, and the entry points that all three call.

pub mod entries;
pub mod header;
pub mod modules;

use super::table::{Chapter, Constant, Form, Function, HANDLES, Parameter};

/// MPI-1 calls whose addresses are default integers in Fortran.
const NARROW: [&str; 7] = [
    "MPI_Address",
    "MPI_Type_extent",
    "MPI_Type_hindexed",
    "MPI_Type_hvector",
    "MPI_Type_lb",
    "MPI_Type_struct",
    "MPI_Type_ub",
];

/// The functions that Fortran has.
fn functions(chapters: &[Chapter]) -> impl Iterator<Item = &Function> {
    let chapters = chapters.iter().filter(|chapter| chapter.title != "Tool interface");
    chapters.flat_map(|chapter| {
        chapter.functions.iter().filter(|function| {
            let converts_status = matches!(&*function.name, "MPI_Status_f2f08" | "MPI_Status_f082f");
            let only_c =
                function.form == Form::Cast || chapter.title == "Language bindings" && !converts_status;
            // A large form needs a wider integer to be told from the plain one.
            let wider = function.parameters.iter().any(|it| matches!(&*it.kind, "count" | "disp"));
            !only_c && function.returns.as_deref() != Some("int") && (wider || !function.large)
        })
    })
}

/// Whether Fortran passes it. It never passes the program's own arguments.
fn is_passed(function: &Function, parameter: &Parameter) -> bool {
    !matches!(&*parameter.name, "argc" | "argv") || function.name.starts_with("MPI_Comm_spawn")
}

/// Whether it goes on using a buffer after it has returned. `mpi_f08` then passes the buffer's description, since
/// a compiler's copy of an array section would be freed too early.
fn keeps_buffer(function: &Function) -> bool {
    let has = |kind: &str| function.parameters.iter().any(|it| it.kind == kind);
    let one_sided = has("Win") && function.name != "MPI_Win_detach";
    has("choice") && (has("Request") || one_sided || function.name.contains("_begin"))
}

fn has_error_code(function: &Function) -> bool {
    function.returns.is_none() && !function.variadic
}

/// A parameter's kind, with one width.
fn kind<'a>(function: &Function, parameter: &'a Parameter) -> &'a str {
    match &*parameter.kind {
        "Aint" if NARROW.contains(&&*function.name) => "narrow",
        "count" | "disp" | "span" => parameter.c_kind(function.large),
        kind => kind,
    }
}

/// The constants that are integers or handles, each with its kind and its value in Fortran.
fn constants(chapters: &[Chapter]) -> impl Iterator<Item = (&str, &str, i32)> {
    const ADDED: [(&str, i32); 8] = [
        ("MPI_STATUS_SIZE", 5),
        ("MPI_SOURCE", 3),
        ("MPI_TAG", 4),
        ("MPI_ERROR", 5),
        ("MPI_INTEGER_KIND", 4),
        ("MPI_ADDRESS_KIND", 8),
        ("MPI_COUNT_KIND", 8),
        ("MPI_OFFSET_KIND", 8),
    ];
    const PREDEFINED_KEY: i32 = 0x6400_0000 >> 26;
    let listed =
        chapters.iter().filter(|chapter| chapter.title != "Tool interface").flat_map(|it| &it.constants);
    let listed = listed.filter(|it| ["int", "Offset"].contains(&&*it.kind) || HANDLES.contains(&&*it.kind));
    let listed = listed.filter(|it| !it.name.starts_with("MPI_F_")).map(|Constant { name, kind, value }| {
        let number = match value.strip_prefix("0x") {
            Some(digits) => u32::from_str_radix(digits, 16).map(|number| number as i32),
            None => value.parse(),
        };
        let number = number.unwrap_or_else(|_| panic!("{name} is not a number"));
        // Strings have no terminator here, and predefined keys give a value where C's give its address.
        let shift = i32::from(kind == "int" && number >> 26 == PREDEFINED_KEY)
            - i32::from(name.starts_with("MPI_MAX_"));
        (&**name, &**kind, number + shift)
    });
    ADDED.into_iter().map(|(name, value)| (name, "int", value)).chain(listed)
}
