//! The spirals against reference implementations, and at their limits.

mod cells;
mod diagrams;
mod formulas;
mod inward;
mod outward;
mod rect;
mod reference;
mod sum;
