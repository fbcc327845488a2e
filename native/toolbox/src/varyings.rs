//! Rewrites a stage's inputs and outputs in SPIR-V. wgpu takes only scalars and vectors, and wants
//! a source even for an input that is never read.

use spirv::{Decoration, ExecutionModel, Op, StorageClass};

/// With its operands.
pub type Instruction = (Op, Vec<u32>);

/// OpenGL 3.3 has half as many, and wgpu refuses what the driver lacks.
const MAX_LOCATIONS: u32 = 32;
const INPUT: u32 = StorageClass::Input as u32;
const LOCATION: u32 = Decoration::Location as u32;

/// A variable that becomes private, with the place of its next part.
struct Varying {
    id: u32,
    class: u32,
    location: u32,
}

struct Splitter<'a> {
    code: &'a [Instruction],
    next_id: &'a mut u32,
    interface: Vec<u32>,
    decorations: Vec<Instruction>,
    globals: Vec<Instruction>,
    /// The copies before and after `main`.
    copies: [Vec<Instruction>; 2],
}

/// Drops unread inputs, and gives each part of a matrix, array or block a variable of its own.
pub fn simplify(code: &mut Vec<Instruction>, next_id: &mut u32) -> Result<(), String> {
    let place = |code: &[Instruction], op| {
        code.iter().position(|it| it.0 == op).expect("glslang writes it")
    };
    let (entry_point, functions) = (place(code, Op::EntryPoint), place(code, Op::Function));
    // The model, the function and two words of "main" come before the variables.
    let (head, variables) = code[entry_point].1.split_at(4);
    let (is_vertex, main) = (head[0] == ExecutionModel::Vertex as u32, head[1]);
    let (decorations, globals, copies) = Default::default();
    let mut splitter =
        Splitter { code, next_id, interface: head.to_vec(), decorations, globals, copies };
    let mut private = Vec::new();
    for &id in variables {
        let variable = splitter.find(Op::Variable, 1, id).expect("it is declared");
        let (pointer, class) = (variable[0], variable[2]);
        let kind = splitter.find(Op::TypePointer, 0, pointer).expect("it is declared")[2];
        let location = code.iter().find(|it| it.0 == Op::Decorate && it.1[..2] == [id, LOCATION]);
        let is_read =
            code.iter().any(|it| matches!(it.0, Op::Load | Op::AccessChain) && it.1[2] == id);
        let is_attribute = is_vertex && class == INPUT;
        if class == INPUT && !is_read {
            private.push(id);
        } else if let Some(location) =
            location.filter(|_| !is_attribute && !splitter.parts_of(kind).is_empty())
        {
            splitter.replace(&mut Varying { id, class, location: location.1[2] }, kind)?;
            private.push(id);
        } else {
            splitter.interface.push(id);
        }
    }
    let wrapper = splitter.wrap(main);
    let Splitter { mut interface, decorations, globals, .. } = splitter;
    interface[1] = wrapper[0].1[1];
    for (op, operands) in code.iter_mut() {
        match op {
            // naga does not look at the class in its pointer's type.
            Op::Variable if private.contains(&operands[1]) => {
                operands[2] = StorageClass::Private as u32
            }
            Op::ExecutionMode => operands[0] = interface[1],
            _ => {}
        }
    }
    code[entry_point].1 = interface;
    code.extend(wrapper);
    code.splice(functions..functions, globals);
    let types = place(code, Op::TypeVoid);
    code.splice(types..types, decorations);
    Ok(())
}

