//! The game keeps every image in the `GENERAL` layout, and with these replacements so does wgpu.
//! The game's images then never change layout, however many passes import the same one.

use super::items;
use crate::host::original::Original;
use ash::vk::{self, ImageLayout};
use std::ffi::c_void;

static BARRIER: Original = Original::new();
static COPY_FROM_BUFFER: Original = Original::new();
static COPY_IMAGE: Original = Original::new();
static COPY_TO_BUFFER: Original = Original::new();
static CREATE_RENDER_PASS: Original = Original::new();
static UPDATE_DESCRIPTORS: Original = Original::new();

/// Covers each function through which wgpu names a layout.
pub fn replace(name: &[u8], original: *const c_void) -> *const c_void {
    match name {
        b"vkCmdCopyBufferToImage" => COPY_FROM_BUFFER.wrap(original, copy_from_buffer as _),
        b"vkCmdCopyImage" => COPY_IMAGE.wrap(original, copy_image as _),
        b"vkCmdCopyImageToBuffer" => COPY_TO_BUFFER.wrap(original, copy_to_buffer as _),
        b"vkCmdPipelineBarrier" => BARRIER.wrap(original, barrier as _),
        b"vkCreateRenderPass" => CREATE_RENDER_PASS.wrap(original, create_render_pass as _),
        b"vkUpdateDescriptorSets" => UPDATE_DESCRIPTORS.wrap(original, update_descriptors as _),
        _ => original,
    }
}

/// A new image still has to leave `UNDEFINED`.
fn general(layout: ImageLayout) -> ImageLayout {
    if layout == ImageLayout::UNDEFINED { layout } else { ImageLayout::GENERAL }
}

pub unsafe extern "system" fn barrier(
    commands: vk::CommandBuffer,
    after: vk::PipelineStageFlags,
    before: vk::PipelineStageFlags,
    flags: vk::DependencyFlags,
    memory_count: u32,
    memory: *const vk::MemoryBarrier,
    buffer_count: u32,
    buffers: *const vk::BufferMemoryBarrier,
    image_count: u32,
    images: *const vk::ImageMemoryBarrier,
) {
    // SAFETY: the same call, with a copy of one array.
    unsafe {
        let images: Vec<_> = (items(images, image_count).iter())
            .map(|it| it.old_layout(general(it.old_layout)).new_layout(ImageLayout::GENERAL))
            .collect();
        BARRIER.get::<vk::PFN_vkCmdPipelineBarrier>()(
            commands,
            after,
            before,
            flags,
            memory_count,
            memory,
            buffer_count,
            buffers,
            image_count,
            images.as_ptr(),
        );
    }
}

unsafe extern "system" fn copy_from_buffer(
    commands: vk::CommandBuffer,
    from: vk::Buffer,
    to: vk::Image,
    layout: ImageLayout,
    count: u32,
    regions: *const vk::BufferImageCopy,
) {
    // SAFETY: the same call.
    unsafe {
        let copy = COPY_FROM_BUFFER.get::<vk::PFN_vkCmdCopyBufferToImage>();
        copy(commands, from, to, general(layout), count, regions);
    }
}

unsafe extern "system" fn copy_image(
    commands: vk::CommandBuffer,
    from: vk::Image,
    from_layout: ImageLayout,
    to: vk::Image,
    to_layout: ImageLayout,
    count: u32,
    regions: *const vk::ImageCopy,
) {
    // SAFETY: the same call.
    unsafe {
        let copy = COPY_IMAGE.get::<vk::PFN_vkCmdCopyImage>();
        copy(commands, from, general(from_layout), to, general(to_layout), count, regions);
    }
}

unsafe extern "system" fn copy_to_buffer(
    commands: vk::CommandBuffer,
    from: vk::Image,
    layout: ImageLayout,
    to: vk::Buffer,
    count: u32,
    regions: *const vk::BufferImageCopy,
) {
    // SAFETY: the same call.
    unsafe {
        let copy = COPY_TO_BUFFER.get::<vk::PFN_vkCmdCopyImageToBuffer>();
        copy(commands, from, general(layout), to, count, regions);
    }
}

/// wgpu's passes have one subpass, with no input attachments.
unsafe extern "system" fn create_render_pass(
    device: vk::Device,
    info: *const vk::RenderPassCreateInfo,
    allocator: *const vk::AllocationCallbacks,
    pass: *mut vk::RenderPass,
) -> vk::Result {
    // SAFETY: the same call, with copies that outlive it.
    unsafe {
        let (info, mut subpass) = (*info, *(*info).p_subpasses);
        let attachments: Vec<_> = (items(info.p_attachments, info.attachment_count).iter())
            .map(|it| it.initial_layout(general(it.initial_layout)))
            .map(|it| it.final_layout(ImageLayout::GENERAL))
            .collect();
        let colors = subpass.color_attachment_count;
        let _references = [
            (&mut subpass.p_color_attachments, colors),
            (&mut subpass.p_resolve_attachments, colors),
            (&mut subpass.p_depth_stencil_attachment, 1),
        ]
        .map(|(array, count)| replace_items(array, count, |it| it.layout(general(it.layout))));
        let info = info.attachments(&attachments).subpasses(std::slice::from_ref(&subpass));
        CREATE_RENDER_PASS.get::<vk::PFN_vkCreateRenderPass>()(device, &info, allocator, pass)
    }
}

unsafe extern "system" fn update_descriptors(
    device: vk::Device,
    write_count: u32,
    writes: *const vk::WriteDescriptorSet,
    copy_count: u32,
    copies: *const vk::CopyDescriptorSet,
) {
    // SAFETY: the same call, with copies that outlive it.
    unsafe {
        let mut writes = items(writes, write_count).to_vec();
        let _images: Vec<_> = (writes.iter_mut())
            .map(|write| {
                let change =
                    |it: vk::DescriptorImageInfo| it.image_layout(general(it.image_layout));
                replace_items(&mut write.p_image_info, write.descriptor_count, change)
            })
            .collect();
        let update = UPDATE_DESCRIPTORS.get::<vk::PFN_vkUpdateDescriptorSets>();
        update(device, write_count, writes.as_ptr(), copy_count, copies);
    }
}

/// Points `array`, unless it is null, at a changed copy, which the caller has to keep.
///
/// # Safety
///
/// As for [`items`].
unsafe fn replace_items<T: Copy>(array: &mut *const T, count: u32, change: fn(T) -> T) -> Vec<T> {
    // SAFETY: see above.
    let copy: Vec<_> = unsafe { items(*array, count) }.iter().copied().map(change).collect();
    if !copy.is_empty() {
        *array = copy.as_ptr();
    }
    copy
}
