//! SPIR-V to naga, round naga's gaps.

use crate::rewrites;
use crate::varyings::{self, Instruction};
use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{Block, Module, PredeclaredType, Scalar, Span, Statement, VectorSize};
use spirv::Op;
use std::error::Error;

const HEADER_WORDS: usize = 5;
const NEXT_ID_AT: usize = 3;

/// Leaves only what the entry point uses.
pub fn read(words: &[u32]) -> Result<(Module, ModuleInfo), String> {
    let words = spirv_webgpu_transform::combimgsampsplitter(words, &mut Default::default())
        .map_err(|()| "its samplers cannot be translated")?;
    let words = adapt(&words)?;
    // wgpu turns y over, so turning it here too keeps OpenGL's direction.
    let options = naga::front::spv::Options { adjust_coordinate_space: true, ..Default::default() };
    let frontend = naga::front::spv::Frontend::new(words.into_iter(), &options);
    let mut module = frontend.parse().map_err(|error| match error {
        naga::front::spv::Error::UnsupportedMatrixStride { .. } => {
            "a uniform cannot be a matrix of two rows; pass a vec4, and make a mat2 of it"
                .to_owned()
        }
        _ => unsupported(&error),
    })?;
    // The reader takes `modf`, but does not declare what it returns.
    for size in [None, Some(VectorSize::Bi), Some(VectorSize::Tri), Some(VectorSize::Quad)] {
        module.generate_predeclared_type(PredeclaredType::ModfResult { size, scalar: Scalar::F32 });
    }
    // Bindings are not numbered yet.
    let checks = ValidationFlags::all() - ValidationFlags::BINDINGS;
    let validate = |module: &Module| {
        let mut validator = Validator::new(checks, Capabilities::LINEAR_INTERPOLATION);
        validator.validate(module).map_err(|error| unsupported(&error))
    };
    validate(&module)?;
    naga::compact::compact(&mut module, naga::compact::KeepUnused::No);
    module.functions.iter_mut().for_each(|(_, function)| fill_empty_cases(&mut function.body));
    let info = validate(&module)?;
    Ok((module, info))
}

/// After an empty `case`, naga's SPIR-V writer lets later ones fall through to the wrong place.
fn fill_empty_cases(block: &mut Block) {
    for statement in block.iter_mut() {
        match statement {
            Statement::Block(inner) => fill_empty_cases(inner),
            Statement::If { accept: one, reject: other, .. }
            | Statement::Loop { body: one, continuing: other, .. } => {
                fill_empty_cases(one);
                fill_empty_cases(other);
            }
            Statement::Switch { cases, .. } => {
                for case in cases {
                    fill_empty_cases(&mut case.body);
                    if case.body.is_empty() {
                        case.body.push(Statement::Block(Block::new()), Span::UNDEFINED);
                    }
                }
            }
            _ => {}
        }
    }
}

fn adapt(words: &[u32]) -> Result<Vec<u32>, String> {
    let (mut adapted, mut rest) = (words[..HEADER_WORDS].to_vec(), &words[HEADER_WORDS..]);
    let mut code: Vec<Instruction> = Vec::new();
    while let Some(&first) = rest.first() {
        let (instruction, later) = rest.split_at(first as usize >> 16);
        let op = Op::from_u32(first & 0xffff).ok_or("it uses an extension that Ferrolux lacks")?;
        code.push((op, instruction[1..].to_vec()));
        rest = later;
    }
    let mut code = rewrites::apply(code, &mut adapted[NEXT_ID_AT]);
    varyings::simplify(&mut code, &mut adapted[NEXT_ID_AT])?;
    for (op, operands) in code {
        adapted.push((operands.len() as u32 + 1) << 16 | op as u32);
        adapted.extend(operands);
    }
    Ok(adapted)
}

fn unsupported(error: &dyn Error) -> String {
    let causes = std::iter::successors(error.source(), |&error| error.source());
    causes.fold(format!("it uses GLSL that Ferrolux cannot translate: {error}"), |line, cause| {
        format!("{line}: {cause}")
    })
}
