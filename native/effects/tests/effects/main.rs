//! The crate through its public interface. Expected values are worked by hand from the formulas in
//! `docs/effects.md`.

mod collections;
mod errors;
mod fuzz;
mod graphs;
mod hostile;
mod lifecycle;
mod lights;
mod params;
mod placement;
mod rig;
