//! The manual page.

use crate::support::Sandbox;

#[test]
fn the_manual_has_every_command_with_its_own_options() {
    let sandbox = Sandbox::new();
    let help = sandbox.run("--help").out;
    let commands = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = commands.take_while(|line| !line.is_empty()).filter_map(|line| {
        line.strip_prefix("  ")?.split(' ').next().filter(|name| !["", "help"].contains(name))
    });
    let page = sandbox.run("manual").exits(0).says(".TH WORDGAME 1");
    let page = names.fold(page, |page, name| page.says(&format!(".SS \"wordgame {name}")));
    let page = page.says(".SS \"wordgame solve ladder").says("[values: easy, normal, perfect]");
    assert_eq!(page.out.matches(r"\-\-db <FILE>").count(), 1);
}
