//! The dynamic lights of one view, which are wanted before anything is drawn.

use super::Stage;
use crate::playback::values::Values;
use crate::{Scene, limits};
use ferrolux_lights::{Description, Owner};

impl Stage {
    /// Brings everything up to `now` and adds the lights that shine, with ids that they keep.
    pub fn lights(&mut self, now: f64, scene: Scene, lights: &mut Vec<(u64, Description)>) {
        self.advance(now, scene);
        let around = self.surroundings();
        let (most, mut sections) = (lights.len() + limits::LIGHTS_PER_FRAME, 0.0);
        for instance in self.instances.iter().filter(|it| it.definition.kind.program.is_none()) {
            let own = instance.definition.effect.shine(&Values::new(instance, now, &around));
            for (index, light) in (0..).zip(own) {
                sections += sections_reached(&light);
                if sections > limits::LIT_SECTIONS || lights.len() == most {
                    return self.warnings.add(format_args!(
                        "effects light too much of the world at once; the newest are dark"
                    ));
                }
                lights.push((Owner::Effect.id(instance.seed.wrapping_add(index)), light));
            }
            if self.is_out_of_steps() {
                return;
            }
        }
    }
}

/// About. Each has to be read from the game and kept on the GPU.
fn sections_reached(light: &Description) -> f64 {
    let capsule = light.pose.capsule(&light.shape);
    let across = capsule.radius / 8.0 + 1.0;
    across * across * (across + capsule.ends[0].distance(capsule.ends[1]) / 16.0)
}
