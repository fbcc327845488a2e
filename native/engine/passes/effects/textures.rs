//! The textures that running effects use: the game's atlases, and PNG files that we upload.

use crate::host::{GameTexture, Host, HostError, Import, Scope};
use crate::passes::texture;
use ferrolux_effects::{Picture, Sprite, TextureSource, limits};
use glam::{UVec3, Vec2};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use wgpu::{TextureFormat, TextureView};

pub struct AtlasSprite {
    /// Its place among the needed textures.
    pub index: usize,
    pub atlas: GameTexture,
    /// The top left and the bottom right corner, from 0 to 1.
    pub bounds: [Vec2; 2],
}

#[derive(Default)]
pub struct Textures {
    pictures: FxHashMap<TextureSource, TextureView>,
    /// As the latest view found them.
    atlases: FxHashMap<TextureSource, (GameTexture, Import)>,
}

impl Textures {
    pub fn add_picture(
        &mut self,
        host: &Host,
        source: &TextureSource,
        file: &[u8],
    ) -> Result<(), String> {
        let scope = host.enter();
        let picture = Picture::decode(file, scope.device.limits().max_texture_dimension_2d)?;
        let bytes: &[u8] = bytemuck::cast_slice(&picture.texels);
        let in_use: u64 = self.pictures.values().map(texture::bytes_of).sum();
        if in_use as usize + bytes.len() > limits::PICTURE_BYTES {
            let most = limits::PICTURE_BYTES >> 20;
            return Err(format!("the textures of running effects would take more than {most} MiB"));
        }
        let size = picture.size.extend(1);
        let view = texture::data(scope.device, source.id.as_str(), size, TextureFormat::Rgba8Unorm);
        texture::write(scope.queue, &view, UVec3::ZERO, bytes);
        // Until a submit, the queue holds a copy of the texels.
        scope.queue.submit([]);
        self.pictures.insert(source.clone(), view);
        Ok(())
    }

    pub fn retain(&mut self, host: &Host, keep: impl Fn(&TextureSource) -> bool) {
        if !self.pictures.keys().chain(self.atlases.keys()).all(&keep) {
            let _scope = host.enter();
            self.pictures.retain(|source, _| keep(source));
            self.atlases.retain(|source, _| keep(source));
        }
    }

    /// Where each needed texture that exists lies in this view.
    pub fn place(
        &mut self,
        needed: &BTreeSet<TextureSource>,
        sprites: &[AtlasSprite],
    ) -> FxHashMap<TextureSource, Sprite> {
        let whole = |view| Sprite { corner: Vec2::ZERO, size: texture::size_of(view).as_vec2() };
        let mut places: FxHashMap<_, _> =
            self.pictures.iter().map(|(source, view)| (source.clone(), whole(view))).collect();
        for sprite in sprites {
            if let Some(source) = needed.iter().nth(sprite.index) {
                let [corner, end] =
                    sprite.bounds.map(|it| (it * sprite.atlas.size.as_vec2()).round());
                places.insert(source.clone(), Sprite { corner, size: end - corner });
                let known = self.atlases.entry(source.clone());
                known.or_insert_with(|| (sprite.atlas, Import::default())).0 = sprite.atlas;
            }
        }
        places
    }

    /// Of a source that [`Self::place`] has just placed.
    pub fn view(
        &mut self,
        scope: &Scope,
        source: &TextureSource,
    ) -> Result<TextureView, HostError> {
        match self.atlases.get_mut(source) {
            Some((atlas, import)) => import.view(scope, *atlas),
            None => self.pictures.get(source).cloned().ok_or(HostError::NoTexture),
        }
    }
}
