//! Hands each message to the client, and words its answers.

use super::messages::{Reader, Replies};
use super::{Outcome, decode, wire};
use crate::client::{Client, Stats};
use crate::passes::lights::Work;
use ferrolux_lights::Entity;

#[derive(Default)]
pub struct Session {
    pub client: Client,
    pub replies: Replies,
    pub effect_view: super::effect_view::Reading,
    /// For the toolbox's next submission.
    pub recorded: Vec<crate::toolbox::Command>,
    /// For the next view.
    entities: Vec<Entity>,
}

impl Session {
    pub fn run(&mut self, commands: &[u8]) -> Outcome<()> {
        let mut commands = Reader(commands);
        while !commands.0.is_empty() {
            let (tag, mut body) = commands.message()?;
            self.apply(tag, &mut body)?;
        }
        Ok(())
    }

    fn apply(&mut self, tag: u32, body: &mut Reader) -> Outcome<()> {
        let client = &mut self.client;
        match tag {
            wire::Clock::TAG => client.begin_frame(body.record::<wire::Clock>()?.ticks),
            wire::Settings::TAG => client.settings = decode::settings(&body.record()?),
            wire::Light::TAG => {
                let record: wire::Light = body.record()?;
                let (description, change) = decode::light(&record);
                let level = client.levels.entry(record.level).or_default();
                level.set(record.id, &description, change, &client.clock);
            }
            wire::RemoveLight::TAG => {
                let wire::RemoveLight { id } = body.record()?;
                client.levels.values_mut().for_each(|level| level.remove(id, &client.clock));
            }
            wire::DropLevel::TAG => client.drop_level(body.record::<wire::DropLevel>()?.level),
            wire::ForgetShapes::TAG => client.forget_shapes(),
            wire::BlockShape::TAG => {
                let record: wire::BlockShape = body.record()?;
                client.shapes.define(record.state, &decode::block(&record, body)?)?;
            }
            wire::Section::TAG => {
                let record: wire::Section = body.record()?;
                let (blocks, light) = decode::section(&record, body)?;
                client.edit_volumes(record.level, |volume, shapes| {
                    volume.store(record.position.into(), blocks, light, shapes);
                });
            }
            wire::BlockEdit::TAG => {
                let wire::BlockEdit { level, position, state, .. } = body.record()?;
                if let Some(blocks) = client.block_lights.get_mut(&level) {
                    blocks.block_changed(position.into(), state, &client.rules);
                }
                client.edit_volumes(level, |volume, shapes| {
                    volume.set_block(position.into(), shapes.cell(state))
                });
            }
            wire::Stale::TAG => {
                let wire::Stale { level, position, what, .. } = body.record()?;
                if what == wire::Stale::COLUMN
                    && let Some(blocks) = client.block_lights.get_mut(&level)
                {
                    blocks.chunk_changed(position.into());
                }
                client.edit_volumes(level, |volume, _| match what {
                    wire::Stale::COLUMN => volume.invalidate_column(position.into()),
                    _ => volume.invalidate(position.into(), true),
                });
            }
            wire::Entity::TAG => self.entities.push(decode::entity(&body.record()?)),
            wire::Bearer::TAG => {
                let (bearer, mount, rule) = decode::bearer(&body.record()?)?;
                let light = bearer.light(mount, rule, &client.rules, client.clock.now());
                client.passing_lights.extend(light);
            }
            wire::FollowBlocks::TAG => {
                let wire::FollowBlocks { camera, level, ordinal } = body.record()?;
                client.follow_blocks(level, ordinal as usize, camera.into(), |section| {
                    let need = wire::NeedEmitters { position: section.into(), unused: 0 };
                    self.replies.push(wire::NeedEmitters::TAG, need);
                });
            }
            wire::Emitters::TAG => {
                let wire::Emitters { level, position, has_states, .. } = body.record()?;
                let states = (has_states != 0).then(|| body.array()).transpose()?;
                client.store_emitters(level, position.into(), states);
            }
            wire::View::TAG => self.begin_view(&body.record()?),
            wire::Draw::TAG => {
                let stats = client.draw(decode::textures(&body.record()?))?;
                self.replies.push(wire::Stats::TAG, stats_record(&stats));
            }
            wire::MeasureWork::TAG => {
                let Work { pixels, samples, lights_evaluated, rays, ray_steps } =
                    client.measure_work();
                let record = wire::Work { pixels, samples, lights_evaluated, rays, ray_steps };
                self.replies.push(wire::Work::TAG, record);
            }
            _ => return Err(format!("the shim sent a message with the unknown tag {tag}").into()),
        }
        Ok(())
    }

    fn begin_view(&mut self, record: &wire::View) {
        self.client.entities.replace(self.entities.drain(..));
        let on_expired = |id| self.replies.push(wire::Expired::TAG, wire::Expired { id });
        let volume = self.client.begin_view(decode::view(record), on_expired);
        for request in volume.into_iter().flat_map(|volume| volume.take_requests()) {
            let (position, light_only) = (request.section.into(), request.light_only.into());
            self.replies.push(wire::NeedSection::TAG, wire::NeedSection { position, light_only });
        }
        if self.client.faces_first_lights() {
            self.replies.push(wire::FirstLights::TAG, wire::FirstLights { unused: 0 });
        }
    }
}

fn stats_record(stats: &Stats) -> wire::Stats {
    let counts = &stats.counts;
    wire::Stats {
        rendered_frames: stats.rendered_frames,
        gpu_bytes: stats.gpu_bytes,
        active: counts.active,
        visible: counts.visible,
        rendered: counts.rendered,
        distance_culled: counts.active - counts.visible,
        budget_culled: counts.visible - counts.rendered,
        shadowed: counts.shadowed,
        shadow_budget_culled: counts.shadow_budget_culled,
        on_screen: stats.on_screen as u32,
        fading: counts.fading,
        sections: stats.sections as u32,
        pending_sections: stats.pending_sections as u32,
        idle: stats.idle.into(),
    }
}
