//! The Rust side: constants, callback types, and one macro call for each entry point.

use super::Built;
use super::table::{Chapter, Constant, Direction, Form, Function, HANDLES, Parameter, quoted};

const NOTICE: &str = "// Written by `cargo xtask generate` from mpi.table: do not edit.\n\n";

pub fn abi(chapters: &[Chapter]) -> String {
    let mut text = format!("{NOTICE}use super::*;\n");
    for chapter in chapters.iter().filter(|chapter| !chapter.constants.is_empty()) {
        text += &format!("\n// {}\n", chapter.title);
        text.extend(chapter.constants.iter().filter_map(constant));
        for callback in &chapter.callbacks {
            let types = callback.parameters.iter().map(|p| parameter_type(p, callback.large));
            let list: Vec<_> = types.chain(callback.variadic.then(|| "...".to_owned())).collect();
            let returns = if callback.returns.is_some() { "" } else { " -> i32" };
            text += &format!(
                "pub type {} = unsafe extern \"C\" fn({}){returns};\n",
                callback.name,
                list.join(", ")
            );
        }
    }
    text += "\n/// Each error class, with its name.\npub const ERROR_CLASSES: &[(i32, &str)] = &[\n";
    for Constant { name, .. } in chapters.iter().flat_map(|chapter| &chapter.constants) {
        if name == "MPI_SUCCESS" || name.contains("_ERR_") {
            text += &format!("    ({name}, \"{name}\"),\n");
        }
    }
    text + "];\n"
}

fn constant(Constant { name, kind, value }: &Constant) -> Option<String> {
    let rust = rust_type(kind);
    let value = match &**kind {
        "int" | "Offset" => value.clone(),
        "File" => format!("{rust}({value})"),
        kind if HANDLES.contains(&kind) => format!("{rust}({value}_u32 as i32)"),
        kind if quoted(kind).is_some() => format!("address({value})"),
        _ => return None,
    };
    Some(format!("pub const {name}: {rust} = {value};\n"))
}

pub fn entries(chapters: &[Chapter], built: &Built) -> String {
    let mut text = format!("{NOTICE}use super::*;\n");
    for chapter in chapters {
        text += &format!("\n// {}\n", chapter.title);
        text.extend(chapter.functions.iter().map(|function| entry(chapter, function, built)));
    }
    text
}

fn entry(chapter: &Chapter, function: &Function, built: &Built) -> String {
    let name = &function.name;
    let typed: Vec<_> = function
        .parameters
        .iter()
        .map(|p| format!("{}: {}", p.name, parameter_type(p, function.large)))
        .collect();
    let culprit = culprit(chapter, function);
    if !built.has(function) {
        return match function.parameters.iter().position(|parameter| parameter.name == culprit) {
            Some(last) => format!("missing!({name}({}), {culprit});\n", typed[..=last].join(", ")),
            None => format!("missing!({name});\n"),
        };
    }
    let path = built.path(function).unwrap_or_else(|| "cast".to_owned());
    if let Some(kind) = &function.returns {
        return format!("infallible!({name}({}) -> {} => {path});\n", typed.join(", "), rust_type(kind));
    }
    let (form, its_own) = match function.form {
        Form::Nonblocking => ("Nonblocking", 1),
        Form::Persistent => ("Persistent", 2),
        Form::Blocking => ("Blocking", 0),
        Form::Plain | Form::Cast => ("Call", 0),
    };
    let (shared, own) = typed.split_at(typed.len() - its_own);
    let (shared, own) = (shared.join(", "), own.join(", "));
    format!("entry!({name}({shared}) {form}({own}) => {path}, {culprit});\n")
}

/// The object whose error handler hears of a failure: the first one that the call is given.
fn culprit<'a>(chapter: &Chapter, function: &'a Function) -> &'a str {
    let (kinds, otherwise): (&[_], _) = if chapter.title == "Files" {
        (&["File"], "MPI_FILE_NULL")
    } else {
        (&["Comm", "Win", "Session"], "MPI_COMM_NULL")
    };
    let given =
        function.parameters.iter().find(|p| p.direction != Direction::Out && kinds.contains(&&*p.kind));
    given.map_or(otherwise, |parameter| &parameter.name)
}

fn parameter_type(parameter: &Parameter, large: bool) -> String {
    let kind = parameter.c_kind(large);
    let rust = rust_type(kind);
    let pointer = parameter.array || matches!(kind, "string" | "status" | "f08_status");
    match parameter.direction {
        _ if kind == "choice" => rust,
        Direction::In if pointer => format!("*const {rust}"),
        Direction::In => rust,
        Direction::Out | Direction::InOut => format!("*mut {rust}"),
    }
}

fn rust_type(kind: &str) -> String {
    match kind {
        "int" | "Fint" => "i32".into(),
        "Aint" => "isize".into(),
        "Count" | "Offset" => "i64".into(),
        "double" => "f64".into(),
        "range" => "[i32; 3]".into(),
        "attribute" => "usize".into(),
        "string" => "c_char".into(),
        "status" | "f08_status" => "Status".into(),
        "choice" | "address" => "*mut u8".into(),
        _ if quoted(kind).is_some() => "*mut u8".into(),
        _ if HANDLES.contains(&kind) => format!("{kind}Handle"),
        callback => format!("Option<MPI_{callback}>"),
    }
}