impl<'a> Splitter<'a> {
    fn find(&self, op: Op, at: usize, id: u32) -> Option<&'a [u32]> {
        self.code.iter().find(|it| it.0 == op && it.1[at] == id).map(|it| &it.1[..])
    }

    fn new_id(&mut self) -> u32 {
        *self.next_id += 1;
        *self.next_id - 1
    }

    /// Their types. A scalar or vector has none.
    fn parts_of(&self, kind: u32) -> Vec<u32> {
        let matrix = self.find(Op::TypeMatrix, 0, kind).map(|it| (it[1], it[2]));
        let array = self
            .find(Op::TypeArray, 0, kind)
            .and_then(|it| Some((it[1], self.find(Op::Constant, 1, it[2])?[2])));
        match matrix.or(array) {
            Some((part, count)) => vec![part; count.min(MAX_LOCATIONS + 1) as usize],
            None => self.find(Op::TypeStruct, 0, kind).map_or(Vec::new(), |it| it[1..].to_vec()),
        }
    }

    fn replace(&mut self, varying: &mut Varying, kind: u32) -> Result<(), String> {
        let whole = self.new_id();
        if varying.class != INPUT {
            self.copies[1].push((Op::Load, vec![kind, whole, varying.id]));
        }
        let own = self.code.iter().filter(|it| it.0 == Op::Decorate && it.1[0] == varying.id);
        self.split(varying, kind, whole, own.map(|it| &it.1[1..]).collect())?;
        if varying.class == INPUT {
            self.copies[0].push((Op::Store, vec![varying.id, whole]));
        }
        Ok(())
    }

    /// For an input this defines `value`; for an output it takes it apart.
    fn split(
        &mut self,
        varying: &mut Varying,
        kind: u32,
        value: u32,
        qualifiers: Vec<&'a [u32]>,
    ) -> Result<(), String> {
        let parts = self.parts_of(kind);
        if parts.is_empty() {
            return self.add_variable(varying, kind, value, &qualifiers);
        }
        let mut construction = vec![kind, value];
        for (part, index) in parts.into_iter().zip(0..) {
            let part_value = self.new_id();
            construction.push(part_value);
            if varying.class != INPUT {
                self.copies[1].push((Op::CompositeExtract, vec![part, part_value, value, index]));
            }
            let own = self
                .code
                .iter()
                .filter(|it| it.0 == Op::MemberDecorate && it.1[..2] == [kind, index]);
            self.split(
                varying,
                part,
                part_value,
                own.map(|it| &it.1[2..]).chain(qualifiers.clone()).collect(),
            )?;
        }
        if varying.class == INPUT {
            self.copies[0].push((Op::CompositeConstruct, construction));
        }
        Ok(())
    }

    fn add_variable(
        &mut self,
        varying: &mut Varying,
        kind: u32,
        value: u32,
        qualifiers: &[&[u32]],
    ) -> Result<(), String> {
        if varying.location >= MAX_LOCATIONS {
            return Err("it passes too many values from one stage to the next".to_owned());
        }
        let (pointer, id) = (self.new_id(), self.new_id());
        self.globals.push((Op::TypePointer, vec![pointer, varying.class, kind]));
        self.globals.push((Op::Variable, vec![pointer, id, varying.class]));
        let location = [LOCATION, varying.location];
        for qualifier in
            qualifiers.iter().copied().filter(|it| it[0] != LOCATION).chain([&location[..]])
        {
            self.decorations.push((Op::Decorate, [&[id], qualifier].concat()));
        }
        match varying.class {
            INPUT => self.copies[0].push((Op::Load, vec![kind, value, id])),
            _ => self.copies[1].push((Op::Store, vec![id, value])),
        }
        self.interface.push(id);
        varying.location += 1;
        Ok(())
    }

    /// A function that calls `main` between the copies.
    fn wrap(&mut self, main: u32) -> Vec<Instruction> {
        let mut signature = self.find(Op::Function, 1, main).expect("it is declared").to_vec();
        signature[1] = self.new_id();
        let call = vec![(Op::FunctionCall, vec![signature[0], self.new_id(), main])];
        let start = vec![(Op::Function, signature), (Op::Label, vec![self.new_id()])];
        let [before, after] = std::mem::take(&mut self.copies);
        [start, before, call, after, vec![(Op::Return, vec![]), (Op::FunctionEnd, vec![])]].concat()
    }
}
