//! The `directions` key.

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, Deserializer, IntoDeserializer, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Serialize};

use crate::kinds::shared::place::Direction;
use crate::phrase::either;

/// The names of the usual sets, each with how many of [`Direction::ALL`] it has.
const NAMED: [(&str, usize); 4] = [("easy", 2), ("medium", 3), ("forwards", 4), ("all", 8)];

/// The ways that words may run: at least one, each once, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Directions(Vec<Direction>);

impl Directions {
    pub fn ways(&self) -> &[Direction] {
        &self.0
    }

    /// What follows `They run`.
    pub fn phrase(&self) -> String {
        if self.0.len() == Direction::ALL.len() {
            return "in any direction, even backwards".into();
        }
        either(&self.0.iter().map(|way| way.phrase()).collect::<Vec<_>>())
    }
}

impl Default for Directions {
    fn default() -> Self {
        Self(vec![Direction::Right, Direction::Down, Direction::DownRight])
    }
}

impl<'de> Deserialize<'de> for Directions {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrList).map(Self)
    }
}

struct NameOrList;

impl<'de> Visitor<'de> for NameOrList {
    type Value = Vec<Direction>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let names = NAMED.map(|(name, _)| format!("`{name}`")).join(", ");
        write!(f, "{names} or a list such as [\"right\", \"down\", \"up-left\"]")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
        if let Some((_, ways)) = NAMED.iter().find(|(known, _)| *known == name) {
            return Ok(Direction::ALL[..*ways].into());
        }
        let one: Result<_, E> = Direction::deserialize(name.into_deserializer());
        one.map(|way| vec![way]).map_err(|_| E::invalid_value(Unexpected::Str(name), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        let mut ways = Vec::<Direction>::deserialize(SeqAccessDeserializer::new(list))?;
        ways.sort_unstable();
        ways.dedup();
        if ways.is_empty() {
            return Err(de::Error::invalid_value(Unexpected::Other("an empty list"), &self));
        }
        Ok(ways)
    }
}
