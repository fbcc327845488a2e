//! wgpu gives up the whole device when the driver refuses one pipeline. Another mod's shader must
//! not cost that much, so its refusal is kept from wgpu.

use crate::host::original::Original;
use ash::vk;
use std::cell::Cell;
use std::ffi::c_void;

static CREATE_PIPELINES: Original = Original::new();

thread_local! {
    /// The driver's answer so far; `None` outside [`catch`].
    static ANSWER: Cell<Option<vk::Result>> = const { Cell::new(None) };
}

pub fn replace(name: &[u8], original: *const c_void) -> *const c_void {
    match name {
        b"vkCreateGraphicsPipelines" => CREATE_PIPELINES.wrap(original, create_pipelines as _),
        _ => original,
    }
}

/// A refused pipeline has a null handle, and is only dropped.
pub fn catch(
    create: impl FnOnce() -> wgpu::RenderPipeline,
) -> Result<wgpu::RenderPipeline, vk::Result> {
    ANSWER.set(Some(vk::Result::SUCCESS));
    let pipeline = create();
    ANSWER.take().expect("it was set").result_with_success(pipeline)
}

unsafe extern "system" fn create_pipelines(
    device: vk::Device,
    cache: vk::PipelineCache,
    count: u32,
    infos: *const vk::GraphicsPipelineCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    pipelines: *mut vk::Pipeline,
) -> vk::Result {
    // SAFETY: the same call.
    let answer = unsafe {
        let create = CREATE_PIPELINES.get::<vk::PFN_vkCreateGraphicsPipelines>();
        create(device, cache, count, infos, allocator, pipelines)
    };
    if ANSWER.get().is_none() {
        return answer;
    }
    ANSWER.set(Some(answer));
    vk::Result::SUCCESS
}
