//! The native methods of `dev.ferrolux.shim.jni.NativeEffects`. Text crosses as JSON in UTF-8.

use super::messages::Reader;
use super::{Outcome, effect_view, from_json, guarded, session, start_of, to_json};
use crate::passes::effects::Drawing;
use ferrolux_effects::Origin;
use jni::EnvUnowned;
use jni::objects::{JByteArray, JByteBuffer, JClass, JString};
use jni::sys::{jboolean, jdouble, jint, jlong};

fn origin(number: jint) -> Outcome<Origin> {
    let origins = [Origin::Server, Origin::Code, Origin::ResourcePacks];
    Ok(origins.into_iter().find(|&origin| origin as jint == number).ok_or("no such origin")?)
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_ferrolux_shim_jni_NativeEffects_check<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass,
    files: JByteArray,
) -> JString<'local> {
    guarded(&mut env, |env| {
        let files = from_json(env, &files)?;
        to_json(env, &ferrolux_effects::check(&files))
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeEffects_compile(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
) {
    guarded(&mut env, |_| {
        // SAFETY: the shim owns the handle, on the render thread.
        let (effects, host) = unsafe { session(handle) }?.client.effects()?;
        effects.compile(host);
        Ok(())
    });
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeEffects_receive(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
    from: jint,
    now: jdouble,
    message: JByteArray,
) {
    guarded(&mut env, |env| {
        // SAFETY: the shim owns the handle, on the render thread.
        let (effects, _) = unsafe { session(handle) }?.client.effects()?;
        effects.stage.receive(origin(from)?, now, &env.convert_byte_array(&message)?);
        Ok(())
    });
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeEffects_takeOutbox<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass,
    handle: jlong,
) -> JString<'local> {
    guarded(&mut env, |env| {
        // SAFETY: the shim owns the handle, on the render thread.
        let (effects, host) = unsafe { session(handle) }?.client.effects()?;
        Ok(match effects.take_outbox(host) {
            outbox if outbox.is_empty() => JString::default(),
            outbox => to_json(env, &outbox)?,
        })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeEffects_setPicture<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass,
    handle: jlong,
    index: jint,
    file: JByteArray,
) -> JString<'local> {
    guarded(&mut env, |env| {
        // SAFETY: the shim owns the handle, on the render thread.
        let (effects, host) = unsafe { session(handle) }?.client.effects()?;
        let file = (!file.is_null()).then(|| env.convert_byte_array(&file)).transpose()?;
        Ok(match effects.set_picture(host, index as usize, file.as_deref()) {
            Ok(()) => JString::default(),
            Err(refusal) => env.new_string(refusal)?,
        })
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeEffects_draw(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
    commands: JByteBuffer,
    length: jint,
) -> jboolean {
    guarded(&mut env, |env| {
        // SAFETY: the shim owns the handle and the buffer, on the render thread.
        let (session, commands) = unsafe { (session(handle)?, start_of(env, &commands, length)?) };
        let mut commands = Reader(commands);
        let mut drawing = Drawing::Done;
        while !commands.0.is_empty() {
            let Some(order) = effect_view::read(&mut commands, &mut session.effect_view)? else {
                continue;
            };
            let view = std::mem::take(&mut session.effect_view).view;
            match order {
                effect_view::Order::Shine => session.client.shine_effects(view.now, view.scene),
                effect_view::Order::Draw([color, depth]) => {
                    let (effects, host) = session.client.effects()?;
                    drawing = effects.draw(host, view, color, depth)?;
                }
            }
        }
        Ok(drawing == Drawing::HeldBack)
    })
}
