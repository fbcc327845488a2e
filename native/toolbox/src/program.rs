//! A vertex and a fragment shader, from GLSL through SPIR-V to naga.

use crate::interface::Interface;
use crate::{Source, glslang, instancing, shadertoy, spirv};
use std::ffi::CString;

/// The compilers recurse over expressions, and the game's threads have small stacks.
const STACK_BYTES: usize = 256 << 20;

pub struct Program {
    /// The vertex and the fragment shader. They share bind group 0.
    pub modules: [naga::Module; 2],
    pub interface: Interface,
}

impl Program {
    /// An error is one line, which starts with the file and, if the compiler knows it, the line.
    pub fn compile(sources: &[Source; 2]) -> Result<Self, String> {
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            let thread = thread.spawn_scoped(scope, || Self::compile_here(sources));
            let crashed = |_| format!("{}: the shader translator failed on it", sources[1].name());
            thread.map_err(|error| error.to_string())?.join().map_err(crashed)?
        })
    }

    fn compile_here(sources: &[Source; 2]) -> Result<Self, String> {
        let texts = [sources[0].text(&instancing::preamble()), sources[1].text("")];
        let texts = texts.map(|it| CString::new(it).expect("it has no NUL"));
        let [vertex, fragment] =
            glslang::compile(texts).map_err(|failure| match failure.stage {
                Some(stage) => shadertoy::advise(sources[stage].explain(&failure.log)),
                None => format!("{} with {}", sources[0].name(), sources[1].explain(&failure.log)),
            })?;
        let mut interface =
            Interface { discards: sources[1].mentions("discard"), ..Default::default() };
        let mut translate = |words: &[u32], source: &Source| {
            let module = spirv::read(words).and_then(|(mut module, info)| {
                interface.take_in(&mut module, &info)?;
                Ok(module)
            });
            module.map_err(|cause| format!("{}: {cause}", source.name()))
        };
        let modules = [translate(&vertex, &sources[0])?, translate(&fragment, &sources[1])?];
        if let Some(name) = unfed_input(&modules) {
            return Err(format!(
                "{}: it reads {name}, which {} does not write",
                sources[1].name(),
                sources[0].name()
            ));
        }
        Ok(Self { modules, interface })
    }
}

fn unfed_input([vertex, fragment]: &[naga::Module; 2]) -> Option<&str> {
    let location = |binding: &Option<naga::Binding>| match binding {
        Some(naga::Binding::Location { location, .. }) => Some(*location),
        _ => None,
    };
    let result = vertex.entry_points[0].function.result.as_ref();
    let outputs = match result.map(|it| &vertex.types[it.ty].inner) {
        Some(naga::TypeInner::Struct { members, .. }) => &members[..],
        _ => &[],
    };
    let is_fed = |input| outputs.iter().any(|it| location(&it.binding) == Some(input));
    let mut inputs = fragment.entry_points[0].function.arguments.iter();
    let unfed = inputs.find(|it| location(&it.binding).is_some_and(|at| !is_fed(at)))?;
    Some(unfed.name.as_deref().unwrap_or("an input"))
}
