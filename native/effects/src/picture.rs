//! A `standalone` texture.

use crate::limits::PICTURE_SIDE;
use glam::UVec2;
use png::{ColorType, Decoder, DecodingError, Transformations};
use std::io::Cursor;

pub struct Picture {
    pub size: UVec2,
    /// Top row first.
    pub texels: Vec<[u8; 4]>,
}

impl Picture {
    /// Refuses one whose side is longer than `longest_side`, before it is unpacked.
    pub fn decode(file: &[u8], longest_side: u32) -> Result<Self, String> {
        let unreadable = |cause: DecodingError| format!("it is not a readable PNG file: {cause}");
        let mut decoder = Decoder::new(Cursor::new(file));
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (size, longest_side) =
            (UVec2::from(reader.info().size()), longest_side.min(PICTURE_SIDE));
        if size.max_element() > longest_side {
            let UVec2 { x, y } = size;
            return Err(format!("it has {x} x {y} pixels; the limit is {longest_side} a side"));
        }
        let color_type = reader.output_color_type().0;
        let mut samples = vec![0; size.element_product() as usize * color_type.samples()];
        reader.next_frame(&mut samples).map_err(unreadable)?;
        let texels = samples.chunks_exact(color_type.samples()).map(|it| match color_type {
            ColorType::Rgba => [it[0], it[1], it[2], it[3]],
            ColorType::Rgb => [it[0], it[1], it[2], u8::MAX],
            ColorType::GrayscaleAlpha => [it[0], it[0], it[0], it[1]],
            // The decoder has already looked up a palette's colours.
            ColorType::Grayscale | ColorType::Indexed => [it[0], it[0], it[0], u8::MAX],
        });
        Ok(Self { size, texels: texels.collect() })
    }
}
