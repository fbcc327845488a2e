package dev.ferrolux.shim.effects;

import com.google.gson.JsonObject;
import dev.ferrolux.api.effect.EffectControl;
import dev.ferrolux.api.effect.EffectPlay;
import dev.ferrolux.api.internal.EffectArguments;
import dev.ferrolux.api.internal.Require;
import dev.ferrolux.shim.effects.Message.Verb;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import net.minecraft.resources.Identifier;
import net.minecraft.world.phys.Vec3;

/** Checks each call and words it as a message. */
public final class MessageWriter implements EffectControl {
    private static final AtomicLong PLAYS = new AtomicLong();

    private final Consumer<Message> sink;
    private final int sign;

    private MessageWriter(Consumer<Message> sink, int sign) {
        this.sink = sink;
        this.sign = sign;
    }

    public static EffectControl onServer(Consumer<Message> sink) {
        return new MessageWriter(sink, 1);
    }

    /** Its instance numbers are negative, so that they never meet a server's. */
    public static EffectControl onClient(Consumer<Message> sink) {
        return new MessageWriter(sink, -1);
    }

    @Override
    public long play(EffectPlay play) {
        String effect = Require.present("play", play).effect().toString();
        long instance = play.instance() != 0 ? play.instance() : sign * PLAYS.incrementAndGet();
        JsonObject body = Json.object("effect", effect, "instance", instance, "duration", play.duration());
        JsonObject where = Json.object(
                "position", play.position() == null ? null : point(play.position()),
                "positions", play.positions().stream().map(MessageWriter::point).toList(),
                "entities", play.entities());
        body.asMap().putAll(where.asMap());
        body.asMap()
                .putAll(Json.object("params", play.params(), "easing", play.easing())
                        .asMap());
        sink.accept(new Message(Verb.PLAY, effect, instance, body));
        return instance;
    }

    @Override
    public void stop(Identifier effect) {
        about(effect, Verb.STOP, new JsonObject());
    }

    @Override
    public void stop(long instance) {
        sink.accept(new Message(Verb.STOP, null, instance, Json.object("instance", instance)));
    }

    @Override
    public void stopAll() {
        sink.accept(Message.of(Verb.STOP_ALL, new JsonObject()));
    }

    @Override
    public void set(Identifier effect, Map<String, Float> params) {
        about(effect, Verb.SET, Json.object("params", EffectArguments.params(params)));
    }

    @Override
    public void setExpression(Identifier effect, String param, String expression) {
        EffectArguments.name("param", param);
        about(
                effect,
                Verb.SET_EXPRESSION,
                Json.object("param", param, "expression", EffectArguments.expression(expression)));
    }

    @Override
    public void setKeyframe(Identifier effect, String param, float time, float value, String easing) {
        EffectArguments.name("param", param);
        EffectArguments.finite("time", time);
        EffectArguments.finite("value", value);
        EffectArguments.name("easing", easing);
        about(effect, Verb.KEYFRAME, Json.object("param", param, "time", time, "value", value, "easing", easing));
    }

    @Override
    public void move(long instance, Vec3 position) {
        double[] point = point(Require.position("position", position));
        sink.accept(new Message(Verb.MOVE, null, instance, Json.object("instance", instance, "position", point)));
    }

    private void about(Identifier effect, Verb verb, JsonObject body) {
        String id = EffectArguments.id(effect);
        body.addProperty("effect", id);
        sink.accept(new Message(verb, id, 0, body));
    }

    private static double[] point(Vec3 point) {
        return new double[] {point.x, point.y, point.z};
    }
}
