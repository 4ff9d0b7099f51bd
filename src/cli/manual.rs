//! `cubereel completions` and `cubereel man`, both made from the definition of the arguments.

use std::io;

use clap::{Arg, Command};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::console::Console;
use crate::Result;

const SYNOPSIS: &str = "cubereel [OPTIONS]\ncubereel [OPTIONS] --record PATH\ncubereel COMMAND [OPTIONS]";

pub(super) fn completions(mut root: Command, shell: Shell, console: &Console) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "cubereel", &mut script);
    console.print(String::from_utf8_lossy(&script).trim_end())
}

/// One page for the subcommands too, so that there is one file to install.
pub(super) fn page(root: Command, console: &Console) -> Result<()> {
    let mut page = Vec::new();
    write_page(root, &mut page).map_err(Console::unwritable)?;
    console.print(String::from_utf8_lossy(&page).trim_end())
}

fn write_page(root: Command, page: &mut Vec<u8>) -> io::Result<()> {
    let closing = root.get_after_help().map(ToString::to_string).unwrap_or_default();
    let root = root.mut_arg("quiet", |quiet| quiet.help_heading(None));
    let mut root = root.override_usage(SYNOPSIS).disable_help_subcommand(true);
    root.build();
    let man = Man::new(root.clone()).title("CUBEREEL");
    for section in
        [Man::render_title, Man::render_name_section, Man::render_synopsis_section, Man::render_options_section]
    {
        section(&man, page)?;
    }
    Roff::new().control("SH", ["COMMANDS"]).to_writer(page)?;
    for command in root.get_subcommands() {
        write_command(page, command, &root)?;
    }
    let (examples, exit) = closing.split_once("\nExit: ").unwrap_or((&closing, ""));
    let mut roff = Roff::new();
    roff.control("SH", ["EXAMPLES"]).control("nf", []);
    examples.lines().skip(1).for_each(|line| _ = roff.text([roman(line.trim())]));
    roff.control("fi", []).control("SH", ["EXIT STATUS"]).text([roman(exit)]).to_writer(page)
}

/// Options that mean the same as without a command are only named.
fn write_command(page: &mut Vec<u8>, command: &Command, root: &Command) -> io::Result<()> {
    let is_shared = |arg: &&Arg| {
        root.get_arguments().any(|other| (other.get_long(), other.get_help()) == (arg.get_long(), arg.get_help()))
    };
    let listed =
        command.get_arguments().filter(|arg| !arg.is_hide_set() && !arg.is_global_set() && arg.get_id() != "help");
    let (shared, own): (Vec<_>, Vec<_>) = listed.partition(is_shared);
    let usage = command.clone().render_usage().to_string();
    let about = command.get_long_about().or(command.get_about()).map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    roff.control("SS", [usage.trim_start_matches("Usage: ").lines().next().unwrap_or_default()]).text([roman(about)]);
    if !shared.is_empty() {
        let names: Vec<_> = shared.iter().filter_map(|arg| Some(format!("--{}", arg.get_long()?))).collect();
        roff.control("PP", []).text([roman("As above: "), bold(names.join(" "))]);
    }
    roff.to_writer(page)?;
    let mut options = Vec::new();
    let only_own = command.clone().mut_args(|arg| {
        let hidden = !own.iter().any(|own| own.get_id() == arg.get_id());
        arg.hide(hidden)
    });
    Man::new(only_own).render_options_section(&mut options)?;
    // Their headings would end the section.
    page.extend(options.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.starts_with(b".SH")).flatten());
    Ok(())
}
