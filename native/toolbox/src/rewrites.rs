//! Says in other words what naga refuses or misreads in glslang's SPIR-V.

use crate::varyings::Instruction;
use spirv::{ImageOperands, Op};
use std::collections::{HashSet, VecDeque};

struct Rewriter<'a> {
    next_id: &'a mut u32,
    /// All that comes before the functions.
    globals: Vec<Instruction>,
    functions: Vec<Instruction>,
}

pub fn apply(mut code: Vec<Instruction>, next_id: &mut u32) -> Vec<Instruction> {
    let start = code.iter().position(|it| it.0 == Op::Function).unwrap_or(code.len());
    let functions = code.split_off(start);
    let mut rewriter = Rewriter { next_id, globals: code, functions: Vec::new() };
    rewriter.tame_floats();
    functions.into_iter().for_each(|(op, operands)| rewriter.rewrite(op, operands));
    [rewriter.globals, rewriter.functions].concat()
}

impl Rewriter<'_> {
    /// naga has no literal for infinity, which shaders write as `1.0 / 0.0`.
    fn tame_floats(&mut self) {
        let float = self.globals.iter().find(|it| it.0 == Op::TypeFloat).map(|it| it.1[0]);
        for (op, operands) in &mut self.globals {
            if *op == Op::Constant && Some(operands[0]) == float {
                operands[2] = f32::from_bits(operands[2]).clamp(f32::MIN, f32::MAX).to_bits();
            }
        }
    }

    fn rewrite(&mut self, op: Op, operands: Vec<u32>) {
        let instruction = match (op, &operands[..]) {
            // What a function gives if it ends with no `return`. naga reads it only outside one.
            (Op::Undef, _) => return self.globals.push((op, operands)),
            // naga would work `%` out in floats. The two differ only where GLSL leaves it undefined.
            (Op::SMod, _) => (Op::SRem, operands),
            // naga cannot negate a `uint`.
            (Op::SNegate, &[kind, id, value]) => {
                (Op::ISub, vec![kind, id, self.declare(Op::ConstantNull, kind, &[]), value])
            }
            (Op::OuterProduct, &[kind, id, column, row]) => {
                self.outer_product(kind, id, column, row)
            }
            // naga ignores the offset of `texelFetchOffset`.
            (Op::ImageFetch, &[kind, id, image, texel, _, level, offset]) => {
                let is_offset =
                    |it: &&Instruction| it.0 == Op::ConstantComposite && it.1[1] == offset;
                let vector = self.globals.iter().find(is_offset).expect("it is a constant").1[0];
                let moved = self.compute(Op::IAdd, vector, &[texel, offset]);
                (op, vec![kind, id, image, moved, ImageOperands::LOD.bits(), level])
            }
            (Op::Switch, &[selector, default, ref cases @ ..]) => {
                let merge = self.functions.pop().expect("a switch follows its merge");
                let switch = self.switch(selector, default, cases.as_chunks().0, merge.1[0]);
                self.functions.push(merge);
                (op, switch)
            }
            _ => (op, operands),
        };
        self.functions.push(instruction);
    }

    /// naga swaps the sides of one that is not square.
    fn outer_product(&mut self, kind: u32, id: u32, column: u32, row: u32) -> Instruction {
        let parts = |kind, op| self.globals.iter().find(|it| it.0 == op && it.1[0] == kind);
        let matrix = parts(kind, Op::TypeMatrix).expect("it is declared").1.clone();
        let float = parts(matrix[1], Op::TypeVector).expect("it is declared").1[1];
        let columns = (0..matrix[2]).map(|index| {
            let factor = self.compute(Op::CompositeExtract, float, &[row, index]);
            self.compute(Op::VectorTimesScalar, matrix[1], &[column, factor])
        });
        (Op::CompositeConstruct, [kind, id].into_iter().chain(columns).collect())
    }

    /// naga moves `default` to the end, and so falls through wrongly. Here it gets a number of its own.
    fn switch(
        &mut self,
        mut selector: u32,
        default: u32,
        cases: &[[u32; 2]],
        end: u32,
    ) -> Vec<u32> {
        let mut cases: Vec<_> = cases.iter().copied().filter(|case| case[1] != default).collect();
        // glslang numbers the labels in the order of the text.
        if default == end || cases.iter().all(|case| case[1] < default) {
            return [&[selector, default], cases.as_flattened()].concat();
        }
        let taken: HashSet<_> = cases.iter().map(|case| case[0]).collect();
        let spare = (0..u32::MAX).find(|it| !taken.contains(it)).expect("a shader is shorter");
        let (int, boolean) = (self.integer_type_of(selector), self.new_id());
        self.globals.push((Op::TypeBool, vec![boolean]));
        let tests = cases.iter().map(|case| {
            let number = self.declare(Op::Constant, int, &case[..1]);
            self.compute(Op::IEqual, boolean, &[selector, number])
        });
        // In pairs, so that the expression stays shallow.
        let mut tests: VecDeque<_> = tests.collect();
        while tests.len() > 1 {
            let pair: Vec<_> = tests.drain(..2).collect();
            tests.push_back(self.compute(Op::LogicalOr, boolean, &pair));
        }
        let number = self.declare(Op::Constant, int, &[spare]);
        selector = self.compute(Op::Select, int, &[tests[0], selector, number]);
        cases.push([spare, default]);
        cases.sort_by_key(|case| case[1]);
        [&[selector, end], cases.as_flattened()].concat()
    }

    fn integer_type_of(&self, value: u32) -> u32 {
        let types = self.globals.iter().filter(|it| it.0 == Op::TypeInt).map(|it| it.1[0]);
        let starts: Vec<_> = types.map(|kind| [kind, value]).collect();
        let mut code = self.globals.iter().chain(&self.functions).rev();
        let defines = |it: &&Instruction| starts.iter().any(|start| it.1.starts_with(start));
        code.find(|it| it.0 != Op::TypeInt && defines(it)).expect("it is defined").1[0]
    }

    fn new_id(&mut self) -> u32 {
        *self.next_id += 1;
        *self.next_id - 1
    }

    fn declare(&mut self, op: Op, kind: u32, operands: &[u32]) -> u32 {
        let id = self.new_id();
        self.globals.push((op, [&[kind, id], operands].concat()));
        id
    }

    fn compute(&mut self, op: Op, kind: u32, operands: &[u32]) -> u32 {
        let id = self.new_id();
        self.functions.push((op, [&[kind, id], operands].concat()));
        id
    }
}
