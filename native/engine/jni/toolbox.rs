//! The native methods of `dev.ferrolux.shim.jni.NativeToolbox`. Descriptions cross as JSON in UTF-8.

use super::messages::Reader;
use super::{from_json, guarded, session, start_of, to_json, toolbox_commands};
use crate::toolbox::Description;
use ferrolux_toolbox::{Asset, Program, Source, graph};
use jni::objects::{JByteArray, JByteBuffer, JClass, JObject, JString};
use jni::sys::{jint, jlong};
use jni::{Env, EnvUnowned, jni_sig, jni_str};

#[unsafe(no_mangle)]
extern "system" fn Java_dev_ferrolux_shim_jni_NativeToolbox_order<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass,
    passes: JByteArray,
) -> JString<'local> {
    guarded(&mut env, |env| {
        let passes: Vec<_> = from_json(env, &passes)?;
        to_json(env, &graph::order(&passes)?)
    })
}

/// Calls a `Function<String, byte[]>`.
fn read_resource(
    env: &mut Env,
    resources: &JObject,
    name: &str,
) -> jni::errors::Result<Option<Vec<u8>>> {
    env.with_local_frame(4, |env| {
        let name = env.new_string(name)?;
        let signature = jni_sig!("(Ljava/lang/Object;)Ljava/lang/Object;");
        let file =
            env.call_method(resources, jni_str!("apply"), signature, &[(&name).into()])?.l()?;
        let file = env.cast_local::<JByteArray>(file)?;
        (!file.is_null()).then(|| env.convert_byte_array(&file)).transpose()
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeToolbox_setMaterial<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass,
    handle: jlong,
    id: jint,
    description: JByteArray,
    resources: JObject,
) -> JString<'local> {
    guarded(&mut env, |env| {
        let description: Description = from_json(env, &description)?;
        let mut read = |asset: &Asset, shadertoy| {
            // An exception stays pending, and is thrown in place of this error.
            Source::read(asset, shadertoy, &mut |name| read_resource(env, &resources, name).ok()?)
        };
        let sources = [
            read(&description.vertex, false)?,
            read(&description.fragment, description.shader_toy)?,
        ];
        let program = Program::compile(&sources)?;
        // SAFETY: the shim owns the handle, on the render thread.
        let (toolbox, host) = unsafe { session(handle) }?.client.toolbox()?;
        let interface = toolbox.set_material(&host.enter(), id as u32, description, program)?;
        to_json(env, interface)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeToolbox_setMesh(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
    id: jint,
    vertices: JByteArray,
    stride: jint,
    indices: JByteArray,
) {
    guarded(&mut env, |env| {
        let vertices = env.convert_byte_array(&vertices)?;
        let indices = bytemuck::pod_collect_to_vec(&env.convert_byte_array(&indices)?);
        // SAFETY: the shim owns the handle, on the render thread.
        let (toolbox, host) = unsafe { session(handle) }?.client.toolbox()?;
        Ok(toolbox.set_mesh(&host.enter(), id as u32, &vertices, stride as usize, &indices)?)
    });
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeToolbox_setPicture<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass,
    handle: jlong,
    id: jint,
    file: JByteArray,
) -> JString<'local> {
    guarded(&mut env, |env| {
        // SAFETY: the shim owns the handle, on the render thread.
        let (toolbox, host) = unsafe { session(handle) }?.client.toolbox()?;
        let size =
            toolbox.set_picture(&host.enter(), id as u32, &env.convert_byte_array(&file)?)?;
        to_json(env, &size.to_array())
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeToolbox_setTarget(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
    id: jint,
    width: jint,
    height: jint,
    kind: jint,
) {
    guarded(&mut env, |_| {
        let (size, format) =
            (glam::ivec2(width, height).as_uvec2(), toolbox_commands::format(kind as u32));
        // SAFETY: the shim owns the handle, on the render thread.
        let (toolbox, host) = unsafe { session(handle) }?.client.toolbox()?;
        Ok(toolbox.set_target(&host.enter(), id as u32, size, format)?)
    });
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeToolbox_forget(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
    id: jint,
) {
    guarded(&mut env, |_| {
        // SAFETY: the shim owns the handle, on the render thread.
        let (toolbox, host) = unsafe { session(handle) }?.client.toolbox()?;
        toolbox.forget(&host.enter(), id as u32);
        Ok(())
    });
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeToolbox_record(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
    commands: JByteBuffer,
    length: jint,
) {
    guarded(&mut env, |env| {
        // SAFETY: the shim owns the handle and the buffer, on the render thread.
        let (session, commands) = unsafe { (session(handle)?, start_of(env, &commands, length)?) };
        let mut commands = Reader(commands);
        while !commands.0.is_empty() {
            session.recorded.push(toolbox_commands::read(&mut commands)?);
        }
        Ok(())
    });
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativeToolbox_submit(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
    uniforms: JByteBuffer,
    length: jint,
) {
    guarded(&mut env, |env| {
        // SAFETY: the shim owns the handle and the buffer, on the render thread.
        let (session, uniforms) = unsafe { (session(handle)?, start_of(env, &uniforms, length)?) };
        let commands = std::mem::take(&mut session.recorded);
        let (toolbox, host) = session.client.toolbox()?;
        Ok(toolbox.run(&host.enter(), &commands, uniforms)?)
    });
}
