//! mpi.h.

use super::table::{Chapter, Constant, Direction, Function, Parameter, quoted};

pub fn write(chapters: &[Chapter]) -> String {
    let mut text = String::new();
    for chapter in chapters {
        text += &format!("\n/* {} */\n", chapter.title);
        text.extend(chapter.constants.iter().map(constant));
        text.extend(
            chapter.variables.iter().map(|(name, c_type)| format!("extern {};\n", declare(c_type, name))),
        );
        text.extend(
            chapter.callbacks.iter().map(|callback| format!("typedef {};\n", prototype(callback, ""))),
        );
        for function in &chapter.functions {
            text += &format!("{};\n{};\n", prototype(function, ""), prototype(function, "P"));
        }
    }
    include_str!("mpi.h.in").replace("@CHAPTERS@", &text)
}

fn constant(Constant { name, kind, value }: &Constant) -> String {
    match &**kind {
        "int" if value.starts_with('-') => format!("#define {name} ({value})\n"),
        "int" => format!("#define {name} {value}\n"),
        _ => format!("#define {name} (({}){value})\n", c_type(kind)),
    }
}

fn prototype(function: &Function, prefix: &str) -> String {
    let mut list: Vec<_> = function.parameters.iter().map(|p| parameter(p, function.large)).collect();
    if function.variadic || list.is_empty() {
        list.push(if function.variadic { "..." } else { "void" }.to_owned());
    }
    let returns = c_type(function.returns.as_deref().unwrap_or("int"));
    format!("{returns} {prefix}{}({})", function.name, list.join(", "))
}

fn parameter(parameter: &Parameter, large: bool) -> String {
    let name = &parameter.name;
    let constant = if parameter.direction == Direction::In { "const " } else { "" };
    match parameter.c_kind(large) {
        "range" => format!("int {name}[][3]"),
        "attribute" | "address" => format!("void *{name}"),
        "choice" => format!("{constant}void *{name}"),
        "string" => format!("{constant}char *{name}"),
        // Arrays of statuses too: compilers warn when MPI_STATUSES_IGNORE is given for an array.
        "status" => format!("{constant}MPI_Status *{name}"),
        "f08_status" => format!("{constant}MPI_F08_status *{name}"),
        kind if parameter.array => format!("{constant}{} {name}[]", c_type(kind)),
        kind if parameter.direction == Direction::In => declare(&c_type(kind), name),
        kind => format!("{} *{name}", c_type(kind)),
    }
}

fn c_type(kind: &str) -> String {
    match (kind, quoted(kind)) {
        (_, Some(c_type)) => c_type.to_owned(),
        ("int" | "double" | "void", _) => kind.to_owned(),
        _ if kind.contains("_function") => format!("MPI_{kind} *"),
        _ => format!("MPI_{kind}"),
    }
}

fn declare(c_type: &str, name: &str) -> String {
    format!("{c_type}{}{name}", if c_type.ends_with('*') { "" } else { " " })
}
