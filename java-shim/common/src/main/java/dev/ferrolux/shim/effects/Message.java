package dev.ferrolux.shim.effects;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Locale;

/**
 * One request to a client's effects, as {@code Message} in {@code native/effects/src/playback/message.rs} reads it.
 *
 * @param effect null unless the message names one
 * @param instance 0 unless the message names one
 */
public record Message(Verb verb, String effect, long instance, JsonElement body) {
    public enum Verb {
        FILES,
        PLAY,
        STOP,
        STOP_ALL,
        SET,
        SET_EXPRESSION,
        KEYFRAME,
        MOVE,
        SCORES,
        REPLAY,
        LEAVE
    }

    public static Message of(Verb verb, JsonElement body) {
        return new Message(verb, null, 0, body);
    }

    public JsonObject json() {
        JsonObject json = new JsonObject();
        json.add(verb.name().toLowerCase(Locale.ROOT), body);
        return json;
    }

    public byte[] bytes() {
        return Json.bytes(json());
    }
}
