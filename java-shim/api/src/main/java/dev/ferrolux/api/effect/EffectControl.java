package dev.ferrolux.api.effect;

import java.util.Map;
import net.minecraft.resources.Identifier;
import net.minecraft.world.phys.Vec3;

/**
 * Starts, edits and stops the effects that one player sees. A bad argument throws an {@link IllegalArgumentException}
 * that names it; an unknown effect, easing or expression is a warning in that player's log.
 *
 * <p>An edit reaches every running instance of its effect, and starts one if none runs.
 */
public interface EffectControl {
    /** Starts an instance and returns its number. */
    long play(EffectPlay play);

    /** Starts an instance just as its definition says, and returns its number. */
    default long play(Identifier effect) {
        return play(EffectPlay.of(effect));
    }

    /** Fades out every instance of an effect. For a collection, cancels the children that have not started. */
    void stop(Identifier effect);

    /** Fades out one instance. */
    void stop(long instance);

    /** Fades out everything. */
    void stopAll();

    /** Edits params to constants. */
    void set(Identifier effect, Map<String, Float> params);

    /** Edits a param to an expression, such as {@code 0.5 + 0.5 * sin(t / 10)}. */
    void setExpression(Identifier effect, String param, String expression);

    /**
     * Adds a key to a param's keyframes.
     *
     * @param time in ticks on the timeline; -n goes from the present value to this one in n ticks
     * @param easing the name of an easing or the id of a curve
     */
    void setKeyframe(Identifier effect, String param, float time, float value, String easing);

    /** Moves one instance to an exact point. */
    void move(long instance, Vec3 position);
}
