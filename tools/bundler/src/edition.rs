//! Rust's editions.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Edition {
    E2015 = 2015,
    E2018 = 2018,
    E2021 = 2021,
    E2024 = 2024,
}

impl Edition {
    /// The edition that most judges offer.
    pub const DEFAULT: Self = Self::E2021;
    /// Every edition, in the order that they are tried for a loose file.
    pub const ALL: [Self; 4] = [Self::DEFAULT, Self::E2024, Self::E2018, Self::E2015];

    pub fn from_year(year: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|edition| edition.to_string() == year)
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", *self as u16)
    }
}
