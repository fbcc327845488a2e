//! Answers wgpu's requests for Vulkan's functions, with our replacements among them.

use super::{features, layouts, refusal, submission};
use crate::host::original::Original;
use ash::vk;
use std::ffi::{CStr, c_char, c_void};

static OF_INSTANCE: Original = Original::new();
static OF_DEVICE: Original = Original::new();

/// Takes the place of the game's `vkGetInstanceProcAddr`, which is `original`.
pub fn replace(original: *const c_void) -> ash::StaticFn {
    OF_INSTANCE.wrap(original, of_instance as _);
    ash::StaticFn { get_instance_proc_addr: of_instance }
}

unsafe extern "system" fn of_instance(
    instance: vk::Instance,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    // SAFETY: the same call.
    unsafe { find(name, |name| OF_INSTANCE.get::<vk::PFN_vkGetInstanceProcAddr>()(instance, name)) }
}

unsafe extern "system" fn of_device(
    device: vk::Device,
    name: *const c_char,
) -> vk::PFN_vkVoidFunction {
    // SAFETY: the same call.
    unsafe { find(name, |name| OF_DEVICE.get::<vk::PFN_vkGetDeviceProcAddr>()(device, name)) }
}

/// # Safety
///
/// `name` is a C string.
unsafe fn find(
    name: *const c_char,
    ask_driver: impl FnOnce(*const c_char) -> vk::PFN_vkVoidFunction,
) -> vk::PFN_vkVoidFunction {
    // SAFETY: see above.
    let name = core_name(unsafe { CStr::from_ptr(name) });
    let original = ask_driver(name.as_ptr()).map_or(std::ptr::null(), |it| it as *const c_void);
    let address = match name.to_bytes() {
        b"vkGetDeviceProcAddr" => OF_DEVICE.wrap(original, of_device as _),
        name => [features::replace, layouts::replace, refusal::replace, submission::replace]
            .iter()
            .fold(original, |address, replace| replace(name, address)),
    };
    // SAFETY: each replacement has the signature of the function that it replaces.
    unsafe { std::mem::transmute::<*const c_void, vk::PFN_vkVoidFunction>(address) }
}

/// wgpu asks for these by their extensions' names, which the game has not enabled.
fn core_name(name: &CStr) -> &CStr {
    match name.to_bytes() {
        b"vkGetPhysicalDeviceFeatures2KHR" => c"vkGetPhysicalDeviceFeatures2",
        b"vkGetPhysicalDeviceProperties2KHR" => c"vkGetPhysicalDeviceProperties2",
        b"vkGetSemaphoreCounterValueKHR" => c"vkGetSemaphoreCounterValue",
        b"vkWaitSemaphoresKHR" => c"vkWaitSemaphores",
        _ => name,
    }
}
