//! Reads crates/capi/mpi.table, whose first lines give its grammar.

use anyhow::{Context, Result, bail};

/// The kinds of handle.
pub const HANDLES: [&str; 11] =
    ["Comm", "Datatype", "Errhandler", "File", "Group", "Info", "Message", "Op", "Request", "Session", "Win"];

/// One chapter of the interface, with every derived form spelt out.
#[derive(Default)]
pub struct Chapter {
    pub title: String,
    pub constants: Vec<Constant>,
    /// Exported pointers: the name and the C type.
    pub variables: Vec<(String, String)>,
    pub callbacks: Vec<Function>,
    pub functions: Vec<Function>,
}

pub struct Constant {
    pub name: String,
    pub kind: String,
    pub value: String,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    /// The name in the table's row, which all its forms share.
    pub row: String,
    pub form: Form,
    /// Whether parameters of two widths take the wider.
    pub large: bool,
    pub parameters: Vec<Parameter>,
    pub variadic: bool,
    /// The kind of the result, where it is not an error code.
    pub returns: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Plain,
    Cast,
    Blocking,
    Nonblocking,
    Persistent,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub direction: Direction,
    pub kind: String,
    pub array: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    In,
    Out,
    InOut,
}

/// The C type of a kind that is written in quotes.
pub fn quoted(kind: &str) -> Option<&str> {
    kind.strip_prefix('"')?.strip_suffix('"')
}

pub fn parse(text: &str) -> Result<Vec<Chapter>> {
    let mut chapters: Vec<Chapter> = Vec::new();
    for (index, line) in text.lines().enumerate() {
        if let Some(title) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            chapters.push(Chapter { title: title.to_owned(), ..Chapter::default() });
        } else if !line.is_empty() && !line.starts_with('#') {
            let chapter = chapters.last_mut().context("a row comes before the first chapter")?;
            chapter.add(line).with_context(|| format!("mpi.table, line {}", index + 1))?;
        }
    }
    Ok(chapters)
}

impl Chapter {
    fn add(&mut self, row: &str) -> Result<()> {
        let (word, rest) = split(row, " ")?;
        match word {
            "const" => {
                let (name, rest) = split(rest, ": ")?;
                let (kind, value) = split(rest, " = ")?;
                self.constants.push(Constant { name: name.into(), kind: kind.into(), value: value.into() });
            }
            "variable" => {
                let (name, kind) = split(rest, ": ")?;
                self.variables.push((name.into(), quoted(kind).context("expected a C type")?.into()));
            }
            "callback" => {
                let callback = Function::parse(rest, Form::Plain)?;
                let large = callback.large_form(&self.callbacks);
                self.callbacks.extend([callback].into_iter().chain(large));
            }
            "fn" => self.add_function(Function::parse(rest, Form::Plain)?),
            "cast" => self.add_function(Function::parse(rest, Form::Cast)?),
            "collective" => {
                let blocking = Function::parse(rest, Form::Blocking)?;
                let stem = blocking.name.trim_start_matches("MPI_").to_lowercase();
                let request = Parameter::parse("request: out Request")?;
                let info = Parameter::parse("info: Info")?;
                let nonblocking = blocking.derive(format!("MPI_I{stem}"), Form::Nonblocking, &[&request]);
                let persistent =
                    blocking.derive(format!("{}_init", blocking.name), Form::Persistent, &[&info, &request]);
                for function in [blocking, nonblocking, persistent] {
                    self.add_function(function);
                }
            }
            _ => bail!("a row cannot start with `{word}`"),
        }
        Ok(())
    }

    fn add_function(&mut self, function: Function) {
        let large = function.large_form(&self.callbacks);
        self.functions.extend([function].into_iter().chain(large));
    }
}

impl Function {
    fn parse(text: &str, form: Form) -> Result<Self> {
        let (name, rest) = split(text, "(")?;
        let (list, rest) = split(rest, ")")?;
        let named = list.split(", ").filter(|parameter| !matches!(*parameter, "" | "..."));
        Ok(Self {
            name: name.into(),
            row: name.into(),
            form,
            large: false,
            parameters: named.map(Parameter::parse).collect::<Result<_>>()?,
            variadic: list.ends_with("..."),
            returns: rest.strip_prefix(" -> ").map(Into::into),
        })
    }

    fn derive(&self, name: String, form: Form, more: &[&Parameter]) -> Self {
        let parameters = self.parameters.iter().chain(more.iter().copied()).cloned().collect();
        Self { name, form, parameters, ..self.clone() }
    }

    fn large_form(&self, callbacks: &[Function]) -> Option<Self> {
        let mut large = Self { name: format!("{}_c", self.name), large: true, ..self.clone() };
        let mut differs = false;
        for parameter in &mut large.parameters {
            let row = format!("MPI_{}", parameter.kind);
            if callbacks.iter().any(|callback| callback.large && callback.row == row) {
                parameter.kind.push_str("_c");
                differs = true;
            }
            differs |= matches!(&*parameter.kind, "count" | "disp" | "span");
        }
        differs.then_some(large)
    }
}

impl Parameter {
    fn parse(text: &str) -> Result<Self> {
        let (name, rest) = split(text, ": ")?;
        let (direction, kind) = match rest.split_once(' ') {
            Some(("out", kind)) => (Direction::Out, kind),
            Some(("inout", kind)) => (Direction::InOut, kind),
            _ => (Direction::In, rest),
        };
        let element = kind.strip_suffix("[]");
        Ok(Self {
            name: name.into(),
            direction,
            kind: element.unwrap_or(kind).into(),
            array: element.is_some(),
        })
    }

    /// The kind as C sees it: one width, and no distinction that only Fortran draws.
    pub fn c_kind(&self, large: bool) -> &str {
        match (&*self.kind, large) {
            ("count" | "disp", false) | ("logical" | "index" | "weight", _) => "int",
            ("disp", true) | ("span", false) => "Aint",
            ("count" | "span", true) => "Count",
            ("int_attribute", _) => "attribute",
            (kind, _) => kind,
        }
    }
}

fn split<'a>(text: &'a str, at: &str) -> Result<(&'a str, &'a str)> {
    text.split_once(at).with_context(|| format!("expected `{at}` in `{text}`"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_collective_with_a_count_gives_six_functions() {
        let chapters = parse("[A]\ncollective MPI_Bcast(count: count, comm: Comm)").unwrap();
        let forms: Vec<_> = chapters[0].functions.iter().map(|f| (&*f.name, f.parameters.len())).collect();
        let expected = [
            ("MPI_Bcast", 2),
            ("MPI_Bcast_c", 2),
            ("MPI_Ibcast", 3),
            ("MPI_Ibcast_c", 3),
            ("MPI_Bcast_init", 4),
            ("MPI_Bcast_init_c", 4),
        ];
        assert_eq!(forms, expected);
    }

    #[test]
    fn a_broken_row_is_named_by_its_line() {
        let error = parse("[A]\n\nfn MPI_Send(buf choice)").err().unwrap();
        assert_eq!(format!("{error:#}"), "mpi.table, line 3: expected `: ` in `buf choice`");
    }
}
