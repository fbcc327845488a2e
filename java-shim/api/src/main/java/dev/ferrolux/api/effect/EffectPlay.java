package dev.ferrolux.api.effect;

import dev.ferrolux.api.internal.EffectArguments;
import dev.ferrolux.api.internal.Require;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.minecraft.resources.Identifier;
import net.minecraft.world.phys.Vec3;

/**
 * How to start an effect. Begin with {@link #of}; each {@code with} method returns a changed copy.
 *
 * @param effect the id of a definition
 * @param params constants that take the place of the definition's params; at most 256
 * @param duration in ticks; 0 for the definition's, and -1 to last until stopped
 * @param easing for {@code start} and {@code end} params; null for the definition's
 * @param position the play position, or null
 * @param positions exact points for world geometry, one beam at each; at most 4,096
 * @param entities the entity for each of the definition's anchors; with none, the client runs the selectors
 * @param instance the number of a running instance to replace, or 0
 */
public record EffectPlay(
        Identifier effect,
        Map<String, Float> params,
        int duration,
        String easing,
        Vec3 position,
        List<Vec3> positions,
        List<UUID> entities,
        long instance) {
    private static final int MAX_DURATION = 72_000;
    private static final int MAX_POSITIONS = 4096;
    private static final int MAX_ENTITIES = 16;

    /** Checks every component. */
    public EffectPlay {
        EffectArguments.id(effect);
        params = EffectArguments.params(params);
        Require.within("duration", duration, -1, MAX_DURATION);
        if (easing != null) {
            EffectArguments.name("easing", easing);
        }
        if (position != null) {
            Require.position("position", position);
        }
        Require.within(
                "positions.size()", Require.present("positions", positions).size(), 0, MAX_POSITIONS);
        positions = positions.stream()
                .map(point -> Require.position("positions", point))
                .toList();
        Require.within("entities.size()", Require.present("entities", entities).size(), 0, MAX_ENTITIES);
        entities = entities.stream()
                .map(entity -> Require.present("entities", entity))
                .toList();
    }

    /** Just as the definition says. */
    public static EffectPlay of(Identifier effect) {
        return new EffectPlay(effect, Map.of(), 0, null, null, List.of(), List.of(), 0);
    }

    /** Adds one param to those already given. */
    public EffectPlay withParam(String name, float value) {
        Map<String, Float> more = new HashMap<>(params);
        more.put(name, value);
        return withParams(more);
    }

    public EffectPlay withParams(Map<String, Float> value) {
        return new EffectPlay(effect, value, duration, easing, position, positions, entities, instance);
    }

    public EffectPlay withDuration(int ticks) {
        return new EffectPlay(effect, params, ticks, easing, position, positions, entities, instance);
    }

    public EffectPlay withEasing(String value) {
        return new EffectPlay(effect, params, duration, value, position, positions, entities, instance);
    }

    public EffectPlay withPosition(Vec3 value) {
        return new EffectPlay(effect, params, duration, easing, value, positions, entities, instance);
    }

    public EffectPlay withPositions(List<Vec3> value) {
        return new EffectPlay(effect, params, duration, easing, position, value, entities, instance);
    }

    public EffectPlay withEntities(List<UUID> value) {
        return new EffectPlay(effect, params, duration, easing, position, positions, value, instance);
    }

    public EffectPlay withInstance(long value) {
        return new EffectPlay(effect, params, duration, easing, position, positions, entities, value);
    }
}
