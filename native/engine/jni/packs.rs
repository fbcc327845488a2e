//! The native methods of `dev.ferrolux.shim.jni.NativePacks`.

use super::{from_json, guarded, session, to_json};
use ferrolux_packs::{Candidate, Subject};
use jni::EnvUnowned;
use jni::objects::{JByteArray, JClass, JString};
use jni::sys::{jint, jlong};

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativePacks_load<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass,
    handle: jlong,
    files: JByteArray,
) -> JString<'local> {
    guarded(&mut env, |env| {
        let files = from_json(env, &files)?;
        // SAFETY: the shim owns the handle, on the render thread.
        let report = unsafe { session(handle) }?.client.load_pack_lights(&files);
        to_json(env, &report)
    })
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrolux_shim_jni_NativePacks_find(
    mut env: EnvUnowned,
    _: JClass,
    handle: jlong,
    subject: jint,
    state_id: jint,
    id: JString,
    tags: JString,
    state: JString,
) -> jint {
    guarded(&mut env, |env| {
        // SAFETY: the shim owns the handle, on the render thread.
        let rules = &mut unsafe { session(handle) }?.client.rules;
        let [id, tags, state] = [id, tags, state].map(|text| text.try_to_string(env));
        let candidate = Candidate { id: &id?, tags: &tags?, state: &state? };
        let rule = match *Subject::ALL.get(subject as usize).ok_or("no such subject")? {
            Subject::Block => rules.find_for_state(state_id as u32, &candidate),
            subject => rules.find(subject, &candidate),
        };
        Ok(rule.map_or(-1, jint::from))
    })
}
