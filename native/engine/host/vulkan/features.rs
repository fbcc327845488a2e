//! wgpu relies on all that the physical device offers, but only what the game enabled may be used.
//! So it is shown Vulkan 1.1 with timeline semaphores and anisotropy, and nothing else.

use crate::host::original::Original;
use ash::khr;
use ash::vk::{self, TaggedStructure};
use std::ffi::{CStr, c_char, c_void};

/// Given the game's 1.2, wgpu writes SPIR-V 1.5, in which its local arrays are invalid (wgpu bug 7696).
pub const VERSION: u32 = vk::API_VERSION_1_1;

/// Both are part of 1.2. wgpu needs the second for its driver workarounds.
pub const EXTENSIONS: [&CStr; 2] = [khr::timeline_semaphore::NAME, khr::driver_properties::NAME];

static GET_PROPERTIES: Original = Original::new();

pub fn replace(name: &[u8], original: *const c_void) -> *const c_void {
    match name {
        b"vkEnumerateDeviceExtensionProperties" => list_extensions as _,
        b"vkGetPhysicalDeviceFeatures2" => get_features as _,
        b"vkGetPhysicalDeviceProperties" => GET_PROPERTIES.wrap(original, get_properties as _),
        _ => original,
    }
}

unsafe extern "system" fn list_extensions(
    _: vk::PhysicalDevice,
    _layer: *const c_char,
    count: *mut u32,
    list: *mut vk::ExtensionProperties,
) -> vk::Result {
    let listed = EXTENSIONS.map(|name| {
        vk::ExtensionProperties::default().extension_name(name).expect("the name fits")
    });
    // SAFETY: ash asks for the count with no list, and then passes a list of that length.
    unsafe {
        *count = listed.len() as u32;
        if !list.is_null() {
            list.copy_from(listed.as_ptr(), listed.len());
        }
    }
    vk::Result::SUCCESS
}

/// wgpu passes every feature in as false.
unsafe extern "system" fn get_features(
    _: vk::PhysicalDevice,
    features: *mut vk::PhysicalDeviceFeatures2,
) {
    type Timeline<'a> = vk::PhysicalDeviceTimelineSemaphoreFeatures<'a>;
    // SAFETY: each structure of a chain begins with its type and the address of the next.
    unsafe {
        (*features).features.sampler_anisotropy = vk::TRUE;
        let mut next = (*features).p_next.cast::<vk::BaseOutStructure>();
        while !next.is_null() {
            if (*next).s_type == Timeline::STRUCTURE_TYPE {
                (*next.cast::<Timeline>()).timeline_semaphore = vk::TRUE;
            }
            next = (*next).p_next;
        }
    }
}

unsafe extern "system" fn get_properties(
    device: vk::PhysicalDevice,
    properties: *mut vk::PhysicalDeviceProperties,
) {
    // SAFETY: the same call, which fills the structure.
    unsafe {
        GET_PROPERTIES.get::<vk::PFN_vkGetPhysicalDeviceProperties>()(device, properties);
        (*properties).api_version = (*properties).api_version.min(VERSION);
    }
}
