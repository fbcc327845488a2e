//! wgpu on the game's own Vulkan device. `docs/vulkan.md` has the whole picture.

mod features;
mod layouts;
mod loader;
pub(super) mod refusal;
mod submission;

pub use submission::HandOver;

use super::{GameTexture, HostError, TextureKind, import};
use ash::vk;
use std::ffi::c_void;
use wgpu::hal::Device as _;
use wgpu::{TextureFormat, TextureUsages, hal};

/// The game's Vulkan objects.
pub struct Handles {
    /// The address of `vkGetInstanceProcAddr`.
    pub loader: *const c_void,
    pub instance: vk::Instance,
    pub physical_device: vk::PhysicalDevice,
    pub device: vk::Device,
    pub queue_family: u32,
}

/// As the game created it.
pub struct Image {
    pub raw: vk::Image,
    pub format: vk::Format,
    pub usage: vk::ImageUsageFlags,
}

pub trait Game {
    /// The live image behind a [`GameTexture::name`].
    fn image(&self, name: u32) -> Option<Image>;

    /// Adds the commands to what the game has recorded for this frame. The signal follows them.
    fn execute(&self, commands: &[vk::CommandBuffer], semaphore: vk::Semaphore, value: u64);
}

pub struct Host {
    pub wgpu: (wgpu::Device, wgpu::Queue),
    game: Box<dyn Game>,
}

impl Host {
    /// # Safety
    ///
    /// The handles are of Vulkan 1.2 or later, with timeline semaphores and anisotropy enabled, and
    /// outlive the host. It is used on the thread that submits, and is dropped only once the GPU
    /// has finished all that `game` was given.
    pub unsafe fn adopt(handles: &Handles, game: Box<dyn Game>) -> Result<Self, HostError> {
        if handles.loader.is_null() {
            return Err(HostError::MissingFunction("vkGetInstanceProcAddr"));
        }
        let functions = loader::replace(handles.loader);
        // SAFETY: the caller vouches for the handles. The drop callbacks keep wgpu from destroying
        // them.
        unsafe {
            let instance = ash::Instance::load(&functions, handles.instance);
            let device = ash::Device::load(instance.fp_v1_0(), handles.device);
            let instance = hal::vulkan::Instance::from_raw(
                ash::Entry::from_static_fn(functions),
                instance,
                features::VERSION,
                0,
                None,
                // Without this wgpu would not ask for timeline semaphores.
                vec![ash::khr::get_physical_device_properties2::NAME],
                wgpu::InstanceFlags::ALLOW_UNDERLYING_NONCOMPLIANT_ADAPTER,
                Default::default(),
                false,
                wgpu::VulkanSwapchainKind::Native,
                None,
                Some(Box::new(|| {})),
            );
            let exposed = instance.ok().and_then(|it| it.expose_adapter(handles.physical_device));
            let exposed = exposed.ok_or(HostError::NoAdapter("Vulkan device"))?;
            let descriptor = wgpu::DeviceDescriptor {
                label: Some("ferrolux"),
                // Only a format, which needs nothing enabled.
                required_features: exposed.features & wgpu::Features::DEPTH32FLOAT_STENCIL8,
                required_limits: exposed.capabilities.limits.clone(),
                memory_hints: wgpu::MemoryHints::MemoryUsage,
                ..Default::default()
            };
            let open = exposed.adapter.device_from_raw(
                device,
                Some(Box::new(|| {})),
                &features::EXTENSIONS,
                descriptor.required_features,
                &descriptor.required_limits,
                &descriptor.memory_hints,
                handles.queue_family,
                0,
            )?;
            let fence = open.device.create_fence()?;
            let has_timeline = matches!(fence, hal::vulkan::Fence::TimelineSemaphore(_));
            open.device.destroy_fence(fence);
            if !has_timeline {
                // On some phones' drivers wgpu uses fences, which the game's submit cannot take.
                return Err(HostError::MissingFunction("timeline semaphores that wgpu trusts"));
            }
            let adapter = super::bare_instance().create_adapter_from_hal(exposed);
            let wgpu = adapter.create_device_from_hal(open, &descriptor)?;
            // wgpu panics at its other errors, but would go on in silence after this one.
            wgpu.0.set_device_lost_callback(|_, cause| panic!("wgpu gave up the device: {cause}"));
            Ok(Self { wgpu, game })
        }
    }

    pub fn enter(&self) -> HandOver<'_> {
        HandOver(&*self.game)
    }

    pub fn import(&self, texture: GameTexture) -> Result<wgpu::TextureView, HostError> {
        let image = self.game.image(texture.name).ok_or(HostError::NoTexture)?;
        let format = match (texture.kind, image.format) {
            (TextureKind::Color { .. }, vk::Format::R8G8B8A8_UNORM) => TextureFormat::Rgba8Unorm,
            (TextureKind::Color { .. }, other) => return Err(HostError::Format(other.as_raw())),
            (_, vk::Format::D32_SFLOAT) => TextureFormat::Depth32Float,
            (_, vk::Format::D24_UNORM_S8_UINT) => TextureFormat::Depth24PlusStencil8,
            (_, vk::Format::D32_SFLOAT_S8_UINT) => TextureFormat::Depth32FloatStencil8,
            (_, other) => return Err(HostError::Format(other.as_raw())),
        };
        // SAFETY: the shim names a live 2D image of this size. The drop callback keeps wgpu from
        // destroying it.
        unsafe {
            let (device, usage) = (&self.wgpu.0, usage_of(image.usage));
            import::wrap::<hal::api::Vulkan>(
                device,
                texture,
                format,
                usage,
                |device, descriptor| {
                    let memory = hal::vulkan::TextureMemory::External;
                    device.texture_from_raw(image.raw, descriptor, Some(Box::new(|| {})), memory)
                },
            )
        }
    }
}

fn usage_of(flags: vk::ImageUsageFlags) -> TextureUsages {
    use vk::ImageUsageFlags as Flags;
    let attachment = Flags::COLOR_ATTACHMENT | Flags::DEPTH_STENCIL_ATTACHMENT;
    let mut usage = TextureUsages::empty();
    usage.set(TextureUsages::COPY_SRC, flags.contains(Flags::TRANSFER_SRC));
    usage.set(TextureUsages::COPY_DST, flags.contains(Flags::TRANSFER_DST));
    usage.set(TextureUsages::TEXTURE_BINDING, flags.contains(Flags::SAMPLED));
    usage.set(TextureUsages::RENDER_ATTACHMENT, flags.intersects(attachment));
    usage
}

/// # Safety
///
/// `array` is null, or holds `count` items for as long as the slice is used.
unsafe fn items<'a, T>(array: *const T, count: u32) -> &'a [T] {
    // SAFETY: see above.
    if array.is_null() { &[] } else { unsafe { std::slice::from_raw_parts(array, count as usize) } }
}
