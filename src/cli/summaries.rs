//! What help says of each command, and whom it is for. A run that needs no help loads none of it.

use clap::Command;
use clap::builder::Styles;
use whydoku::text::label;

use crate::terminal::columns;

const GROUPS: [(&str, &[&str]); 4] = [
    ("help-group-solver", &["hint", "explain", "solve", "play", "serve"]),
    ("help-group-setter", &["check", "count", "rate", "generate"]),
    ("help-group-teacher", &["learn", "practice", "progress", "print"]),
    ("help-group-tools", &["convert", "verify", "completions", "man"]),
];
const NAME_WIDTH: usize = 13;
const WIDEST: usize = 80;

fn summary(command: &str) -> &'static str {
    label(&format!("help-command-{command}"))
}

pub fn add(cli: Command) -> Command {
    let styles = Styles::default();
    let (heading, literal) = (styles.get_header(), styles.get_literal());
    let width = columns(std::io::stdout()).map_or(WIDEST, |columns| columns.min(WIDEST));
    let mut template = "{about}\n\n{usage-heading} {usage}\n\n".to_owned();
    for (group, names) in GROUPS {
        template += &format!("{heading}{}{heading:#}\n", label(group));
        for name in names.iter().filter(|name| cli.find_subcommand(name).is_some()) {
            let (lead, margin) =
                (format!("  {literal}{name:NAME_WIDTH$}{literal:#}"), " ".repeat(NAME_WIDTH + 2));
            template += &textwrap::fill(
                summary(name),
                textwrap::Options::new(width).initial_indent(&lead).subsequent_indent(&margin),
            );
            template += "\n";
        }
        template += "\n";
    }
    template +=
        &format!("{heading}{}{heading:#}\n{{options}}{{after-help}}", label("help-options"));
    let summarized = |command: Command| {
        let about = summary(command.get_name());
        command.about(about)
    };
    cli.about(label("help-whydoku")).help_template(template).mut_subcommands(summarized)
}
