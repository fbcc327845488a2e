//! The toolbox's commands, from their records.

use super::messages::Reader;
use super::{Outcome, wire};
use crate::host::{GameTexture, TextureKind};
use crate::toolbox::{Command, Draw, Image, Input, Sampling};
use wgpu::TextureFormat;

pub fn read(commands: &mut Reader) -> Outcome<Command> {
    let (tag, mut body) = commands.message()?;
    Ok(match tag {
        wire::ClearTarget::TAG => {
            let wire::ClearTarget { color, depth, to_color, to_depth, .. } = body.record()?;
            Command::Clear {
                color: texture(&color),
                depth: depth_target(&depth),
                to_color,
                to_depth,
            }
        }
        wire::CopyTarget::TAG => {
            let wire::CopyTarget { from, to } = body.record()?;
            Command::Copy { from: texture(&from), to: texture(&to) }
        }
        wire::DrawMaterial::TAG => {
            let record: wire::DrawMaterial = body.record()?;
            let inputs = (0..record.inputs).map(|_| body.record().map(|it| input(&it)));
            Command::Draw(Draw {
                inputs: inputs.collect::<Result<_, _>>()?,
                block_offsets: (0..record.blocks)
                    .map(|_| body.record())
                    .collect::<Result<_, _>>()?,
                color: texture(&record.color),
                depth: depth_target(&record.depth),
                reversed_depth: record.reversed_depth != 0,
                material: record.material,
                mesh: (record.mesh != 0).then_some(record.mesh),
                count: record.count,
                instances: record.instances,
            })
        }
        _ => return Err(format!("the shim sent a command with the unknown tag {tag}").into()),
    })
}

pub fn format(kind: u32) -> TextureFormat {
    match kind {
        wire::Image::RGBA16F => TextureFormat::Rgba16Float,
        wire::Image::RGBA32F => TextureFormat::Rgba32Float,
        wire::Image::R32F => TextureFormat::R32Float,
        wire::Image::DEPTH => TextureFormat::Depth32Float,
        _ => TextureFormat::Rgba8Unorm,
    }
}

fn image(record: &wire::Image, kind: TextureKind) -> Image {
    let wire::Image { name, serial, size, .. } = *record;
    match name {
        0 => Image::Own(serial),
        _ => Image::Game(GameTexture { name, serial, size: size.into(), kind }),
    }
}

fn texture(record: &wire::Image) -> Image {
    let is_depth = record.kind == wire::Image::DEPTH;
    image(record, if is_depth { TextureKind::Depth } else { TextureKind::Color { mip_levels: 1 } })
}

fn depth_target(record: &wire::Image) -> Option<Image> {
    (record.kind == wire::Image::DEPTH).then(|| image(record, TextureKind::DepthTarget))
}

fn input(record: &wire::Image) -> Input {
    let sampling = Sampling { linear: record.linear != 0, repeat: record.repeat != 0 };
    Input { image: texture(record), sampling }
}
