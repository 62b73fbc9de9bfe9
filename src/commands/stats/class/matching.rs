//! Telling which player is which child on a register.

use super::{Child, Class};
use crate::phrase::{count, either};
use crate::player::PlayerName;
use crate::scores::TestTaken;
use crate::words::letters::{is_near, unaccented};

impl Class<'_> {
    /// Makes the children those of a `register`, in its order and by its names.
    pub(super) fn keep_to(&mut self, register: &[PlayerName]) {
        let unstarted = register.iter().map(|name| Child { name: name.clone(), test: None });
        let players = std::mem::replace(&mut self.children, unstarted.collect());
        let keys: Vec<String> = register.iter().map(PlayerName::key).collect();
        let (mut by_first_name, mut ambiguous, mut outsiders) = (0, Vec::new(), Vec::new());
        for Child { name, test } in players {
            let Some(test) = test else { continue };
            let key = name.key();
            let exact = keys.iter().position(|full| *full == key);
            let fitting = exact.map_or_else(|| places(&keys, &key, is_short), |place| vec![place]);
            match fitting[..] {
                [place] => {
                    by_first_name += usize::from(exact.is_none());
                    let so_far = self.children[place].test.take().into_iter();
                    self.children[place].test =
                        so_far.chain([test]).max_by_key(TestTaken::standing);
                }
                [] => outsiders.push(queried(&name, &places(&keys, &key, is_alike), register)),
                _ => ambiguous.push(queried(&name, &fitting, register)),
            }
        }
        if by_first_name > 0 {
            self.notes.push(format!("Matched {} by first name.", count(by_first_name, "player")));
        }
        self.note("Took the test, but could be more than one child", &ambiguous);
        self.note("Took the test, but not in this class", &outsiders);
        if !ambiguous.is_empty() || !outsiders.is_empty() {
            self.notes.push("To say who a player is: wordgame players rename OLD NEW".into());
        }
    }

    fn note(&mut self, label: &str, players: &[String]) {
        self.notes
            .extend((!players.is_empty()).then(|| format!("{label}: {}.", players.join(", "))));
    }
}

/// Where among the register's `keys` a `player`'s key `fits`.
fn places(keys: &[String], player: &str, fits: fn(&str, &str) -> bool) -> Vec<usize> {
    (0..keys.len()).filter(|place| fits(player, &keys[*place])).collect()
}

/// `Sam (Sam Ng or Sam Park?)`: a player, and any children that they may be.
fn queried(player: &PlayerName, places: &[usize], register: &[PlayerName]) -> String {
    let children: Vec<&str> = places.iter().map(|place| register[*place].as_str()).collect();
    if children.is_empty() {
        player.to_string()
    } else {
        format!("{player} ({}?)", either(&children))
    }
}

/// Whether `short` is `full`, or its first name and perhaps the start of the rest: `Ann`, `Ann S.`.
fn is_short(short: &str, full: &str) -> bool {
    let short = short.trim_end_matches('.');
    let is_initial = short.rsplit_once(' ').is_some_and(|(_, last)| last.chars().count() == 1);
    let rest = full.strip_prefix(short);
    rest.is_some_and(|rest| is_initial || rest.is_empty() || rest.starts_with(' '))
}

/// Whether two names start with one first name, but for accents or a slip.
fn is_alike(player: &str, child: &str) -> bool {
    let first_name = |name| unaccented(name).take_while(|c| *c != ' ').collect::<String>();
    is_near(&first_name(player), &first_name(child))
}
