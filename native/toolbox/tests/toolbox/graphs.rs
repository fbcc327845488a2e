use ferrolux_toolbox::graph::{Pass, Target, order};
use proptest::prelude::*;

fn target(writer: usize) -> Target {
    Target { id: format!("t{writer}"), persistent: true, storage: String::new() }
}

/// Pass n writes target n. Each edge is the later pass, the earlier one, and whether a target ties them.
fn graph(count: usize, edges: &[(usize, usize, bool)]) -> Vec<Pass> {
    let pass = |n| Pass { id: format!("p{n}"), writes: vec![target(n)], ..Default::default() };
    let mut passes: Vec<_> = (0..count).map(pass).collect();
    for &(later, earlier, by_target) in edges {
        if by_target {
            passes[later].reads.push(target(earlier));
        } else {
            passes[later].after.push(format!("p{earlier}"));
        }
    }
    passes
}

#[test]
fn passes_keep_their_declared_order_where_nothing_says_otherwise() {
    assert_eq!(order(&graph(4, &[(1, 2, true)])), Ok(vec![0, 2, 1, 3]));
}

#[test]
fn reading_the_previous_frame_makes_no_cycle() {
    let mut passes = graph(2, &[(0, 1, true)]);
    passes[1].reads_previous.push(target(0));
    assert_eq!(order(&passes), Ok(vec![1, 0]));
}

#[test]
fn a_cycle_names_only_its_own_passes() {
    let error = order(&graph(3, &[(0, 1, true), (1, 2, false), (2, 1, true)])).unwrap_err();
    assert_eq!(error, "its passes form a cycle: p1 runs after p2, p2 reads t1 from p1");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(6), ..Default::default() })]

    #[test]
    fn a_graph_is_ordered_unless_some_pass_needs_itself(
        mut edges in prop::collection::vec((0..8usize, 0..8usize, any::<bool>()), 0..12),
    ) {
        edges.retain(|edge| edge.0 != edge.1);
        let mut needs = [0u8; 8];
        for _ in 0..8 {
            edges.iter().for_each(|&(later, earlier, _)| needs[later] |= needs[earlier] | 1 << earlier);
        }
        let result = order(&graph(8, &edges));
        prop_assert_eq!(result.is_err(), (0..8).any(|pass| needs[pass] >> pass & 1 == 1));
        if let Ok(order) = result {
            let places: Vec<_> = (0..8).map(|pass| order.iter().position(|&it| it == pass).unwrap()).collect();
            prop_assert!(edges.iter().all(|&(later, earlier, _)| places[earlier] < places[later]));
        }
    }
}
