use ferrolux_lights::*;
use glam::{DVec3, Vec3};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// A white light of brightness 1, `x` blocks from the origin.
pub fn lamp(x: f64) -> Description {
    let position = DVec3::X * x;
    let pose = Pose { position, color: Vec3::ONE, brightness: 1.0, reach: 8.0, ..Pose::default() };
    Description { pose, max_render_distance: 100.0, ..Description::default() }
}

pub fn shadowed_lamp(x: f64) -> Description {
    let shadow = Shadow { mode: ShadowMode::World, strength: 1.0, bias: 0.02, detail: 16 };
    Description { shadow: Some(shadow), ..lamp(x) }
}

#[derive(Default)]
pub struct Rig {
    pub level: Level,
    pub clock: Clock,
    pub entities: Entities,
    pub viewer: Viewer,
    pub selection: Selection,
    pub expired: Vec<u64>,
}

impl Rig {
    pub fn new(visible: usize, shadowed: usize) -> Self {
        let viewer = Viewer { budgets: Budgets { visible, shadowed }, ..Viewer::default() };
        Self { viewer, ..Self::default() }
    }

    pub fn with(light: &Description) -> Self {
        let mut rig = Self::new(8, 8);
        rig.set(1, light);
        rig
    }

    pub fn set(&mut self, id: u64, light: &Description) {
        self.level.set(id, light, Change::default(), &self.clock);
    }

    pub fn frame_at(&mut self, ticks: f64) -> &[Selected] {
        self.clock.advance_to(ticks);
        self.level.expire(&self.clock, |id| self.expired.push(id));
        self.level.select(&self.viewer, &self.entities, &self.clock, &mut self.selection);
        &self.selection.lights
    }

    pub fn drawn_at(&self, x: f64) -> Option<&Selected> {
        self.selection.lights.iter().find(|light| light.pose.position.x == x)
    }

    /// As the eye sees it: the root of the brightness.
    pub fn shown_at(&self, x: f64) -> f32 {
        self.drawn_at(x).map_or(0.0, |light| light.pose.brightness.sqrt())
    }
}

#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() < 1e-4, "{actual} is not {expected}");
}
