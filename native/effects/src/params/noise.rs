//! Three-dimensional simplex noise. Packs are tuned to its exact values, so the lattice hash is
//! Perlin's reference permutation and the constants are Gustavson's.

use glam::{IVec3, Vec3};

#[rustfmt::skip]
const PERMUTATION: [u8; 256] = [
    151, 160, 137, 91, 90, 15, 131, 13, 201, 95, 96, 53, 194, 233, 7, 225, 140, 36, 103, 30, 69, 142,
    8, 99, 37, 240, 21, 10, 23, 190, 6, 148, 247, 120, 234, 75, 0, 26, 197, 62, 94, 252, 219, 203, 117,
    35, 11, 32, 57, 177, 33, 88, 237, 149, 56, 87, 174, 20, 125, 136, 171, 168, 68, 175, 74, 165, 71,
    134, 139, 48, 27, 166, 77, 146, 158, 231, 83, 111, 229, 122, 60, 211, 133, 230, 220, 105, 92, 41,
    55, 46, 245, 40, 244, 102, 143, 54, 65, 25, 63, 161, 1, 216, 80, 73, 209, 76, 132, 187, 208, 89,
    18, 169, 200, 196, 135, 130, 116, 188, 159, 86, 164, 100, 109, 198, 173, 186, 3, 64, 52, 217, 226,
    250, 124, 123, 5, 202, 38, 147, 118, 126, 255, 82, 85, 212, 207, 206, 59, 227, 47, 16, 58, 17, 182,
    189, 28, 42, 223, 183, 170, 213, 119, 248, 152, 2, 44, 154, 163, 70, 221, 153, 101, 155, 167, 43,
    172, 9, 129, 22, 39, 253, 19, 98, 108, 110, 79, 113, 224, 232, 178, 185, 112, 104, 218, 246, 97,
    228, 251, 34, 242, 193, 238, 210, 144, 12, 191, 179, 162, 241, 81, 51, 145, 235, 249, 14, 239, 107,
    49, 192, 214, 31, 181, 199, 106, 157, 184, 84, 204, 176, 115, 121, 50, 45, 127, 4, 150, 254, 138,
    236, 205, 93, 222, 114, 67, 29, 24, 72, 243, 141, 128, 195, 78, 66, 215, 61, 156, 180,
];

pub fn simplex(point: Vec3) -> f32 {
    let cell = (point + point.element_sum() / 3.0).floor();
    let offset = point - cell + cell.element_sum() / 6.0;
    // The tetrahedron's corners lie along the axes in falling order of the offset.
    let mut axes = [0, 1, 2];
    axes.sort_by(|&a, &b| offset[b].total_cmp(&offset[a]));
    let mut corner = IVec3::ZERO;
    let mut sum = 0.0;
    for step in 0..4 {
        let from_corner = offset - corner.as_vec3() + step as f32 / 6.0;
        let falloff = (0.6 - from_corner.length_squared()).max(0.0);
        sum += falloff.powi(4) * slope(cell.as_ivec3().wrapping_add(corner), from_corner);
        if let Some(&axis) = axes.get(step) {
            corner[axis] = 1;
        }
    }
    32.0 * sum
}

/// The offset along one of the twelve directions from a cube's centre to its edges.
fn slope(corner: IVec3, offset: Vec3) -> f32 {
    let hash = |coordinate: i32, inner: u8| {
        PERMUTATION[usize::from((coordinate as u8).wrapping_add(inner))]
    };
    let edge = hash(corner.x, hash(corner.y, hash(corner.z, 0))) % 12;
    let (a, b) =
        [(offset.x, offset.y), (offset.x, offset.z), (offset.y, offset.z)][usize::from(edge / 4)];
    (if edge & 1 == 0 { a } else { -a }) + (if edge & 2 == 0 { b } else { -b })
}
