//! A stage with a camera, and ways to read values back out of its draws.

use ferrolux_effects::{Draw, Entity, Files, Origin, Player, Scene, SkyAngles, Stage, View, check};
use ferrolux_lights::Description;
use glam::{DVec3, Mat3, Mat4, Vec2, Vec3};
use serde_json::{Value, json};

/// A param that goes to the shader as it is, and so shows what any param form gives.
pub const PROBE: &str = "fade_radius";
pub const SIZE: Vec2 = Vec2::new(1280.0, 720.0);

pub struct Rig {
    pub stage: Stage,
    pub camera: DVec3,
    pub yaw: f32,
    pub pitch: f32,
    pub sky: Option<SkyAngles>,
    pub player: Option<Player>,
    pub entities: Vec<Entity>,
}

/// An effect of 100 ticks whose probe is `param`.
pub fn probe(param: Value) -> Value {
    with(
        json!({"type": "surface_pattern", "duration": 100, "pattern": {"center": [0, 0, 0]}}),
        json!({"params": {PROBE: param}}),
    )
}

pub fn with(mut file: Value, more: Value) -> Value {
    file.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    file
}

pub fn texts(files: &Value) -> Value {
    files
        .as_object()
        .unwrap()
        .iter()
        .map(|(id, file)| (id.clone(), Value::from(file.to_string())))
        .collect()
}

/// Why the file is refused.
pub fn refusal(text: &str) -> Option<String> {
    let files = Files { effects: [("t:a".into(), text.into())].into(), ..Files::default() };
    check(&files).failures.pop().map(|failure| failure.error)
}

pub fn direction(yaw: f32, pitch: f32) -> Vec3 {
    let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
    Vec3::new(-yaw.sin() * pitch.cos(), -pitch.sin(), yaw.cos() * pitch.cos())
}

#[track_caller]
pub fn assert_near(actual: &[f32], expected: &[f32]) {
    let near = |(a, b): (&f32, &f32)| (a - b).abs() <= 2e-4 * b.abs().max(1.0);
    assert!(
        actual.len() == expected.len() && actual.iter().zip(expected).all(near),
        "{actual:?} is not {expected:?}"
    );
}

/// `word` counts floats in the shader's uniform struct.
pub fn floats<const N: usize>(draw: &Draw, word: usize) -> [f32; N] {
    std::array::from_fn(|index| {
        bytemuck::pod_read_unaligned(&draw.uniforms[4 * (word + index)..][..4])
    })
}

pub fn matrix(draw: &Draw, word: usize) -> Mat3 {
    Mat3::from_cols_array_2d(&[0, 4, 8].map(|column| floats(draw, word + column)))
}

impl Rig {
    pub fn new(effects: Value) -> Self {
        let mut rig = Self {
            stage: Stage::default(),
            camera: DVec3::ZERO,
            yaw: 0.0,
            pitch: 0.0,
            sky: Some(SkyAngles::default()),
            player: Some(Player { health: 0.75, hunger: 0.5, speed: 4.0, ..Player::default() }),
            entities: Vec::new(),
        };
        rig.send(0.0, json!({"files": {"effects": texts(&effects)}}));
        assert_eq!(rig.warnings(), [""; 0]);
        rig
    }

    /// With the file as `t:a`, started at tick 0.
    pub fn playing(file: Value) -> Self {
        let mut rig = Self::new(json!({"t:a": file}));
        rig.play(0.0, "t:a");
        rig
    }

    pub fn send(&mut self, now: f64, message: Value) {
        self.stage.receive(Origin::Server, now, message.to_string().as_bytes());
    }

    pub fn play(&mut self, now: f64, effect: &str) {
        self.send(now, json!({"play": {"effect": effect}}));
    }

    pub fn stop(&mut self, now: f64, effect: &str) {
        self.send(now, json!({"stop": {"effect": effect}}));
    }

    pub fn draws(&mut self, now: f64) -> Vec<Draw> {
        self.stage.frame(now, self.scene())
    }

    pub fn lights(&mut self, now: f64) -> Vec<(u64, Description)> {
        let mut lights = Vec::new();
        self.stage.lights(now, self.scene(), &mut lights);
        lights
    }

    fn scene(&self) -> Scene {
        let up = direction(self.yaw, self.pitch - 90.0);
        let view = View {
            camera: self.camera,
            projection: Mat4::perspective_rh(90f32.to_radians(), SIZE.x / SIZE.y, 1000.0, 0.05),
            rotation: Mat4::look_to_rh(Vec3::ZERO, direction(self.yaw, self.pitch), up),
            size: SIZE,
            reversed_depth: true,
            zero_to_one: true,
            shows_hand: false,
            nested: false,
        };
        Scene {
            view,
            sky: self.sky,
            player: self.player.clone(),
            entities: self.entities.clone(),
            ..Scene::default()
        }
    }

    /// The probe of each instance that is drawn.
    pub fn probes(&mut self, now: f64) -> Vec<f32> {
        self.draws(now).iter().map(|draw| floats::<1>(draw, 23)[0]).collect()
    }

    /// The probe of the one instance, at each of the times.
    pub fn over(&mut self, times: &[f64]) -> Vec<f32> {
        times.iter().flat_map(|&now| self.probes(now)).collect()
    }

    /// The opacity of the one surface pattern, or 0, at each of the times.
    pub fn opacities(&mut self, times: &[f64]) -> Vec<f32> {
        times
            .iter()
            .map(|&now| self.draws(now).first().map_or(0.0, |draw| floats::<1>(draw, 47)[0]))
            .collect()
    }

    pub fn running(&mut self, now: f64) -> Vec<String> {
        self.draws(now);
        self.stage.running().map(ToString::to_string).collect()
    }

    pub fn warnings(&mut self) -> Vec<String> {
        self.stage.take_outbox().warnings
    }
}

pub fn villager(uuid: u128, feet: [f64; 3]) -> Entity {
    Entity {
        id: uuid as i32,
        uuid,
        kind: "minecraft:villager".into(),
        name: format!("Villager {uuid}"),
        feet: feet.into(),
        look: Vec3::X,
        width: 0.6,
        height: 2.0,
        eye_height: 1.5,
    }
}
