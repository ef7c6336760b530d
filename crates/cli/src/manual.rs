//! Manual pages and shell completions, made from the command line's own definition.

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use crate::explain::print;

fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut crate::Cli::command(), "backstay", &mut script);
    script
}

/// Each page with its name: `backstay`, `backstay-run` and so on.
fn pages() -> Result<Vec<(String, Vec<u8>)>> {
    let mut top = crate::Cli::command().disable_help_subcommand(true);
    top.build();
    let commands = top.get_subcommands().filter(|command| !command.is_hide_set());
    let named = commands.map(|command| (format!("backstay-{}", command.get_name()), command));
    let page = |(name, command): (String, &clap::Command)| {
        let mut text = Vec::new();
        let source = concat!("backstay ", env!("CARGO_PKG_VERSION"));
        clap_mangen::Man::new(command.clone().display_name(&name)).source(source).render(&mut text)?;
        Ok((name, text))
    };
    [("backstay".to_owned(), &top)].into_iter().chain(named).map(page).collect()
}

/// What goes under a prefix's `share/`.
pub fn files() -> Result<Vec<(String, Vec<u8>)>> {
    let shells = [
        ("bash-completion/completions/backstay", Shell::Bash),
        ("zsh/site-functions/_backstay", Shell::Zsh),
        ("fish/vendor_completions.d/backstay.fish", Shell::Fish),
    ];
    let pages = pages()?.into_iter().map(|(name, text)| (format!("man/man1/{name}.1"), text));
    Ok(pages.chain(shells.map(|(file, shell)| (file.to_owned(), completions(shell)))).collect())
}

pub fn print_completions(shell: Shell) -> Result<ExitCode> {
    print(|out| out.write_all(&completions(shell)))?;
    Ok(ExitCode::SUCCESS)
}

pub fn print_page(command: Option<&str>) -> Result<ExitCode> {
    let wanted = command.map_or("backstay".into(), |command| format!("backstay-{command}"));
    let page = pages()?.into_iter().find(|(name, _)| *name == wanted);
    let (_, text) = page
        .with_context(|| format!("there is no manual page {wanted:?}; `backstay help` lists the commands"))?;
    print(|out| out.write_all(&text))?;
    Ok(ExitCode::SUCCESS)
}
