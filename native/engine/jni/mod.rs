//! The native methods of `dev.ferrolux.shim.jni.NativeEngine`.

mod decode;
mod effect_view;
mod effects;
mod messages;
mod packs;
mod session;
mod toolbox;
mod toolbox_commands;
mod vulkan;
mod wire;

use crate::host::{self, Host};
use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JByteArray, JByteBuffer, JClass, JObject, JString};
use jni::sys::{jint, jlong};
use jni::{Env, EnvUnowned, jni_sig, jni_str};
use serde::Serialize;
use serde::de::DeserializeOwned;
use session::Session;
use std::error::Error;
use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Runs a native method. An error or a panic becomes a `RuntimeException` of one line.
fn guarded<'local, T: Default + 'local>(
    env: &mut EnvUnowned<'local>,
    body: impl FnOnce(&mut Env<'local>) -> Outcome<T>,
) -> T {
    env.with_env(|env| {
        let message = match panic::catch_unwind(AssertUnwindSafe(|| body(env))) {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(error)) => error.to_string(),
            Err(payload) => {
                let text = payload.downcast_ref::<String>().map(String::as_str);
                format!("panic: {}", text.or(payload.downcast_ref().copied()).unwrap_or_default())
            }
        };
        if !env.exception_check() {
            env.throw(message.split_whitespace().collect::<Vec<_>>().join(" "))?;
        }
        Ok::<_, jni::errors::Error>(T::default())
    })
    .resolve::<ThrowRuntimeExAndDefault>()
}

/// # Safety
///
/// `handle` came from `create`, has not been destroyed, and is in use on no other thread.
unsafe fn session<'a>(handle: jlong) -> Outcome<&'a mut Session> {
    // SAFETY: see above.
    Ok(unsafe { (handle as *mut Session).as_mut() }.ok_or("the engine is closed")?)
}

/// # Safety
///
/// Nothing else touches the buffer while the slice lives.
#[allow(clippy::mut_from_ref)]
unsafe fn contents<'a>(env: &Env, buffer: &'a JByteBuffer) -> Outcome<&'a mut [u8]> {
    let (address, capacity) =
        (env.get_direct_buffer_address(buffer)?, env.get_direct_buffer_capacity(buffer)?);
    // SAFETY: the JVM keeps a direct buffer in place for as long as it is referred to.
    Ok(unsafe { std::slice::from_raw_parts_mut(address, capacity) })
}

/// # Safety
///
/// As for `contents`.
unsafe fn start_of<'a>(env: &Env, buffer: &'a JByteBuffer, length: jint) -> Outcome<&'a [u8]> {
    // SAFETY: see above.
    Ok(unsafe { contents(env, buffer) }?
        .get(..length as usize)
        .ok_or("the length is outside the buffer")?)
}

fn from_json<T: DeserializeOwned>(env: &Env, text: &JByteArray) -> Outcome<T> {
    Ok(serde_json::from_slice(&env.convert_byte_array(text)?)?)
}

fn to_json<'local>(env: &mut Env<'local>, value: &impl Serialize) -> Outcome<JString<'local>> {
    Ok(env.new_string(serde_json::to_string(value)?)?)
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_ferrolux_shim_jni_NativeEngine_create(
    mut env: EnvUnowned,
    _: JClass,
) -> jlong {
    // The shim logs a panic's message itself. This library has a hook of its own.
    panic::set_hook(Box::new(|_| {}));
    guarded(&mut env, |_| Ok(Box::into_raw(Box::<Session>::default()) as jlong))
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeEngine_destroy(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
) {
    guarded(&mut env, |_| {
        // SAFETY: the shim gives up its handle, on the render thread.
        drop(unsafe { Box::from_raw(session(handle)?) });
        Ok(())
    });
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeEngine_attachGl(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
    functions: JObject,
) {
    guarded(&mut env, |env| {
        let address_of = |name: &str| {
            let address = env.with_local_frame(2, |env| {
                let name = env.new_string(name)?;
                let signature = jni_sig!("(Ljava/lang/Object;)J");
                env.call_method(&functions, jni_str!("applyAsLong"), signature, &[(&name).into()])?
                    .j()
            });
            address.unwrap_or(0) as *const c_void
        };
        // SAFETY: the shim calls on the render thread, with the game's own function provider.
        unsafe { session(handle)?.client.attach(Host::Gl(host::gl::Host::adopt(address_of)?)) };
        Ok(())
    });
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeEngine_attachVulkan(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
    game: JObject,
) {
    guarded(&mut env, |env| {
        let game = vulkan::ShimGame::new(env, &game)?;
        let handles = game.handles(env)?;
        // SAFETY: the shim calls on the render thread with the game's own device, and destroys the
        // engine through the game's queue for what frames in flight still use.
        unsafe {
            let host = host::vulkan::Host::adopt(&handles, Box::new(game))?;
            session(handle)?.client.attach(Host::Vulkan(host));
        }
        Ok(())
    });
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeEngine_exchange(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
    commands: JByteBuffer,
    length: jint,
    replies: JByteBuffer,
) -> jint {
    guarded(&mut env, |env| {
        // SAFETY: the shim owns the handle and two distinct buffers, on the render thread.
        let (session, commands, replies) = unsafe {
            (session(handle)?, start_of(env, &commands, length)?, contents(env, &replies)?)
        };
        session.run(commands)?;
        Ok(session.replies.take_into(replies) as jint)
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_ferrolux_shim_jni_NativeEngine_layout<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass,
) -> JString<'local> {
    guarded(&mut env, |env| Ok(env.new_string(wire::layout())?))
}
