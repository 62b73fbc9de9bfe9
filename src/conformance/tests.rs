//! Fairness: every kind and pool conforms, whatever the seed and whatever the settings.

use proptest::prelude::*;

use super::{Flaw, check, solve};
use crate::level::{Level, Outcome, Refusal, Round, SettingsError, Unfit};
use crate::pack::tests::load;
use crate::pack::{PackError, Stage};
use crate::registry::Registry;
use crate::rng::{Rng, Seed};
use crate::view::{Line, Tone};
use crate::words::Words;
use crate::words::tests::seeded;

/// Checks that each seed's deal conforms, fits the screen and needs only everyday words.
fn assert_fair(stage: &Stage, seeds: u64) {
    for seed in (0..seeds).map(Seed) {
        let context = format!("{} ({}), seed {seed}", stage.id(), stage.variant.settings);
        assert!(check(stage, seed).expect(&context).fits_screen, "{context}");
        let answers = stage.deal(seed, &[]).unwrap().0.answers();
        let lines = [solve(stage, seed).unwrap(), answers].concat();
        let needed = lines.iter().flat_map(|line| line.split_whitespace());
        for word in needed.filter(|word| crate::words::letters::is_word(word)) {
            assert!(
                stage.words.familiarity(word).is_some_and(|class| class.is_everyday()),
                "{word} in {context}"
            );
        }
    }
}

fn assert_pool_is_fair(pool: &str) {
    let registry = Registry::standard();
    let levels: String =
        registry.names().iter().map(|kind| format!("[[level]]\nkind = '{kind}'\n")).collect();
    for stage in load(&format!("words = '{pool}'\n{levels}"), &registry).unwrap() {
        assert_fair(&stage, 1_000);
    }
}

#[test]
fn a_thousand_easy_deals_of_every_kind_are_fair() {
    assert_pool_is_fair("easy");
}

#[test]
fn a_thousand_medium_deals_of_every_kind_are_fair() {
    assert_pool_is_fair("medium");
}

#[test]
fn a_thousand_hard_deals_of_every_kind_are_fair() {
    assert_pool_is_fair("hard");
}

#[test]
fn duels_against_every_opponent_are_fair() {
    for settings in [
        "opponent = 'easy'",
        "opponent = 'perfect'",
        "opponent = 'easy'\nrules = 'free'",
        "steps = 2",
    ] {
        assert_fair(
            &load(&format!("[[level]]\nkind = 'duel'\n{settings}"), &Registry::standard()).unwrap()
                [0],
            100,
        );
    }
}

#[test]
fn a_second_attempt_differs_whenever_there_is_another_puzzle() {
    for (kind, words) in [
        ("anagram", "'meat', 'team', 'post'"),
        ("scramble", "'one', 'two', 'six', 'ten', 'red', 'big'"),
        ("hunt", "'friend', 'island'"),
    ] {
        let stages =
            load(&format!("[[level]]\nkind = '{kind}'\nwords = [{words}]"), &Registry::standard())
                .unwrap();
        for seed in (0..200).map(Seed) {
            let [first, second, third] =
                <[String; 3]>::try_from(Vec::from_iter(stages[0].identities(seed).take(3)))
                    .unwrap();
            assert!(first != second && second != third, "{kind}, seed {seed}");
        }
    }
}

/// A levels file with one level of any kind, and some of its keys set to awkward values.
fn awkward_level() -> impl Strategy<Value = String> {
    let kinds: Vec<_> =
        Registry::standard().kinds().map(|kind| (kind.name, (kind.defaults)())).collect();
    let words = "|words = '(easy|hard|classic)'|dictionary = 'classic'|words = \\[('(a|aa|on|cat|meat|café|smooths|straße|猫犬)',){1,4}\\]";
    (prop::sample::select(kinds), words).prop_flat_map(|((kind, defaults), words)| {
        let keys: Vec<String> =
            defaults.keys().cloned().chain(["hints".into(), "attempts".into()]).collect();
        let value = prop_oneof![
            8 => "[1-8]",
            1 => "0|-1|10|20|40|80|9223372036854775807|1\\.5|true|nan",
            2 => "'(easy|perfect|free|pairs|original|wall|boil|envy|cat|!\\?|)'",
        ];
        prop::collection::btree_map(prop::sample::select(keys), value, 0..4).prop_map(
            move |settings| {
                let lines: String =
                    settings.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
                format!("[[level]]\nkind = '{kind}'\n{words}\n{lines}")
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_settings_are_refused_or_winnable(text in awkward_level(), seed: u64) {
        match load(&text, &Registry::standard()) {
            Ok(stages) => prop_assert_eq!(check(&stages[0], Seed(seed)).err(), None),
            Err(error) => prop_assert!(matches!(error, PackError::Mistakes(_) | PackError::NothingPlayable(_))),
        }
    }

    #[test]
    fn any_text_is_a_levels_file_or_gets_a_located_mistake(text in "(\\[\\[level\\]\\]|kind|words|need|'hunt'| = |\n|\r\n|[\\[\\]{}\"'.,#=1\\\\]|\\PC){0,25}") {
        if let Err(error) = load(&text, &Registry::standard()) {
            prop_assert!(error.to_string().contains("--> "), "{error}");
        }
    }
}

/// A kind that breaks whichever promise its `fault` names.
#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Faulty {
    fault: String,
}

struct FaultyRound<'a> {
    fault: &'a str,
    board: String,
    is_over: bool,
}

impl Level for Faulty {
    type Settings = Self;

    fn new(settings: Self, _: &Words) -> Result<Self, SettingsError> {
        Ok(settings)
    }

    fn rules(&self) -> String {
        "Type go.".into()
    }

    fn deal(&self, _: &mut Rng) -> Result<Box<dyn Round + '_>, Unfit> {
        let board = match &*self.fault {
            "random" => rand::random::<u64>().to_string(),
            "rude" => "Turd".into(),
            _ => "board".into(),
        };
        Ok(Box::new(FaultyRound { fault: &self.fault, board, is_over: false }))
    }
}

impl Round for FaultyRound<'_> {
    fn board(&self) -> Vec<Line> {
        vec![Tone::Plain.line(&self.board)]
    }

    fn prompt(&self) -> String {
        "Go".into()
    }

    fn play(&mut self, input: &str) -> Result<Vec<Line>, Refusal> {
        self.board.extend((self.fault == "leaky").then_some('!'));
        self.is_over = input == "go" && self.fault != "endless";
        if input == "go" { Ok(Vec::new()) } else { Err(Refusal::new("Type go.")) }
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn outcome(&self) -> Outcome {
        if self.fault == "losing" { Outcome::fail("always") } else { Outcome::pass(1) }
    }

    fn best_move(&self) -> String {
        if self.fault == "confused" { "stop" } else { "go" }.into()
    }
}

#[test]
fn the_routine_catches_each_broken_promise() {
    let registry = Registry::default().register::<Faulty>("faulty", "Faulty");
    for (fault, flaw) in [
        ("none", None),
        ("random", Some(Flaw::Unrepeatable)),
        ("leaky", Some(Flaw::RefusalChanged("?!"))),
        ("confused", Some(Flaw::BestMoveRefused("stop".into()))),
        ("losing", Some(Flaw::Unwinnable)),
        ("endless", Some(Flaw::Unwinnable)),
        ("rude", Some(Flaw::ShowsBlocked)),
    ] {
        let stages =
            load(&format!("[[level]]\nkind = 'faulty'\nfault = '{fault}'"), &registry).unwrap();
        assert_eq!(check(&stages[0], Seed(1)).err(), flaw);
    }
}
