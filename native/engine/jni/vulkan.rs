//! The calls into `dev.ferrolux.shim.jni.VulkanGame`.

use crate::host::vulkan::{Game, Handles, Image};
use ash::vk::{self, Handle};
use jni::errors::Error;
use jni::objects::{Global, JObject};
use jni::{Env, JValue, JavaVM, jni_sig, jni_str};

/// What the game throws stays pending, and so leaves the native method that was running.
pub struct ShimGame {
    vm: JavaVM,
    game: Global<JObject<'static>>,
}

impl ShimGame {
    pub fn new(env: &Env, game: &JObject) -> Result<Self, Error> {
        Ok(Self { vm: env.get_java_vm()?, game: env.new_global_ref(game)? })
    }

    pub fn handles(&self, env: &mut Env) -> Result<Handles, Error> {
        let mut get = |name| env.call_method(&self.game, name, jni_sig!("()J"), &[])?.j();
        Ok(Handles {
            loader: get(jni_str!("loader"))? as _,
            instance: Handle::from_raw(get(jni_str!("instance"))? as u64),
            physical_device: Handle::from_raw(get(jni_str!("physicalDevice"))? as u64),
            device: Handle::from_raw(get(jni_str!("device"))? as u64),
            queue_family: get(jni_str!("queueFamily"))? as u32,
        })
    }
}

impl Game for ShimGame {
    fn image(&self, name: u32) -> Option<Image> {
        let arguments = [JValue::Int(name as i32)];
        let image = self.vm.with_local_frame(1, |env| {
            let mut get =
                |method| env.call_method(&self.game, method, jni_sig!("(I)J"), &arguments)?.j();
            Ok::<_, Error>(Image {
                raw: Handle::from_raw(get(jni_str!("image"))? as u64),
                format: vk::Format::from_raw(get(jni_str!("imageFormat"))? as i32),
                usage: vk::ImageUsageFlags::from_raw(get(jni_str!("imageUsage"))? as u32),
            })
        });
        image.ok()
    }

    fn execute(&self, commands: &[vk::CommandBuffer], semaphore: vk::Semaphore, value: u64) {
        let _pending = self.vm.with_local_frame(1, |env| {
            for buffer in commands {
                let arguments = [JValue::Long(buffer.as_raw() as i64)];
                env.call_method(&self.game, jni_str!("execute"), jni_sig!("(J)V"), &arguments)?;
            }
            let arguments = [semaphore.as_raw(), value].map(|it| JValue::Long(it as i64));
            env.call_method(&self.game, jni_str!("signal"), jni_sig!("(JJ)V"), &arguments).map(drop)
        });
    }
}
