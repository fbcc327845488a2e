//! The game submits a frame only at its end, so wgpu's own submit would run before the world is
//! drawn. These replacements keep wgpu off the queue; its command buffers join the game's instead.

use super::{Game, items, layouts};
use crate::host::original::Original;
use ash::vk;
use std::cell::RefCell;
use std::ffi::c_void;

static END_COMMANDS: Original = Original::new();
static WAIT: Original = Original::new();

thread_local! {
    static SUBMITTED: RefCell<Submitted> = RefCell::default();
}

/// What wgpu believes that it has submitted since the last hand-over.
#[derive(Default)]
struct Submitted {
    commands: Vec<vk::CommandBuffer>,
    /// wgpu's timeline semaphore and its latest value. wgpu frees nothing until that is reached.
    signal: Option<(vk::Semaphore, u64)>,
}

/// Gives the game all that wgpu has submitted, when it is dropped.
pub struct HandOver<'a>(pub &'a dyn Game);

impl Drop for HandOver<'_> {
    fn drop(&mut self) {
        let Submitted { commands, signal } = SUBMITTED.take();
        if let Some((semaphore, value)) = signal {
            self.0.execute(&commands, semaphore, value);
        }
    }
}

pub fn replace(name: &[u8], original: *const c_void) -> *const c_void {
    match name {
        b"vkEndCommandBuffer" => END_COMMANDS.wrap(original, end_commands as _),
        b"vkQueueSubmit" => submit as _,
        b"vkQueueWaitIdle" => wait_until_idle as _,
        b"vkWaitSemaphores" => WAIT.wrap(original, wait as _),
        _ => original,
    }
}

/// Leaves out the binary semaphores that chain wgpu's submits: `end_commands` orders them.
unsafe extern "system" fn submit(
    _: vk::Queue,
    count: u32,
    submits: *const vk::SubmitInfo,
    _: vk::Fence,
) -> vk::Result {
    // SAFETY: each array has its count. wgpu chains only the values, and signals its timeline last.
    SUBMITTED.with_borrow_mut(|submitted| unsafe {
        for submit in items(submits, count) {
            let values = submit.p_next.cast::<vk::TimelineSemaphoreSubmitInfo>();
            let last = submit.signal_semaphore_count as usize - 1;
            let value = *(*values).p_signal_semaphore_values.add(last);
            submitted.signal = Some((*submit.p_signal_semaphores.add(last), value));
            submitted.commands.extend(items(submit.p_command_buffers, submit.command_buffer_count));
        }
        vk::Result::SUCCESS
    })
}

/// The game ends each of its passes with a full barrier, and expects that of whatever came before.
/// wgpu gives each pass a command buffer of its own.
unsafe extern "system" fn end_commands(commands: vk::CommandBuffer) -> vk::Result {
    let (all, none) = (vk::PipelineStageFlags::ALL_COMMANDS, vk::DependencyFlags::empty());
    let access = vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE;
    let memory = vk::MemoryBarrier::default().src_access_mask(access).dst_access_mask(access);
    // SAFETY: the buffer is still recording, outside a render pass; then the same call.
    unsafe {
        layouts::barrier(commands, all, all, none, 1, &memory, 0, [].as_ptr(), 0, [].as_ptr());
        END_COMMANDS.get::<vk::PFN_vkEndCommandBuffer>()(commands)
    }
}

/// wgpu asks as it is dropped, which the game lets happen only after its frames have finished.
extern "system" fn wait_until_idle(_: vk::Queue) -> vk::Result {
    vk::Result::SUCCESS
}

/// Times out at once: a wait for work that the game has yet to submit would hang the game.
unsafe extern "system" fn wait(
    device: vk::Device,
    info: *const vk::SemaphoreWaitInfo,
    _nanoseconds: u64,
) -> vk::Result {
    // SAFETY: the same call.
    unsafe { WAIT.get::<vk::PFN_vkWaitSemaphores>()(device, info, 0) }
}
