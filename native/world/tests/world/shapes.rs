use crate::rig::*;
use ferrolux_world::*;
use glam::Vec3;
use proptest::prelude::*;

fn boxes_of(shapes: &Shapes, state: u32) -> &[BoxRecord] {
    let shape = shapes.cell(state).shape as usize;
    assert_eq!(shape & 15, 0, "the cell is open");
    &shapes.boxes()[(shape >> 14) - CASTER_BOXES..][..shape >> 6 & 255]
}

fn only_box(block: &Block) -> BoxRecord {
    let mut shapes = Shapes::default();
    shapes.define(5, block).unwrap();
    let [only] = boxes_of(&shapes, 5) else { panic!("not one box") };
    *only
}

#[test]
fn a_box_is_widened_to_sixteenths_and_cut_at_its_cell() {
    let post = only_box(&block(Material::Opaque, [0.4, -0.2, 0.375], [0.6, 1.5, 0.626]));
    assert_eq!(post.min * 16.0, Vec3::new(6.0, 0.0, 6.0));
    assert_eq!(post.max * 16.0, Vec3::new(10.0, 16.0, 10.0));
}

#[test]
fn a_pane_and_a_block_of_glass_tint_alike() {
    let glass = Material::Glass { tint: Vec3::new(0.8, 0.4, 0.0) };
    for thickness in [0.125, 1.0] {
        let record = only_box(&block(glass, [0.0; 3], [1.0, 1.0, thickness]));
        let passed = (-unpack_color(record.extinction) * thickness).exp();
        assert!(passed.abs_diff_eq(Vec3::new(1.0, 0.25, 0.0225), 0.002), "{passed}");
    }
}

#[test]
fn a_block_with_nothing_in_its_cell_is_open() {
    let mut shapes = Shapes::default();
    shapes.define(1, &block(Material::Opaque, [0.0, 1.0, 0.0], [1.0, 1.5, 1.0])).unwrap();
    shapes.define(2, &block(Material::Opaque, [f32::NAN; 3], [f32::NAN; 3])).unwrap();
    assert_eq!(shapes.cell(1), shapes.cell(99));
    assert_eq!(shapes.cell(2), shapes.cell(99));
}

#[test]
fn a_million_states_share_their_boxes_and_keep_them_over_a_rejoin() {
    let slab =
        |state: u32| block(Material::Opaque, [0.0; 3], [1.0, (state % 8 + 1) as f32 / 16.0, 1.0]);
    let mut shapes = Shapes::default();
    (0..1_000_000).for_each(|state| shapes.define(state, &slab(state)).unwrap());
    assert_eq!(boxes_of(&shapes, 999_999)[0].max.y, 0.5);

    shapes.forget_states();
    shapes.define(0, &slab(3)).unwrap();
    assert_eq!(boxes_of(&shapes, 0)[0].max.y, 0.25);
    assert_ne!(shapes.cell(999_999).shape & 15, 0);
    assert_eq!(shapes.boxes().len(), 1 + 8);
}

#[test]
fn a_state_id_past_the_limit_is_refused() {
    let error = Shapes::default().define(u32::MAX, &Block::default()).unwrap_err();
    assert_eq!(error.to_string(), "block state id 4294967295 is past the limit of 16777216");
}

#[test]
fn boxes_past_the_limit_are_still_covered() {
    let specks = (0..300).map(|index| {
        let min = Vec3::from([index % 16, index / 256, index / 16 % 16].map(|it| it as f32 / 16.0));
        ShapeBox { min, max: min + 1.0 / 16.0, material: Material::Opaque }
    });
    let mut shapes = Shapes::default();
    shapes.define(1, &Block { boxes: specks.clone().collect(), ..Block::default() }).unwrap();
    let kept = boxes_of(&shapes, 1);
    assert_eq!(kept.len(), 128);
    for speck in specks {
        assert!(
            kept.iter().any(|it| it.min.cmple(speck.min).all() && it.max.cmpge(speck.max).all())
        );
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn a_packed_colour_is_within_a_500th_of_its_largest_channel(
        channels in [0f32..1.0, 0f32..1.0, 0.1f32..1.0],
        exponent in -10..14,
    ) {
        let color = Vec3::from(channels) * 2f32.powi(exponent);
        let unpacked = unpack_color(pack_color(color));
        prop_assert!(unpacked.abs_diff_eq(color, color.max_element() / 500.0), "{color} {unpacked}");
    }
}

/// Needs `FERROLUX_DATA`, as `docs/testing.md` says.
#[test]
#[ignore = "reads the game's block tables"]
fn every_collision_shape_of_the_game_fits() {
    let folder = std::env::var("FERROLUX_DATA").unwrap();
    let text = std::fs::read_to_string(format!("{folder}/collision-shapes-26.1.json")).unwrap();
    let file: serde_json::Value = serde_json::from_str(&text).unwrap();
    let all: Vec<Vec<[f32; 6]>> = (file["shapes"].as_object().unwrap().values())
        .map(|shape| serde_json::from_value(shape.clone()).unwrap())
        .collect();
    assert!(all.len() > 100);
    let mut shapes = Shapes::default();
    for (state, sides) in (0..).zip(all) {
        let cut = |sides: &[f32]| Vec3::from_slice(sides).clamp(Vec3::ZERO, Vec3::ONE);
        let in_cell = sides.iter().map(|it| (cut(it), cut(&it[3..])));
        let boxes: Vec<_> = in_cell
            .filter(|(min, max)| min.cmplt(*max).all())
            .map(|(min, max)| ShapeBox { min, max, material: Material::Opaque })
            .collect();
        shapes.define(state, &Block { boxes: boxes.clone(), ..Block::default() }).unwrap();
        for wanted in &boxes {
            let is_close = |kept: &BoxRecord| {
                kept.min.abs_diff_eq(wanted.min, 1.0 / 16.0)
                    && kept.max.abs_diff_eq(wanted.max, 1.0 / 16.0)
            };
            assert!(boxes_of(&shapes, state).iter().any(is_close), "shape {state}");
        }
    }
}
